"""How to play: every lesson in Pip's logbook, five to an opening."""

from string import ascii_uppercase

import pyxel

from ...palette.roles import EARTH, INK, SEA
from ...rules.creatures.kinds import GOALS, SWIMMERS
from ...rules.tools import PAIRS
from ...ui import layout, sprites, text
from ...ui.focus import Target, page_turner
from ...ui.layout import GAP, Box, Part
from ...view import places
from ...view.cast.tool_looks import PAIR_WORDS, TOOL_WORDS, pair_tools
from ..play.lessons import CARDS, PICTURE, Card
from ..stage import FocusScene

ROWS, ON_THE_LEFT = 5, 2
HEADING = 62  # its height
LEFT, RIGHT = (leaf.inset(5, 4) for leaf in places.LEAVES)
_GOALS = sorted(name for name in GOALS if name in CARDS)
_LESSONS = {
    "Dikes": ("building", "draining", "running", "care", "crab"),
    "Points": ("daring", "tulips", "shave", "chain", "par"),
    "Creatures": ("eel", "pike", "puffer", "jellyfish", "muskrat"),
    "The hunt": ("signs", "netting", "breach", "puddle", "staying"),
    "Far seas": ("current", "storm", "heron"),
    "Goals": tuple(_GOALS),
    "Bosses": tuple(kind.kind for kind in SWIMMERS if kind.boss),
    "Prizes": ("find", "gust", "frost", "bell"),
    "And more": ("partner", "stack"),
}


def paginate(topics: dict[str, list[Card]]) -> dict[str, list[Card]]:
    """A topic that needs several pages has a letter after each one's title."""
    pages = {}
    for topic, cards in topics.items():
        for number, first in enumerate(range(0, len(cards), ROWS)):
            title = f"{topic} {ascii_uppercase[number]}" if len(cards) > ROWS else topic
            pages[title] = cards[first : first + ROWS]
    return pages


PAGES = paginate(
    {topic: [CARDS[key] for key in keys] for topic, keys in _LESSONS.items()}
    | {"Tools": [Card(sprites.TOOLS[tool], *words) for tool, words in TOOL_WORDS.items()]}
    | {
        "Pairs": [
            Card(sprites.TOOLS[PAIRS[name].tools[0]], name, f"{pair_tools(name)}: {words}")
            for name, words in PAIR_WORDS.items()
        ]
    }
)


class Help(FocusScene):
    help_boxes = (LEFT.split_top(HEADING)[0].split_bottom(layout.FINGER)[1],)
    page = 0

    def targets(self) -> list[Target]:
        return [page_turner(layout.SCREEN, self._turn)]

    def draw(self) -> None:
        places.LOGBOOK.draw_at()
        name, cards = list(PAGES.items())[self.page]
        entries = [_entry(card._replace(words=self.controls.say(card.words))) for card in cards]
        heading, under = LEFT.split_top(HEADING)
        _draw_heading(heading, name, self.page)
        _spread(entries[:ON_THE_LEFT], under, ON_THE_LEFT)
        _spread(entries[ON_THE_LEFT:], RIGHT, ROWS - ON_THE_LEFT)
        self.footer("{across}: page    {back}: back")

    def _turn(self, step: int) -> None:
        self.page = (self.page + step) % len(PAGES)


def _draw_heading(box: Box, name: str, page: int) -> None:
    x, y = box.middle[0], box.y
    for side in (-1, 1):
        places.BULRUSHES.draw(x + 30 * side, y + 20, flip=side < 0)
    places.draw_large(sprites.PIP_DOWN, x, y + 30)
    places.QUILL.draw(x + 17, y + 17)
    pyxel.rect(box.x, y + 28, box.width, 1, EARTH)
    text.centred(y + 32, "How to play", INK, x)
    text.heading(y + 43, f"< {name} {page + 1}/{len(PAGES)} >", INK, x)
    pyxel.rect(box.x, y + 54, box.width, 1, EARTH)


def _spread(entries: list[Part], leaf: Box, most: int) -> None:
    """Down a leaf, with its spare room shared between them."""
    spare = min((leaf.height - sum(entry.height for entry in entries)) // most, 4 * GAP)
    layout.draw_parts([entry._replace(height=entry.height + spare) for entry in entries], leaf)


def _entry(card: Card) -> Part:
    """A picture with its name beside it, and words that run on underneath."""
    picture = Box(0, 0, max(PICTURE, card.sprite.width), max(PICTURE, card.sprite.height))
    indent, beside = picture.width + GAP, -(-picture.height // text.LINE)
    room = LEFT.width - indent
    names = text.lines(card.title, room, bold=True)
    first = text.lines(card.words, room)[: max(0, beside - len(names))]
    rest = " ".join(card.words.split()[len(" ".join(first).split()) :])
    indented = [*names, *first]
    under = max(beside, len(indented)) * text.LINE + 2

    def draw(box: Box) -> None:
        square = picture._replace(x=box.x, y=box.y)
        pyxel.rect(*square, SEA)
        pyxel.rectb(*square, INK)
        card.sprite.draw(*square.middle)
        for number, line in enumerate(indented):
            text.write(
                box.x + indent, box.y + 2 + number * text.LINE, line, INK, number < len(names)
            )
        text.paragraph(box.x, box.y + under, box.width, rest, INK)

    return Part(LEFT.width, under + text.height(rest, LEFT.width) + 2, draw)
