"""The tag beside a beaver that shows its dike's multiplier."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pyxel

from ...palette.roles import DEEP, INK
from ...rules.beavers.beaver import Beaver
from ...rules.points.daring import TOP_NUMBER, crop_for
from ...rules.world import State, World
from ...screen import MIDDLE
from ...ui import text
from ...ui.layout import Box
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
        (x, y, _, _), number, share, colour = self
        pyxel.rect(x, y, WIDTH, HEIGHT, INK)
        text.heading(y + 1, f"×{number}", colour, x + WIDTH // 2)
        pyxel.rect(x + 1, y + HEIGHT - 3, WIDTH - 2, 2, DEEP)
        pyxel.rect(x + 1, y + HEIGHT - 3, (WIDTH - 2) * share // 100, 2, colour)


def in_a_chain(world: World) -> bool:
    daring = world.daring
    return bool(daring.chain_left) and daring.next_start > 1 and world.state is State.PLAYING


def tag_for(beaver: Beaver, world: World, *kept: Sequence[Box]) -> MultiplierTag:
    """While it builds, or while its chain lasts. The tag is clear of the beavers and of `kept`."""
    daring = world.daring
    if beaver.dike:
        number = daring.number(beaver)
        share = 100 if number == TOP_NUMBER else daring.toward_next(beaver)
        colour = CROP_COLOURS[crop_for(number)]
    else:
        number, share = daring.next_start, 100 * daring.chain_left // daring.chain_ticks
        colour = text.QUIET
    beavers = [round_about(other.place, AWAY) for other in world.beavers]
    return MultiplierTag(clearest(_places(beaver), beavers, *kept), number, share, colour)


def _places(beaver: Beaver) -> Iterator[Box]:
    """The best come first: off the line of its dike, and behind it or toward the middle."""
    (x, y), across = beaver.place, beaver.heading[0]
    lefts = [x + AWAY, x - AWAY - WIDTH]
    if across > 0 or (not across and x >= MIDDLE):
        lefts.reverse()
    tops = [y - AWAY - HEIGHT, y + AWAY]
    tops.insert(len(tops) if across else 0, y - HEIGHT // 2)
    return (in_field(Box(left, top, WIDTH, HEIGHT)) for top in tops for left in lefts)
