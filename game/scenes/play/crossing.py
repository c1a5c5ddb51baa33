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
from ...view import layout, sprites, text
from ...view.audio import Click, Tune
from ...view.layout import GAP, Box, Part
from ...view.looks import LOOKS
from ...view.screen import MIDDLE
from ...view.thumbnails import coast_picture
from ...view.tool_looks import TOOL_WORDS, draw_tools
from ..menu import Item, Layout
from ..stage import MenuScene, Stage
from .lessons import goal_words

SCALE = 3
ICON = 20  # a square of sea, for a sprite
HEADER, _BELOW = layout.ABOVE_FOOTER.split_top(3 * text.LINE + 2 * GAP, 1)
CHOICES, HELD = _BELOW.split_bottom(ICON, 1)
CARDS = CHOICES.inset(1, 0).columns(2, 2)
OFFER = CHOICES.inset(2 * GAP)
TOOLS = Layout.within(OFFER, pitch=3 * text.LINE + 2 * layout.PAD, big=False)
ROUTE_STEP = 16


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
        pyxel.rect(*HELD, INK)
        draw_tools(self._game.tools, HELD.middle[1] - 1)
        back = "back" if self.choosing_tool else "leave for now"
        self.footer("{build}: choose    {back}: " + back)

    def _choose_coast(self) -> None:
        controls, before = self.controls, self.richer
        pointer = controls.pointed_at
        on_card = pointer is not None and CHOICES.holds(pointer)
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
        heading, route, standing = HEADER.rows(3)
        pyxel.rect(*HEADER, INK)
        text.heading(
            heading.text_y + 1, "Take a tool" if self.choosing_tool else "Which way?", FOAM
        )
        line = route.centre(ROUTE_STEP * (SEAS - 1), 1)
        pyxel.rect(*line, DEEP)
        for number in range(1, SEAS + 1):
            dot, colour = (pyxel.circ, GOLD) if number <= game.number else (pyxel.circb, text.QUIET)
            dot(line.x + ROUTE_STEP * (number - 1), line.y, 4 if number in BOSSES else 2, colour)
        sprites.HAT.draw(line.x + ROUTE_STEP * game.number - ROUTE_STEP // 2, line.y - 1)
        region = REGION_NAMES[game.number * len(REGION_NAMES) // SEAS]
        words = f"{region}    Score {game.purse.score}    Lives {game.purse.lives}"
        text.centred(standing.text_y, words)

    def _draw_coast(self, level: Level, picture: pyxel.Image, richer: bool) -> None:
        card, chosen = CARDS[richer], richer == self.richer
        inside, sea = card.inset(GAP - 1, GAP).split_bottom(ICON)

        def draw_picture(box: Box) -> None:
            place = box.centre(picture.width, picture.height)
            pyxel.blt(place.x, place.y, picture, 0, 0, picture.width, picture.height)

        pay = f"Richer +{level.riches - 100}%" if richer else "Safer"
        target = target_for(level, self._game.world.tuning, self._game.tools)
        parts = [
            layout.centred(pay, GOLD if chosen else PAPER, bold=True),
            Part(picture.width, picture.height, draw_picture),
            layout.gap(GAP - 1),
            layout.centred(level.name, FOAM, inside.width),
            layout.centred(goal_words(level, target), PAPER, inside.width),
        ]
        layout.panel(card, GOLD if chosen else DEEP)
        layout.draw_parts(parts, inside)
        _draw_dangers(level, sea)

    def _draw_offer(self) -> None:
        for number, tool in enumerate(self._tools):
            card = TOOLS.row(number).inset(0, 1)
            about = layout.pictured(
                sprites.TOOLS[tool], *TOOL_WORDS[tool], card.inset(layout.PAD).width
            )
            layout.dialog([about], card, GOLD if number == self.cursor.row else DEEP)


def _draw_dangers(level: Level, sea: Box) -> None:
    marks = "".join(level.tiles)
    shown = [(LOOKS[kind.kind].portrait, marks.count(mark)) for mark, kind in BY_MARK.items()]
    shown += [(sprites.CURRENT, level.has_currents), (sprites.SURGE, level.storm)]
    shown = [(sprite, count) for sprite, count in shown if count]
    places = list(zip(shown, sea.columns(len(shown)), strict=True))
    pyxel.rect(*sea, SEA)
    pyxel.clip(*sea)
    for (sprite, _), place in places:
        sprite.draw(*place.middle)
    pyxel.clip()
    for (_, count), place in places:
        if count > 1:
            x = min(place.middle[0] + 2 * GAP, place.right - GAP)
            text.tag(x, sea.bottom - text.LINE + 1, str(count))
