"""Between two seas of an Expedition: choosing the next coast, and then a tool."""

from collections.abc import Callable
from functools import partial

import pyxel

from ...expedition import SEAS
from ...expedition.seas import BOSSES, REGION_NAMES
from ...input.controls import Button
from ...modes import Playthrough
from ...palette.roles import DEEP, FOAM, GOLD, INK, PAPER, SEA
from ...rules.goal import target_for
from ...rules.kinds import BY_MARK
from ...rules.level import Level
from ...rules.tools import Tool
from ...view import sprites, text
from ...view.audio import Click, Tune
from ...view.looks import LOOKS
from ...view.screen import MIDDLE, WIDTH
from ...view.thumbnails import coast_picture
from ...view.tool_looks import TOOL_WORDS, draw_tools
from ..menu import Item, Layout
from ..stage import MenuScene, Stage
from .lessons import goal_words

CARD_TOP, CARD_WIDTH, CARD_HEIGHT = 46, 120, 140
SCALE = 3
TOOLS = Layout(top=56, left=24, width=208, pitch=40, big=False)


class Crossing(MenuScene):
    layout = TOOLS

    def __init__(
        self,
        stage: Stage,
        game: Playthrough,
        cross: Callable[[bool, Tool], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(stage)
        self._game, self._cross, self._leave = game, cross, leave
        self._coasts: list[tuple[Level, pyxel.Image]] = []  # made one in a frame
        self.richer = False
        self.choosing_tool = False
        self._tools = game.tools_on_offer

    def items(self) -> list[Item]:
        return [Item(TOOL_WORDS[tool][0], partial(self._take, tool)) for tool in self._tools]

    def enter(self) -> None:
        self.stage.audio.music(Tune.TITLE)

    def update(self) -> None:
        controls = self.controls
        if len(self._coasts) < 2:
            level = self._game.next_sea(richer=bool(self._coasts))
            self._coasts.append((level, coast_picture(level, SCALE)))
        elif controls.pressed(Button.BACK):
            if self.choosing_tool:
                self.choosing_tool = False
            else:
                self.stage.close(wipe=False)
                self._leave()
        elif self.choosing_tool:
            self.menu.update()
        else:
            self._choose_coast()

    def draw(self) -> None:
        self.stage.backdrop.cover_screen()
        self._draw_route()
        if self.choosing_tool:
            self._draw_offer()
        else:
            for richer, (level, picture) in enumerate(self._coasts):
                self._draw_coast(level, picture, bool(richer))
        pyxel.rect(0, 192, WIDTH, 22, INK)
        draw_tools(self._game.tools, 202)
        back = "back" if self.choosing_tool else "leave for now"
        self.footer("{build}: choose    {back}: " + back)

    def _choose_coast(self) -> None:
        controls, before = self.controls, self.richer
        pointer = controls.pointed_at
        on_card = pointer is not None and CARD_TOP <= pointer[1] < CARD_TOP + CARD_HEIGHT
        if pointer and on_card:
            self.richer = pointer[0] >= MIDDLE
        elif controls.across:
            self.richer = controls.across > 0
        if controls.pressed(Button.CONFIRM) or (controls.click and on_card):
            self.choosing_tool = True
            self.stage.audio.click(Click.CHOOSE)
        elif self.richer != before:
            self.stage.audio.click(Click.MOVE)

    def _take(self, tool: Tool) -> None:
        self.stage.close(wipe=False)
        self._cross(self.richer, tool)

    def _draw_route(self) -> None:
        game = self._game
        pyxel.rect(0, 0, WIDTH, 40, INK)
        text.heading(5, "Take a tool" if self.choosing_tool else "Which way?", FOAM)
        pyxel.rect(40, 21, 176, 1, DEEP)
        for number in range(1, SEAS + 1):
            dot, colour = (pyxel.circ, GOLD) if number <= game.number else (pyxel.circb, text.QUIET)
            dot(24 + 16 * number, 21, 4 if number in BOSSES else 2, colour)
        sprites.HAT.draw(32 + 16 * game.number, 20)
        region = REGION_NAMES[game.number * len(REGION_NAMES) // SEAS]
        text.centred(31, f"{region}.  Score {game.purse.score}.  Lives {game.purse.lives}.")

    def _draw_coast(self, level: Level, picture: pyxel.Image, richer: bool) -> None:
        left, chosen = 5 + (CARD_WIDTH + 6) * richer, richer == self.richer
        middle = left + CARD_WIDTH // 2
        text.panel(left, CARD_TOP, CARD_WIDTH, CARD_HEIGHT, GOLD if chosen else DEEP)
        pay = f"Richer +{level.riches - 100}%" if richer else "Safer"
        text.heading(CARD_TOP + 6, pay, GOLD if chosen else PAPER, middle)
        pyxel.blt(left + 12, CARD_TOP + 17, picture, 0, 0, picture.width, picture.height)
        text.centred(CARD_TOP + 98, level.name, FOAM, middle)
        target = target_for(level, self._game.world.tuning, self._game.tools)
        text.centred(CARD_TOP + 106, goal_words(level, target), PAPER, middle)
        marks = "".join(level.tiles)
        shown = [(LOOKS[kind.kind].portrait, marks.count(mark)) for mark, kind in BY_MARK.items()]
        shown += [(sprites.CURRENT, level.has_currents), (sprites.SURGE, level.storm)]
        shown = [(sprite, count) for sprite, count in shown if count]
        pyxel.clip(left + 4, CARD_TOP + 115, CARD_WIDTH - 8, 21)
        pyxel.rect(left, CARD_TOP, CARD_WIDTH, CARD_HEIGHT, SEA)
        for number, (sprite, count) in enumerate(shown):
            x = left + 4 + (CARD_WIDTH - 8) * (2 * number + 1) // (2 * len(shown))
            sprite.draw(x, CARD_TOP + 125)
            if count > 1:
                text.tag(x + 7, CARD_TOP + 130, str(count))
        pyxel.clip()

    def _draw_offer(self) -> None:
        for number, tool in enumerate(self._tools):
            top, chosen = TOOLS.top + TOOLS.pitch * number, number == self.cursor.row
            name, words = TOOL_WORDS[tool]
            text.panel(TOOLS.left, top, TOOLS.width, TOOLS.pitch - 2, GOLD if chosen else DEEP)
            pyxel.rect(TOOLS.left + 6, top + 9, 20, 20, SEA)
            sprites.TOOLS[tool].draw(TOOLS.left + 16, top + 19)
            text.big(TOOLS.left + 32, top + 6, name, GOLD if chosen else PAPER)
            text.paragraph(TOOLS.left + 32, top + 17, 170, words)
