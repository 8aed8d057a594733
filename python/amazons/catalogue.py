"""Whole families of rooms, made as they are read."""

from __future__ import annotations

import ctypes
import os
from typing import Callable, Iterator, TypeVar

from ._context import context, run
from ._library import Handle, ValueHandle, c_string, call, lib, text_of
from .errors import FileError
from .game import Game, wrap
from .position import Position, known_position

T = TypeVar("T")

# More than any limit of the library's, and little enough for a C int.
PLENTY = 1000


class RoomList(Iterator[T]):
    """Unlike a generator, it goes on after Ctrl-C or a BudgetError, and threads can share it."""

    def __init__(self, handle: Handle, item: Callable[[Position, Handle], T]) -> None:
        self._handle, self._item = handle, item
        self._end: Exception | None = None

    def _take(self) -> T:
        if not self._end:
            value = ValueHandle()
            try:
                text = call(lib.amazons_room_list_next, self._handle, value)
                if text:
                    return self._item(known_position(text_of(text)), value)
                self._end = StopIteration()
            except FileError as damage:
                self._end = damage
            self._handle.close()
        raise self._end

    def __next__(self) -> T:
        return run(self._take)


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
    return RoomList(handle, lambda position, _: position)


def database_rooms(path: str | os.PathLike[str]) -> Iterator[tuple[Position, Game]]:
    """Every room of a file made by `amazons db build`, with its value, smallest first."""
    handle = run(lambda: call(lib.amazons_list_database, context, c_string(os.fsencode(path))))
    return RoomList(handle, lambda position, value: (position, wrap(value)))
