"""Combinatorial games in canonical form."""

from __future__ import annotations

import ctypes
import numbers
import re
from decimal import Decimal
from fractions import Fraction
from typing import Any, Callable, Iterable, Union

from ._context import context, run
from ._library import (
    Handle, PointStruct, ValueHandle, addresses_in, array_of, c_string, call, fraction_of, lib,
    number_text, text_of,
)
from .errors import InputError, UndefinedError
from .thermograph import Thermograph, Wall, thermograph_of, wall_of

GameLike = Union["Game", int, Fraction, str]

EQUAL, LESS, GREATER, CONFUSED = range(4)


def wrap(handle: Handle) -> Game:
    game = object.__new__(Game)
    game._handle = handle
    return game


def run_own_text(job: Callable[[], Any]) -> Any:
    """For a job whose expression the caller never saw, so that an error's column is no help."""
    try:
        return run(job)
    except (InputError, UndefinedError) as error:
        raise type(error)(re.sub(r"^column \d+: ", "", str(error))) from None


def calculate(function: Any, expression: str, *operands: GameLike) -> Any:
    handles = [Game(operand)._handle for operand in operands]
    question = (context, c_string(expression), array_of(handles), len(handles))
    return run_own_text(lambda: call(function, *question))


def games_from(expression: str, *operands: GameLike) -> tuple[Game, ...]:
    array = calculate(lib.amazons_calculate, expression, *operands)
    return tuple(wrap(ValueHandle(address)) for address in addresses_in(array))


def game_from(expression: str, *operands: GameLike) -> Game:
    return games_from(expression, *operands)[0]


def words_from(expression: str, *operands: GameLike) -> str:
    return text_of(calculate(lib.amazons_calculate_text, expression, *operands))


def is_operand(other: object) -> bool:
    return isinstance(other, (Game, numbers.Rational))


