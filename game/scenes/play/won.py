"""A level has been won: what it came to, and whether to sail on or stay."""

from collections.abc import Callable

from ...modes import Playthrough
from ...palette.roles import GOLD
from ...rules.units import SECOND
from ...view import text
from ...view.results import draw_named_medals
from ...view.screen import FIELD_HEIGHT
from ...view.world_view import WorldView
from ..confirm import Confirm
from ..menu import BIG_ROW, Item, Layout
from ..stage import MenuScene, Stage

PANEL_AFTER = SECOND * 3 // 2  # the finished landscape, before anything covers it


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
        # The panel is on the side away from Pip, so that the landscape stays in view.
        rows = BIG_ROW * len(self.items())
        self._height = (64 if game.mode.has_medals else 53) + rows
        self._top = 9 if game.world.pip.y > FIELD_HEIGHT // 2 else FIELD_HEIGHT - self._height - 4
        self.layout = Layout(self._top + self._height - 13 - rows)

    def items(self) -> list[Item]:
        game, world = self._game, self._game.world
        items = [Item("Sail on", self._sail_on, help="Your score is safe")]
        if world.next_target:
            stake = f"More pay, faster swimmers. A bite costs {world.scoring.bonus}"
            items.append(Item(f"Stay for {world.next_target}%", self._stay, help=stake))
        if game.at_last_level:
            return items
        if game.mode.resumable:
            return [*items, Item("Leave for now", self._end, help="You can go on from here")]
        return [*items, Item("Stop here", self._ask, help="Keep this score")]

    def update(self) -> None:
        self._age += 1
        self._view.update()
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
        time = f"{text.clock(world.won_at // SECOND)} (par {text.clock(world.level.par)})"
        text.centred(top + 19, f"{world.won_percent}% drained. Won in {time}")
        text.centred(
            top + 27, f"{world.scoring.points} points, of which bonus {world.scoring.bonus}"
        )
        if game.mode.has_medals:
            draw_named_medals(top + 38, game.medals)
        self.menu.draw()
        text.centred(top + height - 11, self.menu.item.help, text.QUIET)

    def _ask(self) -> None:
        self.stage.open(Confirm(self.stage, "End this game?", self._end, self.draw), wipe=False)
