import doctest
import multiprocessing
import os
import pickle
import re
import subprocess
from pathlib import Path

import pytest

import konane
from konane import Board, Game

SOURCE = Path(__file__).parents[2]
PROGRAMS = Path(os.environ.get("KONANE_BUILD", SOURCE / "build"))


def test_a_board_is_solved_and_played():
    board = Board(".xo.o.")
    assert (board.value(), board.outcome()) == (Game("^*"), "N")
    assert [str(move) for move in board.moves()] == ["1,0-3,0", "1,0-5,0", "2,0-0,0"]
    assert board.moves("R") == [konane.Move("R", (2, 0), (0, 0))]
    assert str(board.play(board.moves()[0])) == "...xo."
    assert board.play("1,0-3,0 4,0-2,0") == Board("..o...")
    assert (str(board), board[1, 0], board.stones, eval(repr(Board("x.|o#")))) == (".xo.o.", "x", 3, Board("x.\no#"))
    with pytest.raises(konane.InputError, match="not legal"):
        board.play("1,0-2,0")
    with pytest.raises(konane.InputError) as caught:
        Board("xo.\nx?.")
    assert (caught.value.line, caught.value.column) == (2, 2)


def test_claims_are_verified_and_moves_explained():
    board = Board(".xo.o.")
    assert board.verify("^*")
    assert board.verify(0, "<>", proof=True).proof
    assert board.verify("*").holds is False
    assert "is worth ^*" in board.verify("*").explanation
    assert not Board("xo.").verify(1, edge_free=True)
    refuted = Board("xo.o.").explain()[0]
    assert (refuted.kind, refuted.leaves, refuted.exchange) == ("refuted", 0, (konane.Move("R", (3, 0), (1, 0)),))


@pytest.mark.parametrize("strategy", ["carvalho-santos", "compact", "crossbar"])
def test_a_game_is_compiled_and_written_as_the_program_writes_it(strategy, tmp_path):
    built = konane.compile(Game("{0,^*|-1}"), strategy=strategy)
    assert (built.verified, built.strategy, built.board.value()) == (True, strategy, built.game)
    for name in ("g.pdf", "g.svg", "g.html"):
        built.save(tmp_path / name, title="T")
        command = [PROGRAMS / "konane", "compile", "-e", "{0,^*|-1}", "--strategy", strategy, "--title", "T"]
        subprocess.run([*command, "-o", tmp_path / f"own-{name}"], check=True, capture_output=True)
        assert (tmp_path / name).read_bytes() == (tmp_path / f"own-{name}").read_bytes()
    built.save(tmp_path / "g.proof")
    assert (tmp_path / "g.proof").read_text() == built.proof
    assert "proved" in subprocess.check_output([PROGRAMS / "konane-check", tmp_path / "g.proof"], text=True)
    assert built.html.startswith("<!DOCTYPE html>")


def test_an_unverified_board_claims_no_value():
    built = konane.compile("*2", verify=False)
    assert not built.verified
    assert "is worth" not in built._repr_svg_()
    assert "is worth" in konane.compile("*2")._repr_svg_()


def test_bad_options_are_refused_and_idle_ones_noted(tmp_path):
    board = Board(".xo.")
    with pytest.raises(konane.InputError, match="did you mean 'theme'"):
        board.save(tmp_path / "a.svg", teme="dark")
    with pytest.raises(konane.InputError, match="cannot tell the format"):
        board.save(tmp_path / "a.jpg")
    with pytest.raises(konane.InputError, match="compact"):
        konane.compile(1, strategy="compcat")
    assert list(tmp_path.iterdir()) == []
    with pytest.warns(konane.Note, match="'dpi' has no effect"):
        board.save(tmp_path / "a.tex", dpi=100, show_value=True, labels={"1,0": "here"}, arrows=["1,0-3,0"])
    assert "here" in (tmp_path / "a.tex").read_text()
    Game("+-1").save(tmp_path / "hot.png")
    assert (tmp_path / "hot.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_values_cross_between_processes(method):
    boards = [Board("xo" * count + ".") for count in range(1, 5)]
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map(Board.value, boards) == [1, 2, 3, 4]
        assert pool.apply(konane.compile, [Game("*2")]) == pickle.loads(pickle.dumps(konane.compile("*2")))


def test_the_manuals_code_prints_what_it_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    manual = "".join(page.read_text() for page in sorted((SOURCE / "docs").glob("*.md")))
    text = "\n".join(re.findall(r"```pycon\n(.*?)```", manual, re.DOTALL))
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "the manual", None, 0))
    assert results.attempted > 10
    assert results.failed == 0
    assert (tmp_path / "family.pdf").read_bytes().startswith(b"%PDF")


