"""A ghost in the field: a see-through Pip, and who is ahead."""

from functools import cache
from itertools import product

import pyxel

from ...ghosts import Ghost
from ...palette.roles import FOAM, GOLD, INK, PAPER
from ...rules.units import SECOND
from ...rules.world import World
from ...ui import sprites, text
from ...ui.layout import FIELD
from ..readouts.labels import BANNER, Labels

PERCENT_SHOWN = SECOND * 3 // 2  # after the ghost has drained something
STRIDE = 6  # ticks
LIFT = 2  # pixels, as for Pip
CORNERS = BANNER, FIELD.split_bottom(text.LINE)[1]  # for the standing, at their left ends


def draw_ghost(ghost: Ghost, world: World, labels: Labels, whose: str, comparable: bool) -> None:
    """Call before drawing the actors, so that the ghost hides no danger.

    Unless its points are `comparable` with the player's, nobody is ahead.
    """
    if world.over:
        return
    tick, worth = world.ticks, world.scoring.worth
    mark = ghost.mark_at(tick, worth)
    if not tick:
        _draw_standing(0, whose, labels)
    elif comparable:
        _draw_standing(world.scoring.points - mark.points, "", labels)
    x, y = ghost.place_at(tick)
    _draw_pip(ghost, tick)
    if mark.tick and tick - mark.tick < PERCENT_SHOWN and not world.work:
        above = y - sprites.PIP_DOWN.height - LIFT
        text.tag(x, above if above > BANNER.bottom else y + text.LINE, f"{mark.percent}%", FOAM)


def _draw_standing(lead: int, opening: str, labels: Labels) -> None:
    standing = f"Ahead by {lead}" if lead > 0 else f"Behind by {-lead}" if lead else "Neck and neck"
    words = opening or standing
    for row in CORNERS:
        box = row.split_left(text.width(words) + 2 * text.TAG_MARGIN)[0]
        if not any(other and other.meets(box) for other in (labels.hint_box, labels.death_box)):
            text.tag(0, box.y + 1, words, GOLD if lead > 0 else FOAM)
            return


def _draw_pip(ghost: Ghost, tick: int) -> None:
    (x, y), (was_x, was_y) = ghost.place_at(tick), ghost.place_at(max(0, tick - STRIDE))
    dx, dy = x - was_x, y - was_y
    poses, stride = sprites.PIP, tick // STRIDE % 2 if dx or dy else 0
    sprite = poses.side if abs(dx) > abs(dy) else poses.up if dy < 0 else poses.down
    if tick >= ghost.ticks:
        sprite, stride = poses.cheer, 0
    picture, flip = _see_through(sprite, stride), sprite is poses.side and dx < 0
    left, top = x - sprite.width // 2 + flip, y - sprite.height // 2 - LIFT - stride
    width = -sprite.width if flip else sprite.width
    pyxel.blt(left, top, picture, 0, 0, width, sprite.height, sprites.CLEAR)


@cache
def _see_through(sprite: sprites.Sprite, frame: int) -> pyxel.Image:
    """The sprite with a pale outline and every other inner pixel transparent."""
    picture = pyxel.Image(sprite.width, sprite.height)
    picture.cls(sprites.CLEAR)
    sprite.stamp(picture, 0, 0, frame)
    for x, y in product(range(sprite.width), range(sprite.height)):
        if picture.pget(x, y) == INK:
            picture.pset(x, y, PAPER)
        elif (x + y) % 2:
            picture.pset(x, y, sprites.CLEAR)
    return picture
