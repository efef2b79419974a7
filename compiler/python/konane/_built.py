"""Boards that were compiled from games."""

from __future__ import annotations

import operator
import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, SupportsIndex

from konane import _core, _files
from konane._board import MOST_STONES_SHOWN, Board
from konane._errors import checked_text, refusal
from konane._game import Game, GameLike

# The other options of a figure also hold for each of its panels.
_OPTIONS_OF_THE_WHOLE = ("title", "caption")
_MOST_EFFORT = 1_000_000


@dataclass(frozen=True)
class Built:
    """A board that was compiled from a game, with what is known about it."""

    game: Game
    board: Board = field(repr=False)
    verified: bool
    """Whether the exact solver found the value, or the checker accepted a proof."""
    strategy: str
    method: str
    """How the strategy found the board, or why it was chosen."""
    minimal: bool
    """Whether the search that `method` names has found no board with fewer stones."""
    needed_edges: tuple[str, ...]
    """The board has its value only while it ends on these sides."""
    spec: str = field(repr=False)
    """The frozen spec, with the board's annotations."""
    bounds: tuple[int, int] | None = None
    """On a crossbar or a constructed checkerboard, every position of the game lies between these."""
    swing: int | None = None
    """There the balance changes by so many free moves when the other player's stone takes over."""

    def save(self, path: _files.Path, *, timeout: float | None = None, **figure: _files.Setting) -> None:
        """Write .svg, .png, .pdf, .tex, .html, .proof, .txt or .yaml. The other keywords are figure options."""
        settings = self.game._with_position(_files.settings_of(figure))
        _files.save(path, settings, lambda file: self._encode(file, settings, timeout))

    @cached_property
    def proof(self) -> str:
        """A proof of the board's value, which the checker has accepted. It is made on first use."""
        return self._encode("board.proof", [], None).decode()

    @cached_property
    def html(self) -> str:
        """A page on which the board can be played. It is made on first use."""
        return self._encode("board.html", [], None).decode()

    @property
    def _known_value(self) -> _core.Game | None:
        return self.game._handle if self.verified else None

    def _encode(self, file: str, settings: _files.Settings, timeout: float | None) -> bytes:
        return _core.encode([(self.spec, settings)], [self._known_value], None, file, timeout)

    def _repr_svg_(self) -> str | None:
        if self.board.stones > MOST_STONES_SHOWN:
            return None
        figure = {"annotate": "\nannotations:" in self.spec, "show_value": self.verified}
        return self._encode("board.svg", _files.settings_of(figure), None).decode()


def compile(
    game: GameLike,
    strategy: Literal["carvalho-santos", "compact", "crossbar", "checkerboard"] | None = None,
    *,
    edge_free: bool = False,
    checkerboard: bool = False,
    effort: int = 0,
    verify: bool = True,
    timeout: float | None = None,
) -> Built:
    """Lay the game out as a board, and verify that board.

    Without a strategy the board is the paper's if that is quick to verify, and otherwise another edge-free one. A
    checkerboard or an effort makes it "compact", which also tries the terms of a game that was typed or made as a sum.
    `edge_free` asks for a board that keeps its value however it is padded. `effort` is a number of rounds of further
    search for a smaller board, of a few seconds each.
    """
    if isinstance(effort, bool) or not isinstance(effort, SupportsIndex):
        raise TypeError(f"the effort is a whole number, not {type(effort).__name__}")
    rounds = operator.index(effort)
    if not 0 <= rounds <= _MOST_EFFORT:
        raise refusal(f"the effort is a number of rounds from 0 to {_MOST_EFFORT:,}, not {rounds}")
    value = Game(game, timeout=timeout)
    named = None if strategy is None else checked_text(strategy, "a strategy")
    board, spec, name, method, minimal, edges, sizes = _core.compile(
        value._handle, named, bool(edge_free), bool(checkerboard), rounds, bool(verify), timeout
    )
    bounds, swing = (sizes[:2], sizes[2]) if sizes else (None, None)
    return Built(value, Board._of(board), verify, name, method, minimal, tuple(edges), spec, bounds, swing)


def save_panels(
    path: _files.Path,
    boards: Iterable[Board | Built | Game],
    captions: Iterable[object] | None = None,
    *,
    timeout: float | None = None,
    **figure: _files.Setting,
) -> None:
    """Draw several boards or games as one figure, or as one page with a chooser.

    The other keywords are figure options. A game is drawn as `Game.save` draws it, and compiled for a page or a spec.
    """
    panels = list(boards)
    for panel in panels:
        if not isinstance(panel, (Board, Built, Game)):
            raise TypeError(f"a panel is a Board, a Built or a Game, not {type(panel).__name__}")
    if os.fsdecode(path).lower().endswith((".html", ".htm", ".yaml", ".yml")):
        panels = [compile(panel, timeout=timeout) if isinstance(panel, Game) else panel for panel in panels]
    texts = [None] * len(panels) if captions is None else list(captions)
    if not panels or len(texts) != len(panels):
        raise refusal(f"there must be boards, and a caption for each, but there are {len(panels)} and {len(texts)}")
    whole = _files.settings_of(figure)
    shared = [setting for setting in whole if not setting[0].startswith(_OPTIONS_OF_THE_WHOLE)]
    subjects, values = zip(*map(_subject_and_value, panels))
    games = [
        panel.game if isinstance(panel, Built) else panel if isinstance(panel, Game) else Game() for panel in panels
    ]
    pictures = [
        (subject, game._with_position(shared) + _files.settings_of({"caption": text}))
        for subject, game, text in zip(subjects, games, texts)
    ]
    _files.save(path, whole, lambda file: _core.encode(pictures, list(values), whole, file, timeout))


def _subject_and_value(panel: Board | Built | Game) -> tuple[_core.Board | str | None, _core.Game | None]:
    if isinstance(panel, Built):
        return panel.spec, panel._known_value
    return (panel._handle, None) if isinstance(panel, Board) else (None, panel._handle)
