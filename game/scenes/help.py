"""How to play, in three pages."""

import pyxel

from ..controls import Button
from ..palette.roles import FOAM, GOLD, SAND
from ..rules import score
from ..view import sprites, text
from ..view.audio import Click
from ..view.looks import LOOKS
from .coach import CARDS, Card
from .stage import Scene, Stage


def _swatch(crop: tuple[sprites.Sprite, sprites.Sprite]) -> sprites.Sprite:
    return crop[1]._replace(v=crop[1].v + 8, width=20, height=20)


PAGES = {
    "Dikes": [
        Card(
            sprites.PIP_SIDE, "Walk", "Arrows, WASD or the pad, along any shore or finished dike."
        ),
        Card(
            sprites.PIP_UP,
            "Build",
            "Hold Z, Space or pad A and step into the sea. Back up to undo.",
        ),
        Card(
            sprites.PIP_CHEER,
            "Drain",
            "Reach a shore. Water with no eel, pike or puffer becomes land.",
        ),
        Card(
            sprites.PIP_SUNK,
            "Take care",
            "A swimmer touching an open dike costs a life. So does idling on it.",
        ),
        Card(
            sprites.CRAB,
            "The tide",
            "At flood the swimmers are fast and crabs land: one more each time.",
        ),
    ],
    "Crops": [
        Card(
            _swatch(sprites.REEDS),
            "Reeds x1",
            f"Under {score.PASTURE_FROM}% of the sea. Safe, and poor.",
        ),
        Card(
            _swatch(sprites.PASTURE),
            "Pasture x2",
            f"Up to {score.TULIPS_ABOVE}%, or more behind a short dike.",
        ),
        Card(
            _swatch(sprites.TULIPS),
            "Tulips x4",
            f"Over {score.TULIPS_ABOVE}%, closed by a dike of {score.TULIP_DIKE} steps or more.",
        ),
        Card(
            sprites.SAILS,
            "Windmills",
            "Drain all round one for its gift: a gust, a frost or the ebb bell.",
        ),
        Card(
            sprites.HAT,
            "Bonus",
            f"Each percent over the target pays {score.POINTS_A_PERCENT_OVER}. "
            f"An extra life at {score.FIRST_EXTRA_LIFE}.",
        ),
    ],
    "Creatures": [CARDS[kind] for kind in (*LOOKS, "crab")],
}


class Help(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.page = 0

    def update(self) -> None:
        step = self.controls.across or self.controls.pressed(Button.CONFIRM)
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
            text.paragraph(58, y + 11, 176, card.words)
        text.footer("Left, right: page    X or pad B: back")
