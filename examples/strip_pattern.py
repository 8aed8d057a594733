"""Checks a pattern in the n-by-2 strips, and plots it. It needs Matplotlib.

With both amazons in column a of a strip of length n > 2a, the temperature seems to be 2n - 4a - 1.

usage: strip_pattern.py [PLOT.png [LONGEST]]
"""

import sys

from matplotlib.figure import Figure

import amazons


def strip(length: int, column: int) -> amazons.Position:
    before, after = "." * (column - 1), "." * (length - column)
    return amazons.Position([f"{before}x{after}", f"{before}o{after}"])


def main(path: str = "strip_pattern.png", longest: str = "10") -> None:
    figure = Figure()
    axes = figure.subplots()
    checked = 0
    for column in (1, 2, 3):
        lengths = range(2 * column + 1, int(longest) + 1)
        expected = [2 * n - 4 * column - 1 for n in lengths]
        found = [strip(n, column).heat().temperature for n in lengths]
        if found != expected:
            sys.exit(f"The pattern fails in column {column}: the temperatures are {found}.")
        checked += len(lengths)
        axes.plot(lengths, expected, color="lightgrey")
        axes.plot(lengths, found, "o", label=f"a = {column}")
    axes.set(title="Temperature against 2n - 4a - 1", xlabel="length n", ylabel="temperature")
    axes.legend()
    figure.savefig(path)
    print(f"The pattern holds for all {checked} strips. The plot is in {path}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
