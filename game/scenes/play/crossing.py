"""Between two seas of an Expedition: choosing the next coast, and the tool that comes with it."""

from collections.abc import Callable, Iterator
from itertools import chain

import pyxel

from ...expedition import SEAS
from ...expedition.seas import BOSSES, REGION_NAMES
from ...input.controls import Button
from ...modes import Playthrough
from ...modes.offers import points_for_leaving
from ...palette.roles import DEEP, EARTH, FOAM, GOLD, INK, PAPER
from ...rules.goal import target_for
from ...rules.points.score import sea_factor
from ...rules.sea.coast import Coast
from ...rules.tools import BOAT_HOLDS, Tool, pairs_in
from ...sound.audio import Tune
from ...ui import layout, sprites, text
from ...ui.focus import Target
from ...ui.layout import GAP, Box
from ...ui.still import Still
from ...view import landfall
from ...view.cast.tool_looks import ICON, PAIR_WORDS, TOOL_WORDS
from ...view.scenery.still import prepare
from ..stage import FocusScene, Stage
from .lessons import goal_words

SLOT = ICON + 6
HEADER, _BELOW = layout.ABOVE_FOOTER.split_top(2 * text.LINE + 1)
_VIEW, ABOUT = _BELOW.split_bottom(4 * text.LINE + GAP)
CHOICES, BOAT = _VIEW.split_bottom(2 * SLOT - 3)
PLACES = CHOICES.columns(2)
HORIZON = CHOICES.y + 33
DECK, JETTY_FROM_MIDDLE = HORIZON + 12, 31
SIGN_HEIGHT = 2 * text.LINE + 2 * GAP
LONGEST_HOLD = 160  # a saved game may carry more tools than a boat holds
LEAVING = Box(BOAT.right - 50, BOAT.y + 2 * GAP, 48, SIGN_HEIGHT)
ROUTE_STEP = 16


