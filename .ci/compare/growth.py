"""Times every command, as text and as JSON, on inputs of awkward shapes at two sizes, ten times apart.

    python3 .ci/compare/growth.py [WORD...]

It prints the seconds at each size and their ratio, for the rows that hold any WORD. A time includes the
load, whose own row comes first. A script that is repeated has the same length at both sizes.
"""
import sys
import tempfile
from collections.abc import Callable
from math import isqrt
from pathlib import Path
from random import Random

import inputs
import timing

SIZES = (100_000, 1_000_000)

Scripts = dict[str, list[str]]
Shape = Callable[[Path, int, Random], Scripts]  # writes an input of some size, and says what to run on it


def house(doors: Callable[[int, Random], inputs.Doors]) -> Shape:
    def make(path: Path, n: int, rng: Random) -> Scripts:
        rooms = inputs.names(n, rng)
        inputs.write_house(path, rooms, doors(n, rng))
        a, b = rooms[1], rooms[-1]
        some = [rng.sample(rooms, 2) for _ in range(200)]
        return {
            "show": ["show"], "path": [f"path {a} {b}"], "neighbors": [f"neighbors {rooms[0]}"], "reach": [f"reach {a}"],
            "floors": ["floors"], "bridges": ["bridges"], "near miss": [f"path {b[:3]}x{b[3:]} {a}"],
            "lower case x200": [f"neighbors {x.lower()}" for x, _ in some],
            "trace bfs": [f"trace bfs {a}", "run", "back 3"], "trace dfs": [f"trace dfs {a}", "run"], "trace bridges": ["trace bridges", "run"],
            "edit, query x200": [line for x, y in some for line in (f"connect {x} {y}", f"path {x} {y}")],
            "add, rename, undo x200": [line for i in range(200) for line in (f"add N{i}", f"rename N{i} M{i}", "undo", "redo")],
            "compare": [f"compare {a} {b}"], "all routes": [f"path {a} {b} --all"], "avoid": [f"path {a} {b} --avoid {rooms[len(rooms) // 2]}"],
            "remove": [f"remove {rooms[0]}", "undo"], "copy": ["copy other", "list", "drop other"],
            "game": [f"place monster {a}", f"place rogue {b}", "step 3"],
            "save": ["save out.txt --force"], "save, load JSON": ["save out.json --force", "load out.json"],
            "save, load session": ["save out.warren --force", "load out.warren"], "export": ["export out.dot --force"],
        }
    return make


