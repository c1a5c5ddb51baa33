"""How each region looks, and where its pictures are in game/art/regions.pyxres.

A region has 64 rows of that image. In its grain, a colour's slot is a column of the
ramp that tints the depths: see `drain_art`.
"""

from typing import NamedTuple

from ...palette.roles import FOAM, PIKE
from ...ui.sprites import WAVELET, Sprite


class RegionLook(NamedTuple):
    top: int  # its first row in the image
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
    RegionLook(0, FOAM, 100),  # the first coasts: open blue water and stones
    RegionLook(64, FOAM, 70),  # the Meadows: green, weedy water and lily pads
    RegionLook(128, FOAM, 170),  # the Dunes: sand under clear water, and rollers
    RegionLook(192, PIKE, 70),  # the Moor: still, peaty water
)
