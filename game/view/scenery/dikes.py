"""An open dike, and its number. Its colour tells the crop, and its stakes count the number."""

import pyxel

from ...palette.roles import DEEP, FOAM, GOLD, INK, JELLY, PAPER
from ...rules.beavers.beaver import Beaver
from ...rules.points.daring import TOP_NUMBER, crop_for
from ...rules.sea.field import PASTURE, REEDS, TULIPS, straight_pieces
from ...rules.world import State, World
from ...screen import FIELD_HEIGHT, WIDTH
from ...ui import text
from .ground import paint_box

CROP_COLOURS = {REEDS: GOLD, PASTURE: PAPER, TULIPS: JELLY}
GAP = 3  # missing stakes, between one group and the next
WORN_EVERY = 4
TAG_WIDTH = text.width(f"×{TOP_NUMBER}", bold=True) + 2 * text.TAG_MARGIN
TAG_HEIGHT, TAG_AWAY = text.LINE + 2, 8


def draw_dike(beaver: Beaver, number: int, frame: int) -> None:
    """The stakes stand in groups of `number`. For tulips they stick out, and march along."""
    if not beaver.dike:
        return
    crop, pieces = crop_for(number), straight_pieces(beaver.dike[beaver.worn :])
    for margin, colour in ((2, INK), (1, CROP_COLOURS[crop])):
        for piece in pieces:
            paint_box(pyxel.screen, piece, margin, colour)
    march = frame // 4 if crop == TULIPS else 0
    for stake, (x, y) in enumerate(beaver.dike[::2]):
        if 2 * stake < beaver.worn:
            if 2 * stake % WORN_EVERY == 0:
                pyxel.rect(x - 1, y - 1, 2, 2, GOLD)  # only the stakes are left
        elif (stake - march) % (number + GAP) < number:
            pyxel.pset(x, y, INK)
        elif crop == TULIPS and (stake - march) % (number + GAP) == number + 1:
            pyxel.circb(x, y, 3, INK)
            pyxel.circ(x, y, 2, PAPER)
    if beaver.worn:
        pyxel.circ(*beaver.dike[beaver.worn], 3, FOAM)


def draw_number(beaver: Beaver, world: World) -> None:
    """Draw the multiplier beside the beaver.

    Its bar shows progress to the next step, or the time left in the chain.
    """
    daring = world.daring
    if beaver.dike:
        number = daring.number(beaver)
        share = 100 if number == TOP_NUMBER else daring.toward_next(beaver)
    elif daring.chain_left and daring.next_start > 1 and world.state is State.PLAYING:
        number, share = daring.next_start, 100 * daring.chain_left // daring.chain_ticks
    else:
        return
    partner_x = next((other.x for other in world.beavers if other is not beaver), None)
    to_the_right = beaver.x < WIDTH // 2 if partner_x is None else beaver.x > partner_x
    to_the_right = beaver.heading[0] < 0 if beaver.heading[0] else to_the_right
    left = beaver.x + TAG_AWAY if to_the_right else beaver.x - TAG_AWAY - TAG_WIDTH
    top = beaver.y - TAG_AWAY - TAG_HEIGHT if beaver.heading[0] else beaver.y - TAG_HEIGHT // 2
    left = max(0, min(left, WIDTH - TAG_WIDTH))
    top = min(top if top >= 0 else beaver.y + TAG_AWAY, FIELD_HEIGHT - TAG_HEIGHT)
    colour = CROP_COLOURS[crop_for(number)] if beaver.dike else text.QUIET
    pyxel.rect(left, top, TAG_WIDTH, TAG_HEIGHT, INK)
    text.heading(top + 1, f"×{number}", colour, left + TAG_WIDTH // 2)
    pyxel.rect(left + 1, top + TAG_HEIGHT - 3, TAG_WIDTH - 2, 2, DEEP)
    pyxel.rect(left + 1, top + TAG_HEIGHT - 3, (TAG_WIDTH - 2) * share // 100, 2, colour)
