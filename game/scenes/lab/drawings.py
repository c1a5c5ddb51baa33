"""The player's own map in the Lab. It is saved after each stroke, and strokes can be undone."""

from ...fill import Grid, MapError, format_map, parse_map
from ...storage import Store
from ...workshop.history import History


class Drawings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._history = History(store.save.drawing)  # as text
        self._drawn_on = ""

    @property
    def latest(self) -> Grid | None:
        try:
            return parse_map(self._history.now)
        except MapError:  # there may be none
            return None

    def begin_on(self, grid: Grid) -> None:
        """The map that the next stroke will be drawn on."""
        self._drawn_on = _as_text(grid)

    def keep(self, grid: Grid) -> None:
        """The map that was drawn on is a step to undo to, and so is any drawing before that."""
        for drawing in (self._drawn_on, _as_text(grid)):
            self._drawn_on = self._history.now = drawing
            self._history.commit()
        self._save()

    def undo(self) -> None:
        self._history.undo()
        if not self._history.now:
            self._history.redo()
        self._save()

    def _save(self) -> None:
        drawing = self._history.now
        self._store.change(lambda save: setattr(save, "drawing", drawing))


def _as_text(grid: Grid) -> str:
    return "\n".join(format_map(grid))
