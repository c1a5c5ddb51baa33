"""The palette being edited, and when it may take the place of the player's own."""

from collections.abc import Sequence

from ...palette import find_colours, load_palette, to_colours
from ...settings.live import LiveSettings
from ...storage import Save, Store
from ...workshop.history import History


class PaletteDraft:
    """A change is saved at once as the palette in use, so that a closed window loses nothing.

    It becomes the player's own unasked only if they had none.
    """

    def __init__(self, store: Store, live: LiveSettings) -> None:
        self._store, self._live = store, live
        self._opened = self._own()
        self._begun_here = ""  # the player's own, while it is only this visit's work
        self._in_use = live.colours
        self.history = History(tuple(load_palette(self._opened) if self._opened else live.colours))
        self._first = self._saved = self.history.now

    @property
    def colours(self) -> tuple[int, ...]:
        return self.history.now

    @property
    def changed_elsewhere(self) -> bool:
        return self._own() not in (self._opened, self._begun_here)

    @property
    def needs_asking(self) -> bool:
        """Whether there is work here that is not yet the player's own."""
        touched = self.colours != self._first or bool(self._begun_here)
        return touched and self._own() != to_colours(self.colours)

    def paint(self, changes: dict[int, int]) -> None:
        self.history.now = tuple(changes.get(role, old) for role, old in enumerate(self.colours))

    def start_from(self, colours: Sequence[int]) -> None:
        self.history.commit()
        self.history.now = tuple(colours)
        self.history.commit()
        self._opened, self._begun_here = self._begun_here or self._opened, ""

    def follow_drop(self) -> None:
        """A palette that is dropped, pasted or saved again meanwhile is one to start from."""
        if self._live.colours is not self._in_use:
            self._in_use = self._live.colours
            self.start_from(self._in_use)
            self._saved = self.colours

    def save(self) -> None:
        if self.colours == self._saved:
            return
        self._saved, new, old = self.colours, to_colours(self.colours), self._begun_here
        self._use(new)

        def keep_if_free(save: Save) -> None:
            if (find_colours(save.palette) or "") in ("", old):
                save.palette = new

        if not self._opened:
            self._store.change(keep_if_free)
            self._begun_here = new if self._own() == new else old

    def replace_own(self) -> None:
        new = to_colours(self.colours)
        self._store.change(lambda save: setattr(save, "palette", new))
        self._use(new)

    def discard(self) -> None:
        self._use(self._own() or to_colours(self._first))

    def _use(self, palette: str) -> None:
        self._live.choose({"palette": palette})
        self._in_use = self._live.colours

    def _own(self) -> str:
        self._store.refresh()
        return find_colours(self._store.save.palette) or ""
