"""How to play: every lesson, five to a page."""

from string import ascii_uppercase

from ...rules.creatures.kinds import GOALS, SWIMMERS
from ...rules.tools import PAIRS
from ...ui import layout, sprites
from ...ui.focus import Target, page_turner
from ...view.cast.tool_looks import PAIR_WORDS, TOOL_WORDS, pair_tools
from ..play.lessons import CARDS, PICTURE, Card, pictured
from ..stage import FocusScene, Stage

ROWS = 5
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
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.page = 0

    def targets(self) -> list[Target]:
        return [page_turner(layout.SCREEN, self._turn)]

    def draw(self) -> None:
        self.stage.backdrop.cover_screen()
        name, cards = list(PAGES.items())[self.page]
        side = max(PICTURE, *(card.sprite.width for card in cards))
        parts = [layout.title(f"< {name} {self.page + 1}/{len(PAGES)} >")]
        for card in cards:
            said = card._replace(words=self.controls.say(card.words))
            parts += [layout.gap(2), pictured(said, side=side)]
        layout.dialog(parts, layout.PAGE)
        self.footer("{across}: page    {back}: back")

    def _turn(self, step: int) -> None:
        self.page = (self.page + step) % len(PAGES)
