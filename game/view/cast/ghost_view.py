"""A ghost in the field: a see-through Pip, the dike that it lays, and who is ahead."""

from functools import lru_cache

import pyxel

from ...ghosts import Ghost
from ...ghosts.dikes import GhostDikes
from ...palette.roles import EARTH, FOAM, GOLD, INK, PAPER
from ...rules.units import SECOND, Point
from ...rules.world import World
from ...ui import sprites, text
from ..readouts.clearing import clearest, places_near, round_about
from ..readouts.labels import BANNER, FOOT, Labels

PERCENT_SHOWN = SECOND * 3 // 2  # after the ghost has drained something
NEAR = 14  # so many places are tried for its percent
STRIDE = 6  # ticks
LIFT = 2  # pixels, as for Pip

# Pip is repainted in the colours of mist. The fur is drawn apart, so that the field shows through.
_KEPT = {INK: INK, EARTH: sprites.CLEAR, sprites.CLEAR: sprites.CLEAR}
_FACE = bytes(_KEPT.get(colour, PAPER) for colour in range(256))
_FUR = bytes(FOAM if colour == EARTH else sprites.CLEAR for colour in range(256))


def draw_ghost(ghost: Ghost, world: World, labels: Labels, whose: str, comparable: bool) -> None:
    """Call before drawing the actors, so that the ghost hides no danger.

    Unless its points are `comparable` with the player's, nobody is ahead.
    """
    if world.over:
        return
    tick, worth = world.ticks, 100 * world.scoring.factor
    mark = ghost.mark_at(tick, worth)
    lead = world.scoring.points - mark.points if tick else 0
    standing = f"Ahead by {lead}" if lead > 0 else f"Behind by {-lead}" if lead else "Neck and neck"
    if comparable or not tick:
        _draw_standing(standing if tick else whose, GOLD if lead > 0 else FOAM, world, labels)
    dikes, place = _dikes_of(ghost, world), ghost.place_at(tick)
    dikes.follow(tick)
    if (left := dikes.closed_at + PERCENT_SHOWN - tick) > 0:
        _draw_dike(dikes.closed, left / PERCENT_SHOWN)
    _draw_dike(dikes.open, 1)
    _draw_pip(ghost, tick)
    if mark.tick and tick - mark.tick < PERCENT_SHOWN and not world.work:
        words = f"{mark.percent}%"
        near = places_near(place, text.width(words) + 2 * text.TAG_MARGIN, text.LINE)
        box = clearest(near[:NEAR], [round_about(place)], taken := labels.taken())
        if not any(map(box.meets, taken)):
            text.tag(box.middle[0], box.y + 1, words, FOAM)


@lru_cache(1)
def _dikes_of(ghost: Ghost, world: World) -> GhostDikes:
    """Kept from frame to frame, for as long as the race lasts."""
    return GhostDikes(ghost, world.coast)


def _draw_dike(stakes: list[Point], strength: float) -> None:
    """A band of mist. A real dike is solid, and has a dark edge."""
    pyxel.dither(strength / 2)
    for x, y in stakes:
        pyxel.rect(x - 2, y - 2, 5, 5, FOAM)
    pyxel.dither(strength)
    for x, y in stakes[::2]:
        pyxel.rect(x - 1, y - 1, 2, 2, PAPER)
    pyxel.dither(1)


def _draw_standing(words: str, colour: int, world: World, labels: Labels) -> None:
    others = [round_about(beaver.place) for beaver in world.beavers]
    others += filter(None, (labels.hint_box, labels.death_box))
    width = text.width(words) + 2 * text.TAG_MARGIN
    corners = BANNER.split_left(width)[0], FOOT.split_left(width)[0], FOOT.split_right(width)[1]
    if not any(map((box := clearest(corners, others)).meets, others)):
        text.tag(box.middle[0], box.y + 1, words, colour)


def _draw_pip(ghost: Ghost, tick: int) -> None:
    (x, y), (was_x, was_y) = ghost.place_at(tick), ghost.place_at(max(0, tick - STRIDE))
    dx, dy = x - was_x, y - was_y
    poses, stride = sprites.PIP, tick // STRIDE % 2 if dx or dy else 0
    sprite = poses.side if abs(dx) > abs(dy) else poses.up if dy < 0 else poses.down
    if tick >= ghost.ticks:
        sprite, stride = poses.cheer, 0
    flip = sprite is poses.side and dx < 0
    for colours, cover in ((_FUR, 0.5), (_FACE, 1)):
        pyxel.dither(cover)
        sprites.repainted(sprite, colours, stride).draw(x, y - LIFT - stride, flip=flip)
