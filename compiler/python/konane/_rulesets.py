"""The value of a position under a user's own rules."""

from __future__ import annotations

import math
import reprlib
import time
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Literal, TypeVar

from konane._errors import limit_reached, refusal
from konane._game import Game

Position = TypeVar("Position", bound=Hashable)

# Play that goes on for longer than this is taken to be endless.
_LONGEST_PLAY = 100_000
_MOST_POSITIONS_SHOWN = 12
_PLAYERS: tuple[Literal["L", "R"], ...] = ("L", "R")


def value_of(
    position: Position,
    moves: Callable[[Position, Literal["L", "R"]], Iterable[Position]],
    *,
    parts: Callable[[Position], Iterable[Position]] | None = None,
    timeout: float | None = None,
) -> Game:
    """Give the value of a position. `moves(position, player)` gives the positions that "L" or "R" can move to.

    Positions must be hashable, and each is worked out once. `parts(position)` may give positions that add up to it.
    Raises `InputError` if play can return to a position, since the game is then not short.
    """
    if timeout is not None and not timeout > 0:
        raise refusal("a timeout is a positive number of seconds, or None")
    deadline = time.monotonic() + (timeout or math.inf)
    values: dict[Position, Game] = {}

    def time_left() -> float | None:
        if (left := deadline - time.monotonic()) <= 0:
            raise limit_reached("time", f"the time limit of {timeout} s was reached")
        return None if timeout is None else left

    def work_out(part: Position) -> Iterator[Position]:
        """Yield each position whose value is needed, so that long play does not overflow Python's stack."""
        sides = [[split(option) for option in _listed(moves(part, player), "moves")] for player in _PLAYERS]
        yield from (needed for side in sides for option in side for needed in option)
        left, right = ([total(option) for option in side] for side in sides)
        values[part] = Game.from_options(left, right, timeout=time_left())

    def split(whole: Position) -> list[Position]:
        return [whole] if parts is None else _listed(parts(whole), "parts")

    def total(terms: list[Position]) -> Game:
        result = values[terms[0]] if terms else Game()
        for term in terms[1:]:
            result = result.add(values[term], timeout=time_left())
        return result

    start = split(position)
    stack = [iter(start)]
    path: dict[Position, None] = {}
    while stack:
        for needed in stack[-1]:
            if _checked(needed) not in values:
                _require_progress(needed, path)
                time_left()
                path[needed] = None
                stack.append(work_out(needed))
                break
        else:
            stack.pop()
            if path:
                path.popitem()
    return total(start)


def _listed(positions: Iterable[Position], function: str) -> list[Position]:
    if isinstance(positions, str) or not isinstance(positions, Iterable):
        raise TypeError(
            f"{function} must give a list of positions, even of one or none, not {type(positions).__name__}"
        )
    return list(positions)


def _checked(position: Position) -> Position:
    try:
        hash(position)
    except TypeError:
        raise TypeError(
            f"a position must be hashable, as a tuple or a string is, but {reprlib.repr(position)} is not"
        ) from None
    return position


def _require_progress(position: Position, path: dict[Position, None]) -> None:
    if position in path:
        cycle = [repr(step) for step in [*path, position][list(path).index(position) :]]
        if len(cycle) > _MOST_POSITIONS_SHOWN:
            cycle[_MOST_POSITIONS_SHOWN - 2 : -2] = ["…"]
        raise refusal(f"play can go round in a cycle, so this is not a short game: {' -> '.join(cycle)}")
    if len(path) >= _LONGEST_PLAY:
        raise limit_reached("depth", f"play goes on for more than {_LONGEST_PLAY:,} moves, to {reprlib.repr(position)}")
