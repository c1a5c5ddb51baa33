"""The status strip: score, lives, land, stack and tide. And the banner: timber and time."""

import pyxel

from ..palette.roles import CRAB, DEEP, FOAM, GOLD, GRASS, INK, PAPER
from ..rules.goal import Progress
from ..rules.tide import CYCLE
from ..rules.units import ONE, SECOND, TURN, sine
from ..rules.world import World
from . import sprites, text
from .gauge import draw_gauge
from .screen import FIELD_HEIGHT, HEIGHT, MIDDLE, WIDTH

TOP = FIELD_HEIGHT
BAR_X, BAR_WIDTH = 88, 72
STACK_X = 192
TIDE_X, TIDE_WIDTH = 218, 36
HATS_SHOWN = 3

_WAVE = [TOP + 11 + sine(x * TURN // TIDE_WIDTH) * 7 // (2 * ONE) for x in range(TIDE_WIDTH)]


def draw_strip(world: World, score: int, spilling: bool) -> None:
    pyxel.rect(0, TOP, WIDTH, HEIGHT - TOP, INK)
    text.big(2, TOP + 5, f"{score:07}")
    lives = world.purse.lives
    for hat in range(lives if lives <= HATS_SHOWN else 1):
        sprites.HAT.draw(64 + 8 * hat, TOP + 9)
    if lives > HATS_SHOWN:
        pyxel.text(71, TOP + 6, f"x{lives}", GOLD)

    pyxel.text(BAR_X, TOP + 2, world.level.name[: BAR_WIDTH // text.LETTER], text.QUIET)
    pyxel.rect(BAR_X, TOP + 9, BAR_WIDTH, 5, DEEP)
    pyxel.rectb(BAR_X, TOP + 9, BAR_WIDTH, 5, text.QUIET)
    _draw_progress(world.progress, world.goal.by_land)

    pyxel.text(STACK_X, TOP + 2, "SPILL" if spilling else "STACK", GOLD if spilling else text.QUIET)
    draw_gauge(STACK_X, TOP + 9, 20, 5, world.stack, spilling)

    flooding = world.tide.flooding
    text.centred(TOP + 1, "FLOOD" if flooding else "EBB", GOLD if flooding else FOAM, TIDE_X + 10)
    for x, y in enumerate(_WAVE):
        pyxel.pset(TIDE_X + x, y, CRAB if x >= TIDE_WIDTH // 2 else FOAM)
    now = world.tide.clock * TIDE_WIDTH // CYCLE
    pyxel.rect(TIDE_X + now - 1, _WAVE[now] - 1, 3, 3, PAPER)


def _draw_progress(progress: Progress, by_land: bool) -> None:
    """A share of the sea with a line at the target, or else a count."""
    done, needed, of = progress
    whole = 100 if by_land else needed
    pyxel.rect(BAR_X, TOP + 9, BAR_WIDTH * done // whole, 5, GRASS)
    for mark in [needed] if by_land else range(1, needed):
        pyxel.rect(BAR_X + BAR_WIDTH * mark // whole - 1, TOP + 8, 3, 7, INK)
        pyxel.rect(BAR_X + BAR_WIDTH * mark // whole, TOP + 8, 1, 7, GOLD)
    if by_land:
        text.big(BAR_X + BAR_WIDTH + 3, TOP + 5, f"{done:2}%"[:3])
    else:
        text.centred(TOP + 2, of, text.QUIET, BAR_X + BAR_WIDTH + 16)
        text.centred(TOP + 9, f"{done}/{needed}", PAPER, BAR_X + BAR_WIDTH + 16)


def draw_banner(world: World, hint: str) -> None:
    """On the ring of land above the sea, so that it covers no water."""
    scoring, seconds = world.scoring, (world.won_at or world.ticks) // SECOND
    if hint:
        text.tag(MIDDLE, 1, hint, GOLD)
        return
    if world.timber_left:
        text.tag(MIDDLE, 1, f"Timber for {world.timber_left}", GOLD)
    if world.stays and not world.over:
        text.tag(WIDTH, 1, f"{scoring.at_stake} at stake", GOLD)
    elif seconds < world.level.par:
        text.tag(WIDTH, 1, f"Par {text.clock(world.level.par - seconds)}")
