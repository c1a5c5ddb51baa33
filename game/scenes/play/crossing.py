"""Between two seas of an Expedition: choosing the next coast, and the tool that comes with it."""

from collections.abc import Callable

import pyxel

from ...expedition import SEAS
from ...expedition.seas import BOSSES, REGION_NAMES
from ...input.controls import Button
from ...modes import Playthrough
from ...modes.offers import points_for_leaving
from ...palette.roles import DEEP, FOAM, GOLD, INK, PAPER, SEA
from ...rules.creatures.kinds import BY_MARK
from ...rules.goal import target_for
from ...rules.points.score import worth
from ...rules.sea.coast import Coast
from ...rules.tools import BOAT_HOLDS, Tool, pairs_in
from ...sound.audio import Tune
from ...ui import layout, sprites, text
from ...ui.focus import Target
from ...ui.layout import GAP, Box
from ...view.cast.looks import LOOKS
from ...view.cast.tool_looks import ICON, PAIR_WORDS, TOOL_WORDS
from ...view.thumbnails import coast_picture
from ..stage import FocusScene, Stage
from .lessons import goal_words

SCALE = 2
SLOT = ICON + 3
HEADER, _BELOW = layout.ABOVE_FOOTER.split_top(2 * text.LINE + GAP, 1)
_ABOVE, BOAT = _BELOW.split_bottom(SLOT + 2)
CHOICES, ABOUT = _ABOVE.split_bottom(4 * text.LINE + GAP, 1)
CARDS = CHOICES.inset(1, 0).columns(2, 2)
ROUTE_STEP = 16


