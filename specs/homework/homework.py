"""Find ten Konane puzzles in which Black has exactly one winning move, and draw them.

Run it in this folder, and then: pdflatex -output-directory out sheet.tex
"""

import random
from typing import Any

from konane import Board, Move, save_panels

WIDTH, HEIGHT, STONES, COUNT = 5, 4, 12, 10


def random_board(rng: random.Random) -> Board:
    """Scatter stones on a checkerboard, each on a square of its own colour."""
    cells = rng.sample([(x, y) for x in range(WIDTH) for y in range(HEIGHT)], STONES)
    return Board.from_cells({(x, y): "xo"[(x + y) % 2] for x, y in cells}, WIDTH, HEIGHT)


def winning_moves(board: Board) -> list[Move]:
    """List Black's moves after which White, moving next, loses."""
    return [move for move in board.moves("L") if board.play(move).outcome() in "LP"]


def is_puzzle(board: Board) -> bool:
    """Ask for three moves or more, one winner, and a solution short enough for the page."""
    if len(board.moves("L")) < 3 or len(winning_moves(board)) != 1:
        return False
    return 2 <= len(board.winning_strategy("L").positions) <= 3


def main() -> None:
    """Write out/puzzles.pdf and out/solutions.pdf."""
    rng = random.Random(2024)
    puzzles: list[Board] = []
    while len(puzzles) < COUNT:
        board = random_board(rng)
        if is_puzzle(board) and board not in puzzles:
            puzzles.append(board)
    captions = [f"Puzzle {i}" for i in range(1, COUNT + 1)]
    style: dict[str, Any] = {"shade": True, "cells": "a1", "letters": False, "coordinates": True}
    save_panels("out/puzzles.pdf", puzzles, captions, columns=3, **style)
    save_panels(
        "out/solutions.pdf", puzzles, captions, view="winning-strategy", first="black", columns=5, width="18cm", **style
    )


if __name__ == "__main__":
    main()
