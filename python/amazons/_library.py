"""The public headers' types and functions, as ctypes sees them."""

from __future__ import annotations

import collections
import ctypes
from ctypes import POINTER, c_bool, c_char_p, c_double, c_int, c_size_t, c_uint64, c_void_p
from decimal import Decimal
from fractions import Fraction
from typing import Any, ClassVar

from ._loader import load
from .errors import BudgetError, Error, FileError, InputError, UndefinedError

lib = load()

# ---- What the library hands out

# Handles that were dropped, each with the function that frees it under the context's lock.
garbage: collections.deque[tuple[Any, int]] = collections.deque()


class Handle(c_void_p):
    """Owns a pointer. ctypes makes it before Ctrl-C can be raised, so none is ever lost."""

    free: ClassVar[Any]

    @classmethod
    def from_param(cls, handle: Any) -> Any:
        # Only a finaliser can see this: the collector may have run the handle's own first.
        if not handle.value:
            raise ReferenceError("the object has been collected")
        return handle

    def close(self) -> None:
        address, self.value = self.value, None
        if address:
            self.free(address)

    def __del__(self) -> None:
        self.close()


class ContextHandle(Handle):
    """Belongs to the context, which another thread may be using when this is dropped."""

    queue = garbage

    def __del__(self) -> None:
        address, self.value = self.value, None
        if address:
            self.queue.append((self.free, address))


def owning(base: type[Handle], free_name: str) -> Any:
    free = lib[free_name]
    free.argtypes, free.restype = [c_void_p], None
    return type(free_name, (base,), {"free": free})


Memory = owning(Handle, "g_free")
ArchiveHandle = owning(Handle, "amazons_archive_free")
HeatHandle = owning(Handle, "amazons_heat_free")
PositionHandle = owning(Handle, "amazons_position_free")
RecordHandle = owning(Handle, "amazons_record_free")
ReviewHandle = owning(Handle, "amazons_review_free")
RoomsHandle = owning(Handle, "amazons_rooms_free")
VerdictHandle = owning(Handle, "amazons_verdict_free")
AnalysisHandle = owning(ContextHandle, "amazons_analysis_free")
ExplanationHandle = owning(ContextHandle, "amazons_explanation_free")
ListHandle = owning(ContextHandle, "amazons_room_list_free")
ValueHandle = owning(ContextHandle, "amazons_value_release")

# ---- Structures


def structure(**fields: Any) -> Any:
    return type("Structure", (ctypes.Structure,), {"_fields_": list(fields.items())})


GError = structure(domain=ctypes.c_uint32, code=c_int, message=c_char_p)
MoveStruct = structure(squares=ctypes.c_int8 * 6, board=ctypes.c_uint16)
CandidateStruct = structure(
    lead_min=c_int, lead_max=c_int, estimated_lead=c_double, line=MoveStruct * 6, length=c_size_t
)
PointStruct = structure(temperature=c_void_p, value=c_void_p)
HeatStruct = structure(
    ranges=c_void_p * 8,
    estimated_mean=c_double,
    estimated_temperature=c_double,
    walls=POINTER(PointStruct) * 2,
    wall_lengths=c_size_t * 2,
    value=c_void_p,
)

# ---- Functions

ERROR = POINTER(POINTER(GError))
CONTEXT = ARRAY = c_void_p
POSITION, VALUE, RECORD = PositionHandle, ValueHandle, RecordHandle

