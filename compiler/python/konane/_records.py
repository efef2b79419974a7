"""Games that were played."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from konane import _core, _files
from konane._board import Board, Move, Player, _move_of
from konane._errors import checked_text
from konane._game import Game


class Position(NamedTuple):
    """One position of a game. What is None is undecided."""

    board: Board
    player: Player
    """Who is to move."""
    played: Move | None
    """The last position has none."""
    winner: Player | None
    winning_moves: tuple[Move, ...]
    undecided_moves: tuple[Move, ...]
    """Every other move loses."""
    is_mistake: bool
    """Whether the move that was played threw away a win."""
    value: Game | None


@dataclass(frozen=True)
class Analysis:
    """Who wins each position of a game."""

    positions: tuple[Position, ...] = field(repr=False)
    """One before each move, and one after the last."""
    critical: int
    """The index of the position before the last mistake, or else of the first from which all are decided."""
    complete: bool
    summary: str
    _encode: Callable[[_files.Settings, str], bytes] = field(repr=False, compare=False)

    def save(self, path: _files.Path, **figure: _files.Setting) -> None:
        """Draw the critical position, or write a page on which to step through the game."""
        settings = _files.settings_of(figure)
        _files.save(path, settings, lambda file: self._encode(settings, file))


def analyse(record: str, start: Board | str | None = None, *, timeout: float | None = 30) -> Analysis:
    """Analyse the text of a record, which starts from a board or from an opening such as "8x8".

    Without either, the record must state its opening, or be plainly on 8 x 8.
    What is not found within the time is left undecided.
    """
    origin = start._handle if isinstance(start, Board) else checked_text("" if start is None else start, "an opening")
    found = _core.analyse(checked_text(record, "a record"), origin, timeout)
    positions = tuple(
        Position(
            Board._of(board),
            "L" if is_left else "R",
            _move_of(played, is_left) if played else None,
            None if left_wins is None else "L" if left_wins else "R",
            tuple(_move_of(jump, is_left) for jump in winning),
            tuple(_move_of(jump, is_left) for jump in undecided),
            is_mistake,
            Game(value) if value else None,
        )
        for board, is_left, played, left_wins, winning, undecided, is_mistake, value in found.positions()
    )
    return Analysis(positions, found.critical, found.complete, found.summary, found.encode)
