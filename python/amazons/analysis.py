"""All that a limit lets us learn about a position."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Any

from ._context import context
from ._library import SVG, Handle, call, lib, text_of
from ._report import Report
from .game import Game, wrap
from .heat import Heat, heat_of
from .move import Move, Side, move_in
from .verdict import AdvisedVerdict, verdict_in

WINNING_MOVES, BEST_LINE, FILL_ORDERS, CANDIDATES = 1, 2, 4, 8


@dataclass(frozen=True)
class Room:
    """One room of an analysis. `fill` is a longest sequence of moves, in a counted territory."""

    label: str
    owner: str
    empty_squares: int
    value: Game | None
    value_min: int
    value_max: int
    heat: Heat
    fill: tuple[Move, ...]


@dataclass(frozen=True, repr=False)
class Analysis(Report):
    """`rooms` are in the order of Position.rooms(), and `value` is None if it is out of reach."""

    verdicts: dict[Side, AdvisedVerdict]
    rooms: tuple[Room, ...]
    value: Game | None
    svg: str

    def _repr_svg_(self) -> str:
        return self.svg


def room_in(data: dict[str, Any], heat: Heat) -> Room:
    return Room(
        data["label"], data["owner"], data["empty_squares"],
        heat.value, data["value_min"], data["value_max"], heat,
        tuple(move_in(data, name) for name in data["fill"] or ()),
    )


def analyse(position: Handle, winning_moves: bool, line: bool) -> Analysis:
    """For use inside a job."""
    extras = FILL_ORDERS | CANDIDATES | WINNING_MOVES * winning_moves | BEST_LINE * line
    handle = call(lib.amazons_analyse, context, position, extras)
    try:
        data = json.loads(text_of(lib.amazons_analysis_to_json(handle)))
        value = lib.amazons_analysis_value(handle)
        return Analysis(
            text_of(lib.amazons_analysis_to_text(handle)),
            data,
            {each["to_move"]: verdict_in(each, data["stopped_by"]) for each in data["verdicts"]},
            tuple(
                room_in(room, heat_of(lib.amazons_analysis_room_heat(handle, index)))
                for index, room in enumerate(data["rooms"])
            ),
            wrap(value) if value else None,
            text_of(lib.amazons_analysis_draw(handle, SVG)),
        )
    finally:
        handle.close()
