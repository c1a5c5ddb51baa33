"""A menu in a panel that is sized to what it holds."""

from abc import abstractmethod

from ..palette.roles import SAND
from ..ui import layout
from ..ui.layout import FIELD, FINGER, Box, Part
from ..ui.menu import BIG_ROW, Layout, room_for
from .stage import MenuScene


class Dialog(MenuScene):
    edge = SAND
    has_back = False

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
        return self._measure()[2]

    def draw_dialog(self) -> None:
        parts, box, _ = self._measure()
        layout.dialog(parts, box, self.edge)
        self.menu.draw()

    def _measure(self) -> tuple[list[Part], Box, Layout]:
        """All that the panel holds, its box, and its rows: a finger high, if the field has room."""
        above, items, below = self.above(), self.items(), self.below()
        spare = FIELD.inset(layout.PAD).height - sum(part.height for part in (*above, *below))
        pitch = max(BIG_ROW, min(spare // len(items), FINGER))
        parts = [*above, room_for(items, pitch), *below]
        box = self.place(layout.box_for(parts))
        rows = box.inset(layout.PAD).split_top(sum(part.height for part in above))[1]
        return parts, box, Layout.within(rows, pitch)
