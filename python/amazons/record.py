"""Game records, and archives of many."""

from __future__ import annotations

import functools
import os
from pathlib import Path
from typing import Any, Callable, Iterator, overload

from ._context import or_default, run
from ._inputs import optional_text, read_record, warn_of
from ._library import Handle, MoveStruct, bytes_of, call, lib, text_of
from .errors import InputError
from .move import Move, moves_in
from .position import Position, position_of
from .review import Review, review


class Record:
    """One game, from any text that the command reads.

    It is a sequence of the main line's positions, so `record[40]` is the one after 40 moves.
    """

    title: str | None
    black: str | None
    white: str | None
    moves: tuple[Move, ...]
    comments: dict[int, str]

    def __init__(self, text: str | bytes) -> None:
        self._copy(read_record(text))

    @staticmethod
    def from_file(path: str | os.PathLike[str]) -> Record:
        return Record(Path(path).read_bytes())

    # It keeps the game as text, and so holds no pointer.
    def _copy(self, handle: Handle) -> Record:
        self.title = optional_text(lib.amazons_record_title(handle))
        self.black = optional_text(lib.amazons_record_player(handle, 0))
        self.white = optional_text(lib.amazons_record_player(handle, 1))
        count = lib.amazons_record_moves(handle, None, 0)
        array = (MoveStruct * count)()
        lib.amazons_record_moves(handle, array, count)
        self.moves = tuple(moves_in(array, count, is_sum=False))
        comments = (lib.amazons_record_comment(handle, ply) for ply in range(count + 1))
        self.comments = {ply: text.decode() for ply, text in enumerate(comments) if text}
        self._start = position_of(call(lib.amazons_record_position, handle, 0))
        is_sum = " + " in str(self._start)
        self._sgf = None if is_sum else text_of(call(lib.amazons_record_to_sgf, handle))
        return self

    def to_sgf(self) -> str:
        """The whole record, with its variations."""
        if not self._sgf:
            raise InputError("SGF holds one board, not a sum")
        return self._sgf

    @functools.cached_property
    def _positions(self) -> tuple[Position, ...]:
        if not self.moves:
            return (self._start,)
        handle = read_record(self.to_sgf())
        plies = range(len(self.moves) + 1)
        return tuple(position_of(call(lib.amazons_record_position, handle, ply)) for ply in plies)

    def __len__(self) -> int:
        return len(self.moves) + 1

    @overload
    def __getitem__(self, ply: int) -> Position: ...

    @overload
    def __getitem__(self, ply: slice) -> tuple[Position, ...]: ...

    def __getitem__(self, ply: int | slice) -> Position | tuple[Position, ...]:
        return self._positions[ply]

    def __iter__(self) -> Iterator[Position]:
        return iter(self._positions)

    def __repr__(self) -> str:
        named = f" {self.title!r}" if self.title else ""
        return f"<Record{named} of {len(self.moves)} move{'' if len(self.moves) == 1 else 's'}>"

    def _repr_svg_(self) -> str:
        return self[-1].to_svg()

    def review(self, *, time: float | None = None, nodes: int | None = None) -> Review:
        """What `amazons review` reports. The limits are for each position, 5 s by default."""
        handle = read_record(self.to_sgf())
        return run(lambda: review(handle), or_default(time, nodes, 5), nodes)


class Archive:
    """The records of a text, read one at a time as it is iterated.

    A bad record raises InputError. If `on_error` is given, it is called with that instead, and the
    rest go on. `start` is where a record with no set-up begins, in place of the standard start.
    """

    def __init__(
        self,
        text: str | bytes,
        *,
        start: Position | None = None,
        on_error: Callable[[InputError], object] | None = None,
    ) -> None:
        self._data, self._on_error = bytes_of(text), on_error
        self._start = None if start is None else Position(start)

    @staticmethod
    def from_file(path: str | os.PathLike[str], **options: Any) -> Archive:
        return Archive(Path(path).read_bytes(), **options)

    def __iter__(self) -> Iterator[Record]:
        start = self._start and self._start._handle()
        handle = call(lib.amazons_archive_read, self._data, len(self._data), start)
        number = 0
        while lib.amazons_archive_has_next(handle):
            number += 1
            try:
                record = warn_of(call(lib.amazons_archive_next, handle))
            except InputError as error:
                numbered = InputError(f"game {number}: {error}")
                if not self._on_error:
                    raise numbered from None
                self._on_error(numbered)
            else:
                yield object.__new__(Record)._copy(record)
