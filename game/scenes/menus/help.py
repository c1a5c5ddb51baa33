"""How to play: every lesson, five to a page."""

import pyxel

from ...input.controls import Button
from ...palette.roles import FOAM, GOLD, SAND
from ...view import sprites, text
from ...view.audio import Click
from ...view.tool_looks import TOOL_WORDS
from ..play.lessons import CARDS, Card
from ..stage import Scene, Stage

ROWS = 5
PAGES = {
    title: [CARDS[key] for key in keys]
    for title, keys in {
        "Dikes": ("building", "draining", "running", "care", "crab"),
        "Crops": ("reeds", "pasture", "tulips", "daring", "shave"),
        "Creatures": ("eel", "pike", "puffer", "jellyfish", "muskrat"),
        "The hunt": ("netting", "breach", "chain", "par", "staying"),
        "Far seas": ("current", "storm", "sheep", "net", "timber"),
        "Bosses": ("whiskers", "queen", "waterwolf"),
        "And more": ("gust", "frost", "bell", "partner", "stack"),
    }.items()
}
_TOOLS = [Card(sprites.TOOLS[tool], *words) for tool, words in TOOL_WORDS.items()]
PAGES |= {
    f"Tools {'ABC'[at // ROWS]}": _TOOLS[at : at + ROWS] for at in range(0, len(_TOOLS), ROWS)
}


class Help(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.page = 0

    def update(self) -> None:
        step = self.controls.page_turn or self.controls.pressed(Button.CONFIRM)
        if not self.close_on(Button.BACK) and step:
            self.page = (self.page + step) % len(PAGES)
            self.stage.audio.click(Click.MOVE)

    def draw(self) -> None:
        self.stage.backdrop.cover_screen()
        text.panel(16, 10, 224, 196)
        name, cards = list(PAGES.items())[self.page]
        text.heading(19, f"< {name} {self.page + 1}/{len(PAGES)} >", FOAM)
        for number, card in enumerate(cards):
            y = 36 + 33 * number
            pyxel.rect(25, y, 26, 26, sprites.CLEAR)
            pyxel.rectb(25, y, 26, 26, SAND)
            card.sprite.draw(38, y + 13)
            text.big(58, y, card.title, GOLD)
            text.paragraph(58, y + 11, 176, self.controls.say(card.words))
        self.footer("Left, right: page    {back}: back")
