"""Pip need be redrawn only once. His first frame stands in for each picture that is still ours."""

from .contents import Area, Contents

SIDE, CLEAR = 16, 2
FRAMES = [Area(SIDE * number, 32, SIDE, SIDE) for number in range(8)]
DOWN, STEP, UP, UP_STEP, SIDEWAYS, SIDE_STEP, SUNK, CHEER = FRAMES
OURS = 0xE0859F65  # the checksum of his first frame
# By art file, or None for the main one: each picture, its checksum, and the frame that stands in.
PICTURES = {
    None: [
        (STEP, 0xF8810809, DOWN),
        (UP, 0x209355B4, DOWN),
        (UP_STEP, 0x69A430CA, UP),
        (SIDEWAYS, 0x7B3B074C, DOWN),
        (SIDE_STEP, 0x33C59536, SIDEWAYS),
        (SUNK, 0x0461D9F1, DOWN),
        (CHEER, 0x151D48D8, DOWN),
        (Area(24, 0, 8, 8), 0xC2CE54CA, DOWN),  # his tile
    ],
    "wins": [
        (Area(128, 128, 40, 40), 0xBB7A45F9, DOWN),
        (Area(168, 128, 40, 40), 0x75D9B1A0, CHEER),
        (Area(208, 128, 40, 40), 0xB0BC2886, CHEER),
        (Area(131, 211, 24, 28), 0x11103CE5, DOWN),  # on the stamp
    ],
    "workshop": [
        (Area(160, 0, 40, 36), 0x2A870F4A, DOWN),
        (Area(200, 0, 40, 36), 0x7F5BEB86, DOWN),
    ],
}


def carry_pip(main: Contents, name: str | None, art: Contents) -> None:
    """A frame is enlarged by a whole number, and stands at the foot of the picture's place."""
    if main.checksum(DOWN) == OURS:
        return
    for area, ours, frame in PICTURES.get(name, ()):
        if art.checksum(area) == ours:
            side = area.height // SIDE * SIDE or area.height
            left, top = area.u + (area.width - side) // 2, area.v + area.height - side
            art.paste([bytearray([CLEAR])], area)
            art.paste(main.cut(frame), Area(left, top, side, side))
