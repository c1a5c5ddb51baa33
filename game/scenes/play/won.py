"""A sea has been won: what it came to, and whether to sail on or stay."""

from functools import cached_property
from typing import TYPE_CHECKING

import pyxel

from ...palette.roles import GOLD, INK, PAPER, SAND
from ...rules.sea.field import CROPS
from ...rules.units import SECOND
from ...rules.world import MEDAL_PERCENT, World
from ...sound.audio import Click
from ...ui import layout, text
from ...ui.focus import Target, button
from ...ui.layout import FINGER, GAP, Box, Part
from ...ui.planks import draw_planks, side_by_side
from ...view.cast.boss_shows import defeat, show_of
from ...view.readouts.results import named_medals
from ..stage import FocusScene

if TYPE_CHECKING:
    from .play import Play

PANEL_AFTER = SECOND * 3 // 2  # the finished landscape, before anything covers it
FIELD, BUTTONS = layout.SCREEN.split_bottom(FINGER)
MEDALS, CORNERS = FIELD.inset(2, 0).split_top(text.LINE + GAP)
CORNERS, HELP = CORNERS.split_bottom(text.LINE + 1)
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
    scoring = world.scoring
    lines = [
        (f"{world.coast.par - world.won_at // SECOND} s under par", scoring.for_time),
        ("No life lost", scoring.for_no_harm),
    ]
    return [
        (f"Dikes, {world.won_percent}% drained", scoring.dikes),
        *(line for line in lines if line[1]),
        (f"Total, in {text.clock(world.won_at // SECOND)}", scoring.points),
    ]


class Won(FocusScene):
    """The polder stays in view. Its tally hangs in the corner where it hides the fewest fields."""

    has_back = False
    is_overlay = True
    help_boxes = (HELP,)

    def __init__(self, play: "Play") -> None:
        super().__init__(play.stage)
        self._play, self._game, self._view, self._race = play, play.game, play.view, play.race
        self.age = PANEL_AFTER // 2 if play.game.world.stayed else 0

    def tally(self) -> list[Part]:
        world, score = self._game.world, self._game.purse.score
        title = "Eels parted!" if world.parted else "Polder won!"
        if world.stayed and world.won_percent < MEDAL_PERCENT:
            title = "Chased off!"
        parts = [layout.title(title, GOLD)]
        if show := show_of(world):
            picture = defeat(show, self.age - PANEL_AFTER)._replace(width=DEFEAT_WIDTH)
            parts = [picture, layout.title(show.headline, GOLD)]
        *lines, (total, points) = count_up(world)
        parts += [layout.pair(words, str(some), PAPER) for words, some in lines]
        parts.append(layout.pair(total, str(points), GOLD))
        if score != world.scoring.points and not show:  # a boss's picture leaves no room
            parts.append(layout.pair("Your score", str(score), text.QUIET))
        return parts + self._race.result()

    def targets(self) -> list[Target]:
        return side_by_side(self.items(), BUTTONS)

    def items(self) -> list[Target]:
        game, play, stage = self._game, self._play, self.stage
        about = "To the new land" if game.at_last_sea else "To the next sea"
        items = [button("Sail on", play.choice(game.sail_on), about)]
        if game.may_stay:
            about = "For the medal, and no points. A bite costs nothing"
            label = f"Stay for {MEDAL_PERCENT}%"
            items.append(Target("stay", label, play.choice(play.stay), help=about))
        if game.at_last_sea:
            return items + self._race.items()
        if game.mode.has_medals:  # the chart has its next coast open, so there is no place to keep
            out = button("Stop here", play.ask_to_end, "Keep this score")
        else:
            out = button("Leave for now", stage.closing(play.leave), "You can go on from here")
        return [*items, out, *self._race.items()]

    def update(self) -> None:
        self._race.keep_win(self._play.autosave.easier)
        self._view.update()
        if self.age == PANEL_AFTER:
            self.stage.audio.click(Click.COUNT)
        if self.age > PANEL_AFTER:
            self.focus.update()

    def draw(self) -> None:
        counting = self.age >= PANEL_AFTER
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
        text.tag(0, HELP.bottom - text.LINE + 1, focus.target.help)

    @cached_property
    def _board(self) -> Box:
        return best_corner(layout.box_for(self.tally()), self._game.world)
