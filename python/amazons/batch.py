"""Labelling many positions on all cores."""

from __future__ import annotations

import ctypes
from typing import Any, Iterable

from ._context import context, run
from ._library import VerdictHandle, array_of, call, lib
from .errors import InputError
from .move import Side
from .position import Position
from .verdict import Verdict, verdict_of

# The library's form of a position takes 2 KB, so they go to it this many at a time.
CHUNK = 20000


def checked(positions: Iterable[Any], to_move: Any) -> list[Position]:
    sources = list(positions)
    is_list = hasattr(to_move, "__iter__") and not isinstance(to_move, str)
    sides = list(to_move) if is_list else [to_move] * len(sources)
    if len(sides) != len(sources):
        raise InputError(f"there are {len(sources)} positions, but {len(sides)} sides to move")
    made = []
    for index, (source, side) in enumerate(zip(sources, sides)):
        try:
            made.append(Position(source, side))
            made[-1]._mover(None)
        except InputError as error:
            raise InputError(f"position {index}: {error}") from None
    return made


def solve_chunk(
    chunk: list[Position], margin: bool, time: float | None, nodes: int | None
) -> list[Verdict]:
    handles = [position._handle() for position in chunk]
    answers = (ctypes.c_void_p * len(chunk))()
    question = (context, array_of(handles), len(chunk), margin, answers)
    try:
        run(lambda: call(lib.amazons_solve_many, *question), time, nodes)
    finally:
        verdicts = [VerdictHandle(address) for address in answers]
    return [verdict_of(each, position._mover(None)) for each, position in zip(verdicts, chunk)]


def solve_many(
    positions: Iterable[Any],
    to_move: Side | Iterable[Side | int] | None = None,
    *,
    margin: bool = False,
    time: float | None = None,
    nodes: int | None = None,
) -> list[Verdict]:
    """As Position.solve() for each position, in order, with one on each core at a time.

    Each is anything that Position takes, so an array of three dimensions will do. `to_move` is one
    side for all, or one for each. The limits are for each position. All are checked before any is
    solved.
    """
    if isinstance(positions, (str, bytes)):
        raise TypeError("solve_many takes a list of positions, not one text")
    made = checked(positions, to_move)
    return [
        verdict
        for first in range(0, len(made), CHUNK)
        for verdict in solve_chunk(made[first: first + CHUNK], bool(margin), time, nodes)
    ]
