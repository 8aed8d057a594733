"""Which move gives which value, and why."""

from __future__ import annotations

import json
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from ._context import context
from ._library import Handle, c_string, call, lib, text_of
from ._report import Report
from .game import Game, wrap
from .move import Move, Side, move_in


@dataclass(frozen=True)
class Option:
    """The moves of one side, in one room, that leave the same value.

    `value` is None if it has over 10,000 characters. `best_at` has the ranges of temperature at
    which the moves are best, and None stands for no upper end.
    """

    room: str
    side: Side
    moves: tuple[Move, ...]
    value: Game | None
    role: str
    tempo: str | None
    best_at: tuple[tuple[Fraction, Fraction | None], ...]


@dataclass(frozen=True, repr=False)
class Explanation(Report):
    """`lines` has each side's orthodox line, unless `stopped_by` names a limit."""

    options: tuple[Option, ...]
    lines: dict[Side, tuple[Move, ...]]
    stopped_by: str | None
    svg: str

    def _repr_svg_(self) -> str:
        return self.svg


def option_in(room: dict[str, Any], side: Side, data: dict[str, Any]) -> Option:
    text = data["value"]
    return Option(
        room["label"],
        side,
        tuple(move_in(room, name) for name in data["moves"]),
        wrap(call(lib.amazons_value_parse, context, c_string(text))) if text else None,
        data["role"],
        data["tempo"],
        tuple((Fraction(at["from"]), at["to"] and Fraction(at["to"])) for at in data["best_at"]),
    )


def explain(position: Handle) -> Explanation:
    """For use inside a job."""
    handle = call(lib.amazons_explain, context, position)
    try:
        text = text_of(lib.amazons_explanation_to_text(handle, False))
        data = json.loads(text_of(lib.amazons_explanation_to_json(handle)))
        svg = text_of(lib.amazons_explanation_to_svg(handle))
    finally:
        handle.close()
    # The values are already known, so the limit that was for finding them must not lose them.
    lib.amazons_context_set_time_limit(context, 0)
    lib.amazons_context_set_node_limit(context, 0)
    sides: tuple[Side, ...] = ("black", "white")
    options = tuple(
        option_in(room, side, option)
        for room in data["rooms"] if not room["stopped_by"]
        for side in sides
        for option in room[side]["options"]
    )
    lines = {each["to_move"]: tuple(map(move_in, each["line"])) for each in data["sides"]}
    return Explanation(text, data, options, lines, data["stopped_by"], svg)
