"""What each of the sixteen colour slots is for."""

INK = 0  # outlines, and the ground behind text
DEEP = 1  # dark ripples, and empty gauges
SEA = 2  # also the transparent colour of sprites
FOAM = 3
EARTH = 4  # mud, banks and Pip's fur
SAND = 5  # footpaths
LEAF = 6  # the ground under reeds and tulips
PAPER = 7  # text
GRASS = 8
REED = 9
GOLD = 10  # the unfinished dike, Pip's hat, and whatever is selected
PUFFER = 11
CRAB = 12  # also warnings
JELLY = 13
EEL = 14
PIKE = 15  # also quiet text

ROLES = 16

NAMES = (
    "Ink",
    "Deep water",
    "Sea",
    "Foam",
    "Earth",
    "Footpath",
    "Leaf",
    "Text",
    "Grass",
    "Reeds",
    "Open dike",
    "Puffer",
    "Crab",
    "Jellyfish",
    "Eel",
    "Pike",
)
CREATURES = (EEL, PIKE, PUFFER, JELLY, CRAB)
TEXT = (PAPER, GOLD, PIKE, FOAM)  # all are written on INK
WRITING = ((PAPER, INK), (PAPER, DEEP), *((role, INK) for role in (*TEXT[1:], CRAB)))  # on what

_BESIDE = {
    INK: range(ROLES),
    SEA: range(ROLES),
    DEEP: (FOAM, EARTH, SAND, PAPER, GOLD, *CREATURES),
    EARTH: (FOAM, SAND, LEAF, PAPER, GRASS, REED, GOLD, CRAB),
    SAND: (FOAM, LEAF, GRASS, REED, GOLD, CRAB),
    LEAF: (PAPER, GRASS, REED, GOLD, CRAB, JELLY),
    GRASS: (REED,),
    GOLD: (FOAM, PAPER, *CREATURES),
} | dict.fromkeys(CREATURES, CREATURES)
# The pairs that are drawn next to each other, so that one colour for both would hide an edge.
TOUCHING = sorted({(min(a, b), max(a, b)) for a in _BESIDE for b in _BESIDE[a] if a != b})
