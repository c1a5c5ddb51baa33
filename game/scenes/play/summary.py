"""What an Expedition came to: its polders, tools and force, on screen and for a chat."""

from collections.abc import Callable

import pyxel

from ...expedition import SEAS
from ...expedition.forces import force_in_words
from ...expedition.seas import SEAS_A_REGION
from ...modes import Playthrough
from ...modes.expedition import day_of
from ...palette.roles import DEEP, GOLD, INK
from ...rules.units import SECOND
from ...ui import layout, sprites, text
from ...ui.focus import Target, button
from ...ui.layout import FINGER, Box
from ...ui.planks import draw_planks, side_by_side
from ...view.cast.tool_looks import TOOL_WORDS
from ...view.postcard import draw_card, picture_places, polder_picture
from ..stage import FocusScene, Stage

REVEAL_EVERY = SECOND // 8
CARD = Box(5, 3, 244, 198)
WORDS, PICTURES = CARD.inset(8, 8).split_top(32)
PICTURES, TOOLS = PICTURES.split_bottom(FINGER - 2)
BUTTONS = layout.SCREEN.split_bottom(FINGER + 2)[1].inset(24, 1)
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
    has_back = False

    def __init__(
        self,
        stage: Stage,
        game: Playthrough,
        link: str = "",
        easier: bool = False,
        again: Callable[[], None] | None = None,
    ) -> None:
        """`again` starts another game, in the place of the scene beneath."""
        super().__init__(stage)
        self._again = again
        self._game, self._chat = game, chat_text(game, link, easier)
        self._polders = game.polders
        self._places = picture_places(len(self._polders), PICTURES)
        self._pictures: list[pyxel.Image] = []

    def update(self) -> None:
        shown = len(self._pictures)
        if self.age % REVEAL_EVERY == 0 and shown < len(self._polders):
            region, place = shown // SEAS_A_REGION + 1, self._places[shown]
            self._pictures.append(polder_picture(self._polders[shown], region, *place[2:]))
        super().update()

    def draw(self) -> None:
        game, (x, y, *_) = self._game, WORDS
        self.stage.backdrop.cover_screen()
        draw_card(CARD)
        text.write(x, y, "Greetings from the new land!", DEEP, bold=True)
        tally = f"{len(self._polders)} of {SEAS} polders, {game.purse.score} points"
        text.write(x, y + text.LINE + 1, tally, INK)
        text.write(x, y + 2 * text.LINE + 1, force_in_words(game.mode.force), DEEP)
        for picture, place, richer in zip(self._pictures, self._places, game.route, strict=False):
            pyxel.rect(*place.inset(-2), INK)
            pyxel.rect(*place.inset(-1), GOLD if richer else INK)
            pyxel.blt(place.x, place.y, picture, 0, 0, place.width, place.height)
        self._draw_tools()
        draw_planks(self.focus)

    def targets(self) -> list[Target]:
        stage = self.stage
        copy = Target("copy", "Copy for a chat", lambda: stage.host.copy(self._chat))
        again = [button("Play again", stage.closing(self._again))] if self._again else []
        return side_by_side([*again, button("Go on", stage.close), copy], BUTTONS)

    def _draw_tools(self) -> None:
        """As a row of stickers."""
        tools = self._game.tools
        for number, tool in enumerate(tools):
            x = TOOLS.middle[0] + (FINGER + 4) * (2 * number + 1 - len(tools)) // 2
            pyxel.circ(x, TOOLS.middle[1] + 2, FINGER // 2, DEEP)
            sprites.TOOLS[tool].draw(x, TOOLS.middle[1] + 2)