def test_a_sum_compiles_as_well_however_it_was_made():
    a, b = Game("{1,{1|*}|v*,+-1}"), Game("{2|^,+-1}")
    konane.set_limits(steps=konane.get_limits().steps)  # Both games then move to a new session.
    assert (a + b).terms == (a, b)
    for total in (f"{a}+{b}", Game(f"{a}+{b}"), a + b, sum([a, b]), a - -b):
        assert konane.compile(total, "compact").board.stones == 20


def test_an_effort_asks_for_compact_and_is_a_count_of_rounds():
    built = konane.compile("*2", effort=3)
    assert (built.strategy, built.board.stones) == ("compact", 4)
    for wrong in ({"effort": -1}, {"effort": 1, "strategy": "crossbar"}):
        with pytest.raises(ValueError, match="effort"):
            konane.compile("*2", **wrong)
    assert konane.compile("*", "checkerboard").board.is_checkerboard


def test_a_verdict_at_a_limit_says_how_to_raise_it_and_a_relation_may_be_spelled_in_any_way():
    opening = Board("|".join(["xo" * 9, "ox" * 9] * 4 + ["xo" * 4 + ".." + "xo" * 4] + ["ox" * 9, "xo" * 9] * 4))
    assert opening.verify(0, timeout=0.1).explanation == "the time limit of 0.1 s was reached (see timeout=)"
    assert Board("xo.").verify(0, "≥")


def test_a_board_is_made_from_rows_and_edited():
    board = Board(["xo.", "..x"])
    assert board.rows == ("xo.", "..x")
    assert board == Board([["x", "o", None], "..x"]) == Board([[1, 2, 0], [0, 0, 1]], "empty=0 black=1 white=2")
    assert board.pad(1).rows == (".....", ".xo..", "...x.", ".....")
    assert board.remove((2, 0)).place((0, 0), "o").rows == ("xo.", "o..")
    assert [board.mirror().rows, board.flip().rows] == [(".ox", "x.."), ("..x", "xo.")]
    assert board.rotate(90).rows == (".x", ".o", "x.")
    assert all(board.transpose()[y, x] == board[x, y] for x in range(3) for y in range(2))
    assert len(set(board.symmetries())) == 8
    with pytest.raises(konane.InputError, match="not empty"):
        board.place((0, 1), "o")


def test_boards_negate_and_add_as_their_values_do():
    boards = [Board(rows) for rows in ("xo.", ".xo.o.", "xo|..|.x", "o|x|.|x|.")]
    for first in boards:
        assert {turned.value() for turned in first.symmetries()} == {first.value()}
        for second in boards:
            assert (first - second).value() == first.value() - second.value()


