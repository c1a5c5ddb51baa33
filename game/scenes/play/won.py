"""A sea has been won: what it came to, and whether to sail on or stay."""

from collections.abc import Callable

from ...modes import Playthrough
from ...palette.roles import GOLD, PAPER
from ...rules.units import SECOND
from ...rules.world import World
from ...sound.audio import Click
from ...ui import layout, text
from ...ui.focus import Target
from ...ui.layout import Box, Part
from ...view.cast.boss_shows import defeat, show_of
from ...view.readouts.results import named_medals
from ...view.world_view import WorldView
from ..confirm import Confirm
from ..dialog import Dialog
from ..stage import Stage

PANEL_AFTER = SECOND * 3 // 2  # the finished landscape, before anything covers it
LINE_EVERY = SECOND // 5


def count_up(world: World) -> list[tuple[str, int]]:
    """What a sea has paid, line by line. The last is the sum of the others."""
    scoring, bonus = world.scoring, world.scoring.bonus
    lines = [
        (f"{world.coast.par - world.won_at // SECOND} s under par", bonus.time),
        ("No life lost", bonus.unharmed),
        ("Stayed on", bonus.stays),
        (f"This sea pays ×{scoring.worth / 100:g}", scoring.points - scoring.dikes - sum(bonus)),
    ]
    return [
        (f"Dikes, {world.won_percent}% drained", scoring.dikes),
        *(line for line in lines if line[1]),
        (f"Total, in {text.clock(world.won_at // SECOND)}", scoring.points),
    ]


class Won(Dialog):
    def __init__(
        self,
        stage: Stage,
        game: Playthrough,
        view: WorldView,
        sail_on: Callable[[], None],
        stay: Callable[[], None],
        leave: Callable[[], None],
        end: Callable[[], None],
    ) -> None:
        super().__init__(stage)
        self._game, self._view = game, view
        self._age = PANEL_AFTER // 2 if game.world.stays else 0
        self._sail_on, self._stay = stage.closing(sail_on), stage.closing(stay)
        self._leave, self._end = stage.closing(leave), stage.closing(end)
        self._lines = count_up(game.world)

    def above(self) -> list[Part]:
        game, world = self._game, self._game.world
        title = (
            "Eels parted!" if world.parted else "Chased off!" if world.chased_off else "Polder won!"
        )
        parts = [layout.title(title, GOLD)]
        if show := show_of(world):
            parts = [defeat(show, self._age - PANEL_AFTER), layout.title(show.headline, GOLD)]
        parts += map(self._line, range(len(self._lines)))
        return [*parts, named_medals(game.medals) if game.mode.has_medals else layout.gap(2)]

    def below(self) -> list[Part]:
        """As wide as the longest help, so that the panel keeps its size."""
        items = self.items()
        widest = max(text.width(item.help) for item in items)
        about = items[min(self.cursor.row, len(items) - 1)].help
        return [layout.centred(about, text.QUIET)._replace(width=widest)]

    def place(self, box: Box) -> Box:
        world = self._game.world
        return box if world.goal.boss else layout.away_from(box, world.pip.y)

    def items(self) -> list[Target]:
        game, world = self._game, self._game.world
        items = [Target("sail-on", "Sail on", self._sail_on, help="Your score is safe")]
        if target := world.next_target:
            prize = world.scoring.stay_prize(world.won_percent, target)
            stake = world.scoring.at_stake
            label = f"Stay for {target}%" + (f": +{prize} or -{stake}" if stake else "")
            risk = "loses your bonus" if stake else "only ends the sea"
            items.append(
                Target("stay", label, self._stay, help=f"Swimmers speed up. A bite {risk}")
            )
        if game.at_last_sea:
            leads_on = world.goal.boss and game.mode.story
            return (
                [Target("sail-on", "Sail on", self._sail_on, help="To the new land")]
                if leads_on
                else items
            )
        if game.mode.has_medals:  # the chart has its next coast open, so there is no place to keep
            return [*items, Target("stop-here", "Stop here", self._ask, help="Keep this score")]
        return [
            *items,
            Target("leave-for-now", "Leave for now", self._leave, help="You can go on from here"),
        ]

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
        if self._age >= PANEL_AFTER:
            self.draw_dialog()

    def _line(self, number: int) -> Part:
        """Each counts up in its turn."""
        words, points = self._lines[number]
        counted = min(self._age - PANEL_AFTER - number * LINE_EVERY + 1, LINE_EVERY)
        colour = GOLD if number == len(self._lines) - 1 else PAPER
        whole = layout.pair(words, str(points), colour)
        if counted <= 0:
            return Part(whole.width, whole.height)
        return whole._replace(
            draw=layout.pair(words, str(points * counted // LINE_EVERY), colour).draw
        )

    def _ask(self) -> None:
        self.stage.open(Confirm(self.stage, "End this game?", self._end, self.draw), wipe=False)
