"""The offer to fit a palette whose colours clash."""

from collections.abc import Sequence
from pathlib import Path

import pyxel

from ..palette.legibility import clashes
from ..palette.roles import GOLD
from ..ui import layout
from ..ui.focus import Target
from ..ui.layout import Part
from .dialog import Dialog
from .stage import Stage

MOST_LISTED = 3


def offer_fit(stage: Stage) -> None:
    """Ask, if a palette has just arrived that would be better fitted."""
    fitted, stage.live.offered_fit = stage.live.offered_fit, None
    if fitted:
        stage.scene.interrupt()
        stage.open(FitOffer(stage, fitted))


class FitOffer(Dialog):
    """The screen wears the colours of the answer that has the focus."""

    edge = GOLD
    is_overlay = opens_deaf = True

    def __init__(self, stage: Stage, fitted: list[int]) -> None:
        super().__init__(stage)
        self._fitted, self._under = fitted, stage.scene
        self._clashes = clashes(stage.live.colours)
        stage.notices.withdraw(self._clashes[0])

    def above(self) -> list[Part]:
        listed, others = self._clashes[:MOST_LISTED], len(self._clashes) - MOST_LISTED
        lines = [*listed, f"and {others} more"] if others > 0 else listed
        return [
            layout.title("This palette clashes", GOLD),
            *map(layout.centred, lines),
            Part(layout.WIDEST, layout.GAP),
        ]

    def items(self) -> list[Target]:
        return [
            Target("fit", "Fit its colours", self._accept),
            Target("keep", "Keep it as it is", self.back),
        ]

    def draw(self) -> None:
        wear(self._fitted if self.menu.target.id == "fit" else self.stage.live.colours)
        self._under.draw()
        self.draw_dialog()

    def paste(self, words: str) -> None:
        self.back()
        self._under.paste(words)

    def drop(self, path: Path) -> None:
        self.back()
        self._under.drop(path)

    def _accept(self) -> None:
        self.stage.live.use_fit(self._fitted)
        self.back()

    def back(self) -> None:
        wear(self.stage.live.colours)
        super().back()


def wear(colours: Sequence[int]) -> None:
    for role, colour in enumerate(colours):
        pyxel.colors[role] = colour
