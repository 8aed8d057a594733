"""Positions, and the questions that can be asked of one."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

from . import _inputs, _library
from ._context import context, or_default, run, whole_number
from ._library import CandidateStruct, MoveStruct, c_string, call, lib, text_of
from .analysis import Analysis, analyse
from .errors import InputError
from .explanation import Explanation, explain
from .game import Game, wrap
from .heat import Heat, heat_of
from .move import SIDES, Move, Side, moves_in, side_code
from .verdict import Candidate, Verdict, verdict_of

NOBODY = -1
MOST_CANDIDATES = 100


def known_position(text: str, to_move: Side | None = None) -> Position:
    """For a text that the library has written."""
    position = object.__new__(Position)
    position._text, position._to_move = text, to_move
    return position


def position_of(pointer: Any) -> Position:
    text = text_of(lib.amazons_position_to_string(pointer))
    return known_position(text, SIDES[lib.amazons_position_to_move(pointer)])


class Position:
    """A board, or a sum of boards, perhaps with a side to move. It never changes.

    It is made from any text that the command reads, where a game gives its last position. Or it is
    made from an array of rows, top first, with 0 for empty, 1 for Black, -1 for White and 2 for
    burned.

    Where a method takes a side, the default is the side to move. `time` is in seconds, and `nodes`
    counts work, of which a core does about two million a second.
    """

    # Holding no pointer, it is small, and safe to share between threads and processes.
    __slots__ = ("_text", "_to_move")
    _text: str
    _to_move: Side | None

    def __new__(cls, source: Any, to_move: Side | None = None) -> Position:
        if isinstance(source, Position):
            read = source
        elif isinstance(source, (str, bytes)):
            read = position_of(_inputs.last_position(_inputs.read_record(source)))
        else:
            read = position_of(_inputs.board_from_array(source))
        return read if to_move is None else known_position(read._text, SIDES[side_code(to_move)])

    @staticmethod
    def from_file(path: str | os.PathLike[str], to_move: Side | None = None) -> Position:
        return Position(Path(path).read_bytes(), to_move)

    @staticmethod
    def start(name: str = "standard") -> Position:
        """The start called "standard", "cross", "8x8" or "6x6", with White to move."""
        return position_of(call(lib.amazons_position_start, c_string(name)))

    def _handle(self) -> Any:
        first, *rest = (_inputs.board_from(board.split("|")) for board in self._text.split(" + "))
        for board in rest:
            call(lib.amazons_position_add, first, board)
        if self._to_move:
            lib.amazons_position_set_to_move(first, side_code(self._to_move))
        return first

    def _mover(self, side: Side | None) -> Side:
        mover = self._to_move if side is None else SIDES[side_code(side)]
        if not mover:
            raise InputError("the position does not say who is to move: give 'black' or 'white'")
        return mover

    # ---- As a value

    @property
    def to_move(self) -> Side | None:
        return self._to_move

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Position({self._text!r}{f', {self._to_move!r}' if self._to_move else ''})"

    def __reduce__(self) -> tuple[Any, ...]:
        return known_position, (self._text, self._to_move)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return (self._text, self._to_move) == (other._text, other._to_move)

    def __hash__(self) -> int:
        return hash((self._text, self._to_move))

    def __add__(self, other: Position) -> Position:
        """The two side by side. The sum has a side to move unless they name different ones."""
        if not isinstance(other, Position):
            return NotImplemented
        handle = self._handle()
        call(lib.amazons_position_add, handle, other._handle())
        sides = {self._to_move, other._to_move} - {None}
        return known_position(position_of(handle)._text, sides.pop() if len(sides) == 1 else None)

    # ---- In other forms

    def to_array(self) -> list[list[int]]:
        if " + " in self._text:
            raise InputError("an array holds one board, not a sum")
        return [[_inputs.CELL_NUMBERS[cell] for cell in row] for row in self._text.split("|")]

    def to_diagram(self) -> str:
        return text_of(lib.amazons_position_to_diagram(self._handle())).rstrip("\n")

    def to_svg(self) -> str:
        return text_of(lib.amazons_position_draw(self._handle(), _library.SVG))

    def to_tikz(self) -> str:
        return text_of(lib.amazons_position_draw(self._handle(), _library.TIKZ))

    _repr_svg_ = to_svg

    # ---- Moves and rooms

    def moves(self, side: Side | None = None) -> list[Move]:
        handle, code = self._handle(), side_code(self._mover(side))
        count = lib.amazons_position_moves(handle, code, None, 0)
        array = (MoveStruct * count)()
        lib.amazons_position_moves(handle, code, array, count)
        return moves_in(array, count, " + " in self._text)

    def play(self, move: str, side: Side | None = None) -> Position:
        """The position after a move. If no side is known to be next, either may move."""
        handle = self._handle()
        code = NOBODY if side is None and not self._to_move else side_code(self._mover(side))
        call(lib.amazons_position_play, handle, code, c_string(move))
        return position_of(handle)

    def rooms(self) -> list[Position]:
        """Each room that holds an amazon, with all else burned, so its squares keep their names."""
        array = lib.amazons_position_rooms(self._handle(), None)
        return [position_of(address) for address in _library.addresses_in(array)]

    # ---- Questions

    def value(self, *, time: float | None = None, nodes: int | None = None) -> Game:
        """The canonical form. At a limit it raises BudgetError, and asking again goes on."""
        return wrap(run(lambda: call(lib.amazons_evaluate, context, self._handle()), time, nodes))

    def heat(self, *, time: float | None = None, nodes: int | None = None) -> Heat:
        """The mean, temperature and thermograph, or at a limit their ranges and estimates."""
        handle = self._handle()
        return run(lambda: heat_of(call(lib.amazons_position_heat, context, handle)), time, nodes)

    def solve(
        self,
        side: Side | None = None,
        *,
        margin: bool = False,
        time: float | None = None,
        nodes: int | None = None,
    ) -> Verdict:
        """Proves the winner, and the `margin` if asked. At a limit it gives what is proved."""
        mover = self._mover(side)
        question = (context, self._handle(), side_code(mover), bool(margin))
        return verdict_of(run(lambda: call(lib.amazons_solve, *question), time, nodes), mover)

    def rank_moves(
        self,
        side: Side | None = None,
        *,
        count: int = 3,
        time: float | None = None,
        nodes: int | None = None,
    ) -> list[Candidate]:
        """The best moves in any position, by proof or else by estimate, in 1 s by default."""
        array = (CandidateStruct * whole_number("count", int(count), MOST_CANDIDATES))()
        question = (context, self._handle(), side_code(self._mover(side)), array, len(array))
        seconds = or_default(time, nodes, 1)
        found = array[: run(lambda: call(lib.amazons_rank_moves, *question), seconds, nodes)]
        lines = [tuple(moves_in(each.line, each.length, " + " in self._text)) for each in found]
        return [
            Candidate(line[0], each.lead_min, each.lead_max, each.estimated_lead, line)
            for each, line in zip(found, lines)
        ]

    def analyse(
        self,
        side: Side | None = None,
        *,
        winning_moves: bool = False,
        line: bool = False,
        time: float | None = None,
        nodes: int | None = None,
    ) -> Analysis:
        """What `amazons analyse` reports, for both sides if none is known, in 10 s by default."""
        question = (Position(self, side)._handle(), bool(winning_moves), bool(line))
        return run(lambda: analyse(*question), or_default(time, nodes, 10), nodes)

    def explain(
        self, side: Side | None = None, *, time: float | None = None, nodes: int | None = None
    ) -> Explanation:
        """What `amazons explain` reports, in 10 s by default."""
        handle = Position(self, side)._handle()
        return run(lambda: explain(handle), or_default(time, nodes, 10), nodes)
