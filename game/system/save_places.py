"""The two places where a save can be kept. Both report every failure as OSError."""

import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from itertools import count
from pathlib import Path
from threading import Thread
from typing import Any, BinaryIO, ClassVar, Protocol

from .files import replacing, sync, write_whole

KEY = "polder"
MOST_SAVE_BYTES = 16 * 1024 * 1024  # a century of Daily Seas fits
LOCK_TRIES, READ_TRIES, PAUSE = 50, 20, 0.005  # the last in seconds

Stored = str | bytes


class SavePlace(Protocol):
    def read(self) -> Stored | None: ...

    def strays(self) -> list[Stored]:
        """Saves that other copies of the game wrote, and that `read` may know nothing of."""

    def spare(self) -> Stored | None:
        """The last good save, for when `read` gives a damaged one."""

    def write(self, text: str, hurried: bool = False) -> Stored | None:
        """Write the save atomically, and remove the strays that `strays` last returned.

        Returns what `read` would now give, or None if the text had to be left as a stray.
        A `hurried` write is made while things move, and need not wait for the disk.
        """

    def set_aside(self) -> str:
        """Copy what is there to a name not yet in use, and return that name."""

    def locked(self) -> AbstractContextManager[None]:
        """Keeps other copies of the game out, from a read until the write after it."""


def data_folder() -> Path:
    """What `pyxel.user_data_dir("polder", "polder")` gives, but with no window needed."""
    return Path.home() / ".pyxel" / KEY / KEY


class SaveFile:
    """The save on disk.

    If another Polder holds the lock, it is written to a side file, a *stray*.

    A hurried write replaces the save at once, so it outlives the game's being killed. A thread
    then syncs it and writes the spare. If the power fails first, the last spare is still whole.
    """

    _finishing: ClassVar[Thread | None] = None

    @staticmethod
    def wait_for_disk() -> None:
        """Until the last hurried write is complete."""
        if SaveFile._finishing:
            SaveFile._finishing.join()

    def __init__(self, folder: Path) -> None:
        self.path, self._spare = folder / "save.json", folder / "save.spare.json"
        self._shut_out = False  # the lock could not be had when it was last tried
        self._has_spare = False  # one that this has written, and so is known to be whole
        self._own_strays: list[Path] = []
        self._other_strays: list[Path] = []

    def read(self) -> bytes | None:
        return _read(self.path)

    def strays(self) -> list[Stored]:
        found = self.path.parent.glob("save.waiting-*.json")
        self._other_strays = sorted({*found} - {*self._own_strays})
        return [data for path in self._other_strays if (data := _read(path))]

    def spare(self) -> bytes | None:
        return _read(self._spare)

    def write(self, text: str, hurried: bool = False) -> bytes | None:
        data, outdated = text.encode(), self._own_strays
        if self._shut_out:
            stray = self.path.with_name(f"save.waiting-{_unique()}.json")
            write_whole(stray, data)
            self._own_strays = [stray]
        elif hurried and self._has_spare and not (outdated or self._other_strays):
            self._replace(data, synced=False)
            SaveFile._finishing = Thread(target=self._finish, args=(data,))
            SaveFile._finishing.start()
        else:
            self._replace(data, synced=True)
            self._write_spare(data)
            self._own_strays, outdated = [], outdated + self._other_strays
        for path in outdated:
            path.unlink(missing_ok=True)
        return None if self._shut_out else data

    def _finish(self, data: bytes) -> None:
        with suppress(OSError):  # the spare is synced all the same
            sync(self.path)
        self._write_spare(data)

    def _write_spare(self, data: bytes) -> None:
        self._has_spare = False
        with suppress(OSError):  # the save itself is safe
            write_whole(self._spare, data)
            self._has_spare = True

    def _replace(self, data: bytes, synced: bool) -> None:
        try:
            write_whole(self.path, data, synced)
        except PermissionError:
            if sys.platform != "win32":
                raise
            # Windows will not replace a file that another program has open, but lets it be written.
            # If that is cut short, the spare is still whole.
            with self.path.open("r+b") as file:
                file.write(data)
                file.truncate()
                os.fsync(file.fileno())

    def set_aside(self) -> str:
        names = (self.path.with_name(f"save.damaged-{number}.json") for number in count(1))
        name = next(name for name in names if not name.exists())
        with replacing(name) as draft:
            shutil.copyfile(self.path, draft)
        return str(name)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """The system lets go of the lock even if the game is killed."""
        self.wait_for_disk()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.with_suffix(".lock").open("ab") as lock:
            self._shut_out = not _take(lock, tries=1 if self._shut_out else LOCK_TRIES)
            yield


def _read(path: Path) -> bytes | None:
    def read() -> bytes | None:
        with suppress(FileNotFoundError), path.open("rb") as file:
            return file.read(MOST_SAVE_BYTES)
        return None

    for _ in range(READ_TRIES if sys.platform == "win32" else 0):
        with suppress(PermissionError):  # while another Polder is replacing it
            return read()
        time.sleep(PAUSE)
    return read()


def _take(lock: BinaryIO, tries: int) -> bool:
    for attempt in range(tries):
        if attempt:
            time.sleep(PAUSE)
        with suppress(BlockingIOError, PermissionError):
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                import fcntl

                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return True
    return False


def _unique() -> str:
    """A unique suffix for a name. Later ones sort after earlier ones."""
    return f"{time.time_ns()}-{os.urandom(4).hex()}"


class BrowserStorage:
    """There is no lock, so each write also leaves a spare under a key that no other tab uses.

    When two tabs write at once, one writes over the other, whose spare is then a stray.
    """

    SPARE = f"{KEY}.spare-"

    def __init__(self, window: Any) -> None:
        self._window = window
        self._asked_to_keep = False
        self._spares: dict[str, str] = {}  # as they were last seen, by key

    def read(self) -> str | None:
        return self._call("getItem", KEY)

    def strays(self) -> list[Stored]:
        keys: list[str] = []
        while (key := self._call("key", len(keys))) is not None:
            keys.append(key)
        spares = sorted(key for key in keys if key.startswith(self.SPARE))
        self._spares = {key: text for key in spares if (text := self._call("getItem", key))}
        saved = self.read()
        return [text for text in self._spares.values() if saved is not None and text != saved]

    def spare(self) -> str | None:
        return next(reversed(self._spares.values()), None)

    def write(self, text: str, hurried: bool = False) -> str:
        """Write the save and a spare.

        Old spares are removed first, to make room and so that no tab mistakes one for a stray.
        """
        for key in self._spares:
            self._call("removeItem", key)
        spares = self._spares
        try:
            self._call("setItem", KEY, text)
            spares = {self.SPARE + _unique(): text}
        finally:
            for key, spare in spares.items():
                with suppress(OSError):  # the save matters more than its spare
                    self._call("setItem", key, spare)
        if not self._asked_to_keep:  # not before, since Firefox puts the question to the player
            self._asked_to_keep = True
            self._window.polderPage.keepStorage()
        return text

    def set_aside(self) -> str:
        names = (f"{KEY}.damaged-{number}" for number in count(1))
        name = next(name for name in names if self._call("getItem", name) is None)
        self._call("setItem", name, self.read())
        return name

    def locked(self) -> AbstractContextManager[None]:
        return nullcontext()

    def _call(self, method: str, *arguments: object) -> str | None:
        try:
            answer = getattr(self._window.localStorage, method)(*arguments)
        except Exception as error:  # JavaScript's errors have no class outside Pyodide
            raise OSError("the browser's storage is blocked or full") from error
        return answer if isinstance(answer, str) else None
