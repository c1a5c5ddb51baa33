"""How each region looks, and where its pictures are in game/art/regions.pyxres.

A region has 64 rows of that image. In its grain, a colour's slot is a rank: 0 is tinted first.
"""

from typing import NamedTuple

from ...palette.roles import DEEP, EARTH, FOAM, GRASS, LEAF, PIKE, SAND
from ...ui.sprites import WAVELET, Sprite


class Tint(NamedTuple):
    """A colour in the water. `cover` has its sixteenths at each depth from the shore, in hex."""

    colour: int
    cover: str


class Look(NamedTuple):
    top: int  # its first row in the image
    tints: tuple[Tint, ...]  # the first that covers a pixel shows
    surf: int  # a colour
    surf_reach: int  # percent

    def art(self, u: int, v: int, width: int, height: int) -> Sprite:
        return Sprite(u, self.top + v, width, height, "regions")

    @property
    def grain(self) -> Sprite:
        return self.art(0, 0, 32, 32)

    @property
    def land(self) -> Sprite:
        """Patches, laid over the region's plain land."""
        return self.art(32, 0, 64, 64)

    @property
    def wave(self) -> Sprite:
        return self.art(96, 48, 24, 8) if self.top else WAVELET


LOOKS = (
    # The first coasts: open blue water and stones.
    Look(0, (Tint(FOAM, "4421100000000000"), Tint(DEEP, "0000011224444666")), FOAM, 100),
    # The Meadows: green, weedy water and lily pads.
    Look(64, (Tint(GRASS, "4444221100000000"), Tint(LEAF, "8888886644422222")), FOAM, 70),
    # The Dunes: sand under clear water, and rollers.
    Look(128, (Tint(SAND, "8884421000000000"), Tint(PIKE, "8886422100000000")), FOAM, 170),
    # The Moor: still, peaty water.
    Look(192, (Tint(EARTH, "8886421000000000"), Tint(DEEP, "eeedcba888888888")), PIKE, 70),
)
