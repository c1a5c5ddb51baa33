"""What an Expedition came to: a picture of each polder won, and the tools carried."""

import pyxel

from ...expedition import SEAS
from ...expedition.seas import SEAS_A_REGION
from ...modes import Playthrough
from ...modes.run import PICTURE
from ...palette.roles import DEEP, GOLD
from ...rules.units import SECOND
from ...view import layout
from ...view.layout import Box, Part
from ...view.thumbnails import polder_picture
from ...view.tool_looks import draw_tools
from ..stage import Scene, Stage

REVEAL_EVERY = SECOND // 8
REGIONS = SEAS // SEAS_A_REGION
FRAME, TOOL_ROW = 1, 20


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
        width, height = (side + 2 * FRAME + layout.GAP for side in PICTURE)
        parts = [
            layout.title(f"{len(game.polders)} of {SEAS} polders"),
            layout.centred(f"{game.purse.score} points", GOLD),
            Part(width * SEAS_A_REGION, height * REGIONS, self._draw_polders),
        ]
        if game.tools:
            parts.append(Part(0, TOOL_ROW, lambda box: draw_tools(game.tools, box.middle[1])))
        self.stage.backdrop.cover_screen()
        layout.dialog(parts, layout.box_for(parts, layout.ABOVE_FOOTER))
        self.footer("{build}: go on")

    def _draw_polders(self, box: Box) -> None:
        places = [place for row in box.rows(REGIONS) for place in row.columns(SEAS_A_REGION)]
        for number, place in enumerate(places):
            picture, shown = place.centre(*PICTURE), number < len(self._pictures)
            richer = shown and self._game.route[number]
            pyxel.rectb(*picture.inset(-FRAME), GOLD if richer else DEEP)
            if shown:
                pyxel.blt(picture.x, picture.y, self._pictures[number], 0, 0, *PICTURE)
