"""The Harbour: learning by doing, along a dotted line, and then out to an Expedition."""

from functools import partial

import pyxel

from ...expedition.forces import GENTLE_FORCE
from ...input.controls import Button
from ...input.keys import SEATS
from ...modes import Expedition
from ...modes.harbour import BASINS, SHORE_ROW, Attempt
from ...palette.roles import GOLD, INK, PAPER
from ...rules.sea.drain import Drain
from ...rules.sea.field import SEA
from ...rules.units import DOWN, LEFT, RIGHT, SECOND, TILE, UP, Direction, ahead
from ...screen import MIDDLE
from ...sound.audio import Tune, tune_for
from ...ui import layout, text
from ...ui.focus import Target, button
from ...ui.layout import BACK_BUTTON, GAP, PAD, Box, Part
from ...ui.planks import draw_button
from ...view.harbour_picture import DEPARTURE, HarbourPicture
from ...view.readouts.strip import STRIP
from ...view.world_view import Extras
from ..dialog import Dialog
from ..live_sea import LiveSea
from ..menus.help import Help
from ..menus.options import Options
from ..stage import FocusScene, Scene, Stage
from .lessons import CLOSING
from .resume import set_out
from .stack_lesson import StackLesson

LINGER = 3 * SECOND  # over what has come of a try
DOT_EVERY, DOT_PACE = 8, 6  # cells; frames for each cell that the dots march
CAPTION_Y = SHORE_ROW * TILE + 2 * text.LINE
PROMPT_Y = CAPTION_Y + text.LINE + GAP
LESSON = Box(0, CAPTION_Y - GAP, STRIP.width, 2 * (text.LINE + GAP))  # the caption and the prompt
WAY_NAMES = {UP: "up", DOWN: "down", LEFT: "left", RIGHT: "right"}
PAUSE_BUTTON = BACK_BUTTON._replace(x=0, width=STRIP.width).split_right(
    text.width("Start: pause") + 2 * PAD
)[1]


class Harbour(Scene):
    """There is one beaver, however many play, and every device steers it."""

    holds_a_game = can_pause = opens_deaf = True
    has_back = False
    help_boxes = (LESSON,)

    def __init__(self, stage: Stage, seed: int | None = None) -> None:
        super().__init__(stage)
        self._seed = seed  # of the Expedition
        self.passed = 0  # basins
        self.lesson = StackLesson(self.controls)
        self._try()

    def enter(self) -> None:
        self.controls.stop()

    def update(self) -> None:
        controls = self.controls
        if any(map(controls.pressed, (Button.PAUSE, Button.BACK))) and not controls.guard.deaf:
            self.interrupt()
            return
        self._tick()
        self._picture.update()
        self._lingered += 1 if self.attempt.over else 0
        if self._lingered > LINGER:
            self._go_on()

    def interrupt(self) -> None:
        self.stage.open(HarbourPause(self), wipe=False)

    def draw_field(self) -> None:
        self.view.show(status=False)
        pyxel.rect(*STRIP, INK)

    def clickable(self) -> list[Target]:
        reach = STRIP.split_right(PAUSE_BUTTON.width)[1]
        return [Target("pause", box=reach, presses=Button.PAUSE)]

    def draw(self) -> None:
        attempt = self.attempt
        self.draw_field()
        if self.lesson.line:
            self.lesson.point(self.view.pump, (MIDDLE, CAPTION_Y))
            text.tag(MIDDLE, PROMPT_Y, self.controls.say("{build}: go on"), text.QUIET)
        text.tag(MIDDLE, CAPTION_Y, self.lesson.line or self._caption())
        if not (attempt.over or self.world.work):
            self._draw_dots()
            text.tag(MIDDLE, PROMPT_Y, self._prompt(), GOLD, bold=True)
        self._draw_strip()

    def _tick(self) -> None:
        stage, attempt, world = self.stage, self.attempt, self.world
        drain = world.work if attempt.basin is BASINS[-1] else None
        if not (isinstance(drain, Drain) and self.lesson.holds(drain, self.view.pump)):
            self.view.play(attempt.tick)
        self.view.update()
        stage.audio.music(*((Tune.CLEAR, 0) if attempt.passed else tune_for(world, 1)))

    def _try(self) -> None:
        self.attempt = Attempt(BASINS[self.passed])
        self.world = self.attempt.world
        self._picture = HarbourPicture(Box(*self.attempt.basin.water))
        taught = self.attempt.basin.dares  # no number is shown before then
        extras = Extras(self._picture.draw, numbers=taught, popups=taught)
        self.view = LiveSea(self.stage, self.world, extras)
        self.view.update()
        self._lingered = 0

    def _go_on(self) -> None:
        self.passed += 1 if self.attempt.passed else 0
        if self.passed == len(BASINS):
            self._teach()
            self.stage.close(then=Departure(self.stage, self._seed))
        else:
            self._try()
            self.stage.close(then=self)

    def skip(self) -> None:
        self._teach()
        _set_out(self.stage, self._seed)

    def _teach(self) -> None:
        """Only now is anything saved, so the title still offers a Harbour that was left."""
        if lessons := [key for basin in BASINS[: self.passed] for key in basin.teaches]:
            self.stage.store.change(lambda save: save.teach(*lessons))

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
        world, place, gone = self.world, self.attempt.start, -self.age // DOT_PACE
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
        name = f"{self.passed + 1}/{len(BASINS)} {self.attempt.basin.name}"
        text.write(GAP, BACK_BUTTON.text_y, name, GOLD)
        words = "Pause" if controls.pointing else controls.say("{pause}: pause")
        draw_button(Target("pause", words, box=PAUSE_BUTTON), lit=False)


