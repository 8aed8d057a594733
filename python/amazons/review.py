"""Where a game was lost."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Any

from ._context import context
from ._library import Handle, call, lib, text_of
from ._report import Report
from .move import Move, Side
from .verdict import AdvisedVerdict, verdict_in


@dataclass(frozen=True)
class Mistake:
    """A move that is proved to keep less than another. Its ply counts from 1."""

    ply: int
    side: Side
    move: Move
    better: Move
    cost_min: int
    cost_max: int
    changed_winner: bool


@dataclass(frozen=True)
class KeyMove:
    """One of the few moves that cost most. Unless it is `proved`, all of it is an estimate."""

    ply: int
    side: Side
    move: Move
    better: Move
    proved: bool
    estimated_cost: float
    reason: str | None


@dataclass(frozen=True, repr=False)
class Review(Report):
    """`verdicts` has one for each ply, from 0."""

    turning_point: KeyMove | None
    key_moves: tuple[KeyMove, ...]
    mistakes: tuple[Mistake, ...]
    verdicts: tuple[AdvisedVerdict, ...]


def mistake_in(data: dict[str, Any]) -> Mistake:
    return Mistake(
        data["ply"], data["side"], Move(data["move"]), Move(data["better"]),
        data["cost_min"], data["cost_max"], data["changed_winner"],
    )


def key_move_in(data: dict[str, Any]) -> KeyMove:
    return KeyMove(
        data["ply"], data["side"], Move(data["move"]), Move(data["better"]),
        data["proved"], data["estimated_cost"], data["reason"] and data["reason"]["text"],
    )


def review(record: Handle) -> Review:
    """For use inside a job."""
    handle = call(lib.amazons_review_record, context, record)
    data = json.loads(text_of(lib.amazons_review_to_json(handle, record)))
    return Review(
        text_of(lib.amazons_review_to_text(handle, record)),
        data,
        data["turning_point"] and key_move_in(data["turning_point"]),
        tuple(map(key_move_in, data["key_moves"])),
        tuple(map(mistake_in, data["mistakes"])),
        tuple(verdict_in(verdict, data["stopped_by"]) for verdict in data["verdicts"]),
    )
