"""Assigning any list of colours to the sixteen roles, so that what matters stands out.

Distances are measured in Oklab, where black to white is 1.
"""

from cmath import phase
from math import dist, hypot, inf

from . import roles as r
from .legibility import readable
from .oklab import Oklab, oklab

CLEAR = 0.2  # far enough apart to tell at a glance
LEGIBLE = 0.4  # in lightness alone, for small text
SEAS_TRIED = 6
MOST_CANDIDATES = 256
CLASH = 6  # the cost of falling short of a contrast, against that of a wrong hue
REUSE, LOST_TEXT = 0.04, 1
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
_COARSE = 0xF0F0F0
_FINEST_FIRST = [1 << bit + part for bit in range(8) for part in (0, 16, 8)]  # blue, red, green


def fit(colours: list[int]) -> list[int]:
    """Try the few likeliest seas, and keep the casting that costs least."""
    labs = {colour: oklab(colour) for colour in _thinned(colours)}
    ink = min(labs, key=lambda colour: labs[colour][0] + dist(labs[colour], oklab(_IDEAL_INK)))
    seas = sorted(labs, key=lambda colour: _unlike_sea(labs[colour]))[:SEAS_TRIED]
    _, best = min(_cast(labs, ink, sea) for sea in {*seas, ink})
    return best


def _thinned(colours: list[int]) -> list[int]:
    """Thin a large palette to one colour from each box of a grid that is just coarse enough."""
    kept, mask = set(colours), 0xFFFFFF
    if len(coarse := _one_a_box(kept, _COARSE)) > MOST_CANDIDATES:
        kept = coarse  # this spares a huge palette a dozen passes
    for bit in _FINEST_FIRST:
        if len(kept) > MOST_CANDIDATES:
            mask ^= bit
            kept = _one_a_box(kept, mask)
    return sorted(kept)


def _one_a_box(colours: set[int], mask: int) -> set[int]:
    """The darkest colour in each box of the grid, plus the highest colour, which is often white."""
    falling = sorted(colours, reverse=True)
    return {*{colour & mask: colour for colour in falling}.values(), falling[0]}


def _cast(labs: dict[int, Oklab], ink: int, sea: int) -> tuple[float, list[int]]:
    cast = {r.INK: ink, r.SEA: sea}
    # The sea is most of the picture, and outlines should show against it.
    total = 4 * _unlike_sea(labs[sea]) + _shortfall(dist(labs[sea], labs[ink]), CLEAR)
    for role, (_, grounds) in _CAST.items():
        shuns_sea = r.SEA in grounds or role == r.LEAF
        _, cost, cast[role] = min(
            (shuns_sea and colour == sea, cost, colour)
            for colour, cost in _costs(labs, cast, role).items()
        )
        total += cost
    total += _part(labs, cast)
    return total, [cast[role] for role in range(r.ROLES)]


def _part(labs: dict[int, Oklab], cast: dict[int, int]) -> float:
    """Recast roles that touch and share a colour, while any colour is unused. Returns the cost."""
    total = 0.0
    while len(set(cast.values())) < len(labs):
        if cast[r.INK] == cast[r.SEA]:
            return inf
        moves = []
        for role in {role for a, b in r.TOUCHING if cast[a] == cast[b] for role in (a, b)}:
            if role in _CAST:
                beside = {cast[other] for pair in r.TOUCHING if role in pair for other in pair}
                costs = _costs(labs, {k: v for k, v in cast.items() if k != role}, role)
                moves += [(costs[c] - costs[cast[role]], role, c) for c in costs.keys() - beside]
        if not moves:
            break
        cost, role, cast[role] = min(moves)
        total += cost
    return total


def _costs(labs: dict[int, Oklab], cast: dict[int, int], role: int) -> dict[int, float]:
    """The cost of giving each colour this role, given the roles already assigned."""
    ideal, grounds = _CAST[role]
    wanted, against, taken = oklab(ideal), [labs[cast[g]] for g in grounds], set(cast.values())
    rivals = [labs[cast[rival]] for rival in _RIVALS.get(role, ()) if rival in cast]
    costs = {}
    for colour, lab in labs.items():
        cost = dist(lab, wanted) + (REUSE if colour in taken else 0)
        cost += sum(_shortfall(dist(lab, ground), CLEAR) for ground in against)
        cost += max((_shortfall(dist(lab, rival), APART) for rival in rivals), default=0)
        if role in r.TEXT:
            cost += _shortfall(lab[0] - labs[cast[r.INK]][0], LEGIBLE)
        if role == r.DEEP:
            cost += 0 if readable(labs[cast[r.PAPER]], lab) else LOST_TEXT
        elif (role, r.INK) in r.WRITING:
            cost += 0 if readable(lab, labs[cast[r.INK]]) else LOST_TEXT
        if role in _ALSO_NOT_SEA:
            cost += _shortfall(dist(lab, labs[cast[r.SEA]]), CLEAR / 2) / 3
        costs[colour] = cost
    return costs


def _unlike_sea(lab: Oklab) -> float:
    """A blue that is too dark or too light makes a better sea than a grey that is just right."""
    ideal = oklab(_IDEAL_SEA)
    turn = abs(phase(complex(*lab[1:]) / complex(*ideal[1:])))
    greyness = max(0.0, 1 - hypot(*lab[1:]) / COLOURFUL)
    return hypot((lab[0] - ideal[0]) / 2, WRONG_HUE * max(min(turn, 1), greyness))


def _shortfall(have: float, need: float) -> float:
    return CLASH * max(0.0, need - have)
