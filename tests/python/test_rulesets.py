from fractions import Fraction

import pytest

import konane
from konane import Game


def toads_and_frogs(strip, player):
    for before, after in {"L": [("t.", ".t"), ("tf.", ".ft")], "R": [(".f", "f."), (".tf", "ft.")]}[player]:
        for start in range(len(strip)):
            if strip.startswith(before, start):
                yield strip[:start] + after + strip[start + len(before) :]


@pytest.mark.parametrize("strip", ["t.f", "tt..ff", "ttf..ff", "t.t.f.tf"])
def test_a_users_rules_give_the_built_in_value(strip):
    assert konane.value_of(strip, toads_and_frogs) == Game(f'ToadsAndFrogs("{strip}")')


def test_parts_are_added_and_each_is_worked_out_once():
    asked = []

    def kayles(rows, player):
        asked.append((rows, player))
        (row,) = rows
        return [(left, row - left - taken) for taken in (1, 2) for left in range(row - taken + 1)]

    assert konane.value_of((27,), kayles, parts=lambda rows: [(row,) for row in rows]) == Game("*8")
    assert len(asked) == len(set(asked)) == 2 * 28


def test_long_play_needs_no_deep_stack():
    assert konane.value_of(5000, lambda count, player: [count - 1] if count and player == "L" else []) == 5000


def test_a_cycle_is_an_error_that_shows_it():
    with pytest.raises(konane.InputError, match=r"cycle.*: 1 -> 2 -> 3 -> 1"):
        konane.value_of(0, lambda place, _: [place % 3 + 1])


def test_endless_play_and_bad_rules_are_refused():
    with pytest.raises(konane.LimitError):
        konane.value_of(0, lambda place, _: [place + 1], timeout=0.05)
    with pytest.raises(TypeError, match="hashable"):
        konane.value_of((), lambda *_: [[1]])
    with pytest.raises(TypeError, match="list of positions"):
        konane.value_of("ab", lambda *_: "a")


def test_the_calculator():
    assert Game("{3||1|-2}").thermograph.right == ((0, 1), (Fraction(3, 2), 1), (Fraction(7, 4), Fraction(5, 4)))
    assert Game(Fraction(1, 2)).norton_multiply("^") == Game("{^^*|v*}")


def test_a_position_is_drawn_beside_its_board(tmp_path):
    built = konane.compile('Clobber("xoxo|ox..")', strategy="compact")
    built.save(tmp_path / "board.svg")
    built.save(tmp_path / "equation.svg", view="equation")
    Game("Nim(2)").save(tmp_path / "heap.svg", view="position")
    assert len({file.read_text() for file in tmp_path.iterdir()}) == 3
