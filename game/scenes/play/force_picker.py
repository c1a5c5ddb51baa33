"""Choosing an Expedition's wind force."""

from collections.abc import Callable
from functools import partial

from ...expedition.forces import FORCES, TOP_FORCE, USUAL_FORCE, force_in_words, highest_open
from ...palette.roles import GOLD
from ...ui import layout, text
from ...ui.focus import Target
from ...ui.layout import FINGER, PAD, PAGE, Box
from ...ui.menu import Layout
from ...view.rising_wind import RisingWind
from ..stage import MenuScene, Scene, Stage

QUESTION = "How hard does it blow?"
LIST_WIDTH = text.width(QUESTION, bold=True) + 2 * PAD
BOARD = PAGE.split_bottom(3 * text.LINE + 2 * PAD - text.DESCENDER)[1]


class ForcePicker(MenuScene):
    """It lists those that are open, and starts on the first that is still to be won."""

    layout = Layout(PAGE.y + PAD + text.LINE, PAGE.x + PAD, LIST_WIDTH - 2 * PAD, FINGER, big=False)

    def __init__(self, stage: Stage, new_game: Callable[[int], Scene]) -> None:
        super().__init__(stage)
        self._new_game = new_game
        won = stage.store.save.force_won
        self._open = list(FORCES)[: highest_open(won)]
        self.cursor.row = max(0, min(won, TOP_FORCE - 1))
        self._weather = RisingWind()

    @property
    def force(self) -> int:
        """The one that has the focus."""
        return self._open[self.cursor.row]

    def items(self) -> list[Target]:
        return [
            Target(f"force-{force}", force_in_words(force), partial(self._start, force))
            for force in self._open
        ]

    def update(self) -> None:
        self._weather.update(self.force, self.stage.settings.reduced_flashing)
        super().update()

    def draw(self) -> None:
        self._weather.draw(self.force)
        bottom = self.layout.row(len(self._open) - 1).bottom + PAD - 2
        layout.dialog([layout.title(QUESTION)], Box(PAGE.x, PAGE.y, LIST_WIDTH, bottom - PAGE.y))
        self.menu.draw()
        self._draw_board()
        self.footer("{build}: set out    {back}: back")

    def _draw_board(self) -> None:
        force, last, inside = self.force, self._open[-1], BOARD.inset(PAD)
        twist = FORCES[force].twist
        if force > USUAL_FORCE:
            twist = f"{twist} The rest is as at force {force - 1}."
        layout.panel(BOARD)
        text.write(inside.x, inside.y, FORCES[force].name, GOLD, bold=True)
        if last < TOP_FORCE:
            text.right(
                inside.right, inside.y, f"Win force {last} to open force {last + 1}", text.QUIET
            )
        text.paragraph(inside.x, inside.y + text.LINE, inside.width, twist)

    def _start(self, force: int) -> None:
        self.stage.close(then=self._new_game(force))
