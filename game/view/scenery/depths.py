"""What shows through the water: shallows along a coast's own shore, and the deep beyond them.

Distances are measured on every second cell.
"""

import pyxel

from ...resources.in_use import from_art
from ...rules.masks import flags, grow, swell
from ...rules.sea.field import LAND, Field
from ...screen import FIELD_HEIGHT, WIDTH
from ...ui.sheets import pixels
from .drain_art import DEPTHS_RAMP, SEABEDS
from .front import CELLS, SHADES, ramp, tiled
from .regions import LOOKS, RegionLook
from .scatter import scatter

ACROSS, DOWN = WIDTH // 2, FIELD_HEIGHT // 2
STEPS, STEP = 20, 4  # a step from the shore counts for this much of the bed's height
COASTS_KEPT = 3  # the last, and the two that a crossing offers
A_DEPTH = 5  # of the bed's height
EDGE_SPOTS, EDGE_STEPS = 700, 3  # stones or weed lie at those spots that are this near the land

_DEPTHS = bytes(min(SHADES - 1, height // A_DEPTH) * SHADES for height in range(256))


def land_of(field: Field) -> bytes:
    """A 1 for each second cell of each second row that is land. No footpath is missed."""
    rows = (field.cells[at : at + WIDTH : 2] for at in range(0, CELLS, 2 * WIDTH))
    return flags(b"".join(rows), LAND)


@from_art(COASTS_KEPT)
def depths_picture(land: bytes, look: RegionLook) -> pyxel.Image:
    steps = _steps_from_land(land)
    wide = bytearray(2 * len(steps))
    wide[::2] = wide[1::2] = steps
    far = b"".join(wide[at : at + WIDTH] * 2 for at in range(0, len(wide), WIDTH))
    heights = int.from_bytes(far) * STEP + int.from_bytes(tiled(SEABEDS["span"].heights))
    depths = int.from_bytes(heights.to_bytes(CELLS).translate(_DEPTHS))
    grained = (depths | int.from_bytes(tiled(look.grain))).to_bytes(CELLS)
    image = pyxel.Image(WIDTH, FIELD_HEIGHT)
    pixels(image)[:] = grained.translate(ramp(DEPTHS_RAMP, LOOKS.index(look)))
    edge = look.art(128, 32, 8, 6)
    for x, y, _ in scatter(EDGE_SPOTS):
        if far[y * WIDTH + x] == EDGE_STEPS:
            edge.stamp(image, x - edge.width // 2, y - edge.height // 2 - 1, (x + y) % 2)
    return image


def _steps_from_land(land: bytes) -> bytes:
    """It grows straight and slantwise in turn, which rounds the corners."""
    everywhere = int.from_bytes(b"\1" * ACROSS * DOWN)
    near, steps = int.from_bytes(land), 0
    for step in range(STEPS):
        steps += everywhere ^ near
        near = (grow if step % 3 else swell)(near, ACROSS) & everywhere
    return steps.to_bytes(ACROSS * DOWN)
