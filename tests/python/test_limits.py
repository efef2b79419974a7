import os
import signal
import subprocess
import sys
import threading
import time

import pytest

import konane
from konane import Board, Game

ROWS = ["xo" * 9 if y % 2 else "ox" * 9 for y in range(18)]
OPENING = Board("|".join([*ROWS[:8], ROWS[8][:8] + ".." + ROWS[8][10:], *ROWS[9:]]))


@pytest.fixture
def limits():
    before = konane.get_limits()
    yield konane.set_limits
    konane.set_limits(**before._asdict())


def test_a_long_call_takes_a_timeout():
    with pytest.raises(konane.LimitError, match=r"time limit of 0.2 s was reached \(see timeout=\)") as caught:
        OPENING.value(timeout=0.2)
    assert caught.value.limit == "time"
    with pytest.raises(konane.LimitError):
        Game(f'Konane("{OPENING}")', timeout=0.2)
    assert OPENING.verify(0, timeout=0.2).holds is None
    with pytest.raises(ValueError, match="positive"):
        OPENING.value(timeout=0)


def test_ctrl_c_stops_a_call_during_which_other_threads_run():
    results = []

    def work_then_interrupt():
        time.sleep(0.3)
        results.append(Board(".xo.").value() + konane.compile("*2").game)
        os.kill(os.getpid(), signal.SIGINT)

    other = threading.Thread(target=work_then_interrupt)
    other.start()
    with pytest.raises(KeyboardInterrupt):
        OPENING.value(timeout=120)
    other.join()
    assert results == [Game("*3")]


def test_the_memory_limit_counts_only_the_library(limits):
    limits(memory=60 << 20)
    own_data = b"1" * (300 << 20)
    assert konane.compile("*5").verified
    with pytest.raises(konane.LimitError) as caught:
        OPENING.value(timeout=120)
    assert caught.value.limit == "memory"
    # What the failed call held has been freed.
    assert konane.compile("*5").verified
    assert len(own_data) > konane.get_limits().memory


def test_other_limits_can_be_set_and_games_outlive_that(limits):
    game = Game("{1|^}")
    limits(stones=10)
    with pytest.raises(konane.LimitError, match=r"set_limits\(stones=\)"):
        konane.compile("*3")
    assert game + 1 == Game("{2|1^}")


def test_threads_may_share_games():
    start = Game("{2|0}")
    results = {}

    def work(index):
        results[index] = [(start + index + Game("^[40]") - Game("^[40]")).mean for _ in range(3)]

    threads = [threading.Thread(target=work, args=[index]) for index in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert results == {index: [index + 1] * 3 for index in range(4)}


def run_python(script, before=""):
    program = f"import threading, time, konane\nOPENING = konane.{OPENING!r}\n{script}"
    done = subprocess.run(
        ["bash", "-c", before + 'exec "$0" -c "$1"', sys.executable, program],
        capture_output=True,
        text=True,
        check=False,
    )
    return done.returncode, done.stdout + done.stderr


def test_python_exits_while_a_daemon_thread_solves():
    assert run_python("threading.Thread(target=OPENING.value, daemon=True).start(); time.sleep(0.3)") == (0, "")


@pytest.mark.parametrize("kilobytes", [64, 256])
def test_a_deep_game_needs_no_large_stack(kilobytes):
    script = f"""
threading.stack_size({kilobytes} << 10)
deep = "{{" * 200 + "0" + "|*}}" * 200
threading.Thread(target=lambda: print((konane.Game(deep) - konane.Game("^[900]")).outcome)).start()
"""
    assert run_python(script) == (0, "R\n")


def test_threads_share_a_small_address_space():
    script = """
def work():
    is_late = OPENING.verify(0, timeout=1).explanation.startswith("the time limit")
    results.append(is_late and konane.compile("*4").verified)
results = []
threads = [threading.Thread(target=work) for _ in range(4)]
for thread in threads: thread.start()
for thread in threads: thread.join()
print(results)
"""
    assert run_python(script, "ulimit -v 4000000; ") == (0, f"{[True] * 4}\n")


def test_the_memory_count_does_not_drift():
    script = """
print(sum(len(konane.compile("*7").proof) for _ in range(6)) > 18e6)
konane.set_limits(memory=8 << 20)
print(konane.compile("*2").verified, OPENING.verify(0, timeout=60).explanation)
konane.compile("*7", "carvalho-santos")
"""
    status, output = run_python(script)
    assert output.startswith("True\nTrue the memory limit of 8 MB")
    assert (status, "LimitError" in output) == (1, True)


def test_games_that_are_not_kept_are_reclaimed(limits):
    limits(memory=20 << 20)
    hot = Game("{3|{1|-2}}")
    kept = [total for index in range(100_000) if (total := hot + index) and index % 1000 == 0]
    assert [game - hot for game in kept] == list(range(0, 100_000, 1000))
