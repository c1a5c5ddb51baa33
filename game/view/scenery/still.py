"""A sea as play draws it, for the screens that show one outside play."""

from collections.abc import Iterator

import pyxel

from ...rules.sea.coast import Coast
from ...rules.sea.field import Field
from ...screen import FIELD_HEIGHT, WIDTH
from ...ui.sprites import CLEAR
from .countryside import Countryside, settle
from .depths import land_of
from .ground import Ground
from .water import Water


def still_picture(coast: Coast, field: Field | None = None) -> pyxel.Image:
    """The water and land of a coast, with the dikes and crops of `field` if it is given.

    It has no mills, creatures or find. It takes a few milliseconds, so keep the result.
    """
    field = field or Field(coast)
    image, ground = pyxel.Image(WIDTH, FIELD_HEIGHT), Ground(field, coast.region)
    Water(field, coast.region).paint(image)
    Countryside(coast, field, ground.image).paint_life(ground.image, 0)
    image.blt(0, 0, ground.image, 0, 0, WIDTH, FIELD_HEIGHT, CLEAR)
    return image


def prepare(coast: Coast) -> Iterator[object]:
    """A step at a time, make the slowest parts of a coast's picture, which are then kept."""
    yield (field := Field(coast))
    yield Water(field, coast.region)
    yield settle(coast, land_of(field))
    yield Ground(field, coast.region)
