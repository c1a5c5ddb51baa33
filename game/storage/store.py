"""Keeping the save safe: from damage, from a later release's format, and from another copy."""

from collections.abc import Callable, Hashable

from ..system.files import reason
from ..system.save_places import SavePlace
from .save import Save
from .save_format import DamagedSaveError, NewerSaveError, from_json, to_json


class Store:
    """Never raises. What goes wrong is told to `notify`, and play goes on from memory."""

    def __init__(self, place: SavePlace, notify: Callable[[str], None]) -> None:
        self.save = Save()
        self._place, self._notify = place, notify
        self._unwritten: dict[Hashable, Callable[[Save], object]] = {}
        self._known: str | bytes | None = None  # what `save` was last read from, or written as
        self._trouble = ""  # the last complaint, which is not made again while it holds
        self.refresh()

    @property
    def is_sound(self) -> bool:
        """`save` is what is stored."""
        return not self._trouble

    def refresh(self) -> None:
        """Pick up what other copies of the game have saved."""
        try:
            self._load()
        except (DamagedSaveError, NewerSaveError):
            self._sync()
        except OSError as error:
            self._complain(f"Saved scores cannot be read: {reason(error)}.")

    def change(self, change: Callable[[Save], object], key: Hashable = None) -> None:
        """`change` is applied to the newest save, perhaps twice, so it must not mind that.

        It takes the place of any change with the same `key` that could not be written.
        """
        change(self.save)
        self._unwritten[key or change] = change
        self._sync()

    def _sync(self) -> None:
        try:
            with self._place.locked():
                mended = self._load_or_mend()
                if self._unwritten or mended:
                    self._known = self._place.write(to_json(self.save))
                    self._unwritten.clear()
            self._trouble = ""
        except NewerSaveError:
            self._complain(
                "The saved file is from a newer Polder. It is untouched; nothing is saved."
            )
        except OSError as error:
            self._complain(f"Cannot save: {reason(error)}. Scores last until you leave.")

    def _load_or_mend(self) -> bool:
        try:
            self._load()
        except DamagedSaveError as damage:
            if damage.rest:
                self._use(damage.rest)
            what = "Part of the saved file" if damage.rest else "The saved file"
            self._notify(f"{what} was damaged. It is kept as {self._place.set_aside()}")
            return True
        return False

    def _load(self) -> None:
        text = self._place.read()
        if text is not None and text != self._known:
            self._use(from_json(text))
            self._known = text

    def _use(self, save: Save) -> None:
        self.save = save
        for change in self._unwritten.values():
            change(save)

    def _complain(self, trouble: str) -> None:
        if trouble != self._trouble:
            self._trouble = trouble
            self._notify(trouble)
