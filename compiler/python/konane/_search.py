"""Searches for boards: among all of one size, or at random for one value."""

from __future__ import annotations

import operator
import os
from fractions import Fraction
from typing import Literal, NamedTuple

from konane import _core
from konane._board import Board
from konane._errors import refusal
from konane._game import Game, GameLike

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


def guided_search(
    game: GameLike,
    *,
    edge_free: bool = False,
    checkerboard: bool = False,
    rows: int | None = None,
    columns: int | None = None,
    rounds: int = 10,
    seed: int = 1,
    atlas: str | os.PathLike[str] | None = None,
    timeout: float | None = None,
) -> Board | None:
    """Look at random for a small board of this value, and give the best after the rounds or at the timeout.

    The atlas is a file that is saved after each round, and from which a later search goes on.
    """
    if (rows is None) != (columns is None):
        raise refusal("a box needs both rows and columns")
    if not 0 <= operator.index(seed) < 2**63:
        raise refusal(f"a seed is from 0 to 2^63 - 1, and {seed} is not")
    box = (0, 0) if rows is None else (_count(columns) or -1, _count(rows) or -1)
    file = "" if atlas is None else os.fspath(atlas)
    needs = bool(edge_free), bool(checkerboard)
    found = _core.search(Game(game)._handle, *needs, *box, seed, _count(rounds), file, timeout)
    return None if found is None else Board._of(found)


def _count(count: int | None) -> int:
    if count is not None and operator.index(count) < 0:
        raise refusal(f"a count cannot be negative, as {count} is")
    return _MANY if count is None else min(count, _MANY)


def _choice(word: str, words: tuple[str, ...]) -> int:
    if word not in words:
        raise refusal(f"{word!r} is not one of {', '.join(words)}")
    return words.index(word)
