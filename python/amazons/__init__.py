"""Exact analysis of Game of the Amazons endgames.

>>> Position("x..|o..").value()
Game('+-{1,{2|0}}')
>>> Position("x..|o..").solve("black").winner
'black'

Black is `x`, Left and positive. Whatever is reported is proved, unless its name says "estimated".
"""

from . import _library
from ._context import configure
from .analysis import Analysis, Room
from .batch import solve_many
from .catalogue import database_rooms, rooms
from .errors import BudgetError, Error, FileError, InputError, UndefinedError
from .explanation import Explanation, Option
from .game import Game
from .heat import Heat
from .move import Move, Side
from .position import Position
from .record import Archive, Record
from .review import KeyMove, Mistake, Review
from .thermograph import Thermograph
from .verdict import AdvisedVerdict, Candidate, Verdict

__version__: str = _library.lib.amazons_version().decode()

__all__ = [
    "AdvisedVerdict", "Analysis", "Archive", "BudgetError", "Candidate", "Error", "Explanation",
    "FileError", "Game", "Heat", "InputError", "KeyMove", "Mistake", "Move", "Option", "Position",
    "Record", "Review", "Room", "Side", "Thermograph", "UndefinedError", "Verdict", "configure",
    "database_rooms", "rooms", "solve_many",
]
