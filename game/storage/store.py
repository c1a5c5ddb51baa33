"""Keeping the save safe: from damage, from a later release's format, and from another copy."""

from collections.abc import Callable, Hashable

from ..system.files import reason
from ..system.save_places import Found, SavePlace, Stored
from .merge_rules import merge
from .save import Save
from .save_format import DamagedSaveError, NewerSaveError, from_json, is_too_large, to_json

SAVED_AFTER_ALL = "Everything is saved now"


class Store:
    """Never raises. What goes wrong is told to `notify`, and play goes on from memory."""

    def __init__(self, place: SavePlace, notify: Callable[[str], None]) -> None:
        self.save = Save()
        self._place, self._notify = place, notify
        self._unwritten: dict[Hashable, Callable[[Save], object]] = {}  # since the last whole write
        self._whole_due = False  # one of those cannot be written apart
        self._known: Found | None = None  # what `save` was last made from
        self._stamp: object = None  # the place's, at that time
        self._trouble = ""  # the last complaint, which is not made again while it holds
        self.refresh()

    @property
    def is_sound(self) -> bool:
        """Whether `save` matches what is stored, with no read or write having failed."""
        return not self._trouble

    @property
    def unsaved(self) -> bool:
        """Whether a change is held only in memory, because it could not be written."""
        return bool(self._trouble and self._unwritten)

    def refresh(self) -> None:
        """Pick up what other copies of the game have saved."""
        try:
            self._load()
        except (DamagedSaveError, NewerSaveError):
            self._sync()
        except OSError as error:
            self._complain(f"Saved scores cannot be read: {reason(error)}.")

    def change(
        self,
        change: Callable[[Save], object],
        key: Hashable = None,
        hurried: bool = False,
        apart: bool = False,
    ) -> None:
        """Apply `change` to the newest save and write it. It may run twice, so it must be
        idempotent.

        It takes the place of any change with the same `key` that is not yet in the whole save.
        A `hurried` change is made while things move, and does not wait for the disk.
        One that is written `apart` costs the same however large the save is. It is applied to an
        empty save, which is merged in at each read, so it can add things but take none away.
        """
        change(self.save)
        self._unwritten.pop(key, None)  # the newest is applied last
        self._unwritten[key or change] = change
        self._whole_due |= not apart
        self._sync(hurried)

    def retry(self) -> None:
        """Try again to write whatever is unsaved."""
        if self.unsaved:
            self._sync()

    def _sync(self, hurried: bool = False) -> None:
        try:
            with self._place.locked():
                if self._whole_due or not self._unwritten or self._place.stamp() != self._stamp:
                    self._load_or_mend()
                if self._whole_due:
                    self._write_whole(hurried)
                elif self._unwritten:
                    self._place.write_part(to_json(self._changed(Save())))
        except NewerSaveError:
            self._complain(
                "The saved file is from a newer Polder. It is untouched; nothing is saved."
            )
        except OSError as error:
            self._complain(f"Cannot save: {reason(error)}. A ! shows until all is saved.")
        else:
            if self._trouble:
                self._trouble = ""
                self._notify(SAVED_AFTER_ALL)

    def _write_whole(self, hurried: bool) -> None:
        text = to_json(self.save)
        if is_too_large(text):
            raise OSError("the save would be too large to read back")
        if stored := self._place.write(text, hurried):
            self._known, self._stamp = Found(stored, [], []), self._place.stamp()
            self._unwritten, self._whole_due = {}, False

    def _load_or_mend(self) -> None:
        try:
            self._load()
        except DamagedSaveError as damage:
            self._mend(damage.rest)

    def _load(self) -> None:
        stamp, found = self._place.stamp(), self._place.read()
        if found != self._known:
            if found.save is None and _readable(self._place.spare()):
                raise DamagedSaveError
            self._use(found, self.save if found.save is None else from_json(found.save))
            self._known = found
        self._stamp = stamp

    def _mend(self, rest: Save | None) -> None:
        """Rebuild a damaged or missing save from its spare and from what can still be read."""
        found, spare = self._place.read(), _readable(self._place.spare())
        self._use(found, rest, spare or rest or self.save)
        what = "Part of the saved file" if rest else "The saved file"
        outcome = ", so its spare is used" if spare else ""
        if found.save is None:
            self._notify(f"{what} was missing{outcome}")
        else:
            self._notify(f"{what} was damaged{outcome}. It is kept as {self._place.set_aside()}")
        self._known, self._whole_due = found, True

    def _use(self, found: Found, *saves: Save | None) -> None:
        """Where there is room for only one choice, that of the newest stray is kept."""
        strays, parts = map(_readable, reversed(found.strays)), map(_readable, found.parts)
        save, *others = filter(None, (*strays, *saves, *parts))
        for other in others:
            if other != save:
                merge(save, other)
        self.save = self._changed(save)

    def _changed(self, save: Save) -> Save:
        for change in self._unwritten.values():
            change(save)
        return save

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
