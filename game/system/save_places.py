"""The two places where a save can be kept. Both report every failure as OSError."""

import gc
import os
import shutil
import sys
import time
from _thread import start_new_thread
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from itertools import count
from pathlib import Path
from threading import Lock
from typing import Any, BinaryIO, ClassVar, NamedTuple, Protocol

from .files import replacing, sync, write_whole

KEY = "polder"
MOST_SAVE_BYTES = 16 * 1024 * 1024  # a century of Daily Seas fits
LOCK_TRIES, READ_TRIES, PAUSE = 50, 20, 0.005  # the last in seconds

Stored = str | bytes


class Found(NamedTuple):
    save: Stored | None
    strays: list[Stored]  # whole saves that other copies of the game wrote beside it, oldest first
    parts: list[Stored]  # what other copies have played since, each a small save of its own


class SavePlace(Protocol):
    def read(self) -> Found: ...

    def stamp(self) -> object:
        """Changes whenever the whole save is written, and is quick to get."""

    def spare(self) -> Stored | None:
        """The last good save, for when `read` gives a damaged one or none."""

    def write(self, text: str, hurried: bool = False) -> Stored | None:
        """Write the save atomically, and remove its own part and all else that `read` last found.

        Returns what `read` would now give, or None if the text had to be left as a stray.
        A `hurried` write is made while things move, and need not wait for the disk.
        """

    def write_part(self, text: str) -> None:
        """Write a part in place of the last that this wrote. It is always hurried."""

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

    A hurried write is in place at once, so it outlives the game's being killed. A thread then syncs
    it, and only then are the spare and the last part replaced, so that they outlive a power cut.
    """

    _finishing: ClassVar[Lock] = Lock()  # held until the last hurried write is complete

    @staticmethod
    def wait_for_disk() -> None:
        with SaveFile._finishing:
            pass

    def __init__(self, folder: Path) -> None:
        self.path, self._spare = folder / "save.json", folder / "save.spare.json"
        self._folder, self._lock = folder, folder / "save.lock"
        self._shut_out = False  # the lock could not be had when it was last tried
        self._has_spare = False  # one that this has written, and so is known to be whole
        self._own_strays: list[Path] = []
        self._own_parts: list[Path] = []
        self._others: list[Path] = []  # the strays and parts that were last read

    def read(self) -> Found:
        strays, parts = self._beside("waiting"), self._beside("part")
        self._others = strays + parts
        return Found(_read(self.path), _read_all(strays), _read_all(parts))

    def stamp(self) -> object:
        with suppress(FileNotFoundError):
            status = self.path.stat()
            return status.st_ino, status.st_mtime_ns, status.st_size
        return None

    def spare(self) -> bytes | None:
        return _read(self._spare)

    def write(self, text: str, hurried: bool = False) -> bytes | None:
        self.wait_for_disk()
        data = text.encode()
        if self._shut_out:
            stray = self._new_name("waiting")
            write_whole(stray, data)
            _remove(self._own_strays)
            self._own_strays = [stray]
            return None
        hurried &= self._has_spare and not (self._own_strays or self._others)
        self._replace(data, synced=not hurried)
        outdated = self._own_strays + self._own_parts + self._others
        self._own_strays, self._own_parts, self._others = [], [], []

        def finish() -> None:
            self._write_spare(data)
            _remove(outdated)

        if hurried:
            self._sync_later(self.path, then=finish)
        else:
            finish()
        return data

    def write_part(self, text: str) -> None:
        part, outdated = self._new_name("part"), self._own_parts
        try:
            part.write_bytes(text.encode())  # it needs no draft, as the last part is still there
        except OSError:
            _remove([part])
            raise
        self._own_parts = [part]
        self._sync_later(part, then=lambda: _remove(outdated))

    def _beside(self, kind: str) -> list[Path]:
        """The files of that kind that other copies of the game wrote, oldest first."""
        found = self._folder.glob(f"save.{kind}-*.json")
        return sorted({*found} - {*self._own_strays, *self._own_parts})

    def _new_name(self, kind: str) -> Path:
        return self.path.with_name(f"save.{kind}-{_unique()}.json")

    @staticmethod
    def _sync_later(path: Path, then: Callable[[], None]) -> None:
        """Pyxel's objects must be freed on the main thread, so the collector rests meanwhile."""
        earlier, own = SaveFile._finishing, Lock()
        own.acquire()
        SaveFile._finishing = own

        def finish() -> None:
            earlier.acquire()
            gc.disable()  # the earlier thread has just enabled it
            earlier.release()
            try:
                with suppress(OSError):  # another copy of the game may have taken it in
                    sync(path)
                then()
            finally:
                gc.enable()
                own.release()

        gc.disable()
        try:
            start_new_thread(finish, ())  # Thread.start would wait until the thread is running
        except RuntimeError:  # Python is exiting, and starts no more threads
            finish()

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
        if not self._folder.is_dir():
            self._folder.mkdir(parents=True, exist_ok=True)
        with self._lock.open("ab", buffering=0) as lock:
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


