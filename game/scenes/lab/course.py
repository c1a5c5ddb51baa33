"""The Lab's course. A row of buttons works it, so that a pad, a mouse and a finger are alike."""

from collections.abc import Callable
from functools import partial

import pyxel

from ...input.controls import Button
from ...lab.course import COURSE, SIZE
from ...palette.roles import DEEP, GOLD, INK, PAPER
from ...rules.units import SECOND
from ...view import instruments, layout, text
from ...view.audio import Click
from ...view.lab_view import MapView
from ...view.layout import ABOVE_FOOTER, GAP, Box
from ..stage import Scene, Stage

LOOK_FIRST = 2 * SECOND
MAP_WIDTH, MAP_HEIGHT = 105, 104
FIELD_CELL = 2
HEADER, _BODY = ABOVE_FOOTER.inset(GAP // 2, 0).split_top(instruments.HEADER)
_ABOVE_BUTTONS, BUTTONS = _BODY.split_bottom(text.LINE + 2 * GAP)
_UPPER, _LOWER = _ABOVE_BUTTONS.split_top(MAP_HEIGHT + instruments.TIMELINE, GAP // 2)
_LEFT, _SIDE = _UPPER.split_left(MAP_WIDTH, GAP)
WINDOW, TIMELINE = _LEFT.split_top(MAP_HEIGHT)
_INSIDES, COUNTS = _SIDE.split_bottom(3 * text.LINE - 1, GAP // 2)
_LISTING, STACK = _INSIDES.split_left(instruments.CODE_WIDTH, GAP // 2)
CODE, _MAP_A = _LISTING.split_bottom(FIELD_CELL * SIZE[1])
MAP_NAMES, FIELD = _MAP_A.split_right(FIELD_CELL * SIZE[0], GAP)
CAPTION, WORDS = _LOWER.split_top(instruments.CAPTION, GAP // 2)


class Course(Scene):
    def __init__(self, stage: Stage, page: int = 0) -> None:
        """The first page is 1, and 0 is where the course was left."""
        super().__init__(stage)
        self._view = MapView(*WINDOW)
        self._field = MapView(*FIELD)
        self._field.show_b = False
        if page > len(COURSE):
            stage.notices.add(f"The course has no page {page}: its last is {len(COURSE)}")
        self._go_to(page - 1 if 0 < page <= len(COURSE) else 0)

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

    @property
    def button_boxes(self) -> dict[str, Box]:
        labels = self.buttons
        return dict(zip(labels, BUTTONS.columns(len(labels)), strict=True))

    def update(self) -> None:
        controls, acts = self.controls, list(self.buttons.values())
        pointer = controls.pointed_at
        pointed = False
        for number, box in enumerate(self.button_boxes.values()):
            if pointer and box.holds(pointer):
                self.focus, pointed = number, True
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
        instruments.draw_header(HEADER, stop.chapter, f"{self.index + 1} of {len(COURSE)}")
        self._view.draw(experiment)
        instruments.draw_code(experiment, CODE)
        instruments.draw_stack(experiment, STACK)
        if stop.start is None:
            left, right = MAP_NAMES.rows(2)
            text.write(left.x, left.text_y, "< Map B", text.QUIET)
            text.right(right.right, right.text_y, "Map A >", text.QUIET)
            self._field.draw(experiment)
        layout.draw_parts(instruments.counts(experiment, short=True), COUNTS)
        text.paragraph(CAPTION.x, CAPTION.y, CAPTION.width, experiment.caption, GOLD)
        text.paragraph(WORDS.x, WORDS.y, WORDS.width, self._words())
        self._draw_buttons()
        self.footer("Left, right and {build}: choose    {back}: leave")

    def _draw_buttons(self) -> None:
        for number, (label, box) in enumerate(self.button_boxes.items()):
            face, ink = (GOLD, INK) if number == self.focus else (DEEP, PAPER)
            pyxel.rect(*box.inset(1), face)
            text.centred(box.text_y, label, ink, box.middle[0])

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
