"""The Lab's list of maps: stock ones, given ones, and the player's drawings."""

from collections.abc import Container
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from ...fill import Grid, MapError, format_map, parse_map
from ...storage import Store
from ...storage.edit import Edit, new_key
from ...storage.save import OWN
from ...system.history import History
from ..shapes import SHAPES, make_shape

SHAPE_SIZE = 41, 27
FIRST = "midgame"


class Drawing(NamedTuple):
    history: History[str]
    edit: Edit
    blank: str = ""  # the map that it was begun on; undone as far as that, it is not saved

    @property
    def text(self) -> str:
        return "" if self.history.now == self.blank else self.history.now


class Drawings:
    """A stroke on a stock or given map begins a drawing, and each stroke is saved."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._given: dict[str, Grid] = {}
        self._own: dict[str, Drawing] = {}
        self.open(FIRST)

    @property
    def is_own(self) -> bool:
        return self.name in self._own

    def names(self) -> list[str]:
        self._catch_up()
        return [*SHAPES, *self._given, *self._own]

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
        if drawn != before:
            if not self.is_own:
                self._begin(blank=before)
            history = self._own[self.name].history
            history.now = drawn
            history.commit()
            self._save()

    def retrace(self, redo: bool) -> bool:
        """Undo or redo a stroke of the open map alone. Tell whether there was one."""
        if not self.is_own:
            return False
        history = self._own[self.name].history
        before = history.now
        (history.redo if redo else history.undo)()
        self.open(self.name)
        self._save()
        return history.now != before

    def keep(self) -> None:
        """Save a stock or given map as it is."""
        self._begin()
        self._save()

    def delete(self) -> None:
        self._own.pop(self.name).edit.write("")
        self.open(FIRST)

    def _begin(self, blank: str = "") -> None:
        self._catch_up()
        self.name = self._list(new_key(), blank or _as_text(self.grid), blank)

    def _list(self, key: str, text: str, blank: str = "", saved: str = "") -> str:
        name = _unused(OWN, {*self._given, *self._own})
        edit = Edit(self._store, lambda save: save.drawings, key, saved)
        self._own[name] = Drawing(History(text), edit, blank)
        return name

    def _read(self, name: str) -> Grid:
        if name in self._own:
            return parse_map(self._own[name].history.now)
        return self._given[name].copy() if name in self._given else make_shape(name, *SHAPE_SIZE)

    def _save(self) -> None:
        drawing = self._own[self.name]
        drawing.edit.write(drawing.text)

    def _catch_up(self) -> None:
        """With what other windows have saved. The drawing that is open here is not taken away."""
        self._store.refresh()
        saved = self._store.save.drawings.texts()
        self._own = {
            name: drawing
            for name, drawing in self._own.items()
            if name == self.name or drawing.text in ("", *saved.values())
        }
        for key in sorted(saved, key=lambda key: (key != OWN, key)):
            text = saved[key]
            if all(text != drawing.text for drawing in self._own.values()):
                with suppress(MapError):  # a damaged one stays in the save
                    parse_map(text)
                    self._list(key, text, saved=text)


def _unused(name: str, taken: Container[str]) -> str:
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(name for name in names if name not in taken)


def _as_text(grid: Grid) -> str:
    return "\n".join(format_map(grid))