def _read_all(paths: list[Path]) -> list[Stored]:
    return [data for path in paths if (data := _read(path))]


def _remove(paths: list[Path]) -> None:
    for path in paths:
        with suppress(OSError):  # all that it holds is in the save, so it does no harm
            path.unlink()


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

    SPARE, PART, STAMP = f"{KEY}.spare-", f"{KEY}.part-", f"{KEY}.stamp"

    def __init__(self, window: Any) -> None:
        self._window = window
        self._asked_to_keep = False
        self._spares: dict[str, str] = {}  # as they were last seen, by key
        self._parts: dict[str, str] = {}  # and other tabs' parts
        self._own_part = self.PART

    def read(self) -> Found:
        keys: list[str] = []
        while (key := self._call("key", len(keys))) is not None:
            keys.append(key)
        keys = sorted({*keys} - {self._own_part})
        self._spares, self._parts = (
            {key: self._call("getItem", key) or "" for key in keys if key.startswith(kind)}
            for kind in (self.SPARE, self.PART)
        )
        save = self._call("getItem", KEY)
        strays: list[Stored] = [text for text in self._spares.values() if text != save]
        return Found(save, strays, [*self._parts.values()])

    def stamp(self) -> object:
        return self._call("getItem", self.STAMP)

    def spare(self) -> str | None:
        return next(reversed(self._spares.values()), None)

    def write(self, text: str, hurried: bool = False) -> str:
        """Write the save and a spare.

        Old spares and parts are removed first, to make room and so that no tab mistakes a spare
        for a stray. They are put back if the save cannot be written.
        """
        own = self._call("getItem", self._own_part)
        beside = self._parts | ({self._own_part: own} if own else {}) | self._spares
        for key in beside:
            self._call("removeItem", key)
        try:
            self._set(KEY, text)
            beside = {self.STAMP: _unique(), self.SPARE + _unique(): text}
        finally:
            for key, value in beside.items():
                with suppress(OSError):  # the save matters more than its spare
                    self._call("setItem", key, value)
        return text

    def write_part(self, text: str) -> None:
        """Each has a new key, so a tab that removes the part that it read removes no later one."""
        key = self.PART + _unique()
        self._set(key, text)
        self._call("removeItem", self._own_part)
        self._own_part = key

    def set_aside(self) -> str:
        names = (f"{KEY}.damaged-{number}" for number in count(1))
        name = next(name for name in names if self._call("getItem", name) is None)
        self._call("setItem", name, self._call("getItem", KEY))
        return name

    def locked(self) -> AbstractContextManager[None]:
        return nullcontext()

    def _set(self, key: str, text: str) -> None:
        self._call("setItem", key, text)
        if not self._asked_to_keep:  # not before, since Firefox puts the question to the player
            self._asked_to_keep = True
            self._window.polderPage.keepStorage()

    def _call(self, method: str, *arguments: object) -> str | None:
        try:
            answer = getattr(self._window.localStorage, method)(*arguments)
        except Exception as error:  # JavaScript's errors have no class outside Pyodide
            raise OSError("the browser's storage is blocked or full") from error
        return answer if isinstance(answer, str) else None
