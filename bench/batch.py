"""Times a batch from Python against `amazons solve --batch`, each as a whole process.

usage: make bench-python
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import amazons

SOURCE = Path(os.environ["SOURCE_DIR"])
RUNS = 3

FROM_PYTHON = """
import amazons, json, sys
amazons.configure(threads=int(sys.argv[2]))
for verdict in amazons.solve_many(open(sys.argv[1])):
    print(json.dumps({"verdicts": [{"winner": verdict.winner, "move": verdict.move}]}))
"""


def real_endgames() -> list[str]:
    """Those whose winner is within a second's reach, so that the timed runs need no limit."""
    rows = [line.split("\t") for line in (SOURCE / "bench/finals.tsv").read_text().splitlines()]
    lines = [f"{row[0]} {row[1]}" for row in rows if not row[0].startswith("# ")]
    verdicts = amazons.solve_many(lines, nodes=2_000_000)
    return [line for line, verdict in zip(lines, verdicts) if verdict.winner]


def training_endgames(folder: str) -> list[str]:
    """Those that the example labels with a winner."""
    path = Path(folder, "labels.csv")
    subprocess.check_output([sys.executable, SOURCE / "examples/label_endgames.py", path])
    rows = [line.split(",") for line in path.read_text().splitlines()[1:]]
    return [f"{row[0]} {row[1]}" for row in rows if int(row[2]) >= 0 or int(row[3]) < 0]


def timed(command: list[str]) -> tuple[float, list[str]]:
    start = time.perf_counter()
    output = subprocess.check_output(command)
    seconds = time.perf_counter() - start
    return seconds, [json.loads(line)["verdicts"][0]["winner"] for line in output.splitlines()]


def compare(name: str, path: str, threads: str) -> None:
    commands = (
        [os.environ["AMAZONS"], "solve", "--batch", path, "--threads", threads],
        [sys.executable, "-c", FROM_PYTHON, path, threads],
    )
    runs = [[timed(command) for command in commands] for _ in range(RUNS)]
    (batch, winners), (python, same) = (min(each) for each in zip(*runs))
    if winners != same:
        sys.exit("the two name different winners")
    print(f"{len(winners)} {name}, {threads} threads: --batch {batch:.2f} s, "
          f"Python {python:.2f} s, ratio {python / batch:.2f}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "positions.txt")
        for name, lines in (("training", training_endgames(folder)), ("real", real_endgames())):
            path.write_text("\n".join(lines))
            for threads in (len(os.sched_getaffinity(0)), 1):
                compare(f"{name} endgames", str(path), str(threads))


if __name__ == "__main__":
    main()
