"""The palette being edited, and when it may take the place of the player's own."""

from collections.abc import Sequence

from ..palette import find_colours, load_palette, to_colours
from ..settings.live import LiveSettings
from ..storage import Store
from ..storage.own_palette import edit_palette, unanswered
from ..storage.save import DRAFT, OWN
from ..system.history import History


class PaletteDraft:
    """A change is saved at once as the palette in use, so that a closed window loses nothing.

    It becomes the player's own unasked only if they had none. Otherwise it is saved beside their
    own, and the editor opens on it until they have kept it or given it up. So it does on a palette
    that another window or a merged save made meanwhile.
    """

    def __init__(self, store: Store, live: LiveSettings) -> None:
        self._store, self._live = store, live
        self._opened = self._own()
        self._begun_here = ""  # the player's own, if it was first made on this visit
        self._in_use = live.colours
        self.history = History(tuple(load_palette(self._opened) if self._opened else live.colours))
        self._first = self.history.now
        key, waiting = self._unanswered()
        self._draft, self._first_own = edit_palette(store, key, waiting), edit_palette(store, OWN)
        if colours := find_colours(waiting):
            self.start_from(load_palette(colours))
        self._saved = self.colours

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
        """If a palette has been dropped, pasted or saved again meanwhile, start from it."""
        if self._live.colours is not self._in_use:
            self._in_use = self._live.colours
            self.start_from(self._in_use)
            self._saved = self.colours

    def save(self) -> None:
        if self.colours == self._saved:
            return
        self._saved, new = self.colours, to_colours(self.colours)
        self._use(new)
        if not self._opened and self._own() in ("", self._begun_here):
            self._first_own.write(new)
            self._begun_here = new
        self._draft.write("" if self._own() == new else new)

    def replace_own(self) -> None:
        new = to_colours(self.colours)
        self._store.refresh()
        edit_palette(self._store, OWN, self._store.save.palette).write(new)
        self._draft.write("")
        self._use(new)

    def discard(self) -> None:
        """Another palette that has been chosen since the last change stays in use."""
        self._draft.write("")
        if tuple(self._live.colours) == self.colours:
            self._use(self._own() or to_colours(self._first))

    def _unanswered(self) -> tuple[str, str]:
        """The key and the text of the latest palette that waits for an answer, or of a new one."""
        for key, text in unanswered(self._store).items():
            if find_colours(text) not in (None, self._opened):
                return key, text
        return DRAFT, ""

    def _use(self, palette: str) -> None:
        self._live.choose({"palette": palette})
        self._in_use = self._live.colours

    def _own(self) -> str:
        self._store.refresh()
        return find_colours(self._store.save.palette) or ""
