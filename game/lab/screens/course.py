"""The course. A row of buttons works it, so that a pad, a mouse and a finger are alike."""

from collections.abc import Callable
from enum import IntEnum
from functools import partial

import pyxel

from ...input.controls import Button
from ...palette.roles import DEEP, INK, PAPER
from ...rules.units import SECOND
from ...scenes.confirm import Confirm
from ...scenes.stage import Scene, Stage
from ...settings.table import Values
from ...sound.audio import Click
from ...ui import text
from ...ui.layout import BACK_BUTTON, GAP, SCREEN, Box
from ..course import COURSE
from ..page import Outcome, Page
from ..views import course_view, instruments
from .board import Board
from .timeline import TARGET, Timeline

LEAVING = "Leave, and lose your puzzle's walls?"
LOOK_FIRST = 2 * SECOND
READ_REPLY = SECOND // 3  # so that a double press does not carry the reply away
HEADER, _BODY = SCREEN.inset(GAP, 0).split_bottom(BACK_BUTTON.height)[0].split_top(TARGET)
TITLE, LINK = HEADER.split_right(text.width("Link") + 3 * GAP, GAP)
WORDS, _BODY = _BODY.split_top(4 * text.LINE, 1)
_BODY, BUTTONS = _BODY.split_bottom(TARGET)
_BODY, TIMELINE = _BODY.split_bottom(TARGET)
_BODY, CAPTION = _BODY.split_bottom(2 * text.LINE - 2)
PICTURE, KEY = _BODY.split_bottom(text.LINE + 1, 2)
PREVIOUS, *_MIDDLE, NEXT = BUTTONS.columns(5)
CHOICES = PREVIOUS._replace(x=PREVIOUS.right, width=NEXT.x - PREVIOUS.right)
NAMES = [page.name for page in COURSE]


class Row(IntEnum):
    HEADER = 0
    TIMELINE = 1
    BUTTONS = 2


PROMPTS = {
    Row.HEADER: "Left, right: pages    {build}: link    {back}: leave",
    Row.TIMELINE: "Left, right: steps    {build}: play    {back}: leave",
    Row.BUTTONS: "{move}: move    {build}: choose    {back}: leave",
}


