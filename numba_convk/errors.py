"""The errors that numba_convk raises. Each is also the built-in that fits it."""

import difflib
import reprlib
from collections.abc import Iterable


class ConvkError(Exception):
    """Base of every error of this library."""


class ArgumentError(ConvkError, ValueError):
    """An argument has a value that the function does not take."""


class ShapeError(ConvkError, ValueError):
    """Shapes do not fit the operation, or each other."""


class DTypeError(ConvkError, TypeError):
    """A dtype is unsupported, or operands disagree."""


class ConfigError(ConvkError, ValueError):
    """A config is malformed, or cannot run this problem."""


class DeviceLimitError(ConfigError):
    """A launch needs more than the device has; the message states requested and available."""


class NoDeviceError(ConvkError, RuntimeError):
    """There is no usable GPU, and emulation is off."""


class TuningFileError(ConvkError, ValueError):
    """A tuning file or a problem file cannot be read or written."""


class LaunchError(ConvkError, RuntimeError):
    """Compiling, allocating or launching failed."""


_brief = reprlib.Repr()
_brief.maxlevel, _brief.maxlist, _brief.maxtuple, _brief.maxstring, _brief.maxother = 3, 8, 8, 80, 80


def shown(value: object) -> str:
    """`repr(value)`, cut to a length that suits a message."""
    return _brief.repr(value)


def one_of(value: object, choices: Iterable[object]) -> str:
    """The part of a message that lists the right values and suggests the closest."""
    choices = list(choices)
    names = [choice for choice in choices if isinstance(choice, str)]
    close = difflib.get_close_matches(value.lower(), names, 1) if isinstance(value, str) else []
    return f"use one of {', '.join(map(repr, choices))}" + (f" (did you mean {close[0]!r}?)" if close else "")
