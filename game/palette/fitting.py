"""Casting any colours in the sixteen roles, so that what matters stands out.

Distances are measured in Oklab, where black to white is 1.
"""

from math import dist

from . import roles as r

Lab = tuple[float, float, float]

CLEAR = 0.2  # far enough apart to tell at a glance
LEGIBLE = 0.4  # in lightness alone, for small text
SEAS_TRIED = 6
MOST_CANDIDATES = 256
CLASH = 6  # the cost of falling short of a contrast, against that of a wrong hue
REUSE = 0.04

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
_IDEAL_INK, _IDEAL_SEA = 0x0A0C1C, 0x28669E
_TEXT = (r.PAPER, r.GOLD, r.PIKE, r.FOAM)
_ALSO_NOT_SEA = (r.EARTH, r.LEAF)  # worth having, but their patterns can do without


def fit(colours: list[int]) -> list[int]:
    """Try the few likeliest seas, and keep the casting that costs least."""
    labs = {colour: oklab(colour) for colour in _thinned(colours)}
    ink = min(labs, key=lambda colour: labs[colour][0] + dist(labs[colour], oklab(_IDEAL_INK)))
    seas = sorted(labs, key=lambda colour: dist(labs[colour], oklab(_IDEAL_SEA)))[:SEAS_TRIED]
    _, best = min(_cast(labs, ink, sea) for sea in {*seas, ink})
    return best


def oklab(colour: int) -> Lab:
    """Björn Ottosson's colour space, with his published constants."""
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (byte / 255 for byte in colour.to_bytes(3))
    )
    long = (0.4122215 * red + 0.5363325 * green + 0.0514460 * blue) ** (1 / 3)
    middle = (0.2119035 * red + 0.6806995 * green + 0.1073970 * blue) ** (1 / 3)
    short = (0.0883025 * red + 0.2817188 * green + 0.6299787 * blue) ** (1 / 3)
    return (
        0.2104543 * long + 0.7936178 * middle - 0.0040720 * short,
        1.9779985 * long - 2.4285922 * middle + 0.4505937 * short,
        0.0259040 * long + 0.7827718 * middle - 0.8086758 * short,
    )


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
    total = 4 * dist(labs[sea], oklab(_IDEAL_SEA)) + _shortfall(dist(labs[sea], labs[ink]), CLEAR)
    for role, (ideal, grounds) in _CAST.items():
        wanted, against, taken = oklab(ideal), [labs[cast[g]] for g in grounds], set(cast.values())
        costs = []
        for colour, lab in labs.items():
            cost = dist(lab, wanted) + REUSE * (colour in taken)
            cost += sum(_shortfall(dist(lab, ground), CLEAR) for ground in against)
            if role in _TEXT:
                cost += _shortfall(lab[0] - labs[ink][0], LEGIBLE)
            if role in _ALSO_NOT_SEA:
                cost += _shortfall(dist(lab, labs[sea]), CLEAR / 2) / 3
            costs.append((colour == sea and r.SEA in grounds, cost, colour))
        _, cost, cast[role] = min(costs)
        total += cost
    return total, [cast[role] for role in range(r.ROLES)]


def _shortfall(have: float, need: float) -> float:
    return CLASH * max(0.0, need - have)
