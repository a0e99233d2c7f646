"""Times warren against its peers, as whole processes on the same files, and checks that the answers agree.

    micromamba create -y -p /tmp/peers -c conda-forge python networkx python-igraph rustworkx numpy
    /tmp/peers/bin/python .ci/compare/compare.py [SEED]

It also needs Go and GNU time. It takes about ten minutes, nearly all of it the slowest peers'.
"""
import json
import os
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

import inputs
import timing

PEERS = str(Path(__file__).resolve().with_name("peers.py"))
GRAPH_PEERS = ["networkx", "igraph", "rustworkx"]


def results(output):
    return [json.loads(line)["result"] for line in output.splitlines()][1:]


def path_job(folder, queries):
    (folder / "queries").write_text("".join(f"{a}\t{b}\n" for a, b in queries))
    return [f"path {a} {b}" for a, b in queries], GRAPH_PEERS, lambda out: [str(r["steps"]) for r in results(out)], str.split


def start(folder, rng):
    shutil.copy(timing.ROOT / "samples/layout.txt", folder / "input.txt")
    return path_job(folder, [("Chapel", "Vault")])


def tangle(folder, rng):
    rooms = inputs.names(490_000, rng)
    inputs.write_house(folder / "input.txt", rooms, inputs.tangle(len(rooms), rng))
    return path_job(folder, [rng.sample(rooms, 2) for _ in range(1000)])


def lattice(folder, rng):
    rooms = inputs.names(490_000, rng)
    inputs.write_house(folder / "input.txt", rooms, inputs.lattice(700))
    return path_job(folder, [rng.sample(rooms, 2) for _ in range(100)])


def plan(folder, rng):
    inputs.write_plan(folder / "input.txt", 2000, 2000, rng)
    return ["rotate", "save out.txt --force"], ["numpy"], lambda _: (folder / "out.txt").read_text(), lambda _: (folder / "queries").read_text()


def party(folder, rng):
    mobs = rng.sample(inputs.write_party(folder / "input.txt", inputs.names(200_000, rng), 1_000_000, rng), 1000)
    (folder / "queries").write_text("\n".join(mobs))
    return [f"contacts {mob}" for mob in mobs], ["dictionary"], lambda out: [",".join(r["contacts"]) for r in results(out)], str.splitlines


def compare(job, warren, folder, seed):
    commands, peers, our_answers, their_answers = job(folder, inputs.seeded(seed))
    (folder / "script").write_text("\n".join(["load input.txt", *commands]) + "\n")
    argv = {"text": [warren, "-f", "script"], "JSON": [warren, "--json", "-f", "script"]}
    argv |= {peer: [sys.executable, PEERS, peer, "input.txt", "queries"] for peer in peers}

    output, megabytes, times = {}, {}, {}
    for name in argv:
        began = time.perf_counter()
        output[name], megabytes[name] = timing.output_and_megabytes(argv[name], folder)
        times[name] = time.perf_counter() - began
    for peer in peers:
        if their_answers(output[peer]) != our_answers(output["JSON"]):
            sys.exit(f"{peer} disagrees with warren")

    # One run rules out a slow peer. The rest take turns, so that a busy spell falls on all alike.
    quick = [name for name in argv if times[name] < 10]
    rounds = [{name: timing.seconds(argv[name], folder) for name in quick} for _ in range(101 if job is start else 11)]
    times |= {name: statistics.median(r[name] for r in rounds) for name in quick}

    print(f"{job.__name__}: warren {times['text']:.4f} s as text, {times['JSON']:.4f} s as JSON, {megabytes['text']:.0f} MB")
    for peer in peers:
        ratios = f"{times[peer] / times['text']:.1f}x, {times[peer] / times['JSON']:.1f}x"
        print(f"    {peer} {times[peer]:.4f} s, {megabytes[peer]:.0f} MB: {ratios}", flush=True)


def main():
    for variable in ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"):  # these would slow NumPy
        os.environ.pop(variable, None)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        warren = timing.build(folder)
        for job in (start, tangle, lattice, plan, party):
            compare(job, warren, folder, int(sys.argv[1]) if len(sys.argv) > 1 else 1)


if __name__ == "__main__":
    main()
