"""Where each picture is in game/art/drain.pyxres, banks.pyxres and props.pyxres.

In a bed, a colour's slot is a height: 15 dries first. In the lace, 0 is the first to turn to foam.
The shallows are lace in slots 0 to 7, and between its threads an even dither in slots 8 to 15.

A *ramp* is a table of colours, with a row for each stage and a column for each slot of a texture.
Its first row is never drawn, and has the colour that is transparent in the rest.
"""

from typing import NamedTuple

from ...ui.sprites import Sprite


class Seabed(NamedTuple):
    heights: Sprite  # which shape the water's edge
    mud: Sprite


def _art(u: int, v: int, width: int = 64, height: int = 64) -> Sprite:
    return Sprite(u, v, width, height, "drain")


def _ramp(u: int, v: int) -> Sprite:
    return Sprite(u, v, sheet=("props", 1))


WATER_RAMP = _ramp(96, 200)  # for the shallows. Its second frame is calm, and has no white
MUD_RAMP = _ramp(128, 200)  # from streaming wet to dry. After a calm frame, one for each glint
CROP_RAMP = _ramp(192, 200)  # a pixel of a plant is a green shoot before it takes its own colour
BORE_RAMP = _ramp(96, 216)  # for a breach's lace. Its second frame is calm
SINKING_RAMP = _ramp(128, 216)  # the land as it was, then in silty water, and then as a shadow
DEPTHS_RAMP = _ramp(96, 232)  # a frame for each region, and a row for each depth. All is drawn
SEABEDS = {
    "span": Seabed(_art(0, 0, 128), _art(0, 128, 128)),  # sandbanks and runnels
    "pixel": Seabed(_art(0, 64), _art(128, 128)),  # trickles
    "queue": Seabed(_art(64, 64), _art(192, 128)),  # rings
    "rows": Seabed(_art(128, 64), _art(0, 192)),  # scallops
    "wipe": Seabed(_art(192, 64), _art(64, 192)),  # a rake's teeth and lines
}
LACE, SHALLOWS = _art(128, 0), _art(192, 0)
TWINKLE = _art(152, 208, 8, 8)
SPRAT, SHELLS, SPLASH = _art(128, 192, 12, 8), _art(128, 200, 8, 8), _art(128, 208, 8, 8)
GULL_FLYING, GULL_STANDING = _art(128, 216, 16, 12), _art(160, 216, 16, 12)
SHELL_KINDS = 4
BANK, SHOAL = Sprite(0, 16, 12, 18, "banks"), Sprite(16, 16, 8, 18, "banks")  # bare, and sunk
SEAL = Sprite(0, 40, 12, 8, "banks")
