"""peers.py PEER INPUT QUERIES: do one job as a user of that library would, and print the answers."""
import sys


def read_house(path):
    """Room numbers by name, and each door once."""
    number, lines = {}, []
    with open(path) as file:
        for line in file:
            room, semicolon, doors = line.rstrip("\n").partition(";")
            if semicolon:
                number[room] = len(number)
                lines.append(doors[1:])
    doors = [(a, b) for a, line in enumerate(lines) for name in line.split(", ") if a < (b := number[name])]
    return number, doors


def pairs(path, number):
    with open(path) as file:
        return [[number[name] for name in line.rstrip("\n").split("\t")] for line in file]


def networkx(house, queries):
    import networkx as nx

    number, doors = read_house(house)
    graph = nx.Graph(doors)
    for a, b in pairs(queries, number):
        print(len(nx.bidirectional_shortest_path(graph, a, b)) - 1)


def igraph(house, queries):
    import igraph as ig

    number, doors = read_house(house)
    graph = ig.Graph(len(number), doors)
    for a, b in pairs(queries, number):
        print(len(graph.get_shortest_path(a, b)) - 1)


def rustworkx(house, queries):
    import rustworkx as rx

    number, doors = read_house(house)
    graph = rx.PyGraph()
    graph.extend_from_edge_list(doors)
    for a, b in pairs(queries, number):
        print(len(rx.graph_dijkstra_shortest_paths(graph, a, target=b)[b]) - 1)


def numpy(plan, out):
    import numpy as np

    np.savetxt(out, np.rot90(np.loadtxt(plan, dtype=np.int32), -1), fmt="%d")


def dictionary(party, queries):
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
