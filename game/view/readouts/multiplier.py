"""The tag beside a beaver that shows its dike's multiplier."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pyxel

from ...palette.roles import DEEP, INK
from ...rules.beavers.beaver import Beaver
from ...rules.points.daring import TOP_NUMBER, crop_for
from ...rules.world import State, World
from ...ui import text
from ...ui.layout import FIELD, Box
from ..scenery.dikes import CROP_COLOURS
from .clearing import clearest, in_field, round_about

WIDTH, HEIGHT = text.width(f"×{TOP_NUMBER}", bold=True) + 2 * text.TAG_MARGIN, text.LINE + 2
AWAY = 10  # from the middle of a beaver


class MultiplierTag(NamedTuple):
    box: Box
    number: int
    share: int  # percent: of the way to the next step, or of the time left in the chain
    colour: int

    def draw(self) -> None:
        box = self.box
        pyxel.rect(*box, INK)
        text.heading(box.y + 1, f"×{self.number}", self.colour, box.middle[0])
        pyxel.rect(box.x + 1, box.bottom - 3, WIDTH - 2, 2, DEEP)
        pyxel.rect(box.x + 1, box.bottom - 3, (WIDTH - 2) * self.share // 100, 2, self.colour)


def tag_for(beaver: Beaver, world: World, *kept: Sequence[Box]) -> MultiplierTag | None:
    """While it builds, or while its chain lasts. The tag is clear of the beavers and of `kept`."""
    daring = world.daring
    if beaver.dike:
        number = daring.number(beaver)
        share = 100 if number == TOP_NUMBER else daring.toward_next(beaver)
        colour = CROP_COLOURS[crop_for(number)]
    elif daring.chain_left and daring.next_start > 1 and world.state is State.PLAYING:
        number, share = daring.next_start, 100 * daring.chain_left // daring.chain_ticks
        colour = text.QUIET
    else:
        return None
    beavers = [round_about(other.place, AWAY) for other in world.beavers]
    return MultiplierTag(clearest(_places(beaver), beavers, *kept), number, share, colour)


def _places(beaver: Beaver) -> Iterator[Box]:
    """The best come first: off the line of its dike, and behind it or toward the middle."""
    (x, y), across = beaver.place, beaver.heading[0]
    lefts = [x + AWAY, x - AWAY - WIDTH]
    if across > 0 or (not across and x >= FIELD.middle[0]):
        lefts.reverse()
    tops = [y - AWAY - HEIGHT, y + AWAY]
    tops.insert(len(tops) if across else 0, y - HEIGHT // 2)
    return (in_field(Box(left, top, WIDTH, HEIGHT)) for top in tops for left in lefts)
