"""From texts and arrays to the library's records and positions."""

from __future__ import annotations

import warnings
from typing import Any

from ._library import Handle, bytes_of, call, lib
from .errors import InputError

CELL_NUMBERS = {".": 0, "x": 1, "o": -1, "#": 2}
CELLS: dict[object, str] = {
    **{number: cell for cell, number in CELL_NUMBERS.items()},
    **{cell: cell for cell in CELL_NUMBERS},
}


def optional_text(data: bytes | None) -> str | None:
    return None if data is None else data.decode()


def warn_of(record: Handle) -> Handle:
    warning = optional_text(lib.amazons_record_warning(record))
    if warning:
        warnings.warn(warning, stacklevel=4)
    return record


def read_record(text: str | bytes) -> Handle:
    data = bytes_of(text)
    return warn_of(call(lib.amazons_record_read, data, len(data)))


def last_position(record: Handle) -> Any:
    return call(lib.amazons_record_position, record, lib.amazons_record_moves(record, None, 0))


def board_from(rows: list[str]) -> Any:
    """The rows are top first, and the library's are bottom first."""
    width = len(rows[0]) if rows else 0
    return call(lib.amazons_position_new, width, len(rows), "".join(reversed(rows)).encode())


def board_from_array(array: Any) -> Any:
    # NumPy's arrays, and those like them, are far quicker to read as lists.
    lists = array.tolist() if hasattr(array, "tolist") else array
    try:
        rows = ["".join([CELLS[cell] for cell in row]) for row in lists]
    except KeyError as error:
        raise InputError(f"a square is 0, 1, -1 or 2, or one of . x o #, not {error}") from None
    except TypeError:
        raise InputError("a position is a text, or an array of two dimensions") from None
    if len(set(map(len, rows))) > 1:
        raise InputError("the rows of the array differ in length")
    return board_from(rows)
