"""A sea has been won: what it came to, and whether to sail on or stay."""

from collections.abc import Callable
from functools import cached_property

import pyxel

from ...modes import Playthrough
from ...palette.roles import GOLD, INK, PAPER, SAND
from ...rules.sea.field import CROPS
from ...rules.units import SECOND
from ...rules.world import World
from ...sound.audio import Click
from ...ui import layout, text
from ...ui.focus import Target, button
from ...ui.layout import FINGER, GAP, Box, Part
from ...ui.planks import draw_planks, plank_width, side_by_side
from ...view.cast.boss_shows import defeat, show_of
from ...view.readouts.results import named_medals
from ..confirm import ask
from ..live_sea import LiveSea
from ..stage import FocusScene, Stage
from .ghost_race import GhostRace

PANEL_AFTER = SECOND * 3 // 2  # the finished landscape, before anything covers it
LINE_EVERY = SECOND // 5
FIELD, BUTTONS = layout.SCREEN.split_bottom(FINGER)
MEDALS, CORNERS = FIELD.inset(2, 0).split_top(text.LINE + GAP)
CORNERS, HELP = CORNERS.split_bottom(2 * text.LINE + 1)
DEFEAT_WIDTH = 146  # of a beaten boss's picture


def best_corner(box: Box, world: World) -> Box:
    """The corner in which a box hides no beaver, if there is one, and the least new land."""

    def hidden(corner: Box) -> tuple[bool, int]:
        field = world.field
        starts = (y * field.width + corner.x for y in range(corner.y, corner.bottom, GAP))
        cells = b"".join(field.cells[start : start + corner.width] for start in starts)
        beaver = any(corner.inset(-GAP).holds(beaver.place) for beaver in world.beavers)
        return beaver, sum(map(cells.count, CROPS))

    xs, ys = (CORNERS.x, CORNERS.right - box.width), (CORNERS.y, CORNERS.bottom - box.height)
    return min((box._replace(x=x, y=max(0, y)) for y in ys for x in xs), key=hidden)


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


class Won(FocusScene):
    """The polder stays in view. Its tally hangs in the corner where it hides the fewest fields."""

    has_back = False
    help_boxes = (HELP,)

    def __init__(
        self,
        stage: Stage,
        game: Playthrough,
        view: LiveSea,
        race: GhostRace,
        sail_on: Callable[[], None],
        stay: Callable[[], None],
        leave: Callable[[], None],
        end: Callable[[], None],
    ) -> None:
        super().__init__(stage)
        self._game, self._view, self._race = game, view, race
        self._age = PANEL_AFTER // 2 if game.world.stays else 0
        self._sail_on, self._stay = stage.closing(sail_on), stage.closing(stay)
        self._leave, self._end = stage.closing(leave), stage.closing(end)
        self._lines = count_up(game.world)

    def tally(self) -> list[Part]:
        world, score = self._game.world, self._game.purse.score
        title = (
            "Eels parted!" if world.parted else "Chased off!" if world.chased_off else "Polder won!"
        )
        parts = [layout.title(title, GOLD)]
        if show := show_of(world):
            picture = defeat(show, self._age - PANEL_AFTER)._replace(width=DEFEAT_WIDTH)
            parts = [picture, layout.title(show.headline, GOLD)]
        parts += map(self._line, range(len(self._lines)))
        if score != world.scoring.points and not show:  # a boss's picture leaves no room
            parts.append(layout.pair("Your score", str(score), text.QUIET))
        return parts + self._race.result()

    def targets(self) -> list[Target]:
        """Along the foot of the screen. Those that do not fit stand above the rest."""
        low, high = self.items(), list[Target]()
        while sum(map(plank_width, low)) > BUTTONS.width:
            high.insert(0, low.pop())
        above = BUTTONS.split_right(sum(map(plank_width, high)))[1]._replace(y=BUTTONS.y - FINGER)
        return side_by_side(low, BUTTONS) + side_by_side(high, above)

    def items(self) -> list[Target]:
        game, world = self._game, self._game.world
        leads_on = game.at_last_sea and world.goal.boss and game.mode.story
        about = "To the new land" if leads_on else "Your score is safe"
        items = [button("Sail on", self._sail_on, about)]
        if target := world.next_target:
            prize = world.scoring.stay_prize(world.won_percent, target)
            stake = world.scoring.at_stake
            label = f"Stay for {target}%" + (f": +{prize} or -{stake}" if stake else "")
            risk = "loses your bonus" if stake else "only ends the sea"
            items.append(
                Target("stay", label, self._stay, help=f"Swimmers speed up. A bite {risk}")
            )
        if game.at_last_sea:
            return items + self._race.items()
        if game.mode.has_medals:  # the chart has its next coast open, so there is no place to keep
            out = button("Stop here", self._ask, "Keep this score")
        else:
            about = "You can go on from here"
            out = button("Leave for now", self._leave, about)
        return [*items, out, *self._race.items()]

    def update(self) -> None:
        self._age += 1
        self._view.update()
        lines, into_line = divmod(self._age - PANEL_AFTER, LINE_EVERY)
        if 0 <= lines < len(self._lines) and not into_line:
            self.stage.audio.click(Click.COUNT)
        if self._age > PANEL_AFTER:
            self.focus.update()

    def draw(self) -> None:
        counting = self._age >= PANEL_AFTER
        self._view.show(status=not counting)
        if not counting:
            return
        board, focus = self._board, self.focus
        for x in (board.x + FINGER, board.right - FINGER) if board.y == CORNERS.y else ():
            pyxel.rect(x - 1, 0, 3, board.y, INK)
            pyxel.rect(x, 0, 1, board.y, SAND)
        layout.dialog(self.tally(), board)
        if self._game.mode.has_medals:
            medals = named_medals(self._game.medals)
            plate = MEDALS.centre(medals.width, MEDALS.height - 2)
            pyxel.rect(*plate, INK)
            medals.draw(plate)
        draw_planks(focus)
        room = min((t.box.x for t in focus.targets if t.box.y < BUTTONS.y), default=HELP.right)
        for up, line in enumerate(reversed(text.lines(focus.target.help, room - GAP)), 1):
            text.tag(0, HELP.bottom - up * text.LINE + 1, line)

    @cached_property
    def _board(self) -> Box:
        return best_corner(layout.box_for(self.tally()), self._game.world)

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
        ask(self.stage, "End this game?", self._end)
