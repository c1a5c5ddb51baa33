"""Standard output, which may be narrow, closed or full."""

import errno
import io
import sys


def print_any_letter() -> None:
    """One that the console cannot show is printed as an escape."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def give_up_output() -> None:
    """After it has failed, or Python would try it again as it exits."""
    sys.stdout = None


def is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (
        sys.platform == "win32" and error.errno == errno.EINVAL
    )
