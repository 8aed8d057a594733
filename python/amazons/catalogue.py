"""Whole families of rooms, made as they are read."""

from __future__ import annotations

import ctypes
import os
from typing import Iterator

from ._context import context, run
from ._library import Handle, ValueHandle, c_string, call, lib, text_of
from .game import Game, wrap
from .position import Position, known_position

# More than any limit of the library's, and little enough for a C int.
PLENTY = 1000


def each_room(handle: Handle) -> Iterator[tuple[Position, Handle]]:
    while True:
        value = ValueHandle()
        text = run(lambda: call(lib.amazons_room_list_next, handle, value))
        if not text:
            break
        yield known_position(text_of(text)), value
    run(handle.close)


def rooms(
    frame: tuple[int, int] = (10, 10),
    *,
    amazons: tuple[int, int] = (1, 1),
    min_size: int = 1,
    max_size: int = PLENTY,
) -> Iterator[Position]:
    """Every room that fits the frame and has so many black and white amazons, smallest first.

    A size counts the amazons too. One room stands for all its reflections and rotations, and for
    its colour swap if the sides have as many amazons.
    """
    (width, height), (black, white) = frame, amazons
    numbers = (width, height, black, white, min_size, max_size)
    fields = (ctypes.c_int * 6)(*(max(-PLENTY, min(number, PLENTY)) for number in numbers))
    handle = run(lambda: call(lib.amazons_list_class, context, fields))
    return (position for position, _ in each_room(handle))


def database_rooms(path: str | os.PathLike[str]) -> Iterator[tuple[Position, Game]]:
    """Every room of a file made by `amazons db build`, with its value, smallest first."""
    handle = run(lambda: call(lib.amazons_list_database, context, c_string(os.fsencode(path))))
    return ((position, wrap(value)) for position, value in each_room(handle))
