"""Times whole processes."""
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def build(folder: Path) -> str:
    binary = str(folder / "warren")
    subprocess.run(["env", "CGO_ENABLED=0", "go", "build", "-o", binary, "."], cwd=ROOT, check=True)
    return binary


def seconds(argv: list[str], folder: Path) -> float:
    """The time of one run, with output going to a file."""
    with open(folder / "stdout", "wb") as out:
        start = time.perf_counter()
        subprocess.run(argv, cwd=folder, stdout=out, stderr=subprocess.DEVNULL, stdin=subprocess.DEVNULL)
        return time.perf_counter() - start


def output_and_megabytes(argv: list[str], folder: Path) -> tuple[str, float]:
    """GNU time measures the memory, since a child of this large process would inherit its peak."""
    done = subprocess.run(["/usr/bin/time", "-f", "%M", *argv], cwd=folder, capture_output=True, text=True, check=True)
    return done.stdout, int(done.stderr.split()[-1]) / 1024