class Crossing(FocusScene):
    """With a full boat, choosing a coast moves down to the boat, to say what is left behind."""

    opens_deaf = True

    def __init__(
        self,
        stage: Stage,
        game: Playthrough,
        cross: Callable[[bool, Tool | None, Tool | None], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(stage)
        self._game, self._cross, self._leave = game, cross, leave
        self._coasts: list[tuple[Coast, pyxel.Image]] = []  # made one in a frame
        self.richer = False
        self._tools = game.tools_on_offer

    @property
    def slot(self) -> int | None:
        """The place in the boat that has the focus. The one after its tools leaves the new tool."""
        return self.cursor.row - len(CARDS) if self.cursor.row >= len(CARDS) else None

    def targets(self) -> list[Target]:
        """A mouse looks by hovering, but a finger needs a tap to look and another to choose."""
        look, in_boat = bool(self.controls.click), self.slot is not None
        targets = [
            Target(name, choose=self._choose, box=card, look_first=look)
            for name, card in zip(("safer", "richer"), CARDS, strict=True)
        ]
        if in_boat:  # so that Up leads back to the same coast
            other = targets[not self.richer]
            other.choose, other.pointer_only, other.look_first = self._swap_coast, True, False
        for number, box in enumerate(self.slots if self._game.boat_is_full else ()):
            targets.append(Target(f"slot-{number}", choose=self._choose, box=box, look_first=look))
        return targets

    def enter(self) -> None:
        self.stage.audio.music(Tune.TITLE)

    def update(self) -> None:
        controls, before = self.controls, self.cursor.row
        if len(self._coasts) < len(CARDS):
            coast = self._game.next_sea(richer=bool(self._coasts))
            self._coasts.append((coast, coast_picture(coast, SCALE)))
        elif controls.pressed(Button.BACK) and self.slot is None:
            self.stage.close(wipe=False)
            self._leave()
        elif controls.pressed(Button.BACK):
            self.cursor.row = int(self.richer)
        else:
            self.focus.update()
        if self.slot is None:
            self.richer = bool(self.cursor.row)
        if controls.click and self.cursor.row != before:  # a double tap only looks
            controls.guard.new_screen(deaf=True)

    def draw(self) -> None:
        self.stage.backdrop.cover_screen()
        self._draw_route()
        for richer, (coast, picture) in enumerate(self._coasts):
            self._draw_coast(coast, picture, bool(richer))
        self._draw_about()
        self._draw_boat()
        back = "leave for now" if self.slot is None else "back"
        self.footer("{build}: choose    {back}: " + back)

    @property
    def slots(self) -> list[Box]:
        """One for each place in the boat, and with a full boat one for leaving the new tool."""
        count = max(BOAT_HOLDS, len(self._game.tools))
        extra = text.width(self._leaving) + 2 * GAP if self._game.boat_is_full else 0
        places, last = BOAT.centre(count * SLOT + extra, SLOT + 1).split_left(count * SLOT)
        return [*places.columns(count), last] if extra else places.columns(count)

    @property
    def _leaving(self) -> str:
        points = f"+{points_for_leaving(self._game.number)}"
        return points if len(self._game.tools) > BOAT_HOLDS else f"No swap: {points}"

    @property
    def _drop(self) -> Tool | None:
        tools = self._game.tools
        return tools[self.slot] if self.slot is not None and self.slot < len(tools) else None

    def _swap_coast(self) -> None:
        self.richer = not self.richer

    def _choose(self) -> None:
        full = self._game.boat_is_full
        if full and self.slot is None:
            self.focus.move_to(f"slot-{len(self._game.tools)}")
            self.controls.guard.new_screen(deaf=True)
            return
        self.stage.close(wipe=False)
        taken = self._tools[self.richer] if self._drop or not full else None
        self._cross(self.richer, taken, self._drop)

    def _pairs(self, tool: Tool) -> dict[str, Tool]:
        """Those that a new tool would make, each with the tool in the boat that it goes with."""
        kept = [held for held in self._game.tools if held is not self._drop]
        return {
            name: pair.tools[pair.tools[0] is tool]
            for name, pair in pairs_in([*kept, tool]).items()
            if tool in pair.tools
        }

    def _draw_route(self) -> None:
        game = self._game
        standing, route = HEADER.inset(GAP, 0).rows(2)
        pyxel.rect(*HEADER, INK)
        region = REGION_NAMES[game.number * len(REGION_NAMES) // SEAS]
        text.write(standing.x, standing.text_y, region, FOAM, bold=True)
        words = f"Score {game.purse.score}   Lives {game.purse.lives}"
        text.right(standing.right, standing.text_y, words)
        line = route.centre(ROUTE_STEP * (SEAS - 1), 1)
        pyxel.rect(*line, DEEP)
        for number in range(1, SEAS + 1):
            dot, colour = (pyxel.circ, GOLD) if number <= game.number else (pyxel.circb, text.QUIET)
            dot(line.x + ROUTE_STEP * (number - 1), line.y, 4 if number in BOSSES else 2, colour)
        sprites.HAT.draw(line.x + ROUTE_STEP * game.number - ROUTE_STEP // 2, line.y - 1)

    def _draw_coast(self, coast: Coast, picture: pyxel.Image, richer: bool) -> None:
        card, chosen, tool = CARDS[richer], richer == self.richer, self._tools[richer]
        layout.panel(card, GOLD if chosen else DEEP)
        heading, rest = card.inset(GAP - 1, GAP).split_top(text.LINE)
        pictures, rest = rest.split_top(picture.height, GAP // 2)
        words, cargo = rest.split_bottom(ICON - 1)
        percent = worth(self._game.number + 1) * self._game.mode.pay // 100 * coast.riches // 100
        pay = f"{'Richer' if richer else 'Safer'} ×{percent / 100:g}"
        text.heading(heading.y, pay, GOLD if chosen else PAPER, heading.middle[0])
        pyxel.blt(pictures.x, pictures.y, picture, 0, 0, picture.width, picture.height)
        _draw_dangers(coast, pictures.split_left(picture.width, 1)[1])
        boat = [held for held in self._game.tools if held is not self._drop]
        boat += [tool] if self._drop or not self._game.boat_is_full else []
        goal = goal_words(coast, target_for(coast, self._game.world.tuning, boat))
        parts = [
            layout.centred(coast.name, FOAM, words.width),
            layout.centred(goal, PAPER, words.width),
        ]
        layout.draw_parts(parts, words)
        icon, name = cargo.split_left(ICON, GAP // 2)
        sprites.TOOLS[tool].draw(*icon.middle)
        text.write(name.x, name.text_y, TOOL_WORDS[tool][0], GOLD)
        if self._pairs(tool):
            text.right(name.right - 1, name.text_y, "Pair!", FOAM)

    def _draw_about(self) -> None:
        """The new tool, and under it the one to be given up, or else any pairs."""
        tool, box = self._tools[self.richer], ABOUT.inset(GAP, GAP // 2)
        pyxel.rect(*ABOUT, INK)
        new, other = box.rows(2)
        text.paragraph(new.x, new.y, new.width, "{}: {}".format(*TOOL_WORDS[tool]))
        if self._drop:
            words = "Give up {}: {}".format(*TOOL_WORDS[self._drop])
        elif pairs := self._pairs(tool):
            said = (f"With {TOOL_WORDS[held][0]}: {PAIR_WORDS[n]}" for n, held in pairs.items())
            words = " ".join(said)
        elif self._game.boat_is_full:
            words = "The boat is full. Swap a tool for this one, or leave it for points."
        else:
            words = f"It comes with this coast. The boat holds {BOAT_HOLDS}."
        text.paragraph(other.x, other.y, other.width, words, FOAM)

    def _draw_boat(self) -> None:
        tools, partners = self._game.tools, self._pairs(self._tools[self.richer]).values()
        pyxel.rect(*BOAT, INK)
        for number, box in enumerate(self.slots):
            tool = tools[number] if number < len(tools) else None
            marked = number == self.slot
            pyxel.rect(*box.inset(1), SEA if marked else INK)
            pyxel.rectb(*box, GOLD if marked else FOAM if tool in partners else DEEP)
            if tool:
                sprites.TOOLS[tool].draw(*box.middle)
            elif self._game.boat_is_full:
                text.centred(box.text_y, self._leaving, PAPER, box.middle[0])


def _draw_dangers(coast: Coast, sea: Box) -> None:
    marks = "".join(coast.tiles)
    shown = [(LOOKS[kind.kind].portrait, marks.count(mark)) for mark, kind in BY_MARK.items()]
    shown += [(sprites.CURRENT, coast.has_currents), (sprites.SURGE, coast.storm)]
    shown = [(sprite, count) for sprite, count in shown if count]
    across = 1 if len(shown) <= 2 else 2
    cells = [cell for row in sea.rows(-(-len(shown) // across)) for cell in row.columns(across)]
    places = list(zip(shown, cells, strict=False))
    pyxel.rect(*sea, SEA)
    pyxel.clip(*sea)
    for (sprite, _), place in places:
        sprite.draw(*place.middle)
    pyxel.clip()
    for (_, count), place in places:
        if count > 1:
            x, y = place.middle
            text.tag(x + 2 * GAP, min(y + 1, place.bottom - text.LINE + 1), str(count))
