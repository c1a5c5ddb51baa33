"""Finding text that cannot be read on its ground, and mending it."""

from collections.abc import Sequence

from . import roles as r
from .oklab import Oklab, oklab

LEAST_GAP = 0.25  # in Oklab's lightness
LEAST_RATIO, GLARE = 3, 0.05  # as in WCAG. Near black, a gap in lightness is not enough
DARK = 0.35  # a ground is darkened no further than this
BLACK, WHITE, STEP = 0, 255, 8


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
