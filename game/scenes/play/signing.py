"""Asking for the initials of a saved score. They are saved as they are typed."""

from dataclasses import replace

from ...modes import Table
from ...storage import Save, Score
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
            self._sign(self._initials.name)
        return done

    def draw(self) -> None:
        parts = self._parts()
        layout.dialog(parts, layout.box_for(parts, self._within))

    def _parts(self) -> list[Part]:
        return self._heading + self._initials.parts()

    def _sign(self, name: str) -> None:
        table, played, last = self._table, self._played, self._last

        def sign(save: Save) -> None:
            save.initials, save.last_table = name or last, table.key
            scores = save.scores.get(table, [])
            scores[:] = [replace(s, initials=name) if s.played == played else s for s in scores]

        self._store.change(sign, key=("initials", played))
