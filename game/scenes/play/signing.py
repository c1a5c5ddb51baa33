"""Asking for the initials of a saved score. They are saved as they are typed."""

from dataclasses import replace

from ...modes import Table
from ...storage import Save, Score, Store
from ...storage.autosave import Autosave
from ...ui import layout
from ...ui.focus import Focus
from ...ui.layout import FIELD, PAD, Box, Part
from ..stage import Stage
from .initials import Initials

FIRST_INITIALS = "PIP"


class Signing:
    """`heading` stands over the dials. Until the player gives a name the score stays unsigned."""

    def __init__(
        self, stage: Stage, table: Table, score: Score, heading: list[Part], within: Box = FIELD
    ) -> None:
        self._within = within
        self._store, self._table, self._played = stage.store, table, score.played
        self._heading, self._last = heading, stage.store.save.initials
        self._initials = Initials(stage.controls, stage.audio, self._last or FIRST_INITIALS)

    @property
    def focus(self) -> Focus:
        return self._initials.focus(self._dials)

    @property
    def _dials(self) -> Box:
        parts = self._parts()
        return layout.places(parts, layout.box_for(parts, self._within).inset(PAD))[
            len(self._heading)
        ]

    def update(self) -> bool:
        """Tell whether the player has finished."""
        before = self._initials.name
        done = self._initials.update(self._dials)
        if self._initials.name != before:
            sign(self._store, self._table, self._played, self._initials.name, self._last)
        return done

    def draw(self) -> None:
        parts = self._parts()
        layout.dialog(parts, layout.box_for(parts, self._within))

    def _parts(self) -> list[Part]:
        return self._heading + self._initials.parts()


def sign(store: Store, table: Table, played: str, name: str, last: str = "") -> None:
    """With no `name` the score is unsigned, and the `last` initials are offered next time."""

    def write(save: Save) -> None:
        save.initials, save.last_table = name or last, table.key
        scores = save.scores.get(table, [])
        scores[:] = [replace(s, initials=name) if s.played == played else s for s in scores]

    store.change(write, key=("initials", played))


def sign_as_before(store: Store, autosave: Autosave) -> None:
    """With the last initials, for a player who wants to try again at once."""
    if autosave.rank and store.save.initials:
        sign(store, autosave.table, autosave.score.played, store.save.initials)
