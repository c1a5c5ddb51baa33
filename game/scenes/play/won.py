"""A level has been won: what it came to, and whether to sail on or stay."""

from collections.abc import Callable

from ...expedition import Expedition
from ...palette.roles import GOLD
from ...rules.game import Game
from ...rules.units import SECOND
from ...view import text
from ...view.results import draw_named_medals
from ...view.screen import FIELD_HEIGHT
from ...view.world_view import WorldView
from ..confirm import Confirm
from ..menu import BIG_ROW, Item, Layout
from ..stage import Scene, Stage

PANEL_AFTER = SECOND * 3 // 2  # the finished landscape, before anything covers it


class Won(Scene):
    def __init__(
        self,
        stage: Stage,
        game: Game,
        view: WorldView,
        sail_on: Callable[[], None],
        stay: Callable[[], None],
        end: Callable[[], None],
    ) -> None:
        super().__init__(stage)
        self._game, self._view = game, view
        self._age = PANEL_AFTER // 2 if game.world.stays else 0
        world = game.world

        def leave(then: Callable[[], None]) -> Callable[[], None]:
            def act() -> None:
                stage.close(wipe=False)
                then()

            return act

        def ask() -> None:
            stage.open(Confirm(stage, "End this game?", leave(end), self.draw), wipe=False)

        items = [Item("Sail on", leave(sail_on), help="Your score is safe")]
        if world.next_target:
            stake = f"More pay, faster swimmers. A bite costs {world.scoring.bonus}"
            items.append(Item(f"Stay for {world.next_target}%", leave(stay), help=stake))
        if isinstance(game, Expedition) and not game.at_last_level:
            items.append(Item("Leave for now", leave(end), help="You can go on from here"))
        elif not game.at_last_level:
            items.append(Item("Stop here", ask, help="Keep this score"))
        # The panel is on the side away from Pip, so that the landscape stays in view.
        rows = BIG_ROW * len(items)
        self._height = 53 + 11 * bool(game.mode.coasts) + rows
        self._top = 9 if world.pip.y > FIELD_HEIGHT // 2 else FIELD_HEIGHT - self._height - 4
        self.menu = self.make_menu(Layout(self._top + self._height - 13 - rows), *items)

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
        if game.mode.coasts:
            draw_named_medals(top + 38, game.medals)
        self.menu.draw()
        text.centred(top + height - 11, self.menu.item.help, text.QUIET)