# The result, and then the parameters.
SIGNATURES: dict[str, tuple[Any, ...]] = {
    "version": (c_char_p,),
    "thread_stack": (c_size_t,),
    "context_new": (CONTEXT, c_size_t, c_int),
    "context_resize": (c_bool, CONTEXT, c_size_t, c_int),
    "context_set_time_limit": (None, CONTEXT, c_double),
    "context_set_node_limit": (None, CONTEXT, c_uint64),
    "context_set_progress": (None, CONTEXT, c_void_p, c_void_p),
    "context_open_database": (c_bool, CONTEXT, c_char_p, ERROR),
    "context_cancel": (None, CONTEXT, c_bool),

    "position_start": (POSITION, c_char_p, ERROR),
    "position_new": (POSITION, c_int, c_int, c_char_p, ERROR),
    "position_add": (c_bool, POSITION, POSITION, ERROR),
    "position_to_string": (Memory, c_void_p),
    "position_to_diagram": (Memory, POSITION),
    "position_draw": (Memory, POSITION, c_int),
    "position_to_move": (c_int, c_void_p),
    "position_set_to_move": (None, POSITION, c_int),
    "position_moves": (c_size_t, POSITION, c_int, ARRAY, c_size_t),
    "position_play": (c_bool, POSITION, c_int, c_char_p, ERROR),
    "position_rooms": (RoomsHandle, POSITION, c_void_p),
    "position_heat": (HeatHandle, CONTEXT, POSITION, ERROR),
    "evaluate": (VALUE, CONTEXT, POSITION, ERROR),
    "rank_moves": (c_int, CONTEXT, POSITION, c_int, ARRAY, c_size_t, ERROR),

    "value_parse": (VALUE, CONTEXT, c_char_p, ERROR),
    "value_add": (VALUE, VALUE, VALUE, ERROR),
    "value_negate": (VALUE, VALUE),
    "value_compare": (c_int, VALUE, VALUE, ERROR),
    "value_mean": (VALUE, VALUE, ERROR),
    "value_temperature": (VALUE, VALUE, ERROR),
    "value_stop": (VALUE, VALUE, c_int),
    "value_wall": (Memory, VALUE, c_int, POINTER(c_size_t), ERROR),
    "value_is_number": (c_bool, VALUE),
    "value_to_string": (Memory, VALUE, ERROR),
    "value_to_latex": (Memory, VALUE, ERROR),
    "walls_draw": (Memory, ARRAY, ARRAY, c_int),
    "calculate": (Memory, CONTEXT, c_char_p, ARRAY, c_size_t, ERROR),
    "calculate_text": (Memory, CONTEXT, c_char_p, ARRAY, c_size_t, ERROR),

    "solve": (VerdictHandle, CONTEXT, POSITION, c_int, c_int, ERROR),
    "solve_many": (c_bool, CONTEXT, ARRAY, c_size_t, c_int, ARRAY, ERROR),
    "verdict_winner": (c_int, VerdictHandle),
    "verdict_margin_min": (c_int, VerdictHandle),
    "verdict_margin_max": (c_int, VerdictHandle),
    "verdict_lead_min": (c_int, VerdictHandle),
    "verdict_lead_max": (c_int, VerdictHandle),
    "verdict_stopped_by": (c_int, VerdictHandle),
    "verdict_move": (c_char_p, VerdictHandle),

    "analyse": (AnalysisHandle, CONTEXT, POSITION, ctypes.c_uint, ERROR),
    "analysis_value": (VALUE, AnalysisHandle),
    "analysis_room_heat": (HeatHandle, AnalysisHandle, c_size_t),
    "analysis_to_text": (Memory, AnalysisHandle),
    "analysis_to_json": (Memory, AnalysisHandle),
    "analysis_draw": (Memory, AnalysisHandle, c_int),
    "explain": (ExplanationHandle, CONTEXT, POSITION, ERROR),
    "explanation_to_text": (Memory, ExplanationHandle, c_bool),
    "explanation_to_json": (Memory, ExplanationHandle),
    "explanation_to_svg": (Memory, ExplanationHandle),
    "review_record": (ReviewHandle, CONTEXT, RECORD, ERROR),
    "review_to_text": (Memory, ReviewHandle, RECORD),
    "review_to_json": (Memory, ReviewHandle, RECORD),

    "archive_read": (ArchiveHandle, c_char_p, c_size_t, c_void_p, ERROR),
    "archive_has_next": (c_bool, ArchiveHandle),
    "archive_next": (RECORD, ArchiveHandle, ERROR),
    "record_read": (RECORD, c_char_p, c_size_t, ERROR),
    "record_title": (c_char_p, RECORD),
    "record_player": (c_char_p, RECORD, c_int),
    "record_comment": (c_char_p, RECORD, c_size_t),
    "record_warning": (c_char_p, RECORD),
    "record_moves": (c_size_t, RECORD, ARRAY, c_size_t),
    "record_position": (POSITION, RECORD, c_size_t, ERROR),
    "record_to_sgf": (Memory, RECORD, ERROR),

    "list_class": (ListHandle, CONTEXT, ARRAY, ERROR),
    "list_database": (ListHandle, CONTEXT, c_char_p, ERROR),
    "room_list_next": (Memory, ListHandle, POINTER(VALUE), ERROR),
}

for name, (result, *parameters) in SIGNATURES.items():
    declared = getattr(lib, f"amazons_{name}")
    declared.restype, declared.argtypes = result, parameters
lib.g_error_free.restype, lib.g_error_free.argtypes = None, [POINTER(GError)]

SVG, TIKZ = 0, 1

# ---- Calling them

EXCEPTIONS: tuple[type[Error], ...] = (InputError, UndefinedError, BudgetError, FileError)


def call(function: Any, *arguments: Any) -> Any:
    """Calls a function whose last parameter is a GError, and raises that."""
    error = POINTER(GError)()
    answer = function(*arguments, error)
    if not error:
        return answer
    exception = EXCEPTIONS[error[0].code](error[0].message.decode(errors="replace"))
    lib.g_error_free(error)
    raise exception


def text_of(memory: Handle) -> str:
    return ctypes.string_at(memory).decode()


def fraction_of(number: Handle) -> Fraction:
    """For use inside a job."""
    above, _, below = text_of(call(lib.amazons_value_to_string, number)).partition("/")
    return Fraction(int(Decimal(above)), int(Decimal(below or 1)))


def number_text(number: Any) -> bytes:
    """This and fraction_of() go through Decimal, since an int's own text stops at 4,300 digits."""
    return f"{Decimal(int(number.numerator))}/{Decimal(int(number.denominator))}".encode()


def bytes_of(text: str | bytes) -> bytes:
    if not isinstance(text, (str, bytes)):
        raise TypeError(f"expected a text, not {type(text).__name__}")
    return text.encode(errors="surrogatepass") if isinstance(text, str) else text


def c_string(text: str | bytes) -> bytes:
    data = bytes_of(text)
    if b"\0" in data:
        raise InputError("the text holds a NUL character")
    return data


def addresses_in(array: Handle) -> list[int]:
    """The pointers of an array that ends with NULL."""
    pointers = ctypes.cast(array.value or 0, POINTER(c_void_p))
    addresses: list[int] = []
    while pointers[len(addresses)]:
        addresses.append(pointers[len(addresses)])
    return addresses


def array_of(handles: list[Handle]) -> Any:
    """The caller keeps the handles alive while the array is in use."""
    return (c_void_p * len(handles))(*(Handle.from_param(handle).value for handle in handles))
