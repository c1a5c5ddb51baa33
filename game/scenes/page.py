"""What the Workshop's lists share: a titled page, and rows that a finger can hit."""

from ..ui import layout, text
from ..ui.layout import FINGER as FINGER
from ..ui.layout import Box
from ..ui.menu import Layout
from .stage import Scene

BODY = layout.PAGE.inset(layout.PAD).split_top(text.LINE, layout.GAP // 2)[1]  # under the title


def rows_in(box: Box) -> Layout:
    return Layout.within(box, FINGER, big=False)


def draw_page(scene: Scene, title: str) -> None:
    scene.stage.backdrop.cover_screen()
    layout.dialog([layout.title(title)], layout.PAGE)


def draw_words(box: Box, words: str, colour: int) -> Box:
    """Wrapped, and cut short if a user's words are too many. Returns the room that is left."""
    for line in text.few_lines(words, box.width, box.height // text.LINE):
        place, box = box.split_top(text.LINE)
        text.write(place.x, place.y, line, colour)
    return box
