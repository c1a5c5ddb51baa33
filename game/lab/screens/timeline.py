"""A player's position as a slider."""

from functools import lru_cache, partial

import pyxel

from ...input.controls import Button, Controls
from ...palette.roles import GOLD
from ...ui import text
from ...ui.focus import Target
from ...ui.layout import GAP, Box
from ...ui.slider import Slider
from ..player import Player

ROW = 16  # the least height that answers to a finger
NOTCHES = 40  # a held button crosses the bar in this many repeats


def timeline(player: Player, controls: Controls, typed: str, box: Box, bar: Box) -> Target:
    """It is drawn in `bar`, and answers in all of `box`."""
    track, length = bar.inset(GAP, 0), player.length
    return Target(
        "time",
        "Time",
        adjust=partial(_nudge, player, controls),
        help=f"Go to step {typed}_" if typed else "Hold left or right, or drag the bar",
        box=box,
        less=box._replace(x=box.right, width=0),  # it has no arrows, so every click drags
        slider=Slider(player.position, player.seek, _stops(length, track.width), range(length + 1)),
        track=track,
    )


def draw_timeline(target: Target, focused: bool) -> None:
    if focused:
        pyxel.rectb(*target.track.inset(-GAP, 0), GOLD)
    edge = target.track.centre(target.track.width + 2, GAP)  # some palettes hide the track itself
    pyxel.rectb(*edge, text.QUIET)
    if target.slider:
        target.slider.draw(target.track, False)


@lru_cache(4)
def _stops(length: int, pixels: int) -> list[int]:
    return sorted({length * x // pixels for x in range(pixels + 1)})


def _nudge(player: Player, controls: Controls, way: int) -> None:
    """A tap takes one step, and a held button takes many."""
    before = player.position
    if not any(map(controls.pressed, (Button.LEFT, Button.RIGHT, Button.CONFIRM))):
        player.seek(before + way * (player.length // NOTCHES))
    if player.position == before:
        (player.step if way > 0 else player.back)()
