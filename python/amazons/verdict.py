"""Who wins, and which moves to play."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ._library import Handle, lib
from .move import SIDES, Move, Side, move_in

STOPS = (None, "time", "nodes", "memory", "depth", "interrupt", "size")


@dataclass(frozen=True)
class Candidate:
    """A move with the mover's lead after it. `line` starts with the move, and is not proved."""

    move: Move
    lead_min: int
    lead_max: int
    estimated_lead: float
    line: tuple[Move, ...]


@dataclass(frozen=True)
class Verdict:
    """What is proved for one side to move.

    A lead of n >= 0 is her win by n, and one of n < 0 is her loss by -n - 1. `winner` and the
    margin's ends are None if no winner is proved, and `stopped_by` then names the limit. If she
    wins, `move` wins by at least `margin_min`.
    """

    to_move: Side
    winner: Side | None
    margin_min: int | None
    margin_max: int | None
    lead_min: int
    lead_max: int
    move: Move | None
    stopped_by: str | None = None

    @property
    def margin(self) -> int | None:
        """The most free moves that the winner could hand over, or None unless that is exact."""
        return self.margin_min if self.margin_min == self.margin_max else None


@dataclass(frozen=True)
class AdvisedVerdict(Verdict):
    """The verdict of an analysis or a review. What was not asked for is empty."""

    estimated_lead: int | None = None
    candidates: tuple[Candidate, ...] = ()
    winning_moves: tuple[Move, ...] = ()
    undecided_moves: int = 0
    line: tuple[Move, ...] = ()


def verdict_of(handle: Handle, to_move: Side) -> Verdict:
    winner = SIDES[lib.amazons_verdict_winner(handle)]
    move = lib.amazons_verdict_move(handle)
    return Verdict(
        to_move,
        winner,
        lib.amazons_verdict_margin_min(handle) if winner else None,
        lib.amazons_verdict_margin_max(handle) if winner else None,
        lib.amazons_verdict_lead_min(handle),
        lib.amazons_verdict_lead_max(handle),
        Move(move.decode()) if move else None,
        STOPS[lib.amazons_verdict_stopped_by(handle)],
    )


def candidate_in(data: dict[str, Any]) -> Candidate:
    line = tuple(map(move_in, data["line"]))
    return Candidate(line[0], data["lead_min"], data["lead_max"], data["estimated_lead"], line)


def verdict_in(data: dict[str, Any], stopped_by: str | None) -> AdvisedVerdict:
    """From the library's JSON."""
    return AdvisedVerdict(
        data["to_move"], data["winner"], data["margin_min"], data["margin_max"],
        data["lead_min"], data["lead_max"],
        move_in(data) if data["move"] else None,
        stopped_by if data["lead_min"] < data["lead_max"] else None,
        data["estimated_lead"],
        tuple(map(candidate_in, data.get("candidates", ()))),
        tuple(map(move_in, data.get("winning_moves", ()))),
        data.get("undecided_moves", 0),
        tuple(map(move_in, data.get("line", ()))),
    )
