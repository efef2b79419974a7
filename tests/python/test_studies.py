import runpy
import subprocess
from pathlib import Path

import pytest

import konane
from konane import Board, Game


def test_a_record_is_analysed_and_drawn(tmp_path):
    analysis = konane.analyse("1. b3 c3  2. b1-b3 d2-b2", "4x4")
    start, critical, end = analysis.positions
    assert start.board == Board("opening 4x4")
    assert analysis.complete
    assert analysis.positions[analysis.critical] == critical
    assert critical.is_mistake
    assert [str(move) for move in critical.winning_moves] == ["1,3-1,1", "2,0-2,2"]
    assert critical.board.play(critical.played) == end.board
    assert (end.played, end.winner, end.value) == (None, "L", end.board.value())
    for name in ("lost.svg", "game.html"):
        analysis.save(tmp_path / name, title="A game")
        assert "A game" in (tmp_path / name).read_text()


def test_a_record_may_start_from_any_board_and_may_run_out_of_time():
    assert konane.analyse("a1-c1", Board("xo.o.")).positions[0].is_mistake
    unfinished = konane.analyse("d5 e5", timeout=0.1)
    assert not unfinished.complete
    assert unfinished.positions[0].winner is None
    with pytest.raises(konane.InputError) as error:
        konane.analyse("d5 e5\ne7-e5")
    assert (error.value.line, error.value.column) == (2, 1)


def test_a_census():
    hottest, complete = konane.census(4, 4, checkerboard=True, sort="temperature", top=2)
    assert complete
    assert all(row.board.value() == row.value and row.value.temperature == row.temperature for row in hottest)
    assert hottest[0].temperature == max(row.temperature for row in konane.census(4, 4, checkerboard=True).rows)
    assert konane.census(1, 9, only="nimbers", sort="birthday").rows[0].value == Game("*2")
    assert not konane.census(6, 6, timeout=0.1, top=1).complete
    with pytest.raises(konane.InputError, match="not one of"):
        konane.census(2, 2, sort="size")


def test_a_guided_search(tmp_path):
    game = Game("{0,*|-1}")
    board = konane.guided_search(game, checkerboard=True, edge_free=True, rounds=1, atlas=tmp_path / "mine.tsv")
    assert board.value() == game
    assert board.is_checkerboard
    assert (tmp_path / "mine.tsv").read_text().startswith("konane-atlas")
    assert konane.guided_search("*9", rows=3, columns=3, timeout=0.1) is None
    with pytest.raises(konane.InputError, match="both rows and columns"):
        konane.guided_search(game, rows=3)
    with pytest.raises(konane.InputError, match="1 to 128 cells"):
        konane.guided_search(game, rows=0, columns=0)


def test_an_atlas_is_not_saved_under_a_pictures_name(tmp_path):
    with pytest.raises(konane.InputError, match="another format"):
        konane.guided_search("*", rounds=0, atlas=tmp_path / "board.svg")


def test_a_record_is_not_put_on_a_board_that_it_speaks_against():
    with pytest.raises(konane.InputError, match="state the size"):
        konane.analyse("b3 c3 b1-b3")
    assert "4 x 4" in konane.analyse("opening 4x4\nb3 c3 b1-b3").summary
    with pytest.warns(konane.Note, match="read as a comment"):
        konane.analyse("b3 c3 b1-b3 [c1-c3]", "4x4")


def test_cells_are_named_as_asked_and_other_labels_get_a_note(tmp_path):
    konane.Board("xo.o.").save(tmp_path / "a.tex", cells="a1", show_move="a1-c1")
    assert "stops on c1" in (tmp_path / "a.tex").read_text()
    with pytest.warns(konane.Note, match="labelled otherwise"):
        konane.Board("  a b c\n1 x o .\n2 . . .")


def test_the_homework_sheet_has_ten_puzzles_and_a_page_of_solutions(tmp_path, monkeypatch):
    folder = Path(__file__).parents[2] / "specs/homework"
    monkeypatch.chdir(tmp_path)
    drawn = []
    save_panels = konane.save_panels

    def record(path, boards, *others, **options):
        drawn.append(boards)
        save_panels(path, boards, *others, **options)

    monkeypatch.setattr(konane, "save_panels", record)
    runpy.run_path(str(folder / "homework.py"), run_name="__main__")
    puzzles, solved = drawn
    assert puzzles == solved
    assert len(set(puzzles)) == 10
    for board in puzzles:
        assert board.is_checkerboard
        assert sum(board.play(move).value() >= 0 for move in board.moves("L")) == 1
    command = ["pdflatex", "-halt-on-error", "-output-directory", "out", folder / "sheet.tex"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "(2 pages" in log
    assert "Overfull" not in log
