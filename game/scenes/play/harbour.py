"""The Harbour: learning by doing, along a dotted line, and then out to an Expedition."""

import pyxel

from ...expedition.forces import GENTLE_FORCE
from ...input.controls import Button
from ...input.keys import SEATS
from ...modes import Expedition
from ...modes.harbour import BASINS, SHORE_ROW, Attempt
from ...palette.roles import GOLD, INK, PAPER
from ...rules.sea.field import SEA
from ...rules.units import DOWN, LEFT, RIGHT, SECOND, TILE, UP, Direction, ahead
from ...rules.world import World
from ...screen import MIDDLE
from ...sound.audio import Click, Tune, tune_for
from ...ui import layout, text
from ...ui.layout import BACK_BUTTON, GAP, PAD
from ...view.readouts.strip import STRIP
from ...view.world_view import WorldView
from ..stage import Scene, Stage
from .lessons import CLOSING
from .pacer import Pacer
from .resume import set_out

LINGER = 3 * SECOND  # over what has come of a try
DOT_EVERY, DOT_PACE = 8, 6  # cells; frames for each cell that the dots march
HEADING_Y = 2 * text.LINE
PROMPT_Y = SHORE_ROW * TILE + 2 * text.LINE
WAY_NAMES = {UP: "up", DOWN: "down", LEFT: "left", RIGHT: "right"}
SKIP_BUTTON = BACK_BUTTON._replace(x=0, width=STRIP.width).split_right(
    text.width("Start: skip") + 2 * PAD
)[1]


class Harbour(Scene):
    """There is one beaver, however many play, and every device steers it."""

    holds_a_game = opens_deaf = True

    def __init__(self, stage: Stage, seed: int | None = None) -> None:
        super().__init__(stage)
        self._seed = seed  # of the Expedition
        self._pacer = Pacer(stage)
        self._age = 0
        self.passed = 0  # basins
        self._try()

    @property
    def world(self) -> World:
        return self.attempt.world

    def enter(self) -> None:
        self.controls.stop()

    def update(self) -> None:
        controls = self.controls
        self._age += 1
        if self.close_on(Button.BACK):
            return
        clicked = controls.click and SKIP_BUTTON.inset(-GAP).holds(controls.click)
        if (clicked or controls.pressed(Button.PAUSE)) and not controls.guard.deaf:
            self.stage.audio.click(Click.CHOOSE)
            self._set_out()
            return
        self._tick()
        self._lingered += 1 if self.attempt.over else 0
        if self._lingered > LINGER:
            self._go_on()

    def draw(self) -> None:
        attempt = self.attempt
        self.view.draw(self.stage.settings.reduced_flashing, status=False)
        text.tag(MIDDLE, HEADING_Y, attempt.basin.name, GOLD, bold=True)
        text.tag(MIDDLE, HEADING_Y + text.LINE + GAP, self._caption())
        if not (attempt.over or self.world.work):
            self._draw_dots()
            text.tag(MIDDLE, PROMPT_Y, self._prompt(), GOLD, bold=True)
        self._draw_strip()

    def _tick(self) -> None:
        stage, attempt, world = self.stage, self.attempt, self.world
        self._pacer.run_frame(self.view, attempt.tick)
        if not attempt.basin.dares:
            self.view.popups.shown.clear()
        self.view.update()
        stage.audio.music(*((Tune.CLEAR, 0) if attempt.passed else tune_for(world, 1)))

    def _try(self) -> None:
        self.attempt = Attempt(BASINS[self.passed])
        self.view = WorldView(self.world)
        self.view.hint = "" if self.attempt.basin.dares else None  # no number until it is taught
        self.view.update()
        self._lingered = 0

    def _go_on(self) -> None:
        self.passed += 1 if self.attempt.passed else 0
        if self.passed == len(BASINS):
            self._set_out()
        else:
            self._try()
            self.stage.close(then=self)

    def _set_out(self) -> None:
        """Only now is anything saved, so the title still offers a Harbour that was left."""
        stage = self.stage
        if lessons := [key for basin in BASINS[: self.passed] for key in basin.teaches]:
            stage.store.change(lambda save: save.teach(*lessons))
        first = not any(table.mode == Expedition.name for table in stage.store.save.scores)
        mode = Expedition(GENTLE_FORCE)
        stage.close(then=set_out(stage, mode, self._seed, ask=not first))

    def _caption(self) -> str:
        attempt, basin = self.attempt, self.attempt.basin
        if attempt.passed:
            return basin.moral
        if attempt.over:
            return (not self.world.deaths and basin.too_low) or "No harm done here. Try again"
        return CLOSING if self.world.pip.dike and not basin.eel else basin.task

    def _prompt(self) -> str:
        """The move, in the player's own buttons."""
        pip, controls = self.world.pip, self.controls
        if (pip.dike[0] if pip.dike else pip.place)[1] != self.attempt.start[1]:
            return "" if pip.dike else "Walk back to the dots"
        ways = ", then ".join(self._name(way) for way, _ in self.attempt.basin.route)
        if controls.swiping:
            return f"Swipe {ways}"
        build = "" if self.stage.settings.auto_build else controls.say("{build} + ")
        return f"Hold {build}{ways}"

    def _name(self, way: Direction) -> str:
        controls, name = self.controls, WAY_NAMES[way]
        if controls.swiping or controls.on_pad:
            return name
        return controls.key_name(controls.keys[f"{SEATS[0]} {name}"])

    def _draw_dots(self) -> None:
        """On open water only, and never on Pip."""
        world, place, gone = self.world, self.attempt.start, -self._age // DOT_PACE
        for way, length in self.attempt.basin.route:
            for _ in range(length):
                (x, y) = place = ahead(place, way)
                gone += 1
                clear = max(abs(x - world.pip.x), abs(y - world.pip.y)) > TILE + 2
                if gone % DOT_EVERY == 0 and clear and world.field.at(x, y) == SEA:
                    pyxel.circ(x, y, 2, INK)
                    pyxel.circ(x, y, 1, PAPER)

    def _draw_strip(self) -> None:
        controls = self.controls
        pyxel.rect(*STRIP, INK)
        if controls.pointing:
            layout.footer("", back=True)
        else:
            text.write(GAP, BACK_BUTTON.text_y, controls.say("{back}: back"), text.QUIET)
        text.centred(BACK_BUTTON.text_y, f"Harbour {self.passed + 1}/{len(BASINS)}", text.QUIET)
        layout.panel(SKIP_BUTTON)
        words = "Skip" if controls.pointing else controls.say("{pause}: skip")
        text.centred(SKIP_BUTTON.text_y, words, PAPER, SKIP_BUTTON.middle[0])
