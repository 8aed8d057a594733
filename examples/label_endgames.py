"""Labels endgames from random 8x8 games with the proved lead of the side to move, for training.

usage: label_endgames.py [LABELS.csv [COUNT]]
"""

import csv
import itertools
import random
import sys
from typing import Iterator

import amazons

PLIES = range(30, 40)


def endgames(generator: random.Random) -> Iterator[amazons.Position]:
    while True:
        position = amazons.Position.start("8x8")
        for ply in range(PLIES.stop):
            moves = position.moves()
            if not moves:
                break
            if ply in PLIES:
                yield position
            position = position.play(generator.choice(moves))


def main(path: str = "labels.csv", count: str = "10000") -> None:
    positions = list(itertools.islice(endgames(random.Random(1)), int(count)))
    # One hard position must not hold up the rest. It gets a proved range in place of a number.
    verdicts = amazons.solve_many(positions, margin=True, nodes=20_000)
    with open(path, "w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["position", "to_move", "lead_min", "lead_max", "move"])
        for position, v in zip(positions, verdicts):
            table.writerow([position, v.to_move, v.lead_min, v.lead_max, v.move])
    winners = sum(verdict.winner is not None for verdict in verdicts)
    margins = sum(verdict.margin is not None for verdict in verdicts)
    print(f"{path} has {len(verdicts)} endgames: {winners} with a winner, {margins} with a margin.")


if __name__ == "__main__":
    main(*sys.argv[1:])
