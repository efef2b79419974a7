"""A program written against the module of release 3fb5730. Every later version must run it, so it is never edited.

It checks no count of stones, no picture and no wording.
"""

import pickle
import shutil
import tempfile
from fractions import Fraction
from pathlib import Path

import konane
from konane import Board, Game, Move

KEPT = Path(__file__).parent

total = Game("Domineering(2, 2)") + Game("^")
assert (total.terms, int(Game(3)), f"{Game('1/2'):.3f}", f"{Game('*'):>3}") == ((Game("+-1"), Game("^")), 3, "0.500", "  *")
assert Game(2).norton_multiply("^") == Game("^^") and Game("1/2") == 0.5 and total.thermograph

board = Board([".xo.o."])
assert board.rows == (".xo.o.",) and (-board).value() == -board.value() and (board + board).value() == Game("^^")
assert board.mirror().flip().transpose().rotate().stones == 3 and board.mirror() in board.symmetries()
assert board.remove((4, 0)).place((4, 0), "o") == board and board.pad(1).width == 8
assert board.play("b1-d1") == Board("...xo.")


def moves(heap, player):
    return [heap - take for take in {"L": (1, 2), "R": (1, 3)}[player] if take <= heap]


assert konane.value_of(4, moves) == Game("^[2]")

analysis = konane.analyse((KEPT / "game-4x4.txt").read_text(), "4x4", timeout=60)
position, player, played, winner, winning, undecided, is_mistake, value = analysis.positions[analysis.critical]
assert (player, played, winner, len(winning), undecided) == ("R", Move("R", (3, 1), (1, 1)), "R", 2, ())
assert is_mistake and value == position.value() == -1 and analysis.complete and isinstance(analysis.summary, str)
assert konane.analyse((KEPT / "game-8x8.txt").read_text(), timeout=0.1).positions[0].board == Board("opening 8x8")
assert konane.analyse("a1-c1", Board("xo.")).positions[0].winner == "L"

rows, complete = konane.census(1, 9, only="nimbers", sort="birthday", top=1)
assert complete and (rows[0].value, rows[0].board.stones, rows[0].temperature) == (Game("*2"), 4, Fraction(0))

with tempfile.TemporaryDirectory() as name:
    folder = Path(name)
    atlas = shutil.copy(KEPT / "hunted.tsv", folder)
    found = konane.guided_search("{1|^*}", checkerboard=True, edge_free=True, rounds=0, seed=2, atlas=atlas)
    assert found.value() == Game("{1|^*}")
    analysis.save(folder / "a.html")
    board.save(folder / "a.svg", show_move=board.moves()[0], marks=[(1, 0)], crop=((0, 0), (5, 0)), title=None)
    konane.save_panels(folder / "b.pdf", [board, total], cells="a1")

built = konane.compile("{1|*,+-1}", checkerboard=True)
assert built.verified and pickle.loads(pickle.dumps(built)) == built and isinstance(konane.__version__, str)
assert issubclass(konane.InternalError, konane.Error)