class Course(Scene):
    takes_strokes = True
    board: Board
    _deaf: int  # frames for which the buttons do nothing

    def __init__(self, stage: Stage, page: int = 0) -> None:
        """The first page is 1, and 0 is where the course was left."""
        super().__init__(stage)
        self.timeline = Timeline(self.controls, TIMELINE, PAPER)
        self.row, self.focus = Row.BUTTONS, 0
        self.guesses: dict[str, int] = {}
        self._grids = [page.grid() for page in COURSE]  # so a drawing outlasts a turn of the page
        left_at = stage.store.save.course_page
        if page > len(COURSE):
            stage.notices.add(f"The course has no page {page}: its last is {len(COURSE)}")
        if not 0 < page <= len(COURSE):
            page = NAMES.index(left_at) + 1 if left_at in NAMES else 1
        self._open(page - 1)
        self._focus_onward()

    @property
    def page(self) -> Page:
        return COURSE[self.index]

    @property
    def holds_a_game(self) -> bool:  # type: ignore[override]
        """Whether a puzzle has been drawn on."""
        pages = zip(COURSE, self._grids, strict=True)
        return any(page.judge and grid.cells != page.grid().cells for page, grid in pages)

    @property
    def asking(self) -> bool:
        return bool(self.page.question) and self.page.name not in self.guesses

    @property
    def outcome(self) -> Outcome | None:
        judge = self.page.judge
        return judge(self.grid, self.film.shot) if judge and self.film.over else None

    @property
    def buttons(self) -> dict[str, Callable[[], object]]:
        """The two that turn the page are always there, and always in the same place."""
        page, middle = self.page, dict[str, Callable[[], object]]()
        run = "Pause" if self.running else "Again" if self.film.over else "Play"
        if page.question and self.asking:
            middle = {
                words: partial(self._answer, n) for n, words in enumerate(page.question.choices)
            }
        elif page.judge:
            middle = {"Clear": self._clear, run: self._run_or_pause, "Draw": self._draw_by_pad}
        elif page.map:
            middle = {"< Step": self._step_back, run: self._run_or_pause, "Step >": self._step}
        finish = partial(self._leave, self._finish)
        onward = {"Finish": finish} if page is COURSE[-1] else {"Page >": self._next}
        return {"< Page": partial(self._turn, -1), **middle, **onward}

    @property
    def button_boxes(self) -> dict[str, Box]:
        labels = self.buttons
        middle = CHOICES.columns(len(labels) - 2) if self.page.map else []
        return dict(zip(labels, [PREVIOUS, *middle, NEXT], strict=True))

    def enter(self) -> None:
        self.stage.audio.music(None)

    def follow(self, values: Values) -> None:
        """A link to a page turns to it, so that the puzzles keep their walls."""
        if [*values] == ["page"] and 0 < int(values["page"]) <= len(COURSE):
            self.row = Row.BUTTONS
            self._open(int(values["page"]) - 1)
            self._focus_onward()
        else:
            super().follow(values)

    def update(self) -> None:
        controls, board = self.controls, self.board
        self._deaf = max(0, self._deaf - 1)
        if board.cursor and controls.pressed(Button.BACK):
            board.cursor = None
        elif controls.pressed(Button.BACK):
            self.stage.audio.click(Click.BACK)
            self._leave(self.stage.close)
            return
        elif self.page.judge and board.update():
            self._load_film()
        elif self._has_timeline and self.timeline.update(
            self.film, self.row is Row.TIMELINE and not board.cursor
        ):
            self.running = False
        elif not board.cursor and (act := self._chosen()) and not self._deaf:
            self.stage.audio.click(Click.MOVE)
            act()
        else:
            self._advance()
        name, store = self.page.name, self.stage.store
        if (outcome := self.outcome) and outcome.solved and name not in store.save.puzzles:
            store.change(lambda save: setattr(save, "puzzles", sorted({*save.puzzles, name})))
            self.stage.audio.click(Click.CHOOSE)

    def draw(self) -> None:
        page, shot = self.page, self.film.shot
        pyxel.cls(INK)
        solved = "Solved.  " if page.name in self.stage.store.save.puzzles else ""
        instruments.draw_header(TITLE, page.title, f"{solved}{self.index + 1} of {len(COURSE)}")
        _draw_button(LINK, "Link", self.row is Row.HEADER)
        self._draw_words()
        course_view.draw_picture(page, self.grid, shot, PICTURE)
        if cursor := self.board.cursor:
            cell = course_view.cell_box(self.grid, self.map_box, cursor)
            course_view.draw_sign(course_view.Sign.HERE, cell.inset(1))
        course_view.draw_key(self.key, KEY)
        caption = outcome.words if (outcome := self.outcome) else page.caption(self.grid, shot)
        text.paragraph(CAPTION.x, CAPTION.y, CAPTION.width, caption)
        if self._has_timeline:
            self.timeline.draw(self.film, self.row is Row.TIMELINE)
        for number, (label, box) in enumerate(self.button_boxes.items()):
            _draw_button(box, label, (self.row, number, cursor) == (Row.BUTTONS, self.focus, None))
        prompt = PROMPTS[Row.BUTTONS if self.controls.pointing else self.row]
        self.footer("{move}: move    {build}: wall    {back}: done" if cursor else prompt)

    def _draw_words(self) -> None:
        page, box, words = self.page, WORDS, self.page.words
        if page.question and not self.asking:
            reply, box = WORDS.split_top(text.LINE)
            text.write(reply.x, reply.y, page.question.reply(self.guesses[page.name]), bold=True)
            words = page.question.why
        text.paragraph(box.x, box.y, box.width, words)

    @property
    def _has_timeline(self) -> bool:
        return bool(self.page.map) and not self.asking

    def _chosen(self) -> Callable[[], object] | None:
        """Move the focus, and tell what was pressed."""
        controls, acts = self.controls, list(self.buttons.values())
        if pointer := controls.pointed_at:
            if LINK.holds(pointer) and controls.click:
                return self._share
            for number, box in enumerate(self.button_boxes.values()):
                if box.holds(pointer):
                    self.row, self.focus = Row.BUTTONS, number
                    if controls.click:
                        return acts[number]
        rows = [row for row in Row if row is not Row.TIMELINE or self._has_timeline]
        self.row = rows[(rows.index(self.row) + controls.down) % len(rows)]
        if self.row is Row.HEADER and controls.across:
            return partial(self._turn, controls.across)
        self.focus = (self.focus + controls.across) % len(acts)
        act = (self._share, self._run_or_pause, acts[self.focus])[self.row]
        confirm = controls.repeated if act in (self._step, self._step_back) else controls.pressed
        return act if confirm(Button.CONFIRM) else None

    def _open(self, index: int) -> None:
        self.index, self.grid, self._deaf = index, self._grids[index], 0
        page = self.page
        self.map_box = course_view.map_box(page, self.grid, PICTURE)
        self.board = Board(self.controls, self.grid, self.map_box, page.start)
        self._load_film()
        self.running = self._has_timeline and not page.judge
        self._owed = -LOOK_FIRST * page.speed
        self._remember(page.name)

    def _remember(self, name: str) -> None:
        self.stage.store.change(lambda save: setattr(save, "course_page", name), "course_page")

    def _leave(self, close: Callable[[], None]) -> None:
        if self.holds_a_game:
            self.stage.open(Confirm(self.stage, LEAVING, close, self.draw), wipe=False)
        else:
            close()

    def _finish(self) -> None:
        self._remember(NAMES[0])
        self.stage.close()

    def _load_film(self) -> None:
        page = self.page
        self.film, self.running = page.film(self.grid), False
        shots = self.film.shots
        self.pause_at = next((n for n, s in enumerate(shots) if page.pauses and page.pauses(s)), 0)
        # The key of a question must not give its answer away.
        self.key = course_view.signs(page, self.grid, shots[:1] if self.asking else shots)

    def _advance(self) -> None:
        self._owed += self.page.speed if self.running else 0
        while self.running and self._owed >= SECOND:
            self._owed -= SECOND
            self.film.step()
            self.running = not self.film.over and self.film.position != self.pause_at

    def _turn(self, step: int) -> None:
        if 0 <= self.index + step < len(COURSE):
            self._open(self.index + step)
            self.focus = 0 if step < 0 else len(self.buttons) - 1

    def _next(self) -> None:
        self._turn(1)
        self._focus_onward()

    def _focus_onward(self) -> None:
        """On what a reader does next: answer, draw, or turn the page."""
        last = len(self.buttons) - 1
        self.focus = 1 if self.asking else last - 1 if self.page.judge else last
        self._deaf = READ_REPLY if self.asking and not self.controls.pointing else 0

    def _answer(self, number: int) -> None:
        self.guesses[self.page.name] = number
        self._load_film()
        self._run_or_pause()
        self.focus, self._deaf = len(self.buttons) - 1, READ_REPLY

    def _run_or_pause(self) -> None:
        if self.film.over:
            self.film.seek(0)
        self.running, self._owed = not self.running, 0

    def _step(self) -> None:
        self.running = False
        self.film.step()

    def _step_back(self) -> None:
        self.running = False
        self.film.back()

    def _clear(self) -> None:
        self.grid.cells[:] = self.page.grid().cells
        self._load_film()

    def _draw_by_pad(self) -> None:
        self._load_film()
        self.board.cursor = 1, 1
        self.focus -= 1  # on Play, for when the drawing is done

    def _share(self) -> None:
        self.share({"page": self.index + 1})


def _draw_button(box: Box, label: str, focused: bool) -> None:
    pyxel.rect(*box.inset(1), PAPER if focused else DEEP)
    text.centred(box.text_y, label, INK if focused else PAPER, box.middle[0])
