"""The Lab's course. A row of buttons works it, so that a pad, a mouse and a finger are alike."""

from collections.abc import Callable
from functools import partial

import pyxel

from ...input.controls import Button
from ...lab.course import COURSE
from ...palette.roles import DEEP, FOAM, GOLD, INK, PAPER
from ...rules.units import SECOND
from ...view import instruments, text
from ...view.audio import Click
from ...view.lab_view import MapView
from ...view.screen import WIDTH
from ..stage import Scene, Stage

LOOK_FIRST = 2 * SECOND
BUTTONS_TOP, BUTTONS_HEIGHT = 199, 13


class Course(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._view = MapView(2, 13, 108, 102)
        self._field = MapView(196, 54, 42, 34)
        self._field.show_b = False
        self._go_to(0)

    def _go_to(self, index: int) -> None:
        self.index, self.experiment = index, COURSE[index].experiment()
        self.guess: int | None = None
        self.running = not COURSE[index].question
        self.focus, self._wait = len(self.buttons) - 1 if self.running else 0, LOOK_FIRST

    @property
    def buttons(self) -> dict[str, Callable[[], object]]:
        question = COURSE[self.index].question
        if question and self.guess is None:
            return {
                choice: partial(self._answer, number)
                for number, choice in enumerate(question.choices)
            }
        when_stopped = "Again" if self.experiment.over else "Run"
        return {
            "< Page": partial(self._turn, -1),
            "Step back": self._step_back,
            "Pause" if self.running else when_stopped: self._run_or_pause,
            "Step": self._step,
            "Page >": partial(self._turn, 1),
        }

    def update(self) -> None:
        controls, acts = self.controls, list(self.buttons.values())
        pointer = controls.pointed_at
        pointed = pointer is not None and 0 <= pointer[1] - BUTTONS_TOP < BUTTONS_HEIGHT
        if pointer and pointed:
            self.focus = pointer[0] * len(acts) // WIDTH
        self.focus = (self.focus + controls.across) % len(acts)
        repeats = acts[self.focus] in (self._step, self._step_back)
        if self.close_on(Button.BACK):
            return
        confirm = controls.repeated if repeats else controls.pressed
        if confirm(Button.CONFIRM) or (pointed and controls.click):
            self.stage.audio.click(Click.MOVE)
            acts[self.focus]()
        else:
            self._advance()

    def draw(self) -> None:
        stop, experiment = COURSE[self.index], self.experiment
        pyxel.cls(INK)
        text.big(2, 2, stop.chapter, FOAM)
        text.right(254, 4, f"{self.index + 1} of {len(COURSE)}", text.QUIET)
        self._view.draw(experiment)
        instruments.draw_code(experiment, 113, 15)
        instruments.draw_stack(experiment, 225, 15, rows=10)
        if stop.start is None:
            pyxel.text(114, 80, "< Map B     Map A >", text.QUIET)
            self._field.draw(experiment)
        instruments.draw_counts(experiment, 114, 91, 140)
        text.paragraph(2, 118, 252, experiment.caption, GOLD)
        text.large(2, 136, 252, self._words())
        self._draw_buttons()
        self.footer("Left, right and {build}: choose    {back}: leave")

    def _draw_buttons(self) -> None:
        labels = list(self.buttons)
        width = WIDTH // len(labels)
        for number, label in enumerate(labels):
            left = WIDTH * number // len(labels)
            face, ink = (GOLD, INK) if number == self.focus else (DEEP, PAPER)
            pyxel.rect(left + 1, BUTTONS_TOP, width - 2, BUTTONS_HEIGHT - 2, face)
            text.centred(BUTTONS_TOP + 3, label, ink, left + width // 2)

    def _words(self) -> str:
        stop = COURSE[self.index]
        if not (stop.question and self.guess is not None and self.experiment.over):
            return stop.words
        choices, answer, why = stop.question
        if self.guess == answer:
            return f"Right! {why}"
        return f"Not quite: {choices[answer].lower()}. {why}"

    def _advance(self) -> None:
        stop, experiment = COURSE[self.index], self.experiment
        self._wait = max(0, self._wait - 1)
        before = experiment.claim.steps
        experiment.run(stop.speed if self.running and not self._wait else 0)
        if experiment.over or before < (stop.steps or 0) <= experiment.claim.steps:
            self.running = False

    def _turn(self, step: int) -> None:
        if self.index + step == len(COURSE):
            self.stage.close()
            return
        self._go_to(max(0, self.index + step))
        if step < 0:
            self.focus = 0

    def _answer(self, number: int) -> None:
        self.guess, self.running, self._wait = number, True, 0
        self.focus = len(self.buttons) - 1

    def _run_or_pause(self) -> None:
        if self.experiment.over:
            self.experiment = COURSE[self.index].experiment()
        self.running, self._wait = not self.running, 0

    def _step(self) -> None:
        self.running = False
        self.experiment.step()

    def _step_back(self) -> None:
        self.running = False
        self.experiment.back()
