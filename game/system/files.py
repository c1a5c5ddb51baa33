"""Reading and writing users' files, and the one kind of error that they are shown."""

import errno
import io
import json
import os
import re
import shutil
import sys
import time
import tomllib
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from stat import S_ISDIR
from typing import Any, BinaryIO

from ..fill import Grid, MapError, parse_map

Stamp = tuple[int, ...] | None

MOST_BYTES = MEGABYTE = 1024 * 1024
MOST_TOML, MOST_DOTS = 256 * 1024, 2000  # characters, outside comment lines
TRUTHS = dict.fromkeys(["true", "on", "yes", "1"], True)
TRUTHS |= dict.fromkeys(["false", "off", "no", "0"], False)


class PolderError(Exception):
    """Something that the user can put right. The message is one line."""

    def __init__(self, message: str) -> None:
        super().__init__(" ".join(message.splitlines()))


@contextmanager
def blaming(culprit: object, *kinds: type[Exception]) -> Iterator[None]:
    """An error of these kinds becomes a PolderError that reads "culprit: its reason"."""
    try:
        yield
    except kinds as error:
        raise PolderError(f"{culprit}: {reason(error)}") from error


def user_path(text: str) -> Path:
    """A path as typed, with `~` for the home folder, which a shell does not always expand."""
    return Path(os.path.expanduser(text))  # noqa: PTH111 - this one never raises


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    with blaming(f"{path}: cannot be read", OSError, ValueError), path.open("rb") as file:
        return _limited(file, path, most)


def decode(data: bytes) -> str:
    """UTF-8, or the UTF-16 of Windows. Other bytes are replaced: in a comment they do no harm."""
    return data.decode(json.detect_encoding(data), errors="replace")


def unfenced(text: str) -> str:
    """With plain line ends, and blank lines for the fence of a chat or a README."""
    return re.sub(r"(?m)^```\w*$", "", re.sub("\r\n?", "\n", text))


def to_text(data: bytes, name: object) -> str:
    text = decode(data)
    if "\0" in text:
        raise PolderError(f"{name}: binary, not text")
    return text


def read_text(path: Path, most: int = MOST_BYTES) -> str:
    return to_text(read_bytes(path, most), path)


def write_text(path: Path, text: str) -> None:
    with blaming(f"{path}: cannot be written", OSError, ValueError):
        write_whole(path, text.encode())


def write_whole(path: Path, data: bytes, synced: bool = True) -> None:
    """Raises OSError. Unless it is `synced`, a power cut can damage it until `sync` is called."""
    with replacing(path, synced) as draft:
        draft.write_bytes(data)


def write_all(folder: Path, files: Mapping[str, bytes]) -> list[Path]:
    """Each file is replaced whole, in order. Raises OSError."""
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(folder / name, data)
    return [folder / name for name in files]


def zipped(files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, contents in files.items():
            entry = zipfile.ZipInfo(name, time.localtime()[:6])
            entry.external_attr = 0o644 << 16  # or a web server could not read it once unpacked
            archive.writestr(entry, contents, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def sync(path: Path) -> None:
    """Wait until the file is on the disk."""
    with path.open("r+b") as file:
        os.fsync(file.fileno())


@contextmanager
def replacing(path: Path, synced: bool = True) -> Iterator[Path]:
    """Gives a draft to write, which takes the file's place once it is whole. Raises OSError.

    A symbolic link stays one, and the file keeps its permissions.
    """
    if path.exists() and not path.is_file():  # a pipe or a device, such as /dev/stdout
        yield path
        return
    file = Path(os.path.realpath(path))
    draft = file.with_name(f".polder-{os.urandom(6).hex()}.new")
    try:
        if file.exists() and not os.access(file, os.W_OK):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        draft.touch()
        if file.exists():
            shutil.copymode(file, draft)
        yield draft
        if synced:
            sync(draft)
        draft.replace(file)
    except OSError as error:
        raise OSError(error.errno, reason(error), str(path)) from error
    finally:
        if draft.exists():
            draft.unlink()


def read_map(path: Path) -> Grid:
    """The path `-` is standard input."""
    piped = str(path) == "-"
    name = "standard input" if piped else path
    data = _limited(sys.stdin.buffer, name) if piped else read_bytes(path)
    with blaming(name, MapError):
        return parse_map(to_text(data, name))


def parse_toml(text: str) -> dict[str, Any]:
    """Parse TOML, or raise ValueError.

    Dots are limited because tomllib takes quadratic time on a dotted key.
    """
    code = "".join(line for line in text.split("\n") if not line.lstrip().startswith("#"))
    if len(code) > MOST_TOML or code.count(".") > MOST_DOTS:
        raise ValueError("it is too long, or has too many dots")
    return tomllib.loads(text)


def _limited(file: BinaryIO, name: object, most: int = MOST_BYTES) -> bytes:
    data = file.read(most + 1)
    if len(data) > most:
        raise too_large(name, most)
    return data


def too_large(name: object, most: int = MOST_BYTES) -> PolderError:
    return PolderError(f"{name}: too large: the limit is {most // MEGABYTE} MB")


def reason(error: Exception) -> str:
    """The system's words for an error, without its number and path."""
    return getattr(error, "strerror", None) or str(error)


def stamp_of(path: Path) -> Stamp:
    """It changes whenever the file, or one in the folder, is saved. It is None for no file."""
    try:
        status = path.stat()
        if S_ISDIR(status.st_mode):
            return status.st_mtime_ns, *(one.stat().st_mtime_ns for one in path.glob("[!.]*"))
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


class Watch:
    """Tells when a file has been saved."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._stamp = stamp_of(path)

    def changed(self) -> bool:
        before, self._stamp = self._stamp, stamp_of(self.path)
        return self._stamp is not None and self._stamp != before
