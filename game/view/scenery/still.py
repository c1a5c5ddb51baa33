"""A sea as play draws it, for the screens that show one outside play."""

import pyxel

from ...rules.sea.coast import Coast
from ...rules.sea.field import Field
from ...screen import FIELD_HEIGHT, WIDTH
from ...ui.sheets import pixels
from ...ui.sprites import CLEAR
from .countryside import Countryside
from .ground import Ground
from .water import Water


def still_picture(coast: Coast, field: Field | None = None) -> pyxel.Image:
    """The water and land of a coast, with the dikes and crops of `field` if it is given.

    It has no mills, creatures or find. It takes a few milliseconds, so keep the result.
    """
    field = field or Field(coast)
    image, land = pyxel.Image(WIDTH, FIELD_HEIGHT), pyxel.Image(WIDTH, FIELD_HEIGHT)
    Water(field, coast.region).paint(image)
    pixels(land)[:] = Ground(field, coast.region).picture()
    image.blt(0, 0, land, 0, 0, WIDTH, FIELD_HEIGHT, CLEAR)
    Countryside(coast, field).draw(0, image)
    return image
