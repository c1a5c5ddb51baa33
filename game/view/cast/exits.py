"""How a creature leaves the sea: with the stork, on the wing, stranded, or out of a torn net."""

from ...rules.creatures.heron import Heron
from ...rules.events import Cue, Event
from ...rules.sea.drain import CASTING
from ...rules.units import SECOND
from ...screen import MIDDLE
from ...ui import sprites
from .heron_view import draw_flying
from .looks import LOOKS

SWOOP = CASTING + SECOND // 3  # frames until the stork has the net
BRIEF = SECOND * 3 // 2
EXITS = {Cue.NET_CAST: SWOOP + 3 * SECOND, Cue.STRANDED: BRIEF, Cue.BOSS_STRUCK: BRIEF}  # frames


def draw_exit(event: Event, age: int) -> None:
    x, y = event.x, event.y
    if event.kind == Heron.kind:
        draw_flying(x + 2 * age, y - age**2 // 16, age)
    elif event.cue is Cue.STRANDED:
        sprites.JELLYFISH_STRANDED.draw(x, y)
    elif event.cue is Cue.BOSS_STRUCK:
        sprites.NET.draw(x, y - age)
    else:  # it struggles until the stork comes, and is flown across the sea
        side, flown = 1 if x < MIDDLE else -1, age - SWOOP
        stork = x + side * flown * 3 // (1 if flown < 0 else 2), y - flown * flown // 120
        sprites.STORK.draw(stork[0], stork[1] - 13, age // 6 % 2, side < 0)
        x, y = (x + age // 3 % 2, y) if flown < 0 else stork
        LOOKS[event.kind].portrait.draw(x, y)
        sprites.NET.draw(x, y)
