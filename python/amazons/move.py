"""Sides and moves."""

from __future__ import annotations

import re
import string
import struct
from typing import Any, Literal, Optional

from .errors import InputError

Side = Literal["black", "white"]

# In the library's order, so that its -1 for nobody gives None.
SIDES: tuple[Optional[Side], ...] = ("black", "white", None)

SIDE_CODES: dict[object, int] = {"black": 0, "white": 1, 1: 0, -1: 1}

FILES = [prefix + letter for prefix in ("", "a") for letter in string.ascii_lowercase]
SQUARES = [[f"{file}{rank + 1}" for rank in range(40)] for file in FILES]


def side_code(side: object) -> int:
    code = SIDE_CODES.get(side.lower() if isinstance(side, str) else side)
    if code is None:
        raise InputError(f"a side is 'black' or 'white', or 1 or -1, not {side!r}")
    return code


class Move(str):
    """A move's name, such as "d1-d7/g7", or "2:d1-d7/g7" on the second board of a sum."""

    __slots__ = ()

    @property
    def board(self) -> int:
        """Its board in a sum, from 0."""
        return int(self.rpartition(":")[0] or 1) - 1

    @property
    def squares(self) -> tuple[tuple[int, int], ...]:
        """Where the amazon stands, goes and shoots, as (file, rank) with a1 at (0, 0)."""
        names = re.findall(r"([a-z]+)(\d+)", self)
        return tuple((FILES.index(file), int(rank) - 1) for file, rank in names)


def moves_in(array: Any, count: int, is_sum: bool) -> list[Move]:
    """The first moves of a C array."""
    layout = struct.Struct("6bH")
    moves = [
        (board, f"{SQUARES[a][b]}-{SQUARES[c][d]}/{SQUARES[e][f]}")
        for a, b, c, d, e, f, board in layout.iter_unpack(bytes(array)[: count * layout.size])
    ]
    return [Move(f"{board + 1}:{name}" if is_sum else name) for board, name in moves]


def move_in(data: dict[str, Any], name: str | None = None) -> Move:
    """The move of an object in the library's JSON, or another on the same board."""
    prefix = f"{data['board']}:" if data.get("board") else ""
    return Move(prefix + (name or data["move"]))
