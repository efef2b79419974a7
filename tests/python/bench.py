"""Times 100,000 small boards from Python and from the command line: PYTHONPATH=build/python bench.py build/konane"""

import random
import subprocess
import sys
import time

import konane

rng = random.Random(18)
boards = ["|".join("".join(rng.choices("..xo", k=4)) for _ in range(3)) for _ in range(100_000)]

start = time.perf_counter()
printed = subprocess.check_output(
    [sys.argv[1], "solve", "--batch", "-", "--threads", "1"], input="\n".join(boards), text=True
)
middle = time.perf_counter()
values = [konane.Board(board).value() for board in boards]
end = time.perf_counter()

assert [str(value) for value in values] == printed.splitlines()
print(f"solve --batch: {middle - start:.2f} s; Python: {end - middle:.2f} s")
