"""The one context that all calls share, with its lock, its limits and Ctrl-C."""

from __future__ import annotations

import ctypes
import math
import os
import threading
from typing import Callable, Iterator, TypeVar

from ._library import c_string, call, garbage, lib
from .errors import BudgetError, Error, InputError

T = TypeVar("T")

LEAST_STACK = 4 << 20

# It is never freed, so no value can outlive it.
context = ctypes.c_void_p(lib.amazons_context_new(0, 0))

# A thread waits at the first for its turn. It holds the second only while it is in the library,
# where a signal handler or a finaliser must not start another call.
turn = threading.RLock()
inside = threading.Lock()

this_thread = threading.local()


class Watch:
    """Lets Python's signal handlers run during a call, and cancels the call if one raises."""

    def __init__(self) -> None:
        self.raised: BaseException | None = None
        steps = self.steps()
        next(steps)
        # A handler's exception can come before a function's first line, where ctypes would drop it.
        # A generator that waits inside its `try` has no such gap.
        self.callback = ctypes.CFUNCTYPE(None)(steps.__next__)

    def steps(self) -> Iterator[None]:
        while True:
            try:
                while True:
                    yield
            except GeneratorExit:
                return
            except BaseException as exception:
                self.raised = exception
                lib.amazons_context_cancel(context, True)


watch = Watch()


def whole_number(name: str, number: float | None, most: int) -> int:
    """0 for None, which is what the library takes for its default."""
    if number is not None and not number >= 1:
        raise InputError(f"{name} must be at least 1, not {number}")
    return int(min(number or 0, most))


def check_thread() -> None:
    if 0 < lib.amazons_thread_stack() < LEAST_STACK:
        raise BudgetError("this thread has less than 4 MB of stack: see threading.stack_size()")
    this_thread.is_checked = True


def prepare(time: float | None, nodes: int | None) -> None:
    if time is not None and not time > 0:
        raise InputError(f"time must be more than 0 seconds, not {time}")
    if not hasattr(this_thread, "is_checked"):
        check_thread()
    while garbage:
        free, address = garbage.popleft()
        free(address)
    lib.amazons_context_set_time_limit(context, 0 if time is None or math.isinf(time) else time)
    lib.amazons_context_set_node_limit(context, whole_number("nodes", nodes, 1 << 62))
    # Signals go to the main thread alone.
    is_main = threading.current_thread() is threading.main_thread()
    lib.amazons_context_set_progress(context, watch.callback if is_main else None, None)


def run(job: Callable[[], T], time: float | None = None, nodes: int | None = None) -> T:
    """Runs a job that uses the context, under these limits for each of its calls."""
    global watch
    with turn:
        if inside.locked():
            raise Error("amazons was called from a signal handler or a finaliser during a call")
        with inside:
            if watch.raised:
                lib.amazons_context_cancel(context, False)
                watch = Watch()
            prepare(time, nodes)
            try:
                return job()
            finally:
                if watch.raised:
                    raise watch.raised from None


def or_default(time: float | None, nodes: int | None, seconds: float) -> float | None:
    """A limit on nodes takes the place of a default time, as it does for the command."""
    return seconds if time is None and nodes is None else time


def configure(
    *,
    threads: int | None = None,
    memory: int | None = None,
    database: str | os.PathLike[str] | None = None,
) -> None:
    """Sets the threads, the memory in bytes and a database of rooms, for all later calls.

    What is left out goes back to its default: a thread for each core, half of the machine's
    memory, and no database. What has been worked out is forgotten, but every Game stays good.
    """
    sizes = whole_number("memory", memory, 1 << 62), whole_number("threads", threads, 1024)
    path = None if database is None else c_string(os.fsencode(database))

    def job() -> None:
        if not lib.amazons_context_resize(context, *sizes):
            raise Error("a kept traceback still holds an interrupted analysis: drop it first")
        call(lib.amazons_context_open_database, context, path)

    run(job)


def renew_turn() -> None:
    global turn
    turn = threading.RLock()


# A child must not begin with the context half-way through another thread's call.
os.register_at_fork(
    before=lambda: turn.acquire(), after_in_parent=lambda: turn.release(), after_in_child=renew_turn
)
