"""The pause's rows for the stack and the palette, in a bar that leaves all the field in sight."""

import pyxel

from ...fill.stack import SEED_BYTES
from ...modes import Playthrough
from ...palette.roles import DEEP, INK
from ...rules.tuning import Tuning
from ...rules.units import Direction
from ...screen import FIELD_HEIGHT
from ...settings.table import TABLE
from ...ui import layout
from ...ui.focus import Target
from ...ui.layout import GAP
from ...ui.menu import Menu, as_row, draw_big, draw_row, neighbour
from ..menus.look_options import LookOptions
from ..replay import Replay, field_to_show, need_in_words
from ..stage import Stage

BAR = layout.SCREEN.split_top(FIELD_HEIGHT)[1]
STACK, PALETTE = BAR.inset(layout.BACK_TARGET.width, 0).columns(2, 2 * GAP)


def own_pump_in_words(game: Playthrough) -> str:
    if game.world.coast.stack:
        return "This coast has its own pump"
    return "This force has its own pump" if game.mode.tuned(Tuning()).leak else ""


class TweakBar:
    def __init__(self, stage: Stage, game: Playthrough) -> None:
        self._stage, self._game = stage, game
        self._palette = LookOptions(stage).items()[0]
        self.replay: Replay | None = None

    def targets(self, in_use: bool = True) -> list[Target]:
        """Finding a field's need takes a whole drain, so it waits until the bar is in use."""
        stack = Target("stack-bytes", "Stack")
        if words := own_pump_in_words(self._game):
            size = self._game.world.tuning.pump.stack_bytes
            stack.value, stack.help = lambda: f"{size} bytes", words
        else:
            settings = self._stage.settings
            stack.value, stack.adjust = lambda: f"{settings.stack_bytes} bytes", self._adjust_stack
            stack.help = need_in_words(self._stage) if in_use else ""
        palette = as_row(self._palette, PALETTE)
        palette.help = ""
        return [as_row(stack, STACK), palette]

    def _adjust_stack(self, step: int) -> None:
        """It stops at the size that is just enough, and at one seed short of that."""
        stage, usual = self._stage, TABLE["stack_bytes"]
        need = SEED_BYTES * field_to_show(stage).seeds_needed(stage.settings.tuning.pump.flood)
        smaller = (size for size in usual.stops if int(size) < need)
        sizes = sorted({*smaller, need - SEED_BYTES, need, usual.default})
        size = neighbour(sizes, stage.settings.stack_bytes, step)
        stage.live.choose({"stack_bytes": size})
        self.replay = Replay(stage, stage.settings.tuning)


class MenuWithBar(Menu):
    """Up and down go through the menu and then along the bar, since left and right set values."""

    @property
    def in_bar(self) -> bool:
        return BAR.holds(self.target.box.middle)

    def next_from(self, index: int, way: Direction) -> int:
        return (index + way[1]) % sum(not target.pointer_only for target in self.targets)

    def draw(self) -> None:
        pyxel.rect(*BAR, INK)
        for index, target in enumerate(self.targets):
            if BAR.holds(target.box.middle):
                pyxel.rect(*target.box.inset(0, 1), DEEP)
                draw_row(target, index == self.index)
            elif target.label and not self.in_bar:
                draw_big(target, index == self.index)
