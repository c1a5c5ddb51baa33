"""What an Expedition came to: a picture of each polder won, and the tools carried."""

import pyxel

from ...expedition import SEAS
from ...expedition.seas import SEAS_A_REGION
from ...modes import Playthrough
from ...modes.run import PICTURE
from ...palette.roles import DEEP, FOAM, GOLD
from ...rules.units import SECOND
from ...view import text
from ...view.thumbnails import polder_picture
from ...view.tool_looks import draw_tools
from ..stage import Scene, Stage

REVEAL_EVERY = SECOND // 8


class Summary(Scene):
    def __init__(self, stage: Stage, game: Playthrough) -> None:
        super().__init__(stage)
        self._game = game
        self._pictures: list[pyxel.Image] = []
        self._age = 0

    def update(self) -> None:
        self._age += 1
        polders, shown = self._game.polders, len(self._pictures)
        if self._age % REVEAL_EVERY == 0 and shown < len(polders):
            self._pictures.append(polder_picture(polders[shown], shown // SEAS_A_REGION + 1))
        if self._age > SECOND:
            self.close_on_anything()

    def draw(self) -> None:
        game = self._game
        self.stage.backdrop.cover_screen()
        text.panel(12, 6, 232, 202)
        text.heading(14, f"{len(game.polders)} of {SEAS} polders", FOAM)
        text.centred(26, f"{game.purse.score} points", GOLD)
        for number in range(SEAS):
            row, column = divmod(number, SEAS_A_REGION)
            x, y = 23 + 54 * column, 38 + 47 * row
            richer = number < len(self._pictures) and game.route[number]
            pyxel.rectb(x - 1, y - 1, PICTURE[0] + 2, PICTURE[1] + 2, GOLD if richer else DEEP)
            if number < len(self._pictures):
                pyxel.blt(x, y, self._pictures[number], 0, 0, *PICTURE)
        draw_tools(game.tools, 190)
        self.footer("{build}: go on")
