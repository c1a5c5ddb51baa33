"""The pictures of the pumps and their seeds."""

from ...ui.sprites import Sprite

SIDE, FRAMES = 24, 4
STEAM_PUMP, FOUNTAIN, ARCADE, WINDMILL, BUCKET, SCOOP_WHEEL = (
    Sprite(0, row * SIDE, SIDE, SIDE, "pumps") for row in range(6)
)
BEAD, POINTER = Sprite(0, 0, 11, 9, "banks"), Sprite(40, 0, 7, 5, "banks")
FLYING = Sprite(96, 0, 5, 5, "pumps")  # a bead between its pool and the tube
BUBBLE = Sprite(96, 8, 9, 9, "pumps")  # one of too many seeds to number
SPILT = Sprite(96, 24, 7, 7, "pumps")  # a bead that did not fit
MARKER = Sprite(96, 32, 9, 19, "pumps")  # it stands on its middle
GLASS = Sprite(96, 56, 19, 19, "pumps")  # its lens is on its middle
TUBES = [Sprite(u, 120, 15, 70, "props") for u in (0, 16)]  # the second coughs
PLANKS, TRAIL = Sprite(32, 120, 38, 5, "props"), Sprite(104, 120, 14, 2, "props")
BY_FLOOD = {"span": STEAM_PUMP, "queue": FOUNTAIN, "pixel": WINDMILL, "rows": SCOOP_WHEEL}
BUCKET_BYTES = 16  # a windmill with no more than this is a bucket


def picture_of(flood: str, stack_bytes: int, pacing: str) -> Sprite:
    """The arguments are settings, as each of the named pumps lists them."""
    if pacing == "cycles":
        return ARCADE
    return BUCKET if flood == "pixel" and stack_bytes <= BUCKET_BYTES else BY_FLOOD[flood]
