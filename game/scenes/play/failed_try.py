"""A puzzle's try has failed. Its puddles and lost seeds stay in view, and one press tries again."""

from typing import TYPE_CHECKING

from ...fill.stack import SEED_BYTES
from ...palette.roles import FOAM, GOLD, PAPER
from ...rules.sea.field import PUDDLE
from ...rules.units import some
from ...screen import FIELD_HEIGHT
from ...ui import text
from ...ui.focus import Target
from ...ui.layout import FIELD, SCREEN, Box
from ...ui.planks import draw_planks
from ...view.farewell import SAD
from ...view.readouts.clearing import clearest, count_under, places_near, round_about
from ..stage import FocusScene

if TYPE_CHECKING:
    from .play import Play

ROOM = FIELD.width - 2 * text.TAG_MARGIN
AGAIN, LEAVE = SCREEN.split_top(FIELD_HEIGHT)[1].columns(2)
PEEPING = 16, FIELD_HEIGHT - 6  # Pip's head shows over the buttons


class FailedTry(FocusScene):
    is_overlay = opens_deaf = True
    has_back = False

    def __init__(self, play: "Play") -> None:
        super().__init__(stage := play.stage)
        self._view = play.view
        play.view.popups.shown.clear()  # a failed try's points are not kept
        self._again, self._leave = play.choice(play.game.try_again), stage.closing(play.give_up)
        hints = (row for hint in play.game.hints for row in text.lines(hint, ROOM))
        self._lines = [*self._verdict(), *hints]
        self._words = self._place_words()
        self.help_boxes = (self._words,)

    def targets(self) -> list[Target]:
        return [
            Target("try-again", "Try again", self._again, box=AGAIN),
            Target("leave", "Leave", self._leave, box=LEAVE),
        ]

    def update(self) -> None:
        self._view.update()
        super().update()

    def back(self) -> None:
        self._leave()

    def draw(self) -> None:
        self._view.show(status=False)
        for number, line in enumerate(self._lines):
            top = self._words.y + 1 + number * text.LINE
            text.tag(FIELD.middle[0], top, line, (GOLD, PAPER, FOAM)[min(number, 2)])
        SAD.draw(*PEEPING)
        draw_planks(self.focus)

    def _verdict(self) -> tuple[str, str]:
        world = self._view.world
        if world.deaths:
            return "This try is over", "It costs nothing"
        leaked = world.field.puddles * 100 // world.field.first_sea
        holds = some(world.stack.size // SEED_BYTES, "seed")
        why = f"The stack holds {holds}. Those it lost left {leaked}% wet"
        standing = f"You drained {world.percent}%, and need {world.target}%"
        return why if leaked else "Out of timber", standing

    def _place_words(self) -> Box:
        """Clear of the buoys and the pump if they can be, and over the least of the puddles."""
        pump, cells = self._view.pump, self._view.world.field.cells
        width, height = max(map(text.width, self._lines)), len(self._lines) * text.LINE
        places = places_near((FIELD.middle[0], 0), width, height)
        places.sort(key=lambda place: count_under(place, cells, PUDDLE))
        kept = [*map(round_about, pump.lost), round_about(PEEPING)]
        return clearest(places, kept, [pump.site] if pump.site else [])
