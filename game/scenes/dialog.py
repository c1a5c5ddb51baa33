"""A menu in a panel that is sized to what it holds."""

from abc import abstractmethod

from ..palette.roles import SAND
from ..view import layout
from ..view.layout import Box, Part
from .menu import Layout, room_for
from .stage import MenuScene


class Dialog(MenuScene):
    edge = SAND

    @abstractmethod
    def above(self) -> list[Part]:
        """What stands over the menu."""

    def below(self) -> list[Part]:
        return []

    def place(self, box: Box) -> Box:
        """Where the panel goes, given where it would be in the middle of the field."""
        return box

    @property
    def layout(self) -> Layout:
        _, box, rows = self._measure()
        return Layout.within(box.inset(layout.PAD)._replace(y=rows))

    def draw_dialog(self) -> None:
        parts, box, _ = self._measure()
        layout.dialog(parts, box, self.edge)
        self.menu.draw()

    def _measure(self) -> tuple[list[Part], Box, int]:
        """All that the panel holds, its box, and the top of the menu."""
        above = self.above()
        parts = [*above, room_for(self.items()), *self.below()]
        box = self.place(layout.box_for(parts))
        return parts, box, box.y + layout.PAD + sum(part.height for part in above)
