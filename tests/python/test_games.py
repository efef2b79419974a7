import copy
import pickle
import runpy
from fractions import Fraction
from pathlib import Path

import pytest

import konane
from konane import Game

STORED = Path(__file__).parents[1] / "stored"


def test_games_add_compare_and_print():
    game = Game("{0,*|-1}") + Game("^")
    assert game - Game("↑") == Game("{0,*|-1}")
    assert -game + game == 0
    assert Game(str(game)) == eval(repr(game)) == Game(game.text("latex")) == game
    assert Game("^*").left == (0, Game("*"))
    assert Game("^*").right == (0,)
    assert Game.from_options([0, "*"], [0]) == Game("^*")
    assert Game("A + B", define={"A": "B", "B": Fraction(1, 4)}) == Fraction(1, 2)
    assert -3 * Game("^*") == Game("v3*")


def test_confused_games_are_in_no_order():
    star = Game("*")
    assert [star < 0, star <= 0, star == 0, star >= 0, star > 0] == [False] * 5
    assert star != 0
    assert star.confused(0)
    assert 0 < Game("^") < Fraction(1, 1024)
    assert [Game(text).outcome for text in ("1", "-1", "*", "0")] == ["L", "R", "N", "P"]


def test_numbers_mix_with_ints_and_fractions():
    assert 1 - Game("1/4") == Fraction(3, 4) == Fraction(1, 2) + Game("1/4")
    assert len({Game(1), 1, Game("{0|1}"), Fraction(1, 2), Game("*"), Game("{0|0}")}) == 3
    assert sum([Game("*")] * 3) == Game("*")
    assert Game(1) not in (Fraction(1, 3), 10**30, "1")
    assert (Game("-5/4").number, Game("1*").number) == (Fraction(-5, 4), None)
    hot = Game("{3||1|-2}")
    assert (hot.left_stop, hot.right_stop, hot.mean, hot.temperature) == (3, 1, Fraction(5, 4), Fraction(7, 4))
    with pytest.raises(konane.InputError):
        Game(Fraction(1, 3))
    with pytest.raises(TypeError):
        Game(1) + 0.5


def test_the_functions_are_those_of_the_notation():
    hot = Game("{3||2*|1*}")
    assert hot.cool(Fraction(1, 2)) == Game("{5/2|2*}")
    assert hot.freeze() == Game("9/4*")
    assert hot.heat("*") == Game("{3*||2|1}")
    assert hot.rcf() == Game("{3||2|1}")
    assert Game("1/2").overheat("1*", 1) == Game("{1|*}")
    assert Game("^^*").atomic_weight() == 2
    assert Game("^").incentives() == (Game("^*"),)
    assert not hot.is_atomic
    with pytest.raises(ValueError, match="not infinitesimal"):
        hot.atomic_weight()


def test_errors_keep_their_place_even_through_a_pickle():
    with pytest.raises(konane.InputError) as caught:
        Game("{0,\n* ? |}")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.line, error.column, error.source_line) == (2, 3, "* ? |}")
    assert str(error) == "line 2, column 3: '?' cannot stand in a game\n  * ? |}\n    ^"


def test_a_doubtful_spelling_warns_at_the_callers_line():
    with pytest.warns(konane.Note, match="2") as notes:
        Game("2*3")
    assert [note.filename for note in notes] == [__file__]


def test_a_game_shows_as_mathematics():
    assert Game("{1/2|*}")._repr_latex_() == r"$\{\frac{1}{2} \mid {\ast}\}$"


def test_a_pickle_names_each_position_once():
    # Each switch doubles the text.
    game = sum(Game(f"+-{heat}") for heat in range(1, 27))
    assert "too long to print" in repr(game)
    assert pickle.loads(pickle.dumps(game)) == copy.deepcopy(game) == game
    assert pickle.loads(pickle.dumps(Game())) == 0
    with pytest.raises(konane.InputError, match="damaged"):
        Game().__setstate__([1, 1, 5, 0])


def test_stored_pickles_still_open():
    game, board, built = pickle.loads((STORED / "pickle-1/values.pickle").read_bytes())
    assert game == built.game == built.board.value() == Game("{0,^*|-1/2}")
    assert board == konane.Board(".xo.o.")
    assert "<svg" in built._repr_svg_()


def test_deep_games_do_not_overflow_the_stack():
    deep = Game("^[5000]")
    assert deep.birthday == 5001
    assert -deep < 0
    assert pickle.loads(pickle.dumps(deep)) == deep
    assert Game("{" * 5000 + "0" + "|}" * 5000) == 5000
    with pytest.raises(konane.LimitError, match="nested"):
        Game("(" * 100_000)


@pytest.mark.parametrize("release", ["release-2", "release-3"])
def test_the_program_of_a_release_still_runs(release):
    assert runpy.run_path(str(STORED / release / "program.py"))["built"].verified


def test_games_compare_exactly_with_any_number():
    assert Game("1/2") == 0.5 != Game("1/2*")
    assert len({Game("1/2"), 0.5}) == 1
    assert Game("1/4") < Fraction(1, 3) < Game("{1|1/2}") < 10**30 < float("inf") > Game(1)
    assert 0 < Game("^") < Fraction(1, 2**100) < 0.1
    assert Game("+-1").confused(Fraction(1, 3))
    assert Game("1/2*").confused(0.5)
    assert not any([Game(0) == float("nan"), Game(0) <= float("nan"), Game(0) > float("nan")])


def test_games_convert_and_format():
    assert int(Game("{2|}")) == 3
    for text in ("1/2", "1*"):
        with pytest.raises(ValueError, match="not an integer"):
            int(Game(text))
    up = Game("^*")
    assert f"{up:>4} {Game('^'):unicode} {Game('3/8'):.3f} {Game(5):+d}" == "  ^* ↑ 0.375 +5"
    assert f"{up:latex}" == up.text("latex")
    assert konane.__version__.count(".") == 2
    with pytest.warns(konane.Note, match="CGSuite leaves a number"):
        assert Game("-1/2").freeze() == Game("-1/2*")
