"""Konane positions."""

from __future__ import annotations

import json
import operator
import re
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from konane import _core, _files
from konane._errors import checked_text, refusal, with_advice
from konane._game import OUTCOMES, Game, GameLike

Player = Literal["L", "R"]

# These follow the orders of `Content` and `Verdict::Kind` in the library's headers.
_SYMBOLS = ".xo#"
_HOLDS = (True, False, None)
_WIDEST_MARGIN = 10_000
_MOST_CELLS = 250_000_000
_DEEPEST_STRATEGY = 1000
# A notebook would be slow to show the picture of more stones than this.
MOST_STONES_SHOWN = 20_000


class Move(NamedTuple):
    """One or more jumps in a line. A cell is (x, y), from (0, 0) at the bottom left."""

    player: Player
    start: tuple[int, int]
    stop: tuple[int, int]

    def __str__(self) -> str:
        return "{},{}-{},{}".format(*self.start, *self.stop)

    def __format__(self, spec: str) -> str:
        """With the spec "a1", name the cells as in chess."""
        if spec != "a1":
            return format(str(self), spec)
        return "-".join(f"{_column_name(x)}{y + 1}" for x, y in (self.start, self.stop))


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


class Line(NamedTuple):
    """A move of the loser's, the winner's answer, and the number of the position that they lead to."""

    reply: Move
    answer: Move
    next: int