def test_save_takes_the_modules_own_values(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    board = Board(".xo.o.")
    move = board.moves("L")[0]
    for own, text in [
        ({"show_move": move, "title": None}, {"show_move": "1,0-3,0"}),
        ({"marks": [(1, 0), (2, 0)], "crop": ((0, 0), (3, 0))}, {"marks": ["1,0", "2,0"], "crop": "0,0-3,0"}),
        (
            {"arrows": [move], "labels": {(1, 0): "a"}, "marks": (1, 0)},
            {"arrows": "1,0-3,0", "labels": "1,0=a", "marks": "1,0"},
        ),
    ]:
        board.save("~/own.svg", **own)
        board.save(tmp_path / "text.svg", **text)
        assert (tmp_path / "own.svg").read_text() == (tmp_path / "text.svg").read_text()
    konane.save_panels("~/games.tex", [Game("{2|0}"), board], [Game("^"), None])
    konane.save_panels("~/games.html", [Game("*"), board])
    assert "tikzpicture" in (tmp_path / "games.tex").read_text()


@pytest.mark.parametrize("wrong", [1.5, "\ud800", b"x", [object()], object(), 10**30])
def test_no_error_speaks_of_the_compiled_module(wrong):
    board = Board(".xo.")
    calls = [
        lambda: Board(wrong),
        lambda: Board("xo", wrong),
        lambda: board[wrong, 0],
        lambda: board.value(timeout=wrong),
        lambda: board.verify(wrong, wrong, proof=wrong),
        lambda: board.play(wrong),
        lambda: board.save(wrong),
        lambda: Game(wrong),
        lambda: Game("1", define={"A": wrong}),
        lambda: Game("1", define={7: wrong}),
        lambda: konane.compile("*", wrong, edge_free=wrong),
        lambda: konane.set_limits(memory=wrong),
        lambda: konane.save_panels("a.svg", [wrong]),
    ]
    messages = []
    for call in calls:
        try:
            call()
        except (TypeError, IndexError, konane.Error) as error:
            messages.append(str(error))
    assert len(messages) >= len(calls) - 2
    assert not any("incompatible" in message or "_core" in message for message in messages)


def test_boards_are_made_from_cells_and_from_other_boards():
    stairs = konane.gadget("stairs", 3)
    assert Board.from_cells(stairs.cells, stairs.width, stairs.height) == stairs
    assert stairs.place((2, 2), "x").value() == 3
    assert Board.from_cells({(1, 0): "x", (2, 1): "#"}) == Board("..#|.x.")
    assert Board.empty(4, 2).place((-1, 1), Board(".xo")).place((2, 0), -Board("xo.")) == Board("xo..|..ox")
    assert Board("xo.|.#o|...").crop((2, 2), (1, 1)) == Board("o.|#o")
    assert konane.gadget("ending", "{3|1}").place((2, 2), "x").value() == Game("{3|1}")
    assert konane.gadget("band", 2, 1).stones < konane.gadget("band", 2).stones
    assert Board.empty(28, 2).place("ab2", "x").cells == {(27, 1): "x"}
    assert f"{konane.Move('L', (25, 0), (27, 0)):a1}" == "z1-ab1"
    assert Board(".x(o.)^2") == Board(".xo.o.")
    built = konane.compile("{4|-3}", "checkerboard")
    assert (built.bounds, built.swing, konane.compile("*").bounds) == ((-4, 5), 13, None)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Board("xo.").place((1, 0), Board("x")), "1,0 is not empty"),
        (lambda: Board.from_cells({(-1, 0): "x"}), "off the board"),
        (lambda: Board.from_cells({(0, 0): "xo"}), "may hold"),
        (lambda: Board.empty(0, 3), "from 1 to"),
        (lambda: Board.empty(10**6, 10**6), "from 1 to"),
        (lambda: konane.gadget("stair", 3), "unknown gadget 'stair'"),
        (lambda: konane.gadget("stairs", "1/2"), "not a whole number"),
    ],
)
def test_a_board_that_cannot_be_made_is_refused(make, cause):
    with pytest.raises(konane.InputError, match=cause):
        make()


def test_a_winning_strategy_can_be_played_out():
    board = Board("oxo..|x..ox|.xox.|.oxo.")
    strategy = board.winning_strategy("L")
    position, index = board.play(strategy.opening), 0
    while lines := strategy.positions[index]:
        assert [line.reply for line in lines] == position.moves("R")
        position, index = position.play(lines[-1].reply).play(lines[-1].answer), lines[-1].next
    assert (strategy.winner, position.moves("R"), position.stones) == ("L", [], 5)
    assert board.winning_strategy("L", 0).positions == (None,)
