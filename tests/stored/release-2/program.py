"""A program written against the module of release 6c17611. Every later version must run it, so it is never edited.

It checks no count of stones, no picture and no wording.
"""

import pickle
import tempfile
import warnings
from fractions import Fraction
from pathlib import Path

import konane
from konane import Board, Game, Move


def error_of(kind, action):
    try:
        action()
    except kind as error:
        return error
    raise AssertionError(f"no {kind.__name__} was raised")


up, star, hot = Game("^"), Game.from_options([0], ["0"]), Game("{A|-1}", define={"A": 3}, timeout=60)
assert (str(up + star), (star - up).text("unicode"), repr(-up), str(2 * up * 2)) == ("^*", "↓∗", "Game('v')", "^4")
assert 0 < up <= Fraction(1, 2) and up.confused(star) and up.add("*", timeout=60) == star + up
assert Game(Fraction(1, 2)) == Fraction(1, 2) and len({Game(1), 1, up, Game("{0|*}")}) == 2 and not Game()
assert ((up + star).left, up.right, up.outcome, hot.birthday) == ((0, star), (star,), "L", 4)
assert (hot.left_stop, hot.right_stop, hot.mean, hot.temperature, hot.number) == (3, -1, 1, 2, None)
assert (up.is_atomic, up.atomic_weight(), star.incentives(), (hot + up).rcf()) == (True, 1, (star,), hot)
assert [str(g) for g in (hot.cool(1), hot.freeze(), star.heat(1), star.overheat("*", 1))] == ["{2|0}", "1*", "+-1", "+-1"]

board = Board(".xo.o.")
assert (board.width, board.height, board.stones, board.is_checkerboard, board[1, 0]) == (6, 1, 3, True, "x")
assert (board.value(timeout=60), board.outcome(), board.moves("R")) == (up + star, "N", [Move("R", (2, 0), (0, 0))])
assert board.play(board.moves()[0]) == board.play("1,0-3,0") == Board("...BW.", symbols="black=B white=W empty=.")
move, kind, exchange, leaves, is_bound, option = Board("xo.o.").explain()[0]
assert (str(move), kind, exchange[0].player, leaves, is_bound, option) == ("0,0-2,0", "refuted", "R", 0, False, None)
holds, explanation, proof = board.verify(0, "<>", proof=True, timeout=60)
assert holds and isinstance(explanation, str) and proof.startswith("konane-proof ")
assert board.verify("*").holds is False and board.verify("^*", checkerboard=True)
assert not Board("xo.").verify(1, edge_free=True)

for strategy in ("carvalho-santos", "compact", "crossbar"):
    built = konane.compile("*2", strategy, edge_free=True, timeout=60)
    assert (built.game, built.verified, built.strategy, built.needed_edges) == (Game("*2"), True, strategy, ())
    assert isinstance(built.method, str) and isinstance(built.minimal, bool) and built.board.value() == built.game
    assert built.proof.startswith("konane-proof ") and "board:" in built.spec and "<html" in built.html
    assert pickle.loads(pickle.dumps((built, board, hot))) == (built, board, hot)
assert konane.compile(star, checkerboard=True).board.is_checkerboard and not konane.compile(1, verify=False).verified
assert konane.compile("{1,{1|*}|v*,+-1}+{2|^,+-1}", strategy="compact").board.stones <= 20
assert "<svg" in built._repr_svg_() and "<svg" in board._repr_svg_() and up._repr_latex_().startswith("$")

with tempfile.TemporaryDirectory() as name:
    folder = Path(name)
    built.save(folder / "a.pdf", annotate=True, show_value=True, timeout=60)
    board.save(str(folder / "a.svg"), marks=["1,0"], labels={"1,0": "here"}, rotate=90)
    hot.save(folder / "a.png", dpi=50)
    konane.save_panels(folder / "a.tex", [board, built], ["one", "two"], title="Both", columns=1)
    for suffix in ("txt", "yaml", "proof", "html"):
        built.save(folder / f"a.{suffix}")
    board.save(folder / "b.yaml")
    assert Board((folder / "a.txt").read_text()) == built.board and len(list(folder.iterdir())) == 9
    assert isinstance(error_of(konane.FileError, lambda: board.save(folder / "a.txt" / "a.svg")), OSError)

error = error_of(konane.InputError, lambda: Game("1 + {0|"))
assert isinstance(error, ValueError) and isinstance(error, konane.Error) and isinstance(error.reason, str)
assert (error.file, error.line, error.column, error.source_line) == ("", 1, 5, "1 + {0|")
assert issubclass(konane.DiffersError, konane.Error)
with warnings.catch_warnings(record=True) as notes:
    warnings.simplefilter("always")
    Game("2*3")
assert [note.category for note in notes] == [konane.Note]

memory, stones, steps, printed = before = konane.get_limits()
konane.set_limits(stones=10)
assert konane.get_limits() == konane.Limits(memory, 10, steps, printed)
assert error_of(konane.LimitError, lambda: konane.compile("*3")).limit == "stones"
konane.set_limits(**before._asdict())
