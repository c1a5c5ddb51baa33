"""A level has been won: what it came to, and whether to sail on or stay."""

from collections.abc import Callable

import pyxel

from ...modes import Playthrough
from ...palette.roles import GOLD, PAPER
from ...rules.units import SECOND
from ...rules.world import World
from ...view import text
from ...view.audio import Click
from ...view.results import draw_named_medals
from ...view.screen import FIELD_HEIGHT
from ...view.world_view import WorldView
from ..confirm import Confirm
from ..menu import BIG_ROW, Item, Layout
from ..stage import MenuScene, Stage

PANEL_AFTER = SECOND * 3 // 2  # the finished landscape, before anything covers it
LINE_EVERY = SECOND // 5


def count_up(world: World) -> list[tuple[str, int]]:
    """What a sea has paid, line by line. The last is the sum of the others."""
    scoring, bonus = world.scoring, world.scoring.bonus
    lines = [
        (f"{world.level.par - world.won_at // SECOND} s under par", bonus.time),
        ("No life lost", bonus.unharmed),
        ("Stayed on", bonus.stays),
        (f"This sea pays x{scoring.worth / 100:g}", scoring.points - scoring.dikes - sum(bonus)),
    ]
    return [
        (f"Dikes, {world.won_percent}% drained", scoring.dikes),
        *(line for line in lines if line[1]),
        (f"Total, in {text.clock(world.won_at // SECOND)}", scoring.points),
    ]


class Won(MenuScene):
    def __init__(
        self,
        stage: Stage,
        game: Playthrough,
        view: WorldView,
        sail_on: Callable[[], None],
        stay: Callable[[], None],
        end: Callable[[], None],
    ) -> None:
        super().__init__(stage)
        self._game, self._view = game, view
        self._age = PANEL_AFTER // 2 if game.world.stays else 0
        self._sail_on, self._stay, self._end = map(stage.closing, (sail_on, stay, end))
        self._lines = count_up(game.world)
        # The panel is on the side away from Pip, so that the landscape stays in view.
        rows = BIG_ROW * len(self.items())
        self._height = (48 if game.mode.has_medals else 37) + text.LINE * len(self._lines) + rows
        self._top = 9 if game.world.pip.y > FIELD_HEIGHT // 2 else FIELD_HEIGHT - self._height - 4
        self.layout = Layout(self._top + self._height - 13 - rows)

    def items(self) -> list[Item]:
        game, world = self._game, self._game.world
        items = [Item("Sail on", self._sail_on, help="Your score is safe")]
        if world.next_target:
            stake = f"More pay, faster swimmers. A bite costs {world.scoring.at_stake}"
            items.append(Item(f"Stay for {world.next_target}%", self._stay, help=stake))
        if game.at_last_level:
            return items
        if game.mode.resumable:
            return [*items, Item("Leave for now", self._end, help="You can go on from here")]
        return [*items, Item("Stop here", self._ask, help="Keep this score")]

    def update(self) -> None:
        self._age += 1
        self._view.update()
        lines, into_line = divmod(self._age - PANEL_AFTER, LINE_EVERY)
        if 0 <= lines < len(self._lines) and not into_line:
            self.stage.audio.click(Click.COUNT)
        if self._age > PANEL_AFTER:
            self.menu.update()

    def draw(self) -> None:
        self._view.draw(self.stage.settings.reduced_flashing)
        game, world = self._game, self._game.world
        if self._age < PANEL_AFTER:
            return
        top, height = self._top, self._height
        text.panel(30, top, 196, height)
        title = (
            "Eels parted!" if world.parted else "Chased off!" if world.chased_off else "Polder won!"
        )
        text.heading(top + 7, title, GOLD)
        for number, (words, points) in enumerate(self._lines):
            y, counted = (
                top + 20 + number * text.LINE,
                self._age - PANEL_AFTER - number * LINE_EVERY,
            )
            colour = GOLD if number == len(self._lines) - 1 else PAPER
            if counted >= 0:
                pyxel.text(56, y, words, colour)
                text.right(200, y, str(points * min(counted + 1, LINE_EVERY) // LINE_EVERY), colour)
        if game.mode.has_medals:
            draw_named_medals(top + 23 + text.LINE * len(self._lines), game.medals)
        self.menu.draw()
        text.centred(top + height - 11, self.menu.item.help, text.QUIET)

    def _ask(self) -> None:
        self.stage.open(Confirm(self.stage, "End this game?", self._end, self.draw), wipe=False)
