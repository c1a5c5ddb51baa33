"""The status strip: score, lives, goal and tide. And the banner: timber and time."""

import pyxel

from ...fill.stack import SEED_BYTES
from ...palette.roles import CRAB, DEEP, FOAM, GOLD, GRASS, INK, PAPER
from ...resources.in_use import from_art
from ...rules.goal import Progress
from ...rules.points.score import TOP_SCORE
from ...rules.sea.tide import CYCLE
from ...rules.units import ONE, SECOND, TURN, sine
from ...rules.world import World
from ...screen import FIELD_HEIGHT, MIDDLE, WIDTH
from ...ui import sprites, text
from ...ui.layout import GAP, SCREEN, Box
from .gauge import draw_gauge

HATS_SHOWN = 3
DIGITS = len(str(TOP_SCORE))

STRIP = SCREEN.split_top(FIELD_HEIGHT)[1]
SCORE, _rest = STRIP.inset(2, 0).split_left(text.width("0" * DIGITS, bold=True), GAP)
LIVES, _rest = _rest.split_left(HATS_SHOWN * sprites.HAT.width, GAP)
_rest, TIDE = _rest.split_right(text.width("Flood") + 2 * GAP, GAP)
GOAL, COUNT = _rest.split_right(text.width("10/10", bold=True), GAP // 2)
HATS = LIVES.columns(HATS_SHOWN)
LABELS, GAUGES = STRIP.y + 1, STRIP.y + text.LINE  # the tops of its two rows
GAUGE_HEIGHT = 5
SCORE_Y, COUNT_X, TIDE_X = SCORE.text_y, COUNT.middle[0], TIDE.middle[0]
# Two lines of figures need a little of the land that borders every coast.
FIGURES = Box(SCORE.x, STRIP.bottom - 2 * text.LINE, GOAL.right - SCORE.x, 2 * text.LINE)
STACK_GAUGE = 20  # its width

BOARD = sprites.Sprite(0, 120, WIDTH, STRIP.height, ("props", 1))  # with the tide's curve
_WAVE = [GAUGES + 2 + sine(x * TURN // TIDE.width) * 5 // (2 * ONE) for x in range(TIDE.width)]


def draw_strip(world: World, score: int, figures: bool, leaked: bool, task: str = "") -> None:
    """The stack's `figures` take the place of the score, the lives and the goal's bar.

    A boss's `task` takes the place of the goal's label and count.
    """
    progress, by_land, lives = world.progress, world.goal.by_land, world.purse.lives
    pyxel.blt(0, STRIP.y, _picture(lives, progress, by_land), 0, 0, WIDTH, STRIP.height)
    if figures:
        _draw_figures(world)
    else:
        text.write(SCORE.x, SCORE_Y, f"{score:0{DIGITS}}", PAPER, True)
        if lives > HATS_SHOWN:
            text.write(HATS[1].x + 1, SCORE_Y, f"×{lives}", GOLD)
    done, needed, of = progress
    if task and not (figures or leaked):
        text.write(GOAL.x, LABELS, task, GOLD)
    else:
        label = "Leak" if leaked else world.coast.name if by_land else of.capitalize()
        if not figures:
            text.write(GOAL.x, LABELS, text.fit(label, GOAL.width), CRAB if leaked else text.QUIET)
        text.centred(SCORE_Y, f"{done}%" if by_land else f"{done}/{needed}", PAPER, COUNT_X, True)

    flooding = world.tide.flooding
    text.centred(LABELS, "Flood" if flooding else "Ebb", GOLD if flooding else FOAM, TIDE_X)
    now = world.tide.clock * TIDE.width // CYCLE
    pyxel.rect(TIDE.x + now - 1, _WAVE[now] - 1, 3, 3, PAPER)


@from_art(1)
def _picture(lives: int, progress: Progress, by_land: bool) -> pyxel.Image:
    """All that is not words. The bar is a share of the sea, marked at the target, or a count."""
    image = BOARD.copy()
    image.camera(0, STRIP.y)
    for hat in HATS[: lives if lives <= HATS_SHOWN else 1]:
        sprites.HAT.stamp(image, *hat.centre(sprites.HAT.width, sprites.HAT.height)[:2])
    done, needed, _ = progress
    whole, bar = 100 if by_land else needed, Box(GOAL.x, GAUGES, GOAL.width, GAUGE_HEIGHT)
    image.rect(*bar, DEEP)
    image.rectb(*bar, text.QUIET)
    image.rect(bar.x, bar.y, bar.width * done // whole, bar.height, GRASS)
    for mark in [needed] if by_land else range(1, needed):
        x = bar.x + bar.width * mark // whole
        image.rect(x - 1, bar.y, 3, bar.height + 1, INK)
        image.rect(x, bar.y, 1, bar.height + 1, GOLD)
    return image


def _draw_figures(world: World) -> None:
    stack, below = world.stack, FIGURES.y + 1 + text.LINE
    pyxel.rect(0, FIGURES.y, WIDTH, STRIP.y - FIGURES.y, INK)
    pyxel.rect(0, STRIP.y, COUNT.x, STRIP.height, INK)
    seeds, most = stack.used // SEED_BYTES, stack.peak // SEED_BYTES
    text.write(FIGURES.x, FIGURES.y + 1, f"Seeds {seeds}, peak {most}")
    text.right(FIGURES.right, FIGURES.y + 1, f"{stack.used}/{stack.size} bytes")
    full = stack.used == stack.size
    draw_gauge(FIGURES.x, below, STACK_GAUGE, text.CAPITAL, stack, full)
    text.write(FIGURES.x + STACK_GAUGE + GAP, below, f"Overflows {stack.overflows}", text.QUIET)
    if stack.cycles:
        text.right(FIGURES.right, below, f"{stack.cycles:,} cycles", text.QUIET)
    elif world.work:
        doing = world.claim.phase.value if world.claim else "breach"
        text.right(FIGURES.right, below, doing.capitalize(), text.QUIET)


def draw_banner(world: World) -> None:
    """Draw timber and time on the land above the sea, where they cover no water."""
    seconds = (world.won_at or world.ticks) // SECOND
    if world.timber_left:
        text.tag(MIDDLE, 1, f"Timber for {world.timber_left}", GOLD)
    if seconds < world.goal.par and not world.stayed:
        text.tag(WIDTH, 1, f"Par {text.clock(world.goal.par - seconds)}")
