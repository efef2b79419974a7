"""Compile a combinatorial game into a Konane board of that value, solve boards, and calculate with games.

>>> game = Game("{0,*|-1}")
>>> compile(game, strategy="compact").board.value() == game
True
"""

from konane import _core
from konane._board import Board, Line, Move, Player, Story, Verdict, WinningStrategy, gadget
from konane._built import Built, compile, save_panels
from konane._errors import DiffersError, Error, FileError, InputError, InternalError, LimitError, Note
from konane._game import Game, GameLike, Thermograph
from konane._limits import Limits, get_limits, set_limits
from konane._records import Analysis, Position, analyse
from konane._rulesets import value_of
from konane._search import Census, Occurrence, census, guided_search

__version__: str = _core.version

__all__ = [
    "Analysis",
    "Board",
    "Built",
    "Census",
    "DiffersError",
    "Error",
    "FileError",
    "Game",
    "GameLike",
    "InputError",
    "InternalError",
    "LimitError",
    "Limits",
    "Line",
    "Move",
    "Note",
    "Occurrence",
    "Player",
    "Position",
    "Story",
    "Thermograph",
    "Verdict",
    "WinningStrategy",
    "analyse",
    "census",
    "compile",
    "gadget",
    "get_limits",
    "guided_search",
    "save_panels",
    "set_limits",
    "value_of",
]

# Pickles and tracebacks then name the package, and not the files that it happens to be made of.
for _name in __all__:
    if isinstance(globals()[_name], type):
        globals()[_name].__module__ = __name__
