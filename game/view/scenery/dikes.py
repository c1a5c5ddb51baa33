"""An open dike. Its colour tells the crop, and its stakes count the number."""

import pyxel

from ...palette.roles import FOAM, GOLD, INK, JELLY, PAPER
from ...rules.beavers.beaver import Beaver
from ...rules.points.daring import crop_for
from ...rules.sea.field import PASTURE, REEDS, TULIPS, straight_pieces
from .ground import paint_box

CROP_COLOURS = {REEDS: GOLD, PASTURE: PAPER, TULIPS: JELLY}
GAP = 3  # missing stakes, between one group and the next
WORN_EVERY = 4


def draw_dike(beaver: Beaver, number: int, frame: int) -> None:
    """The stakes stand in groups of `number`. For tulips they stick out, and march along."""
    if not beaver.dike:
        return
    crop = crop_for(number)
    pieces = straight_pieces(beaver.dike[beaver.worn :]) if beaver.worn else beaver.pieces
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
