"""Konane positions."""

from __future__ import annotations

from typing import Literal, NamedTuple

from konane import _core, _files
from konane._errors import refusal, with_advice
from konane._game import OUTCOMES, Game, GameLike

Player = Literal["L", "R"]

# These follow the orders of `Content` and `Verdict::Kind` in the library's headers.
_SYMBOLS = ".xo#"
_HOLDS = (True, False, None)
# A notebook would be slow to show the picture of more stones than this.
MOST_STONES_SHOWN = 20_000


class Move(NamedTuple):
    """One or more jumps in a line. A cell is (x, y), from (0, 0) at the bottom left."""

    player: Player
    start: tuple[int, int]
    stop: tuple[int, int]

    def __str__(self) -> str:
        return "{},{}-{},{}".format(*self.start, *self.stop)


class Story(NamedTuple):
    """What a move has to do with the value of its board."""

    move: Move
    kind: str
    """One of "reaches", "dominated" and "refuted"."""
    exchange: tuple[Move, ...]
    """The moves that follow, the opponent's first."""
    leaves: Game
    is_bound: bool
    """Whether it is only proved that the mover is left with no more than `leaves`."""
    option: Game | None


class Verdict(NamedTuple):
    """How a claim came out. It is true only if the claim holds."""

    holds: bool | None
    """None means undecided."""
    explanation: str
    proof: str
    """Text for `konane-check`. It is empty if the exact solver decided alone."""

    def __bool__(self) -> bool:
        return self.holds is True


class Board:
    """A Konane position, which never changes. Its edge is part of it."""

    __slots__ = ("_handle",)
    _handle: _core.Board

    def __init__(self, rows: str, /, symbols: str = "") -> None:
        """Read rows of x, o, . and # from the top down, one a line or joined by |.

        `symbols` declares other spellings, as in "black=B white=W empty=O".
        """
        if not isinstance(rows, str):
            raise TypeError(f"a board is made from text, not from {type(rows).__name__}")
        self._handle = _core.Board(rows, symbols)

    @staticmethod
    def _of(handle: _core.Board) -> Board:
        board = Board.__new__(Board)
        board._handle = handle
        return board

    @property
    def width(self) -> int:
        """The number of columns."""
        return self._handle.width

    @property
    def height(self) -> int:
        """The number of rows."""
        return self._handle.height

    @property
    def stones(self) -> int:
        """The number of stones of both colours."""
        return self._handle.stones

    @property
    def is_checkerboard(self) -> bool:
        """Whether each colour keeps to its own squares, as in traditional Konane."""
        return self._handle.is_checkerboard

    def value(self, *, timeout: float | None = None) -> Game:
        """Solve the board exactly."""
        return Game._of(_core.solve(self._handle, timeout))

    def outcome(self, *, timeout: float | None = None) -> Literal["L", "R", "N", "P"]:
        """Say who wins: Left, Right, the next player or the previous one. It can be far quicker than the value."""
        return OUTCOMES[_core.outcome(self._handle, timeout)]

    def moves(self, player: Player | None = None) -> list[Move]:
        """List the legal moves of "L", who has the black stones, of "R", or of both."""
        if player is None:
            return self.moves("L") + self.moves("R")
        if player not in ("L", "R"):
            raise refusal(f'a player is "L" or "R", not {player!r}')
        return [_move_of(jump, player == "L") for jump in self._handle.moves(player == "L")]

    def play(self, move: Move | str) -> Board:
        """Give the board after a move of either player, or after text such as "1,0-3,0 4,0-2,0"."""
        return Board._of(self._handle.after(str(move)))

    def explain(self, *, timeout: float | None = None) -> list[Story]:
        """Say of each legal move which option it reaches, or what refutes it."""
        stories = []
        for is_left, jumps, kind, leaves, is_bound, option in _core.explain(self._handle, timeout):
            move, *exchange = (_move_of(jump, is_left == (index % 2 == 0)) for index, jump in enumerate(jumps))
            stories.append(Story(move, kind, tuple(exchange), Game(leaves), is_bound, Game(option) if option else None))
        return stories

    def verify(
        self,
        game: GameLike,
        relation: Literal["==", "!=", "<", "<=", ">", ">=", "<>", "<|", "|>"] = "==",
        *,
        edge_free: bool = False,
        checkerboard: bool = False,
        proof: bool = False,
        timeout: float | None = None,
    ) -> Verdict:
        """Check that the board stands in this relation to the game. At a limit, the verdict is undecided.

        With `proof`, it is undecided unless the checker has accepted a proof.
        """
        kind, explanation, limit, text = _core.verify(
            self._handle, relation, Game(game)._handle, edge_free, checkerboard, proof, timeout
        )
        return Verdict(_HOLDS[kind], with_advice(explanation, limit), text)

    def save(self, path: _files.Path, *, timeout: float | None = None, **figure: _files.Setting) -> None:
        """Write .svg, .png, .pdf, .tex, .html, .txt or .yaml. The other keywords are figure options."""
        settings = _files.settings_of(figure)
        _files.save(path, settings, lambda file: _core.encode([(self._handle, settings)], [None], None, file, timeout))

    def __getitem__(self, cell: tuple[int, int]) -> str:
        """Give the symbol on the cell (x, y)."""
        x, y = cell
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise IndexError(f"the cell {x},{y} is off the board")
        return _SYMBOLS[self._handle.at(x, y)]

    def __eq__(self, other: object) -> bool:
        return str(self) == str(other) if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))

    def __str__(self) -> str:
        return self._handle.text().rstrip("\n")

    def __repr__(self) -> str:
        return "Board({!r})".format(str(self).replace("\n", "|"))

    def _repr_svg_(self) -> str | None:
        if self.stones > MOST_STONES_SHOWN:
            return None
        return _core.encode([(self._handle, [])], [None], None, "board.svg", None).decode()

    def __reduce__(self) -> tuple[type[Board], tuple[str]]:
        return Board, (str(self),)


def _move_of(jump: list[int], is_left: bool) -> Move:
    return Move("L" if is_left else "R", (jump[0], jump[1]), (jump[2], jump[3]))
