"""Pip's lodge, which is the Workshop's home: where its shelves and bench are, and how they look."""

import pyxel

from ...palette.roles import GOLD, INK, PAPER
from ...rules.units import COLUMNS, ROWS, SECOND
from ...ui import text
from ...ui.focus import Target
from ...ui.layout import ABOVE_FOOTER, FINGER, Box
from ...ui.sprites import Sprite

SCALE = 2  # of a coast's picture
FRAME = 2  # round it
ACROSS = 3  # pictures on a shelf
SHELF_HEIGHT = 2 + SCALE * ROWS + 2 * FRAME + FINGER
BEAM, _WALL = ABOVE_FOOTER.split_top(FINGER)
_SHELVES, BENCH = _WALL.split_top(2 * SHELF_HEIGHT)
PLACES = [place for shelf in _SHELVES.rows(2) for place in shelf.inset(2, 0).columns(ACROSS)]
_THINGS, _PIPS_PLACE = BENCH.split_right(32)
BENCH_PLACES = _THINGS.columns(4)

_ART = "workshop"
THINGS = [Sprite(u, 0, 40, 32, _ART) for u in range(0, 160, 40)]  # easel, bottle, paints, atlas
_PIP = Sprite(160, 0, 40, 36, _ART)  # his second frame is a blink
_LOGS = Sprite(0, 48, 64, 48, _ART)
_ORNAMENTS = [  # each stands in its place until a picture needs the room
    Sprite(u, v, 64, 56, _ART)
    for u, v in ((128, 48), (64, 48), (192, 48), (0, 104), (128, 104), (64, 104))
]
_FURNITURE = Sprite(0, 0, ABOVE_FOOTER.width, ABOVE_FOOTER.height, ("rooms", 2))
_FRAME = Sprite(32, 136, 73, 58, "props")  # with its outline and shadow; the second is gilt
BLINK_EVERY, BLINK = 4 * SECOND, 8


def edge_of(place: Box) -> Box:
    """The front of the shelf or the bench, which bears the words."""
    return place.split_bottom(FINGER)[1]


def frame_in(place: Box) -> Box:
    above = place.split_bottom(FINGER)[0].split_bottom(SCALE * ROWS + 2 * FRAME)[1]
    return above.centre(SCALE * COLUMNS + 2 * FRAME, above.height)


def draw_room(pictures: int, frame: int) -> None:
    pyxel.cls(INK)
    for y in range(BEAM.bottom, BENCH.y, _LOGS.height):
        for x in range(0, BENCH.width, _LOGS.width):
            _LOGS.draw_at(x, y)
    _FURNITURE.draw_at()
    for ornament, place in zip(_ORNAMENTS[pictures:], PLACES[pictures:], strict=True):
        _stand(ornament, place)
    _stand(_PIP, _PIPS_PLACE._replace(x=_PIPS_PLACE.x - 3), frame % BLINK_EVERY < BLINK)


def draw_picture(picture: pyxel.Image, place: Box, chosen: bool) -> None:
    frame = frame_in(place)
    _FRAME.draw_at(frame.x - 1, frame.y - 1, chosen)
    pyxel.blt(frame.x + FRAME, frame.y + FRAME, picture, 0, 0, picture.width, picture.height)


def draw_thing(sprite: Sprite, target: Target, focused: bool) -> None:
    _stand(sprite, target.box._replace(y=target.box.y - focused))
    draw_plate(edge_of(target.box), target.label, focused)


def draw_plate(room: Box, words: str, focused: bool = False) -> None:
    """A tarred label on the front of a shelf."""
    words = text.fit(words, room.width - 4)
    wide = min(text.width(words) + 6, room.width - 1)
    plate = room.centre(wide, text.LINE + 1)
    pyxel.rect(*plate, GOLD if focused else INK)
    text.centred(plate.y + 2, words, INK if focused else PAPER, plate.middle[0])


def _stand(sprite: Sprite, place: Box, frame: int = 0) -> None:
    sprite.draw(place.middle[0], edge_of(place).y - sprite.height // 2, frame)
