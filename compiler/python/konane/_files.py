"""What all the ways to save a picture have in common."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from numbers import Integral
from typing import Union

from konane import _core
from konane._errors import checked_text, warn

Path = Union[str, "os.PathLike[str]"]
Cell = tuple[int, int]
Setting = object
Settings = list[tuple[str, str]]

# A wheel holds the fonts. A module that was built from source uses the system's.
FONTS = os.path.join(os.path.dirname(__file__), "fonts")
if os.path.isdir(FONTS):
    _core.add_fonts(FONTS)


def cell_of(value: object) -> Cell | None:
    """Give the cell, if the value is a pair of whole numbers."""
    if isinstance(value, Sequence) and len(value) == 2 and all(isinstance(part, Integral) for part in value):
        return int(value[0]), int(value[1])
    return None


def _spelled(value: object, may_span: bool) -> str | None:
    """Spell a cell, a move, two corners, or one of those with its label. Give None for anything else."""
    if cell := cell_of(value):
        return "{},{}".format(*cell)
    if isinstance(value, tuple) and hasattr(value, "stop"):
        return str(value)
    if isinstance(value, str) or not isinstance(value, Sequence) or len(value) != 2:
        return None
    subject = _spelled(value[0], may_span)
    if may_span and cell_of(value[0]) and cell_of(value[1]):
        return f"{subject}-{_spelled(value[1], may_span)}"
    return (
        f"{subject}={value[1]}"
        if subject and may_span and isinstance(value, tuple) and isinstance(value[1], str)
        else None
    )


def settings_of(options: Mapping[str, Setting]) -> Settings:
    """Spell keyword arguments as the keys under a spec's `figure`. None leaves an option out."""
    settings: Settings = []
    for name, value in options.items():
        may_span = name != "marks"
        if isinstance(value, Mapping):
            items = [f"{_spelled(key, may_span) or key}={text}" for key, text in value.items()]
        elif single := _spelled(value, may_span):
            items = [single]
        elif isinstance(value, Iterable) and not isinstance(value, str):
            items = [_spelled(item, may_span) or str(item) for item in value]
        else:
            items = [] if value is None else [str(value)]
        settings += [(checked_text(name, "an option").replace("_", "-"), checked_text(item, name)) for item in items]
    return settings


def save(path: Path, settings: Settings, encode: Callable[[str], bytes]) -> None:
    """Replace the file whole or not at all."""
    file = checked_text(os.path.expanduser(os.fsdecode(path)), "a file's name")
    _core.write(file, encode(file))
    for note in _core.idle_notes(settings, file):
        warn(note)
