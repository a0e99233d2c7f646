"""Times warren against its peers, as whole processes on the same files, and checks that the answers agree.

    micromamba create -y -p /tmp/peers -c conda-forge python networkx python-igraph rustworkx numpy
    /tmp/peers/bin/python .ci/compare/compare.py [SEED]

It also needs Go and GNU time. It takes about ten minutes, nearly all of it the slowest peers'.
"""
import json
import os
import shutil
import sys
import tempfile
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
    text, as_json = [warren, "-f", "script"], [warren, "--json", "-f", "script"]
    answers = our_answers(timing.output_and_megabytes(as_json, folder)[0])
    runs = 51 if job is start else 7
    ours = timing.seconds(text, folder, runs), timing.seconds(as_json, folder, runs)
    print(f"{job.__name__}: warren {ours[0]:.4f} s as text, {ours[1]:.4f} s as JSON, {timing.output_and_megabytes(text, folder)[1]:.0f} MB", flush=True)
    for peer in peers:
        argv = [sys.executable, PEERS, peer, "input.txt", "queries"]
        began = os.times().elapsed
        output, megabytes = timing.output_and_megabytes(argv, folder)
        theirs = os.times().elapsed - began
        if theirs < 10:  # one run is enough to rule out a slow peer
            theirs = timing.seconds(argv, folder, runs)
        if their_answers(output) != answers:
            sys.exit(f"{peer} disagrees with warren")
        print(f"    {peer} {theirs:.4f} s, {megabytes:.0f} MB: {theirs / ours[0]:.1f}x, {theirs / ours[1]:.1f}x", flush=True)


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
