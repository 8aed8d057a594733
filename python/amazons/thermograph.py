"""Thermographs."""

from __future__ import annotations

import ctypes
from fractions import Fraction
from typing import Any, Iterable

from ._context import context, run
from ._library import SVG, TIKZ, ValueHandle, array_of, call, fraction_of, lib, number_text, text_of

Wall = tuple[tuple[Fraction, Fraction], ...]


class Thermograph:
    """Two walls, each the (temperature, value) of its breakpoints up to the foot of the mast."""

    _walls: tuple[Wall, ...]

    def __init__(self) -> None:
        raise TypeError("a Thermograph comes from a Game, or from a Position's heat")

    @property
    def left_wall(self) -> Wall:
        return self._walls[0]

    @property
    def right_wall(self) -> Wall:
        return self._walls[1]

    @property
    def temperature(self) -> Fraction:
        return self.left_wall[-1][0]

    @property
    def mean(self) -> Fraction:
        return self.left_wall[-1][1]

    def __repr__(self) -> str:
        return f"<Thermograph with mean {self.mean} and temperature {self.temperature}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Thermograph) and self._walls == other._walls

    def __hash__(self) -> int:
        return hash(self._walls)

    def _draw(self, picture: int) -> str:
        numbers = [
            [call(lib.amazons_value_parse, context, number_text(n)) for at in wall for n in at]
            for wall in self._walls
        ]
        walls = [array_of(handles) for handles in numbers]
        starts = (ctypes.c_void_p * 2)(*map(ctypes.addressof, walls))
        lengths = (ctypes.c_size_t * 2)(*map(len, self._walls))
        return text_of(lib.amazons_walls_draw(starts, lengths, picture))

    def to_svg(self) -> str:
        return run(lambda: self._draw(SVG))

    def to_tikz(self) -> str:
        return run(lambda: self._draw(TIKZ))

    _repr_svg_ = to_svg


def wall_of(points: Iterable[Any]) -> Wall:
    """Takes over the points' values. For use inside a job."""
    handles = [(ValueHandle(point.temperature), ValueHandle(point.value)) for point in points]
    return tuple((fraction_of(temperature), fraction_of(value)) for temperature, value in handles)


def thermograph_of(left_wall: Wall, right_wall: Wall) -> Thermograph:
    graph = object.__new__(Thermograph)
    graph._walls = (left_wall, right_wall)
    return graph
