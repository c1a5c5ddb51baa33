"""The two places where a save can be kept. Both report every failure as OSError."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO, Protocol

KEY = "polder"
MOST_SAVE_BYTES = 16 * 1024 * 1024  # a century of Daily Seas fits
LOCK_TRIES, READ_TRIES, PAUSE = 2000, 20, 0.005  # on Windows; the last in seconds


class SavePlace(Protocol):
    def read(self) -> str | bytes | None: ...

    def write(self, text: str) -> str | bytes:
        """All of the text, or none of it. Returns what `read` would now give."""

    def set_aside(self) -> str:
        """Move what is there to a name not yet in use, and return that name."""

    def locked(self) -> AbstractContextManager[None]:
        """Keeps other copies of the game out, from a read until the write after it."""


def data_folder() -> Path:
    """What `pyxel.user_data_dir("polder", "polder")` gives, but with no window needed."""
    return Path.home() / ".pyxel" / KEY / KEY


class SaveFile:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "save.json"

    def read(self) -> bytes | None:
        for _ in range(READ_TRIES if sys.platform == "win32" else 0):
            with suppress(PermissionError):  # while another Polder is replacing it
                return self._read()
            time.sleep(PAUSE)
        return self._read()

    def _read(self) -> bytes | None:
        try:
            with self.path.open("rb") as file:
                return file.read(MOST_SAVE_BYTES)
        except FileNotFoundError:
            return None

    def write(self, text: str) -> bytes:
        data = text.encode()
        draft = self.path.with_suffix(".new")
        with draft.open("wb") as file:
            _write_through(file, data)
        try:
            draft.replace(self.path)
        except PermissionError:
            if sys.platform != "win32":
                raise
            # Windows will not replace a file that another program has open, but lets it be written.
            with self.path.open("r+b") as file:
                _write_through(file, data)
            draft.unlink()
        return data

    def set_aside(self) -> str:
        names = (self.path.with_name(f"save.damaged-{number}.json") for number in count(1))
        return str(self.path.rename(next(name for name in names if not name.exists())))

    @contextmanager
    def locked(self) -> Iterator[None]:
        """The system lets go of the lock even if the game is killed."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.with_suffix(".lock").open("ab") as lock:
            _wait_for(lock)
            yield


def _write_through(file: BinaryIO, data: bytes) -> None:
    file.write(data)
    file.truncate()
    file.flush()
    os.fsync(file.fileno())


def _wait_for(lock: BinaryIO) -> None:
    if sys.platform == "win32":
        import msvcrt

        for _ in range(LOCK_TRIES):  # its own wait is in whole seconds, and would freeze the game
            with suppress(OSError):
                msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
                return
            time.sleep(PAUSE)
        raise OSError("another Polder holds the save")
    import fcntl

    fcntl.flock(lock, fcntl.LOCK_EX)


class BrowserStorage:
    def __init__(self, window: Any) -> None:
        self._window = window
        self._asked_to_keep = False

    def read(self) -> str | None:
        return self._get(KEY)

    def write(self, text: str) -> str:
        self._call("setItem", KEY, text)
        if not self._asked_to_keep:  # not before, since Firefox puts the question to the player
            self._asked_to_keep = True
            self._window.polderPage.keepStorage()
        return text

    def set_aside(self) -> str:
        names = (f"{KEY}.damaged-{number}" for number in count(1))
        name = next(name for name in names if self._get(name) is None)
        self._call("setItem", name, self.read())
        self._call("removeItem", KEY)
        return name

    def locked(self) -> AbstractContextManager[None]:
        """A browser has no lock that can be waited for here; the read and write share one frame."""
        return nullcontext()

    def _get(self, key: str) -> str | None:
        text = self._call("getItem", key)
        return text if isinstance(text, str) else None

    def _call(self, method: str, *arguments: object) -> object:
        try:
            return getattr(self._window.localStorage, method)(*arguments)
        except Exception as error:  # JavaScript's errors have no class outside Pyodide
            raise OSError("the browser's storage is blocked or full") from error
