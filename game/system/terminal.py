"""Standard output, which may be narrow, closed or full."""

import errno
import io
import sys


def print_any_letter() -> None:
    """Print characters that the console cannot show as escapes, instead of failing."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def give_up_output() -> None:
    """Drop standard output after a failed write, or Python would retry it on exit."""
    sys.stdout = None


def is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (
        sys.platform == "win32" and error.errno == errno.EINVAL
    )
