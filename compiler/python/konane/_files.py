"""What all the ways to save a picture have in common."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from typing import Union

from konane import _core
from konane._errors import warn

Path = Union[str, "os.PathLike[str]"]
Setting = Union[str, int, Iterable[str], Mapping[str, str]]
Settings = list[tuple[str, str]]

# A wheel holds the fonts. A module that was built from source uses the system's.
FONTS = os.path.join(os.path.dirname(__file__), "fonts")
if os.path.isdir(FONTS):
    _core.add_fonts(FONTS)


def settings_of(options: Mapping[str, Setting]) -> Settings:
    """Spell keyword arguments as the keys under a spec's `figure`."""
    settings: Settings = []
    for name, value in options.items():
        if isinstance(value, Mapping):
            items = [f"{key}={text}" for key, text in value.items()]
        elif isinstance(value, Iterable) and not isinstance(value, str):
            items = [str(item) for item in value]
        else:
            items = [str(value)]
        settings += [(name.replace("_", "-"), item) for item in items]
    return settings


def save(path: Path, settings: Settings, encode: Callable[[str], bytes]) -> None:
    """Replace the file whole or not at all."""
    file = os.fspath(path)
    _core.write(file, encode(file))
    for note in _core.idle_notes(settings, file):
        warn(note)
