"""Casting any colours in the sixteen roles, so that what matters stands out.

Distances are measured in Oklab, where black to white is 1.
"""

from cmath import phase
from math import dist, hypot

from . import roles as r
from .oklab import Lab, oklab

CLEAR = 0.2  # far enough apart to tell at a glance
LEGIBLE = 0.4  # in lightness alone, for small text
SEAS_TRIED = 6
MOST_CANDIDATES = 256
CLASH = 6  # the cost of falling short of a contrast, against that of a wrong hue
REUSE = 0.04
APART = 0.1  # for things that their shapes also tell apart
WRONG_HUE, COLOURFUL = 0.4, 0.08  # the most that a sea's hue can cost, and the chroma of no grey

# Each role's ideal colour and the roles it must stand out from, in the order they are cast.
_CAST: dict[int, tuple[int, tuple[int, ...]]] = {
    r.PAPER: (0xFFFBEC, (r.SEA,)),
    r.GOLD: (0xFFD23F, (r.SEA,)),
    r.GRASS: (0x62AB46, (r.SEA, r.INK)),
    r.SAND: (0xE6C88E, (r.SEA, r.INK)),
    r.FOAM: (0xA8E0E8, (r.SEA,)),
    r.EEL: (0xA565D8, (r.SEA, r.INK)),
    r.PIKE: (0xA3ABBA, (r.SEA,)),
    r.PUFFER: (0xF2842B, (r.SEA, r.INK)),
    r.JELLY: (0xF79AC6, (r.SEA, r.INK)),
    r.CRAB: (0xDD3A4A, (r.SEA, r.INK)),
    r.REED: (0xB8C454, (r.SEA, r.INK)),
    r.EARTH: (0x6B4A32, (r.SAND, r.GOLD)),
    r.LEAF: (0x2F6B3C, (r.REED, r.GOLD)),
    r.DEEP: (0x1F5590, (r.GOLD, r.GRASS)),
}
# Roles that should not look like certain others, as far as the colours allow.
_RIVALS = dict.fromkeys(r.CREATURES, r.CREATURES) | {r.SAND: (r.GOLD,)}
_IDEAL_INK, _IDEAL_SEA = 0x0A0C1C, 0x28669E
_ALSO_NOT_SEA = (r.EARTH, r.LEAF)  # worth having, but their patterns can do without


def fit(colours: list[int]) -> list[int]:
    """Try the few likeliest seas, and keep the casting that costs least."""
    labs = {colour: oklab(colour) for colour in _thinned(colours)}
    ink = min(labs, key=lambda colour: labs[colour][0] + dist(labs[colour], oklab(_IDEAL_INK)))
    seas = sorted(labs, key=lambda colour: _unlike_sea(labs[colour]))[:SEAS_TRIED]
    _, best = min(_cast(labs, ink, sea) for sea in {*seas, ink})
    return best


def _thinned(colours: list[int]) -> list[int]:
    """Of a large palette, one colour from each cube of a grid that is just coarse enough."""
    kept, side = sorted(set(colours)), 16
    while len(kept) > MOST_CANDIDATES:
        cubes = {
            tuple(part // side for part in colour.to_bytes(3)): colour for colour in kept[::-1]
        }
        kept, side = sorted({*cubes.values(), kept[-1]}), side + 8
    return kept


def _cast(labs: dict[int, Lab], ink: int, sea: int) -> tuple[float, list[int]]:
    cast = {r.INK: ink, r.SEA: sea}
    # The sea is most of the picture, and outlines should show against it.
    total = 4 * _unlike_sea(labs[sea]) + _shortfall(dist(labs[sea], labs[ink]), CLEAR)
    for role, (ideal, grounds) in _CAST.items():
        wanted, against, taken = oklab(ideal), [labs[cast[g]] for g in grounds], set(cast.values())
        rivals = [labs[cast[rival]] for rival in _RIVALS.get(role, ()) if rival in cast]
        costs = []
        for colour, lab in labs.items():
            cost = dist(lab, wanted) + REUSE * (colour in taken)
            cost += sum(_shortfall(dist(lab, ground), CLEAR) for ground in against)
            cost += max((_shortfall(dist(lab, rival), APART) for rival in rivals), default=0)
            if role in r.TEXT:
                cost += _shortfall(lab[0] - labs[ink][0], LEGIBLE)
            if role in _ALSO_NOT_SEA:
                cost += _shortfall(dist(lab, labs[sea]), CLEAR / 2) / 3
            costs.append((colour == sea and (r.SEA in grounds or role == r.LEAF), cost, colour))
        _, cost, cast[role] = min(costs)
        total += cost
    return total, [cast[role] for role in range(r.ROLES)]


def _unlike_sea(lab: Lab) -> float:
    """A blue that is too dark or too light makes a better sea than a grey that is just right."""
    ideal = oklab(_IDEAL_SEA)
    turn = abs(phase(complex(*lab[1:]) / complex(*ideal[1:])))
    greyness = max(0.0, 1 - hypot(*lab[1:]) / COLOURFUL)
    return hypot((lab[0] - ideal[0]) / 2, WRONG_HUE * max(min(turn, 1), greyness))


def _shortfall(have: float, need: float) -> float:
    return CLASH * max(0.0, need - have)