class WinningStrategy(NamedTuple):
    """How the winner of a board wins it."""

    winner: Player
    opening: Move | None
    """If the winner starts, this move leads to position 0."""
    positions: tuple[tuple[Line, ...] | None, ...]
    """Each has a line for each move of the loser's, or is None where the strategy is cut."""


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

    def __init__(self, rows: str | Iterable[str | Iterable[object]], /, symbols: str = "") -> None:
        """Read rows of x, o, . and # from the top down: one a line, joined by |, or as a list of rows.

        A row in a list is text, or a list of cells. `symbols` gives other spellings, as in "black=B white=W empty=O".
        """
        text = rows if isinstance(rows, str) else _text_of(rows)
        self._handle = _core.Board(checked_text(text, "a board"), checked_text(symbols, "symbols"))

    @staticmethod
    def empty(width: int, height: int) -> Board:
        """Make a board with no stones."""
        return Board.from_cells({}, width, height)

    @staticmethod
    def from_cells(cells: Mapping[_files.Cell, str], width: int | None = None, height: int | None = None) -> Board:
        """Make a board from symbols by cell, as in {(1, 0): "x", (2, 0): "o"}. By default it just holds them."""
        if not isinstance(cells, Mapping):
            raise TypeError(f'cells are a dict such as {{(1, 0): "x"}}, not {type(cells).__name__}')
        symbols = {_checked_cell(cell): symbol for cell, symbol in cells.items()}
        columns = max((x + 1 for x, _ in symbols), default=0) if width is None else operator.index(width)
        count = max((y + 1 for _, y in symbols), default=0) if height is None else operator.index(height)
        for (x, y), symbol in symbols.items():
            if symbol not in tuple(_SYMBOLS):
                raise refusal(f'the cell {x},{y} may hold "x", "o", "." or "#", not {symbol!r}')
            if not (0 <= x < columns and 0 <= y < count):
                raise refusal(f"the cell {x},{y} is off the board, whose cells count from 0,0")
        if min(columns, count) < 1 or columns * count > _MOST_CELLS:
            raise refusal(f"a board has from 1 to {_MOST_CELLS:,} cells, not {columns} x {count}")
        rows = [bytearray(b"." * columns) for _ in range(count)]
        for (x, y), symbol in symbols.items():
            rows[-1 - y][x] = ord(symbol)
        return Board(row.decode() for row in rows)

    @staticmethod
    def _of(handle: _core.Board) -> Board:
        board = Board.__new__(Board)
        board._handle = handle
        return board

    @property
    def rows(self) -> tuple[str, ...]:
        """The rows from the top down, as `Board` takes them."""
        return tuple(self._handle.text().split())

    @property
    def cells(self) -> dict[_files.Cell, str]:
        """The symbol on each cell that is not empty, as `from_cells` takes them."""
        rows = enumerate(reversed(self.rows))
        return {(x, y): symbol for y, row in rows for x, symbol in enumerate(row) if symbol != "."}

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
        return Board._of(self._handle.after(checked_text(str(move), "a move")))

    def pad(self, margin: int = 1) -> Board:
        """Add empty cells on each side, which can change the value."""
        if not 0 <= operator.index(margin) <= _WIDEST_MARGIN:
            raise refusal(f"a margin is from 0 to {_WIDEST_MARGIN}, not {margin}")
        side, blank = "." * margin, ["." * (self.width + 2 * margin)] * margin
        return Board(blank + [side + row + side for row in self.rows] + blank)

    def place(self, cell: _files.Cell | str, symbol: Literal["x", "o", "#"] | Board) -> Board:
        """Put a black stone, a white one or a block on an empty cell, or a board with its bottom left corner there.

        That board's empty cells change nothing, and may lie off this one.
        """
        if not isinstance(symbol, Board) and symbol not in ("x", "o", "#"):
            raise refusal(f'"x", "o", "#" or a Board can be placed, not {symbol!r}')
        left, bottom = _checked_cell(cell)
        pieces = symbol.cells if isinstance(symbol, Board) else {(0, 0): symbol}
        moved = {(left + x, bottom + y): piece for (x, y), piece in pieces.items()}
        for target in moved:
            if self[target] != ".":
                raise refusal("the cell {},{} is not empty; remove its stone first".format(*target))
        return self._with(moved)

    def remove(self, cell: _files.Cell | str) -> Board:
        """Empty a cell."""
        if self[cell] == ".":
            raise refusal("there is no stone to remove on {},{}".format(*_checked_cell(cell)))
        return self._with({_checked_cell(cell): "."})

    def crop(self, corner: _files.Cell | str, opposite: _files.Cell | str) -> Board:
        """Keep the rectangle that has these two corner cells. Its new edge can change the value."""
        for cell in (corner, opposite):
            _ = self[cell]
        (left, right), (bottom, top) = map(sorted, zip(_checked_cell(corner), _checked_cell(opposite)))
        return Board(row[left : right + 1] for row in self.rows[self.height - 1 - top : self.height - bottom])

    def mirror(self) -> Board:
        """Swap left and right."""
        return Board(row[::-1] for row in self.rows)

    def flip(self) -> Board:
        """Swap top and bottom."""
        return Board(reversed(self.rows))

    def transpose(self) -> Board:
        """Swap x and y."""
        return self.rotate(90).flip()

    def rotate(self, degrees: int = 90) -> Board:
        """Turn the board clockwise."""
        if operator.index(degrees) % 90:
            raise refusal(f"a board turns by a multiple of 90 degrees, not by {degrees}")
        rows = self.rows
        for _ in range(degrees // 90 % 4):
            rows = tuple(map("".join, zip(*reversed(rows))))
        return Board(rows)

    def symmetries(self) -> tuple[Board, ...]:
        """Give the four turns of the board and of its mirror image, which all have its value."""
        return tuple(board.rotate(degrees) for board in (self, self.mirror()) for degrees in range(0, 360, 90))

    def explain(self, *, timeout: float | None = None) -> list[Story]:
        """Say of each legal move which option it reaches, or what refutes it."""
        stories = []
        for is_left, jumps, kind, leaves, is_bound, option in _core.explain(self._handle, timeout):
            move, *exchange = (_move_of(jump, is_left == (index % 2 == 0)) for index, jump in enumerate(jumps))
            stories.append(Story(move, kind, tuple(exchange), Game(leaves), is_bound, Game(option) if option else None))
        return stories

    def winning_strategy(
        self, first: Player, depth: int | None = None, *, timeout: float | None = None
    ) -> WinningStrategy:
        """Say how the winner wins if `first` starts, for `depth` moves of the loser's, or as far as 40 lines reach."""
        if first not in ("L", "R"):
            raise refusal(f'a player is "L" or "R", not {first!r}')
        if depth is not None and not 0 <= operator.index(depth) <= _DEEPEST_STRATEGY:
            raise refusal(f"a depth is from 0 to {_DEEPEST_STRATEGY}, not {depth}")
        left_wins, opening, found = _core.winning_strategy(self._handle, first == "L", depth, timeout)

        def line_of(reply: list[int], answer: list[int], index: int) -> Line:
            return Line(_move_of(reply, not left_wins), _move_of(answer, left_wins), index)

        positions = tuple(None if lines is None else tuple(line_of(*line) for line in lines) for lines in found)
        return WinningStrategy("L" if left_wins else "R", _move_of(opening, left_wins) if opening else None, positions)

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
        sign = checked_text(relation, "a relation")
        kind, explanation, limit, text = _core.verify(
            self._handle, sign, Game(game)._handle, bool(edge_free), bool(checkerboard), bool(proof), timeout
        )
        return Verdict(_HOLDS[kind], with_advice(explanation, limit), text)

    def save(self, path: _files.Path, *, timeout: float | None = None, **figure: _files.Setting) -> None:
        """Write .svg, .png, .pdf, .tex, .html, .txt or .yaml. The other keywords are figure options."""
        settings = _files.settings_of(figure)
        _files.save(path, settings, lambda file: _core.encode([(self._handle, settings)], [None], None, file, timeout))

    def _with(self, cells: Mapping[_files.Cell, str]) -> Board:
        rows = list(self.rows)
        for (x, y), symbol in cells.items():
            rows[-1 - y] = rows[-1 - y][:x] + symbol + rows[-1 - y][x + 1 :]
        return Board(rows)

    def __neg__(self) -> Board:
        """Swap the colours, which negates the value."""
        return Board(str(self).translate(str.maketrans("xo", "ox")))

    def __add__(self, other: Board) -> Board:
        """Set the boards side by side with blocked cells between, so that each keeps its edges and the values add."""
        if not isinstance(other, Board):
            return NotImplemented
        height = max(self.height, other.height)
        sides = (("#" * board.width,) * (height - board.height) + board.rows for board in (self, other))
        return Board(map("#".join, zip(*sides)))

    def __sub__(self, other: Board) -> Board:
        return self + -other if isinstance(other, Board) else NotImplemented

    # Python would otherwise iterate with `board[0]`, which is no cell.
    __iter__ = None

    def __getitem__(self, cell: _files.Cell | str) -> str:
        """Give the symbol on the cell (x, y)."""
        x, y = _checked_cell(cell)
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


def gadget(name: str, *arguments: GameLike) -> Board:
    """Lay out one part of a construction, as in gadget("stairs", 3). `konane gadget --help` lists them."""
    texts = (str(Game(argument)) for argument in arguments)
    return Board._of(_core.gadget(checked_text(name, "a gadget's name") + " " + ",".join(texts)))


def _column_name(x: int) -> str:
    return (_column_name(x // 26 - 1) if x >= 26 else "") + chr(ord("a") + x % 26)


def _checked_cell(cell: object) -> _files.Cell:
    if isinstance(cell, str) and (name := re.fullmatch(r"([a-z]{1,6})([0-9]{1,9})", cell.lower())):
        column = sum((ord(letter) - ord("a") + 1) * 26**place for place, letter in enumerate(reversed(name[1])))
        return column - 1, int(name[2]) - 1
    if not (pair := _files.cell_of(cell)):
        raise TypeError(f"a cell is a pair of whole numbers or a name such as 'a1', not {cell!r}")
    return pair


def _text_of(rows: Iterable[str | Iterable[object]]) -> str:
    if not isinstance(rows, Iterable) or isinstance(rows, bytes):
        raise TypeError(f"a board is made from text or a list of rows, not from {type(rows).__name__}")
    listed = list(rows)
    if not all(isinstance(row, Iterable) for row in listed):
        raise TypeError("a row is text or a list of cells")
    if all(isinstance(row, str) for row in listed):
        return "\n".join(map(str, listed))
    return json.dumps([["" if cell is None else str(cell) for cell in row] for row in listed], ensure_ascii=False)


def _move_of(jump: list[int], is_left: bool) -> Move:
    return Move("L" if is_left else "R", (jump[0], jump[1]), (jump[2], jump[3]))
