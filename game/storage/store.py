"""Keeping the save safe: from damage, from a later release's format, and from another copy."""

from collections.abc import Callable, Hashable

from ..system.files import reason
from ..system.save_places import SavePlace, Stored
from .merge_rules import merge
from .save import Save
from .save_format import DamagedSaveError, NewerSaveError, from_json, is_too_large, to_json


class Store:
    """Never raises. What goes wrong is told to `notify`, and play goes on from memory."""

    def __init__(self, place: SavePlace, notify: Callable[[str], None]) -> None:
        self.save = Save()
        self._place, self._notify = place, notify
        self._unwritten: dict[Hashable, Callable[[Save], object]] = {}
        self._known: object = None  # the text and the strays that `save` was last made from
        self._trouble = ""  # the last complaint, which is not made again while it holds
        self.refresh()

    @property
    def is_sound(self) -> bool:
        """Whether `save` matches what is stored, with no read or write having failed."""
        return not self._trouble

    def refresh(self) -> None:
        """Pick up what other copies of the game have saved."""
        try:
            self._load()
        except (DamagedSaveError, NewerSaveError):
            self._sync()
        except OSError as error:
            self._complain(f"Saved scores cannot be read: {reason(error)}.")

    def change(
        self, change: Callable[[Save], object], key: Hashable = None, hurried: bool = False
    ) -> None:
        """Apply `change` to the newest save and write it. It may run twice, so it must be
        idempotent.

        It takes the place of any change with the same `key` that could not be written.
        A `hurried` change is made while things move, and does not wait for the disk.
        """
        change(self.save)
        self._unwritten[key or change] = change
        self._sync(hurried)

    def _sync(self, hurried: bool = False) -> None:
        try:
            with self._place.locked():
                self._load_or_mend()
                if self._unwritten:
                    self._write(hurried)
            self._trouble = ""
        except NewerSaveError:
            self._complain(
                "The saved file is from a newer Polder. It is untouched; nothing is saved."
            )
        except OSError as error:
            self._complain(f"Cannot save: {reason(error)}. Scores last until you leave.")

    def _write(self, hurried: bool) -> None:
        text = to_json(self.save)
        if is_too_large(text):
            raise OSError("the save would be too large to read back")
        if stored := self._place.write(text, hurried):
            self._known = stored, []
            self._unwritten.clear()

    def _load_or_mend(self) -> None:
        try:
            self._load()
        except DamagedSaveError as damage:
            self._mend(damage.rest)

    def _load(self) -> None:
        text, strays = stored = self._place.read(), self._place.strays()
        if stored != self._known and (text is not None or strays):
            save = self.save if text is None else from_json(text)
            self._use(_merged(*map(_readable, reversed(strays)), save))
            self._known = stored

    def _mend(self, rest: Save | None) -> None:
        """Rebuild a damaged save from its spare and from the parts that can still be read."""
        _, strays = stored = self._place.read(), self._place.strays()
        spare = _readable(self._place.spare())
        self._use(_merged(*map(_readable, reversed(strays)), rest, spare or rest or self.save))
        what = "Part of the saved file" if rest else "The saved file"
        outcome = ", so its spare is used" if spare else ""
        self._notify(f"{what} was damaged{outcome}. It is kept as {self._place.set_aside()}")
        self._known = stored
        self._unwritten["mended"] = lambda save: None

    def _use(self, save: Save) -> None:
        self.save = save
        for change in self._unwritten.values():
            change(save)

    def _complain(self, trouble: str) -> None:
        if trouble != self._trouble:
            self._trouble = trouble
            self._notify(trouble)


def _readable(text: Stored | None) -> Save | None:
    """Raises NewerSaveError."""
    try:
        return None if text is None else from_json(text)
    except DamagedSaveError as damage:
        return damage.rest


def _merged(*saves: Save | None) -> Save:
    """Where there is room for only one choice, that of the first save is kept."""
    first, *others = filter(None, saves)
    for other in others:
        if other != first:
            merge(first, other)
    return first
