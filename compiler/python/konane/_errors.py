"""The exceptions and the warning that the library's errors and notes become."""

from __future__ import annotations

import sys
import warnings


class Error(Exception):
    """Any error of the library's. Lines and columns count characters from 1, and 0 means unknown."""

    reason: str = ""
    file: str = ""
    line: int = 0
    column: int = 0
    source_line: str = ""


class InputError(Error, ValueError):
    """A game, a board or an option cannot be read, or lies outside a function's domain."""


class FileError(Error, OSError):
    """A file cannot be written."""


class LimitError(Error):
    """The question is undecided. `limit` names what ran out, such as "time" or "memory"."""

    limit: str = ""


class DiffersError(Error):
    """A board does not have the value that it should."""


class InternalError(Error):
    """The library has found a fault in itself. The message says how to report it."""


class Note(UserWarning):
    """Says how a doubtful spelling was read, or that an option had no effect."""


# These follow the orders of `ErrorKind` and `LimitKind` in konane/error.hpp.
_KINDS = (InputError, FileError, LimitError, Error, DiffersError, InternalError)
_LIMITS = ("time", "memory", "stones", "steps", "printed", "number", "depth", "size", "picture", "no-known-board")
_SETTINGS = ("timeout=", "set_limits(memory=)", "set_limits(stones=)", "set_limits(steps=)", "set_limits(printed=)")
_LONGEST_LINE_SHOWN = 200


def with_advice(reason: str, limit: int) -> str:
    """Say how to raise the limit, after the first clause, which names it."""
    if not 0 <= limit < len(_SETTINGS):
        return reason
    cause, mark, known = reason.partition("; ")
    return f"{cause} (see {_SETTINGS[limit]}){mark}{known}"


def make_error(kind: int, reason: str, limit: int, file: str, line: int, column: int, source_line: str) -> Error:
    reason = with_advice(reason, limit)
    parts = [file, f"line {line}" if line else "", f"column {column}" if column else ""]
    place = ", ".join(part for part in parts if part)
    message = f"{place}: {reason}" if place else reason
    if column and 0 < len(source_line) <= _LONGEST_LINE_SHOWN:
        message += f"\n  {source_line}\n  {'^':>{column}}"
    error = _KINDS[kind](message)
    error.reason, error.file, error.line, error.column, error.source_line = reason, file, line, column, source_line
    if isinstance(error, LimitError) and limit >= 0:
        error.limit = _LIMITS[limit]
    return error


def refusal(reason: str) -> Error:
    return make_error(0, reason, -1, "", 0, 0, "")


def limit_reached(limit: str, reason: str) -> Error:
    return make_error(_KINDS.index(LimitError), reason, _LIMITS.index(limit), "", 0, 0, "")


def checked_text(value: object, what: str) -> str:
    """Refuse what the compiled module could not take as text, in words that name it."""
    if not isinstance(value, str):
        raise TypeError(f"{what} is text, not {type(value).__name__}")
    try:
        value.encode()
    except UnicodeEncodeError as error:
        raise refusal(f"{what} holds {value[error.start]!a}, which is not a character") from None
    return value


def warn(note: str) -> None:
    """Warn at the line that called the package."""
    level, frame = 1, sys._getframe()
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    warnings.warn(note, Note, stacklevel=level)
