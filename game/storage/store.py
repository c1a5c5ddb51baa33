"""Keeping the save safe: from damage, from a later release's format, and from another copy."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ..system.files import reason
from ..system.save_places import SavePlace
from .save import NewerSaveError, Save


class Store:
    """Never raises. What goes wrong is told to `notify`, and play goes on from memory."""

    def __init__(self, save_place: SavePlace, notify: Callable[[str], None]) -> None:
        self.save = Save()
        self.notify = notify
        self._save_place = save_place
        self._unwritten: list[Callable[[Save], object]] = []
        self._gathering = False
        self.refresh()

    def refresh(self) -> None:
        """Pick up what other copies of the game have saved."""
        try:
            self._load()
        except (ValueError, NewerSaveError):
            self._sync()
        except OSError as error:
            self.notify(f"Saved scores cannot be read: {reason(error)}.")

    def change(self, change: Callable[[Save], object]) -> None:
        """`change` is applied to the newest save, perhaps twice, so it must not mind that."""
        change(self.save)
        self._unwritten.append(change)
        if not self._gathering:
            self._sync()

    @contextmanager
    def together(self) -> Iterator[None]:
        """The changes made within are written once, as it ends."""
        self._gathering, before = True, len(self._unwritten)
        try:
            yield
        finally:
            self._gathering = False
            if len(self._unwritten) > before:
                self._sync()

    def _sync(self) -> None:
        try:
            with self._save_place.locked():
                try:
                    self._load()
                except ValueError:
                    self.notify(
                        f"The saved file was damaged. It is kept as {self._save_place.set_aside()}"
                    )
                if self._unwritten:
                    self._save_place.write(self.save.to_json())
                    self._unwritten.clear()
        except NewerSaveError:
            self.notify("The saved file is from a newer Polder. It is untouched; nothing is saved.")
        except OSError as error:
            self.notify(f"Cannot save: {reason(error)}. Scores last until you leave.")

    def _load(self) -> None:
        text = self._save_place.read()
        if text is not None:
            self.save = Save.from_json(text)
            for change in self._unwritten:
                change(self.save)
