"""Searches among all boards of one size."""

from __future__ import annotations

import operator
from fractions import Fraction
from typing import Literal, NamedTuple

from konane import _core
from konane._board import Board
from konane._errors import refusal
from konane._game import Game

# These follow the orders of the enumerations in `CensusQuery`.
_KINDS = ("all", "numbers", "nimbers", "infinitesimals", "hot")
_KEYS = ("stones", "birthday", "temperature")
_MANY = 2**31 - 1


class Occurrence(NamedTuple):
    """A value, with one of its boards that have the fewest stones."""

    value: Game
    board: Board
    temperature: Fraction


class Census(NamedTuple):
    """If it is not complete, values may be missing, and a board may not be the smallest."""

    rows: tuple[Occurrence, ...]
    complete: bool


def census(
    rows: int,
    columns: int,
    *,
    stones: int | None = None,
    checkerboard: bool = False,
    only: Literal["all", "numbers", "nimbers", "infinitesimals", "hot"] = "all",
    sort: Literal["stones", "birthday", "temperature"] = "stones",
    top: int | None = None,
    timeout: float | None = None,
) -> Census:
    """List the values of all boards of one size: the fewest stones first, or the latest born, or the hottest."""
    counts = _count(columns), _count(rows), _count(stones), _count(top)
    found, complete = _core.census(*counts, bool(checkerboard), _choice(only, _KINDS), _choice(sort, _KEYS), timeout)
    listed = (Occurrence(Game._of(value), Board._of(board), Fraction(heat)) for value, board, heat in found)
    return Census(tuple(listed), complete)


def _count(count: int | None) -> int:
    if count is not None and operator.index(count) < 0:
        raise refusal(f"a count cannot be negative, as {count} is")
    return _MANY if count is None else min(count, _MANY)


def _choice(word: str, words: tuple[str, ...]) -> int:
    if word not in words:
        raise refusal(f"{word!r} is not one of {', '.join(words)}")
    return words.index(word)
