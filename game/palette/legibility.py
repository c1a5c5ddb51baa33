"""Finding what looks alike and text that cannot be read on its ground, and mending the text."""

from collections.abc import Sequence
from itertools import combinations
from math import dist

from . import roles as r
from .oklab import FULL_COLOUR, Eye, Oklab, oklab

LEAST_GAP = 0.25  # in Oklab's lightness
LEAST_RATIO, GLARE = 3, 0.05  # as in WCAG. Near black, a gap in lightness is not enough
DARK = 0.35  # a ground is darkened no further than this
BLACK, WHITE, STEP = 0, 255, 8
ALIKE, ALIKE_TO_SOME = 0.07, 0.035  # in Oklab. Every creature also has a shape of its own

# Machado, Oliveira and Fernandes (2009), at full severity.
EYES: dict[str, Eye] = {
    "": FULL_COLOUR,
    " to red-blind eyes": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    " to green-blind eyes": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    " to blue-blind eyes": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
_ON_THE_SEA = (r.GOLD, r.SAND, r.GRASS, r.REED, *r.CREATURES)
_PAIRS = [*((role, r.SEA) for role in _ON_THE_SEA), (r.GOLD, r.SAND)]
_ENOUGH_COLOURS = len((r.INK, r.SEA, *r.CREATURES))  # with fewer, creatures must go by shape


def clashes(colours: Sequence[int]) -> list[str]:
    """One sentence for each pair of colours that clash, the worst kinds first."""
    found = {
        (role, ground): f"{r.NAMES[role]} is hard to read on {r.NAMES[ground]}"
        for role, ground in unreadable_text(colours)
    }
    creatures = r.CREATURES if len(set(colours)) >= _ENOUGH_COLOURS else ()
    pairs = [*_PAIRS, *combinations(creatures, 2)]
    for who, eye in EYES.items():
        seen = [oklab(colour, eye) for colour in colours]
        for a, b in pairs:
            if dist(seen[a], seen[b]) < (ALIKE_TO_SOME if who else ALIKE):
                found.setdefault((a, b), f"{r.NAMES[a]} and {r.NAMES[b]} look alike{who}")
    return list(found.values())


def readable(text: Oklab, ground: Oklab) -> bool:
    dark, light = sorted((text[0], ground[0]))
    return light - dark >= LEAST_GAP and light**3 + GLARE >= LEAST_RATIO * (dark**3 + GLARE)


def unreadable_text(colours: Sequence[int]) -> list[tuple[int, int]]:
    """The pairs of text role and background role that have too little contrast."""
    return [pair for pair in r.WRITING if not readable(*(oklab(colours[role]) for role in pair))]


def mended(colours: Sequence[int]) -> list[int]:
    """The palette with backgrounds darkened and text lightened until all text can be read."""
    new = list(colours)
    while lost := unreadable_text(new):
        text, ground = lost[0]
        if oklab(new[ground])[0] > DARK:
            new[ground] = _towards(new[ground], BLACK)
        else:
            new[text] = _towards(new[text], WHITE)
    return new


def _towards(colour: int, end: int) -> int:
    return int.from_bytes(part + max(-STEP, min(end - part, STEP)) for part in colour.to_bytes(3))
