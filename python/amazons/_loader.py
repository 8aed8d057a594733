"""Finds the shared library."""

import ctypes
import os
import sys
from pathlib import Path

NAME = "libamazons-cgt.so.0"

# The first release has the same file name, and lacks this.
NEEDED = "amazons_solve_many"

ADVICE = f"""\
The package amazons needs the C library {NAME}, of its own version or later.
In the source of amazons-cgt, run ./quickstart and then: sudo make install && sudo ldconfig
If the library is elsewhere, set AMAZONS_LIBRARY to its path."""


def places() -> list[str]:
    if os.environ.get("AMAZONS_LIBRARY"):
        return [os.environ["AMAZONS_LIBRARY"]]
    package = Path(__file__).resolve().parent
    # `make install` leaves this file, and a built checkout has the library two folders up.
    note = package / "library-folder"
    own = Path(note.read_text().rstrip("\n")) if note.exists() else package.parents[1] / ".libs"
    return [str(own / NAME), NAME, f"{sys.prefix}/lib/{NAME}"]


def load() -> ctypes.CDLL:
    reasons = []
    for place in places():
        try:
            library = ctypes.CDLL(place)
        except OSError as error:
            reasons.append(str(error))
            continue
        if hasattr(library, NEEDED):
            return library
        reasons.append(f"{place}: it is too old")
    raise ImportError("\n  ".join([f"{ADVICE} These were tried:", *reasons]))