class Crossing(FocusScene):
    """With a full boat, choosing a coast moves down to the boat, to say what is left behind."""

    tune = Tune.TITLE
    opens_deaf = True
    help_boxes = ABOUT, CHOICES.split_bottom(SIGN_HEIGHT)[1]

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
        self._preparing: Iterator[object] = iter(())  # their seas' pictures, a step in a frame
        self._route, self._about = Still(HEADER), Still(ABOUT)
        self._region = game.number * len(REGION_NAMES) // SEAS  # of the next sea, from 0
        self.richer = False
        self._tools = game.tools_on_offer

    @property
    def slot(self) -> int | None:
        """The place in the boat that has the focus. The one after its tools leaves the new tool."""
        return self.cursor.row - len(PLACES) if self.cursor.row >= len(PLACES) else None

    def targets(self) -> list[Target]:
        """A mouse looks by hovering, but a finger needs a tap to look and another to choose."""
        look, in_boat = bool(self.controls.click), self.slot is not None
        targets = [
            Target(name, choose=self._choose, box=place, look_first=look)
            for name, place in zip(("safer", "richer"), PLACES, strict=True)
        ]
        if in_boat:  # so that Up leads back to the same coast
            other = targets[not self.richer]
            other.choose, other.pointer_only, other.look_first = self._swap_coast, True, False
        for number, box in enumerate(self.slots if self._game.boat_is_full else ()):
            targets.append(Target(f"slot-{number}", choose=self._choose, box=box, look_first=look))
        return targets

    def update(self) -> None:
        controls, before = self.controls, self.cursor.row
        if len(self._coasts) == len(PLACES):
            next(self._preparing, None)
        if len(self._coasts) < len(PLACES):
            coast = self._game.next_sea(richer=bool(self._coasts))
            self._coasts.append((coast, landfall.island_picture(coast)))
            self._preparing = chain(self._preparing, prepare(coast))
        elif controls.pressed(Button.BACK) and self.slot is None:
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
        self.stage.backdrop.cover_screen(self._region + 1, HORIZON)
        self._draw_boat()
        for richer, (coast, picture) in enumerate(self._coasts):
            self._draw_place(coast, picture, bool(richer))
        self._route.draw((), self._draw_route)
        told = self._tools[self.richer], self._drop, *self._game.tools
        self._about.draw(told, self._draw_about)
        back = "leave for now" if self.slot is None else "back"
        self.footer("{build}: choose    {back}: " + back)

    @property
    def slots(self) -> list[Box]:
        """One for each place in the boat, and with a full boat one for leaving the new tool."""
        places = self._hold.columns(max(BOAT_HOLDS, len(self._game.tools)))
        return [*places, LEAVING] if self._game.boat_is_full else places

    @property
    def _hold(self) -> Box:
        count = max(BOAT_HOLDS, len(self._game.tools))
        width = min(SLOT, LONGEST_HOLD // count) * count
        return Box(
            min(BOAT.middle[0] - width // 2, LEAVING.x - 32 - width), BOAT.y + GAP, width, SLOT
        )

    @property
    def _beat(self) -> int:
        return 0 if self.stage.settings.reduced_flashing else self.stage.frame // 20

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
        standing, route = HEADER.inset(GAP, 0).split_top(text.LINE + 2)
        pyxel.rect(*HEADER, INK)
        text.write(standing.x, standing.text_y, REGION_NAMES[self._region], FOAM, bold=True)
        words = f"Score {game.purse.score}   Lives {game.purse.lives}"
        text.right(standing.right, standing.text_y, words)
        line = route.centre(ROUTE_STEP * (SEAS - 1), 1)
        pyxel.rect(*line, DEEP)
        for number in range(1, SEAS + 1):
            dot, colour = (pyxel.circ, GOLD) if number <= game.number else (pyxel.circb, text.QUIET)
            dot(line.x + ROUTE_STEP * (number - 1), line.y, 3 if number in BOSSES else 2, colour)
        sprites.HAT.draw(line.x + ROUTE_STEP * game.number - ROUTE_STEP // 2, line.y - 1)

    def _draw_place(self, coast: Coast, picture: pyxel.Image, richer: bool) -> None:
        """The island lies at the screen's edge, and its jetty points to the middle."""
        place, chosen, tool = PLACES[richer], richer == self.richer, self._tools[richer]
        view, sign = place.inset(2, 0).split_bottom(SIGN_HEIGHT)
        island = place.right - picture.width if richer else place.x
        pyxel.blt(island, HORIZON - 13, picture, 0, 0, picture.width, picture.height, sprites.CLEAR)
        jetty = place.x + JETTY_FROM_MIDDLE if richer else place.right - JETTY_FROM_MIDDLE
        landfall.draw_on_jetty(sprites.TOOLS[tool], jetty, DECK, chosen, self._beat)
        landfall.draw_dangers(coast, view.split_bottom(ICON)[1], self._beat)
        colour = GOLD if chosen else PAPER
        text.tag(jetty, DECK + GAP + 1, TOOL_WORDS[tool][0], colour)
        if self._pairs(tool):
            text.tag(jetty, place.y + 2, "Pair!", FOAM)
        pay = f"{'Richer' if richer else 'Safer'} ×{sea_factor(self._game.number + 1, richer)}"
        text.tag(place.right if richer else place.x, place.y + 2, pay, colour, True)
        boat = [held for held in self._game.tools if held is not self._drop]
        boat += [tool] if self._drop or not self._game.boat_is_full else []
        goal = goal_words(coast, target_for(coast, self._game.world.tuning, boat))
        layout.panel(sign, GOLD if chosen else DEEP)
        name, below = sign.inset(GAP).rows(2)
        text.centred(name.y + 1, coast.name, GOLD if chosen else FOAM, name.middle[0])
        text.centred(below.y + 1, goal, PAPER, below.middle[0])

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
        landfall.draw_boat(self._hold, not self.richer, self._beat)
        for number, box in enumerate(self.slots):
            tool = tools[number] if number < len(tools) else None
            marked = number == self.slot
            if box == LEAVING:
                self._draw_leaving(marked)
                continue
            landfall.draw_crate(
                box, GOLD if marked else FOAM if tool in partners else EARTH, marked
            )
            if tool in partners:
                text.tag(box.middle[0], box.bottom, "+", FOAM, bold=True)
            if tool:
                sprites.TOOLS[tool].draw(box.middle[0], box.middle[1] - (GAP if marked else 0))

    def _draw_leaving(self, marked: bool) -> None:
        layout.panel(LEAVING, GOLD if marked else DEEP)
        said = "No swap", f"+{points_for_leaving(self._game.number)}"
        for words, line in zip(said, LEAVING.inset(GAP).rows(2), strict=True):
            text.centred(line.y + 1, words, GOLD if marked else PAPER, line.middle[0])
