"""peers.py PEER INPUT QUERIES: do one job as a user of that library would, and print the answers."""
import sys

TYPE_CHECKING = False  # importing it from typing would add to the peers' start
if TYPE_CHECKING:
    from numpy import ndarray as Array


def read_house(path: str) -> tuple[dict[str, int], list[tuple[int, int]]]:
    """Room numbers by name, and each door once."""
    number: dict[str, int] = {}
    lines = []
    with open(path) as file:
        for line in file:
            room, semicolon, doors = line.rstrip("\n").partition(";")
            if semicolon:
                number[room] = len(number)
                lines.append(doors[1:])
    return number, [(a, b) for a, line in enumerate(lines) for name in line.split(", ") if a < (b := number[name])]


def pairs(path: str, number: dict[str, int]) -> list[list[int]]:
    with open(path) as file:
        return [[number[name] for name in line.rstrip("\n").split("\t")] for line in file]


def networkx(house: str, queries: str) -> None:
    import networkx as nx

    number, doors = read_house(house)
    graph = nx.Graph(doors)
    for a, b in pairs(queries, number):
        print(len(nx.bidirectional_shortest_path(graph, a, b)) - 1)


def igraph(house: str, queries: str) -> None:
    import igraph as ig

    number, doors = read_house(house)
    graph = ig.Graph(len(number), doors)
    for a, b in pairs(queries, number):
        print(len(graph.get_shortest_path(a, b)) - 1)


def rustworkx(house: str, queries: str) -> None:
    import rustworkx as rx

    number, doors = read_house(house)
    graph = rx.PyGraph()
    graph.extend_from_edge_list(doors)
    for a, b in pairs(queries, number):
        print(len(rx.graph_dijkstra_shortest_paths(graph, a, target=b)[b]) - 1)


def networkit(house: str, queries: str) -> None:
    import networkit as nk
    import polars as pl

    rooms = pl.read_csv(house, separator=";", has_header=False, new_columns=["room", "door"], quote_char=None).with_row_index("a")
    number = rooms.select(door="room", b="a")
    doors = rooms.select("a", pl.col("door").str.slice(1).str.split(", ")).explode("door", empty_as_null=True)
    doors = doors.join(number, on="door").filter(pl.col("a") < pl.col("b"))
    graph = nk.GraphFromCoo(tuple(doors[end].cast(pl.UInt64).to_numpy(writable=True) for end in "ab"), n=len(rooms))
    asked = pl.read_csv(queries, separator="\t", has_header=False)
    ends = [column.replace_strict(number["door"], number["b"]) for column in asked]
    for a, b in zip(*ends):
        print(int(nk.distance.BidirectionalBFS(graph, a, b, False).run().getDistance()))


def networkit_paths(count: int, sources: "Array", targets: "Array", lengths: "Array", queries: list[list[int]]) -> None:
    import networkit as nk

    graph = nk.GraphFromCoo((lengths.astype("float64"), (sources.astype("uint64"), targets.astype("uint64"))), n=count, weighted=True)
    for i, (a, b) in enumerate(queries):
        if i % 100 == 0:  # one search that is run over and over can report no path where there is one
            search = nk.distance.BidirectionalDijkstra(graph, a, b)
        search.setSource(a)
        search.setTarget(b)
        print(f"{search.run().getDistance():.4f}")


def networkit_roads(edges: str, queries: str) -> None:
    import polars as pl

    a, b, lengths = (column.to_numpy() for column in pl.read_csv(edges))
    with open(queries) as file:
        networkit_paths(int(max(a.max(), b.max())) + 1, a, b, lengths, [[int(v) for v in line.split()] for line in file])


def networkit_city(city: str, queries: str) -> None:
    import numpy as np

    with open(city, "rb") as board:
        free = np.array([np.frombuffer(row, np.uint8) == ord(".") for row in board.read().split(b"\n")[4:-1]])
    width, number = free.shape[1], np.arange(free.size).reshape(free.shape)
    square = number[:-1, :-1][free[:-1, :-1] & free[1:, :-1] & free[:-1, 1:] & free[1:, 1:]]
    east, south = number[:, :-1][free[:, :-1] & free[:, 1:]], number[:-1][free[:-1] & free[1:]]
    sources = np.concatenate([east, south, square, square + 1])
    targets = np.concatenate([east + 1, south + width, square + width + 1, square + width])
    lengths = np.where(np.arange(len(sources)) < len(east) + len(south), 1, 2**0.5)
    with open(queries) as file:
        cells = [[[int(n) for n in cell.split(",")] for cell in line.split()] for line in file]
    networkit_paths(free.size, sources, targets, lengths, [[row * width + column for row, column in pair] for pair in cells])


def networkit_diameter(house: str, _: str) -> None:
    """Also tells stderr how long the diameter alone took."""
    import time

    import networkit as nk

    number, doors = read_house(house)
    graph = nk.Graph(len(number))
    for a, b in doors:
        graph.addEdge(a, b)
    began = time.perf_counter()
    print(nk.distance.Diameter(graph, nk.distance.DiameterAlgo.EXACT).run().getDiameter()[0])
    print(time.perf_counter() - began, file=sys.stderr)


def numpy(plan: str, out: str) -> None:
    import numpy as np

    np.savetxt(out, np.rot90(np.loadtxt(plan, dtype=np.int32), -1), fmt="%d")


def dictionary(party: str, queries: str) -> None:
    from collections import defaultdict

    groups_of = defaultdict(list)
    with open(party) as file:
        for line in file:
            group = line.rstrip("\n").split(", ")
            for mob in group:
                groups_of[mob].append(group)
    with open(queries) as file:
        for mob in file.read().splitlines():
            met = dict.fromkeys(other for group in groups_of[mob] for other in group)
            met.pop(mob, None)
            print(",".join(met))


if __name__ == "__main__":
    import gc

    gc.disable()  # nothing here makes garbage cycles, and collecting would double the time
    globals()[sys.argv[1]](*sys.argv[2:])