class Game:
    """A short game, always in canonical form.

    `Game("{3|1} + *")` takes any expression of `amazons eval`, `Game(Fraction(1, 2))` a number, and
    `Game(left=[0], right=[1])` the options. Games are only partly ordered: `not a < b` does not
    imply `a >= b`, and `confused_with` is the fourth case.
    """

    __slots__ = ("_handle",)
    _handle: Handle

    def __new__(
        cls,
        game: GameLike | None = None,
        *,
        left: Iterable[GameLike] = (),
        right: Iterable[GameLike] = (),
    ) -> Game:
        lefts, rights = list(left), list(right)
        if str in (type(left), type(right)) or (game is not None and lefts + rights):
            raise TypeError("give Game one expression, or lists of options")
        if game is None:
            names = [f"a{i + 1}" for i in range(len(lefts) + len(rights))]
            sides = ",".join(names[: len(lefts)]), ",".join(names[len(lefts):])
            return game_from("{%s|%s}" % sides, *lefts, *rights)
        if isinstance(game, Game):
            return game
        if isinstance(game, str):
            return wrap(run(lambda: call(lib.amazons_value_parse, context, c_string(str(game)))))
        if not isinstance(game, numbers.Rational):
            raise TypeError(f"a Game is made from a str, an int or a Fraction, not {game!r}")
        return wrap(run_own_text(lambda: call(lib.amazons_value_parse, context, number_text(game))))

    # ---- Text

    def __str__(self) -> str:
        return text_of(run(lambda: call(lib.amazons_value_to_string, self._handle)))

    def __repr__(self) -> str:
        return f"Game({str(self)!r})"

    def __reduce__(self) -> tuple[type[Game], tuple[str]]:
        return Game, (str(self),)

    def to_latex(self) -> str:
        """For math mode, without the dollars."""
        return text_of(run(lambda: call(lib.amazons_value_to_latex, self._handle)))

    def _repr_latex_(self) -> str:
        return f"${self.to_latex()}$"

    # ---- Order. Equal values share one address, and a number equals and hashes as its Fraction.

    def _key(self) -> object:
        def job() -> object:
            is_number = lib.amazons_value_is_number(self._handle)
            return fraction_of(self._handle) if is_number else (self._handle.value,)

        return run(job)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Game):
            mine, its = Handle.from_param(self._handle), Handle.from_param(other._handle)
            return bool(mine.value == its.value)
        if isinstance(other, numbers.Number):
            return self._key() == other
        return NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __bool__(self) -> bool:
        return self != 0

    def _is(self, other: Game | int | Fraction, *orders: int) -> Any:
        if not is_operand(other):
            return NotImplemented
        handle = Game(other)._handle
        return run(lambda: call(lib.amazons_value_compare, self._handle, handle)) in orders

    def __lt__(self, other: Game | int | Fraction) -> bool:
        return self._is(other, LESS)

    def __le__(self, other: Game | int | Fraction) -> bool:
        return self._is(other, LESS, EQUAL)

    def __gt__(self, other: Game | int | Fraction) -> bool:
        return self._is(other, GREATER)

    def __ge__(self, other: Game | int | Fraction) -> bool:
        return self._is(other, GREATER, EQUAL)

    def confused_with(self, other: GameLike) -> bool:
        """Whether the first player wins the difference."""
        return self._is(Game(other), CONFUSED)

    # ---- Arithmetic

    def __add__(self, other: Game | int | Fraction) -> Game:
        if not is_operand(other):
            return NotImplemented
        handle = Game(other)._handle
        return wrap(run(lambda: call(lib.amazons_value_add, self._handle, handle)))

    __radd__ = __add__

    def __neg__(self) -> Game:
        return wrap(run(lambda: lib.amazons_value_negate(self._handle)))

    def __pos__(self) -> Game:
        return self

    def __sub__(self, other: Game | int | Fraction) -> Game:
        if not is_operand(other):
            return NotImplemented
        return self + -other

    def __rsub__(self, other: int | Fraction) -> Game:
        if not is_operand(other):
            return NotImplemented
        return -self + other

    def __mul__(self, copies: int) -> Game:
        if not isinstance(copies, numbers.Integral):
            return NotImplemented
        return game_from(f"{Decimal(int(copies))}*a1", self)

    __rmul__ = __mul__

    # ---- Numbers

    def as_fraction(self) -> Fraction:
        """Raises UndefinedError unless the game is a number."""
        key = self._key()
        if not isinstance(key, Fraction):
            raise UndefinedError("the game is not a number")
        return key

    @property
    def left_stop(self) -> Fraction:
        return run(lambda: fraction_of(lib.amazons_value_stop(self._handle, 0)))

    @property
    def right_stop(self) -> Fraction:
        return run(lambda: fraction_of(lib.amazons_value_stop(self._handle, 1)))

    @property
    def mean(self) -> Fraction:
        return run(lambda: fraction_of(call(lib.amazons_value_mean, self._handle)))

    @property
    def temperature(self) -> Fraction:
        """It is -1 for an integer, and -1/2^k for m/2^k."""
        return run(lambda: fraction_of(call(lib.amazons_value_temperature, self._handle)))

    @property
    def thermograph(self) -> Thermograph:
        def wall(side: int) -> Wall:
            count = ctypes.c_size_t()
            array = call(lib.amazons_value_wall, self._handle, side, count)
            return wall_of((PointStruct * count.value).from_address(array.value))

        return run(lambda: thermograph_of(wall(0), wall(1)))

    # ---- The canonical form

    @property
    def left_options(self) -> tuple[Game, ...]:
        return games_from("a1.LeftOptions", self)

    @property
    def right_options(self) -> tuple[Game, ...]:
        return games_from("a1.RightOptions", self)

    @property
    def left_incentives(self) -> tuple[Game, ...]:
        return games_from("a1.LeftIncentives", self)

    @property
    def right_incentives(self) -> tuple[Game, ...]:
        return games_from("a1.RightIncentives", self)

    @property
    def incentives(self) -> tuple[Game, ...]:
        """The maximal ones of both sides."""
        return games_from("a1.Incentives", self)

    @property
    def outcome(self) -> str:
        """L if Black wins, R if White does, N if the first player does, and P if the second."""
        return words_from("a1.OutcomeClass", self)

    @property
    def birthday(self) -> int:
        return int(words_from("a1.Birthday", self))

    @property
    def follower_count(self) -> int:
        return int(words_from("a1.FollowerCount", self))

    @property
    def stop_count(self) -> int:
        return int(words_from("a1.StopCount", self))

    # ---- Kinds of game

    def _holds(self, test: str) -> bool:
        return words_from(f"a1.{test}", self) == "true"

    @property
    def is_number(self) -> bool:
        return bool(run(lambda: lib.amazons_value_is_number(self._handle)))

    @property
    def is_integer(self) -> bool:
        return self._holds("IsInteger")

    @property
    def is_nimber(self) -> bool:
        return self._holds("IsNimber")

    @property
    def is_infinitesimal(self) -> bool:
        return self._holds("IsInfinitesimal")

    @property
    def is_all_small(self) -> bool:
        return self._holds("IsAllSmall")

    @property
    def is_numberish(self) -> bool:
        """Whether it is a number plus an infinitesimal."""
        return self._holds("IsNumberish")

    @property
    def is_atomic(self) -> bool:
        """Whether it has an atomic weight."""
        return self._holds("IsAtomic")

    # ---- The calculator's operations, which raise UndefinedError outside their domains

    def cool(self, t: GameLike) -> Game:
        return game_from("a1.Cool(a2)", self, t)

    def freeze(self) -> Game:
        return game_from("a1.Freeze", self)

    def heat(self, t: GameLike) -> Game:
        return game_from("a1.Heat(a2)", self, t)

    def overheat(self, s: GameLike, t: GameLike) -> Game:
        return game_from("a1.Overheat(a2,a3)", self, s, t)

    def norton_product(self, unit: GameLike) -> Game:
        return game_from("a1.NortonProduct(a2)", self, unit)

    def conway_product(self, other: GameLike) -> Game:
        return game_from("a1.ConwayProduct(a2)", self, other)

    def ordinal_sum(self, other: GameLike) -> Game:
        return game_from("a1:a2", self, other)

    def plus_minus(self) -> Game:
        return game_from("+-a1", self)

    def atomic_weight(self) -> Game:
        return game_from("a1.AtomicWeight", self)

    def tiny(self) -> Game:
        return game_from("a1.Tiny", self)

    def miny(self) -> Game:
        return game_from("a1.Miny", self)

    def companion(self) -> Game:
        return game_from("a1.Companion", self)

    def reduced_canonical_form(self) -> Game:
        return game_from("a1.ReducedCanonicalForm", self)

    def uptimal_expansion(self) -> str:
        return words_from("a1.UptimalExpansion", self)

    def pow(self, n: int) -> Game:
        return game_from("a1.Pow(a2)", self, n)

    def pow_to(self, n: int) -> Game:
        return game_from("a1.PowTo(a2)", self, n)