class HarbourPause(Dialog):
    has_back = is_silent = True

    def __init__(self, harbour: Harbour) -> None:
        super().__init__(harbour.stage)
        self._harbour = harbour

    def above(self) -> list[Part]:
        return [layout.title("Paused"), layout.gap()]

    def items(self) -> list[Target]:
        stage = self.stage
        return [
            button("Resume", partial(stage.close, wipe=False)),
            Target("skip", "Skip the Harbour", stage.closing(self._harbour.skip)),
            button("Options", stage.opener(Options)),
            button("How to play", stage.opener(Help)),
            button("Leave", stage.closing(stage.close)),
        ]

    def draw(self) -> None:
        self._harbour.draw_field()
        self.draw_dialog()
        self.footer("{move}: move    {build}: choose")


class Departure(FocusScene):
    """Pip sets sail. It goes on by itself, or sooner at a press."""

    holds_a_game = opens_deaf = True

    def __init__(self, stage: Stage, seed: int | None) -> None:
        super().__init__(stage)
        self._seed = seed
        self._picture = HarbourPicture()

    def targets(self) -> list[Target]:
        go_on = partial(_set_out, self.stage, self._seed)
        return [Target("go-on", choose=go_on, box=layout.SCREEN)]

    def update(self) -> None:
        self._picture.update()
        if self._picture.age > DEPARTURE:
            _set_out(self.stage, self._seed)
        else:
            super().update()

    def draw(self) -> None:
        self._picture.draw_departure()
        text.tag(MIDDLE, CAPTION_Y, "Pip sets sail!", GOLD, bold=True)
        text.tag(MIDDLE, PROMPT_Y, "An Expedition of twelve seas lies ahead")
        pyxel.rect(*STRIP, INK)
        self.footer("{build}: go on")


def _set_out(stage: Stage, seed: int | None) -> None:
    """An Expedition takes the place of the top scene."""
    first = not any(table.mode == Expedition.name for table in stage.store.save.scores)
    stage.close(then=set_out(stage, Expedition(GENTLE_FORCE), seed, ask=not first))
