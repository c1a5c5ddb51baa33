"""The Lab's list of maps: stock and given ones, the player's saved drawing, and sketches."""

from collections.abc import Callable, Container
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from ...fill import Grid, MapError, format_map, parse_map
from ...storage import Save, Store
from ...system.history import History
from ..shapes import SHAPES, make_shape

SHAPE_SIZE = 41, 27
FIRST, OWN, SKETCH = "midgame", "your own", "sketch"
CLASH = "Another window has changed your drawing, so this one is now a sketch"


@dataclass
class Sheet:
    """A map that has been drawn on, as text."""

    history: History[str]
    spare: str = ""  # as this, it is no loss: it is the map that was drawn on, or one given up

    @property
    def work(self) -> str:
        return "" if self.history.now == self.spare else self.history.now


class Drawings:
    """A stroke on a stock or given map goes on a copy, which is saved only if nothing else is."""

    def __init__(self, store: Store, notify: Callable[[str], None]) -> None:
        self._store, self._notify = store, notify
        self._given: dict[str, Grid] = {}
        self._sheets: dict[str, Sheet] = {}
        self._saved = ""  # as this window last read or wrote it
        self.open(FIRST)

    @property
    def on_sketch(self) -> bool:
        return self.name in self._sheets and self.name != OWN

    @property
    def unsaved(self) -> list[str]:
        return [name for name, sheet in self._sheets.items() if sheet.work and name != OWN]

    def names(self) -> list[str]:
        self._catch_up()
        return [*SHAPES, *self._given, *self._sheets]

    def has_own(self) -> bool:
        self._catch_up()
        return bool(self._saved)

    def open(self, name: str) -> None:
        self.name, self.grid = name, self._read(name)

    def add(self, name: str, grid: Grid) -> None:
        """A map from a link or a file. It stays in the list, and is there only once."""
        same = (known for known, given in self._given.items() if given == grid)
        name = next(same, None) or _unused(name, {*self.names(), OWN})
        self._given[name] = grid
        self.open(name)

    def end_stroke(self) -> None:
        drawn, before = _as_text(self.grid), _as_text(self._read(self.name))
        if drawn == before:
            return
        if self.name not in self._sheets:
            self.name = self._sketch_name() if self.has_own() else OWN
            self._sheets[self.name] = Sheet(History(before), spare=before)
        history = self._sheets[self.name].history
        history.now = drawn
        history.commit()
        self._save()

    def retrace(self, redo: bool) -> bool:
        """Undo or redo a stroke of the open map alone. Tell whether there was one."""
        if not (sheet := self._sheets.get(self.name)):
            return False
        history, before = sheet.history, sheet.history.now
        (history.redo if redo else history.undo)()
        if history.now == before:
            return False
        self.open(self.name)
        self._save()
        return True

    def make_own(self) -> None:
        """Save the open map. The drawing that it replaces is a sketch until the Lab is left."""
        sheet = self._sheets.pop(self.name, None) or Sheet(History(_as_text(self.grid)))
        if old := self._sheets.pop(OWN, None):
            old.spare = old.history.now
            self._sheets[self._sketch_name()] = old
        self.name, self._sheets[OWN], sheet.spare = OWN, sheet, ""
        self._save()

    def _read(self, name: str) -> Grid:
        if name in self._sheets:
            return parse_map(self._sheets[name].history.now)
        return self._given[name].copy() if name in self._given else make_shape(name, *SHAPE_SIZE)

    def _save(self) -> None:
        if self.name != OWN:
            return
        known, drawing = self._saved, self._sheets[OWN].work

        def replace_if_unchanged(save: Save) -> None:
            if save.drawing == known:
                save.drawing = drawing

        self._store.change(replace_if_unchanged)
        if self._store.save.drawing == drawing:
            self._saved = drawing
        else:
            self._catch_up()

    def _catch_up(self) -> None:
        """With what another window has saved. A drawing that is open here is not taken away."""
        self._store.refresh()
        if self._saved == self._store.save.drawing:
            return
        self._saved, old = self._store.save.drawing, self._sheets.pop(OWN, None)
        if old and self.name == OWN:
            self.name = self._sketch_name()
            self._sheets[self.name] = old
            self._notify(CLASH)
        with suppress(MapError):  # there may be none
            self._sheets[OWN] = Sheet(History(_as_text(parse_map(self._saved))))

    def _sketch_name(self) -> str:
        return _unused(SKETCH, {*self._given, *self._sheets})


def _unused(name: str, taken: Container[str]) -> str:
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(name for name in names if name not in taken)


def _as_text(grid: Grid) -> str:
    return "\n".join(format_map(grid))
