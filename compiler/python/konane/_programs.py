"""The commands `konane` and `konane-check`, which start the programs that were installed with the package."""

import os
import signal
import sys

from konane._files import FONTS


def main() -> None:
    if os.path.isdir(FONTS):
        os.environ.setdefault("KONANE_FONTS", FONTS)
    _become("konane")


def check() -> None:
    _become("konane-check")


def _become(name: str) -> None:
    # Python ignores these, and the program would inherit that.
    for ignored in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored, signal.SIG_DFL)
    os.execv(os.path.join(os.path.dirname(__file__), "bin", name), [name, *sys.argv[1:]])
