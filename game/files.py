"""Reading the files that users hand us, and the one kind of error that they are shown."""

from pathlib import Path

from .fill import Grid, MapError, parse_map

MOST_BYTES = 1024 * 1024


class PolderError(Exception):
    """Something that the user can put right. The message is one line."""

    def __init__(self, message: str) -> None:
        super().__init__(" ".join(message.splitlines()))


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        raise PolderError(f"{path}: cannot be read: {reason(error)}") from error
    if len(data) > MOST_BYTES:
        raise PolderError(f"{path}: too large: the limit is 1 MB")
    return data


def to_text(data: bytes, name: object) -> str:
    """Bytes that are not UTF-8 are replaced: in a comment they do no harm."""
    if b"\0" in data:
        raise PolderError(f"{name}: binary or UTF-16; save it as UTF-8 text")
    return data.decode("utf-8-sig", errors="replace")


def read_text(path: Path) -> str:
    return to_text(read_bytes(path), path)


def read_map(path: Path) -> Grid:
    try:
        return parse_map(read_text(path))
    except MapError as error:
        raise PolderError(f"{path}: {error}") from error


def reason(error: Exception) -> str:
    """The system's words for an error, without its number and path."""
    return getattr(error, "strerror", None) or str(error)


class Watch:
    """Tells when a file has been saved."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._stamp = self._read_stamp()

    def changed(self) -> bool:
        before, self._stamp = self._stamp, self._read_stamp()
        return self._stamp is not None and self._stamp != before

    def _read_stamp(self) -> tuple[int, int] | None:
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size
