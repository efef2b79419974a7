"""Short games in canonical form."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from numbers import Rational, Real
from typing import Literal, NamedTuple, Union

from konane import _core, _files
from konane._errors import Error, checked_text, refusal, warn

GameLike = Union["Game", str, int, Fraction]
Operand = Union["Game", int, Fraction]

# These follow the orders of `Notation` and `Order` in the library's headers.
_NOTATIONS: tuple[Literal["text", "unicode", "latex", "braces"], ...] = ("text", "unicode", "latex", "braces")
_LESS, _EQUAL, _GREATER, _CONFUSED = range(4)
OUTCOMES: tuple[Literal["R", "P", "L", "N"], ...] = ("R", "P", "L", "N")
_NUMBERS = (Real, Decimal)
# A notebook could not set a longer formula in good time.
_LONGEST_FORMULA = 5000


class Thermograph(NamedTuple):
    """Each wall is its corners, as (temperature, value), from the temperature 0 up. The mast rises from the last."""

    left: tuple[tuple[Fraction, Fraction], ...]
    right: tuple[tuple[Fraction, Fraction], ...]


class Game:
    """A short game in canonical form, which never changes.

    Games add and subtract with each other, with ints and with Fractions, and compare exactly with any real number. They
    are only partly ordered: `*` is neither less than 0, equal to it nor greater. So keep them in a set or a dict, and
    do not sort them.
    """

    __slots__ = ("_handle", "_written")
    _handle: _core.Game
    _written: str  # Only a game that was read from text alone has this.

    def __init__(
        self, value: GameLike = 0, /, *, define: Mapping[str, GameLike] | None = None, timeout: float | None = None
    ) -> None:
        """Read a game in any of the notations, or take a number. `define` names games that the text may use."""
        if isinstance(value, str):
            names = {checked_text(name, "a name"): _definition_of(game) for name, game in dict(define or {}).items()}
            self._handle = _core.parse(checked_text(value, "a game"), names, timeout)
            if not names:
                self._written = value
        elif define:
            raise TypeError("only a game that is given as text can use definitions")
        elif isinstance(value, Game):
            self._handle = value._handle
            if hasattr(value, "_written"):
                self._written = value._written
        elif isinstance(value, Rational):
            number = _as_fraction(value)
            self._handle = _core.parse(str(number), {}, timeout)
        else:
            raise TypeError(f"a game is made from text, an int or a Fraction, not from {type(value).__name__}")

    @staticmethod
    def _of(handle: _core.Game) -> Game:
        game = Game.__new__(Game)
        game._handle = handle
        return game

    @staticmethod
    def from_options(left: Iterable[GameLike], right: Iterable[GameLike], *, timeout: float | None = None) -> Game:
        """Give the canonical form of {left | right}."""
        if isinstance(left, str) or isinstance(right, str):
            raise TypeError("each player's options are a list, even if there is only one")
        lefts = _handles(*left)
        return Game._of(_core.make(lefts + _handles(*right), len(lefts), timeout))

    @property
    def left(self) -> tuple[Game, ...]:
        """Left's options in the canonical form, in the order in which they print."""
        return tuple(map(Game._of, _core.options(self._handle, True)))

    @property
    def right(self) -> tuple[Game, ...]:
        """Right's options in the canonical form, in the order in which they print."""
        return tuple(map(Game._of, _core.options(self._handle, False)))

    @property
    def terms(self) -> tuple[Game, ...]:
        """The terms of a game that was typed or made as a sum. Any other has none, and a pickle keeps none."""
        return tuple(map(Game._of, _core.terms(self._handle)))

    @property
    def outcome(self) -> Literal["L", "R", "N", "P"]:
        """Who wins: Left, Right, the next player or the previous one."""
        return OUTCOMES[self._order(0)]

    @property
    def birthday(self) -> int:
        """The height of the canonical form's tree."""
        return _core.birthday(self._handle)

    @property
    def left_stop(self) -> Fraction:
        """The number at which play stops if Left moves first."""
        return _number_of(_core.left_stop([self._handle], None))

    @property
    def right_stop(self) -> Fraction:
        """The number at which play stops if Right moves first."""
        return _number_of(_core.right_stop([self._handle], None))

    @property
    def mean(self) -> Fraction:
        """The number to which the game cools."""
        return _number_of(_core.mean([self._handle], None))

    @property
    def temperature(self) -> Fraction:
        """As in CGSuite, a number with the denominator 2**n has the temperature -1/2**n."""
        return _number_of(_core.temperature([self._handle], None))

    @property
    def thermograph(self) -> Thermograph:
        """The corners of both walls."""
        walls = (_core.wall(self._handle, of_left) for of_left in (True, False))
        return Thermograph(*(tuple((Fraction(t), Fraction(value)) for t, value in wall) for wall in walls))

    @property
    def number(self) -> Fraction | None:
        """The game as a Fraction, if it is a number."""
        stop = _core.left_stop([self._handle], None)
        return _number_of(stop) if Game._of(stop) == self else None

    @property
    def is_atomic(self) -> bool:
        """Whether the game has an atomic weight."""
        return _core.atomic_weight(self._handle, None) is not None

    def atomic_weight(self, *, timeout: float | None = None) -> Game:
        """Give the number of ups that the game plays like. Raises `InputError` if it has none."""
        weight = _core.atomic_weight(self._handle, timeout)
        if weight is not None:
            return Game._of(weight)
        is_infinitesimal = self.left_stop == 0 == self.right_stop
        cause = "it plays like no multiple of up" if is_infinitesimal else "it is not infinitesimal"
        raise refusal(f"this game has no atomic weight, since {cause}")

    def incentives(self, *, timeout: float | None = None) -> tuple[Game, ...]:
        """Give the greatest gains that either player's moves make."""
        return tuple(map(Game._of, _core.incentives(self._handle, timeout)))

    def cool(self, t: GameLike, *, timeout: float | None = None) -> Game:
        """Tax each move by the number t, which must be above -1."""
        return Game._of(_core.cool(_handles(self, t), timeout))

    def freeze(self, *, timeout: float | None = None) -> Game:
        """Cool the game by its temperature, as the books do. CGSuite differs on a number that is no integer."""
        if (number := self.number) is not None and number.denominator > 1:
            warn(f"freezing {number} adds a star, as in the books; CGSuite leaves a number as it is")
        return Game._of(_core.freeze([self._handle], timeout))

    def heat(self, t: GameLike, *, timeout: float | None = None) -> Game:
        """Pay the game t for each move, until a number is reached."""
        return Game._of(_core.heat(_handles(self, t), timeout))

    def overheat(self, s: GameLike, t: GameLike, *, timeout: float | None = None) -> Game:
        """Pay t for each move, until an integer is reached, which then counts copies of s."""
        return Game._of(_core.overheat(_handles(self, s, t), timeout))

    def norton_multiply(self, unit: GameLike, *, timeout: float | None = None) -> Game:
        """Give Norton's product, which counts the game in units of a positive game."""
        return Game._of(_core.norton_multiply(_handles(self, unit), timeout))

    def rcf(self, *, timeout: float | None = None) -> Game:
        """Give the reduced canonical form: the simplest game that is infinitesimally close."""
        return Game._of(_core.rcf([self._handle], timeout))

    def add(self, other: GameLike, *, timeout: float | None = None) -> Game:
        """Do what `+` does, within a time."""
        return Game._of(_core.add(_handles(self, other), timeout))

    def confused(self, other: GameLike | float, *, timeout: float | None = None) -> bool:
        """Say whether the game is neither less than the other, equal to it nor greater."""
        return self._order(other, timeout) == _CONFUSED

    def text(self, notation: Literal["text", "unicode", "latex", "braces"] = "text") -> str:
        """Give text that reads back as this game."""
        if notation not in _NOTATIONS:
            raise refusal(f"unknown notation {notation!r}; the notations are {', '.join(_NOTATIONS)}")
        return _core.text(self._handle, _NOTATIONS.index(notation))

    def save(self, path: _files.Path, *, timeout: float | None = None, **figure: _files.Setting) -> None:
        """Draw the thermograph, or what `view` names, in the format of the file's extension."""
        settings = self._with_position(_files.settings_of(figure))
        _files.save(path, settings, lambda file: _core.encode_game(self._handle, settings, file, timeout))

    def _with_position(self, settings: _files.Settings) -> _files.Settings:
        """Let the views of a position draw the game as it was written."""
        is_wanted = dict(settings).get("view") in ("position", "equation") and hasattr(self, "_written")
        return [("position", self._written), *settings] if is_wanted else settings

    def _order(self, other: GameLike | float, timeout: float | None = None) -> int:
        if not isinstance(other, (Game, str)) and not (isinstance(other, int) and abs(other) < 2**62):
            if not isinstance(other, _NUMBERS):
                raise TypeError(f"a game is compared with a game or a number, not with {type(other).__name__}")
            number = _exactly(other)
            left, right = self.left_stop, self.right_stop
            # The stops settle any number but themselves, even one that is no short game.
            if number not in (left, right):
                return _GREATER if right > number else _LESS if left < number else _CONFUSED
            other = Fraction(number)
        return _core.compare(self._handle, Game(other)._handle, timeout)

    def __add__(self, other: Operand) -> Game:
        return self.add(other) if isinstance(other, (Game, Rational)) else NotImplemented

    __radd__ = __add__

    def __sub__(self, other: Operand) -> Game:
        return self.add(-Game(other)) if isinstance(other, (Game, Rational)) else NotImplemented

    def __rsub__(self, other: Operand) -> Game:
        return -self + other

    def __neg__(self) -> Game:
        return Game._of(_core.negate([self._handle], None))

    def __pos__(self) -> Game:
        return self

    def __mul__(self, times: int) -> Game:
        if not isinstance(times, Rational) or _as_fraction(times).denominator != 1:
            return NotImplemented
        total = Game()
        for digit in f"{abs(int(times)):b}":
            total = total + total + (self if digit == "1" else 0)
        return -total if times < 0 else total

    __rmul__ = __mul__

    def __eq__(self, other: object) -> bool:
        if isinstance(other, _NUMBERS):
            return self.number == _exactly(other)
        if not isinstance(other, Game):
            return NotImplemented
        return self._handle.fingerprint == other._handle.fingerprint and self._order(other) == _EQUAL

    def __lt__(self, other: Operand | float) -> bool:
        return self._order(other) == _LESS if isinstance(other, (Game, *_NUMBERS)) else NotImplemented

    def __le__(self, other: Operand | float) -> bool:
        return self._order(other) in (_LESS, _EQUAL) if isinstance(other, (Game, *_NUMBERS)) else NotImplemented

    def __gt__(self, other: Operand | float) -> bool:
        return self._order(other) == _GREATER if isinstance(other, (Game, *_NUMBERS)) else NotImplemented

    def __ge__(self, other: Operand | float) -> bool:
        return self._order(other) in (_GREATER, _EQUAL) if isinstance(other, (Game, *_NUMBERS)) else NotImplemented

    def __hash__(self) -> int:
        # A number is equal to its Fraction, so it must have that hash.
        number = self.number
        return self._handle.fingerprint if number is None else hash(number)

    def __bool__(self) -> bool:
        return self != 0

    def __int__(self) -> int:
        number = self.number
        if number is None or number.denominator > 1:
            raise refusal(f"{self!r} is not an integer")
        return number.numerator

    def __format__(self, spec: str) -> str:
        """Take a string's spec and then a notation, as in ">12unicode". A number also takes "d" and a float's specs."""
        for notation in _NOTATIONS:
            if spec.endswith(notation):
                return format(self.text(notation), spec.removesuffix(notation))
        if spec.endswith("d"):
            return format(int(self), spec)
        number = self.number if spec.endswith(tuple("eEfFgG%")) else None
        return format(self.text() if number is None else Decimal(number.numerator) / number.denominator, spec)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        try:
            return f"Game({self.text()!r})"
        except Error:
            return f"<a Game born on day {self.birthday}, too long to print>"

    def _repr_latex_(self) -> str | None:
        try:
            formula = self.text("latex")
        except Error:
            return None
        return f"${formula}$" if len(formula) <= _LONGEST_FORMULA else None

    def __getstate__(self) -> list[int]:
        return _core.pack(self._handle)

    def __setstate__(self, numbers: list[int]) -> None:
        if not isinstance(numbers, list) or not all(
            isinstance(part, int) and -(2**63) <= part < 2**63 for part in numbers
        ):
            raise refusal("this pickle does not hold a game")
        self._handle = _core.unpack(numbers)


def _handles(*games: GameLike) -> list[_core.Game]:
    return [(game if isinstance(game, Game) else Game(game))._handle for game in games]


def _definition_of(game: GameLike) -> str:
    return checked_text(game, "a definition") if isinstance(game, str) else str(Game(game))


def _exactly(number: Real | Decimal | float | Fraction) -> Fraction | float:
    """Give a Fraction, except for an infinity or a NaN."""
    if isinstance(number, Rational):
        return _as_fraction(number)
    if not math.isfinite(number):
        return float(number)
    return Fraction(number if isinstance(number, Decimal) else float(number))


def _number_of(handle: _core.Game) -> Fraction:
    return Fraction(_core.text(handle, 0))


def _as_fraction(number: Rational | int | Fraction) -> Fraction:
    # Sage's numbers have these as methods.
    parts = [part() if callable(part) else part for part in (number.numerator, number.denominator)]
    return Fraction(int(parts[0]), int(parts[1]))
