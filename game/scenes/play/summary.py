"""What an Expedition came to: its polders, tools and force, on screen and for a chat."""

import pyxel

from ...expedition import SEAS
from ...expedition.forces import force_in_words
from ...expedition.seas import SEAS_A_REGION
from ...modes import Playthrough
from ...modes.expedition import day_of
from ...modes.run import PICTURE
from ...palette.roles import DEEP, GOLD, PAPER
from ...rules.units import SECOND
from ...ui import layout, text
from ...ui.focus import Target
from ...ui.layout import Box, Part
from ...ui.menu import BIG_ROW
from ...view.cast.tool_looks import TOOL_WORDS, draw_tools
from ...view.thumbnails import polder_picture
from ..stage import FocusScene, Stage

REVEAL_EVERY = SECOND // 8
REGIONS = SEAS // SEAS_A_REGION
FRAME, TOOL_ROW = 1, 18
SAFER, RICHER, LOST, UNSEEN = "#", "$", "~", "."  # in ASCII, which any terminal can print


def chat_text(game: Playthrough, link: str, easier: bool) -> str:
    mode, won = game.mode, len(game.polders)
    seas = "".join(RICHER if richer else SAFER for richer in game.route[:won])
    seas = (seas + LOST + UNSEEN * SEAS)[:SEAS]
    day = f" {day_of(game.seed)}" if mode.by_day else ""
    rules = ", with easier rules" if easier else ""
    lines = [
        f"Polder: {mode.title}{day}. {force_in_words(mode.force)}",
        " ".join(seas[first : first + SEAS_A_REGION] for first in range(0, SEAS, SEAS_A_REGION)),
        f"{won} of {SEAS} polders, {game.purse.score:,} points{rules}",
        ", ".join(TOOL_WORDS[tool][0] for tool in game.tools),
        link,
    ]
    return "\n".join(filter(None, lines))


class Summary(FocusScene):
    opens_deaf = True

    def __init__(
        self, stage: Stage, game: Playthrough, link: str = "", easier: bool = False
    ) -> None:
        super().__init__(stage)
        self._game, self._chat = game, chat_text(game, link, easier)
        self._pictures: list[pyxel.Image] = []
        self._age = 0

    def update(self) -> None:
        self._age += 1
        polders, shown = self._game.polders, len(self._pictures)
        if self._age % REVEAL_EVERY == 0 and shown < len(polders):
            self._pictures.append(polder_picture(polders[shown], shown // SEAS_A_REGION + 1))
        super().update()

    def draw(self) -> None:
        self.stage.backdrop.cover_screen()
        parts = self._parts()
        layout.dialog(parts, layout.box_for(parts, layout.ABOVE_FOOTER))
        for index, target in enumerate(self.targets()):
            box, focused = target.box, index == self.cursor.row
            if focused:
                pyxel.rectb(*box, GOLD)
            text.heading(box.text_y, target.label, GOLD if focused else PAPER, box.middle[0])
        self.footer("{move}: move    {build}: choose")

    def targets(self) -> list[Target]:
        parts, stage = self._parts(), self.stage
        inside = layout.box_for(parts, layout.ABOVE_FOOTER).inset(layout.PAD)
        left, right = layout.places(parts, inside)[-1].columns(2)
        return [
            Target("go-on", "Go on", stage.close, box=left),
            Target("copy", "Copy for a chat", lambda: stage.host.copy(self._chat), box=right),
        ]

    def _parts(self) -> list[Part]:
        game = self._game
        width, height = (side + 2 * FRAME + layout.GAP for side in PICTURE)
        parts = [
            layout.title(f"{len(game.polders)} of {SEAS} polders, {game.purse.score} points"),
            layout.centred(force_in_words(game.mode.force), GOLD),
            Part(width * SEAS_A_REGION, height * REGIONS, self._draw_polders),
        ]
        if game.tools:
            parts.append(Part(0, TOOL_ROW, lambda box: draw_tools(game.tools, box.middle[1])))
        return [*parts, layout.gap(BIG_ROW)]

    def _draw_polders(self, box: Box) -> None:
        places = [place for row in box.rows(REGIONS) for place in row.columns(SEAS_A_REGION)]
        for number, place in enumerate(places):
            picture, shown = place.centre(*PICTURE), number < len(self._pictures)
            richer = shown and self._game.route[number]
            pyxel.rectb(*picture.inset(-FRAME), GOLD if richer else DEEP)
            if shown:
                pyxel.blt(picture.x, picture.y, self._pictures[number], 0, 0, *PICTURE)
