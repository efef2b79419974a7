"""The limits on all calls."""

from __future__ import annotations

from numbers import Real
from typing import NamedTuple

from konane import _core
from konane._errors import refusal


class Limits(NamedTuple):
    """Past any of these, a call raises `LimitError`."""

    memory: int
    """The bytes that the library may hold. Python's own data do not count."""
    stones: int
    """The stones of a compiled board."""
    steps: int
    """The steps for one written game, sum or function."""
    printed: int
    """The bytes of one printed game."""


def get_limits() -> Limits:
    """Give the limits that are in force."""
    return Limits(*_core.limits())


def set_limits(
    *, memory: int | None = None, stones: int | None = None, steps: int | None = None, printed: int | None = None
) -> None:
    """Change the limits that are given, for all later calls in this process."""
    wanted = (memory, stones, steps, printed)
    if any(
        limit is not None and not (isinstance(limit, Real) and 0 < limit < 2**63 and limit % 1 == 0) for limit in wanted
    ):
        raise refusal("a limit is a positive whole number below 2**63")
    _core.set_limits(*(int(wanted[index] or old) for index, old in enumerate(get_limits())))