def party(one_group: bool) -> Shape:
    def make(path: Path, n: int, rng: Random) -> Scripts:
        mobs = inputs.names(n // 10 if one_group else n // 5, rng)
        if one_group:
            path.write_text(", ".join(mobs) + "\n")
        else:
            mobs = inputs.write_party(path, mobs, n, rng)
        a, b = mobs[0], mobs[-1]
        return {
            "show": ["show"], "contacts": [f"contacts {a} --depth 9"], "groups": ["groups"], "path": [f"path {a} {b}"], "reach": [f"reach {a}"],
            "in order": [f"contacts {a} --in-order --depth 9"],
            "components": ["components"], "trace dfs": [f"trace dfs {a}", "run"], "near miss": [f"contacts x{b}"],
            "edit, query x200": [line for i in range(200) for line in (f"gather {a}, N{i}", f"contacts N{i}", f"join 0 N{i}", f"leave 0 N{i}")],
            "save": ["save out.csv --force"], "save, load JSON": ["save out.json --force", "load out.json"],
        }
    return make


def plan(shape: Callable[[int], tuple[int, int]]) -> Shape:
    def make(path: Path, n: int, rng: Random) -> Scripts:
        inputs.write_plan(path, *shape(n), rng)
        return {
            "show": ["show"], "rotate, flip": ["rotate", "flip vertical"], "count": ["count"],
            "edit, undo x1000": [line for i in range(1000) for line in (f"set {i % 300},0 7", "undo")],
            "save": ["rotate", "save out.csv --force"], "save, load JSON": ["save out.json --force", "load out.json"],
        }
    return make


def dungeon(tile: Callable[[int, int, int], str]) -> Shape:
    def make(path: Path, n: int, rng: Random) -> Scripts:
        side = isqrt(n) | 1
        rows = [[tile(r, c, side) for c in range(side)] for r in range(side)]
        rows[2][2], rows[side - 3][side // 2] = "M", "@"
        path.write_text(f"{side}\n" + "".join(" ".join(row) + "\n" for row in rows))
        return {
            "show": ["show"], "path": ["path monster rogue"], "reach": ["reach monster"], "components": ["components"], "bridges": ["bridges"],
            "trace bfs": ["trace bfs monster", "run"], "solve, moves": ["solve", "moves"], "step 20, why": ["step 20", "why", "back 5"],
            "hint": ["hint"], "heatmap": ["heatmap"],
            "run": ["run --turns 200"], "edit, solve x10": ["set 0,0 corridor", "solve"] * 10, "refute": ["refute still"], "save": ["save out.json --force"],
        }
    return make


def roads(path: Path, n: int, rng: Random) -> Scripts:
    side = isqrt(n)
    inputs.write_roads(path, inputs.lattice(side), rng)
    return {
        "show": ["show"], "path": [f"path 0 {side * side - 1}"], "stats": ["stats"],
        "compare": [f"compare 0 {side * side - 1}"], "trace dijkstra": [f"trace dijkstra 0 {side * side - 1}", "run"],
        "edit, query x20": [line for i in range(20) for line in (f"connect 0 {i + 2} --length 3", f"path 0 {side * i}")],
        "save, load session": ["save out.warren --force", "load out.warren"],
        **{f"export, load {form}": [f"export out.{form} --force", f"load out.{form}"] for form in ("csv", "dot", "graphml")},
    }


def city(path: Path, n: int, rng: Random) -> Scripts:
    streets = [f"{row},{column}" for row, column in inputs.write_city(path, isqrt(n), rng)]
    return {
        "show": ["show"], "path": [f"path {streets[0]} {streets[-1]}"], "stats": ["stats"],
        "compare": [f"compare {streets[0]} {streets[-1]}"], "trace astar": [f"trace astar {streets[0]} {streets[-1]}", "run"],
        "edit, query x20": [line for i in range(20) for line in (f"set {streets[i + 1]} 3", f"path {streets[0]} {streets[99 * i]}")],
        "save, load JSON": ["save out.json --force", "load out.json"],
    }


def lined(r: int, c: int, side: int) -> str:
    return "+" if {r, c} & {0, side - 1} else "."


def serpent(r: int, c: int, side: int) -> str:
    if (r, c) in ((2, 2), (side - 3, side // 2)):
        return "."
    return "+" if r % 2 == 0 or c == (side - 1 if r % 4 == 1 else 0) else " "


def nothing(path: Path, n: int, rng: Random) -> Scripts:
    path.write_text("Hall; Den\nDen; Hall\n")
    return {
        "script of n/10 queries": ["path Hall Den"] * (n // 10),
        "script of n/10 edits": [line for i in range(n // 20) for line in (f"add R{i}", f"connect Hall R{i}" if i == 0 else f"connect R{i - 1} R{i}")],
        "script of n/10 steps": ["new dungeon 40", "place monster 0,0", "place rogue 9,9", "strategy monster still"] + ["step"] * (n // 10),
        **{f"generate {kind}": [f"generate {kind} --size {n if kind in ('house', 'party') else isqrt(n)}"] for kind in ("plan", "party", "house", "dungeon")},
    }


SHAPES: dict[str, Shape] = {
    "corridor": house(lambda n, _: [(i, i + 1) for i in range(n - 1)]),
    "hub": house(lambda n, _: [(0, i) for i in range(1, n)]),
    "tangle": house(inputs.tangle),
    "one group": party(True),
    "small groups": party(False),
    "one column": plan(lambda n: (n, 1)),
    "square": plan(lambda n: (isqrt(n), isqrt(n))),
    "open room": dungeon(lambda *_: "."),
    "lined room": dungeon(lined),
    "serpent": dungeon(serpent),
    "roads": roads,
    "city": city,
    "scripts": nothing,
}


def main() -> None:
    words = sys.argv[1:] or [""]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        warren = timing.build(folder)
        for shape, make in SHAPES.items():
            only_load: Scripts = {"load": []}
            scripts = [only_load | make(folder / f"{n}.txt", n, Random(2)) for n in SIZES]
            for name in (name for name in scripts[0] if any(word in f"{shape} {name}" for word in words)):
                row = f"{shape + ': ' + name:40}"
                for flags in (list[str](), ["--json"]):
                    times = []
                    for n, script in zip(SIZES, scripts):
                        (folder / "script").write_text("\n".join([f"load {n}.txt", *script[name]]))
                        times.append(timing.seconds([warren, *flags, "--keep-going", "-f", "script"], folder))
                    row += f"{' JSON' if flags else ' text'} {times[0]:6.3f} {times[1]:6.3f} {times[1] / times[0]:4.0f}x  "
                print(row, flush=True)


if __name__ == "__main__":
    main()
