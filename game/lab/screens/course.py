"""The course: a page's words above its experiment, and a row of buttons below."""

from collections.abc import Callable
from functools import partial

import pyxel

from ...input.controls import Button
from ...palette.roles import DEEP, INK, PAPER
from ...rules.units import SECOND
from ...scenes.confirm import Confirm
from ...scenes.stage import FocusScene, Stage
from ...settings.table import Values
from ...sound.audio import Click
from ...ui import text
from ...ui.focus import Target, id_of
from ...ui.layout import BACK_BUTTON, GAP, SCREEN
from ..course import COURSE
from ..page import CoursePage, PuzzleResult
from ..views import course_view, instruments
from .pencil import Pencil
from .timeline import ROW, draw_timeline, timeline

LEAVING = "Leave, and lose your puzzle's walls?"
LOOK_FIRST = 2 * SECOND
HOW_TO_DRAW = "Drag on the map to draw walls or rub them out. With keys or a pad, choose Draw."
KEYS = "{move}: move    {build}: choose    {back}: leave"
HEADER, _BODY = SCREEN.inset(GAP, 0).split_bottom(BACK_BUTTON.height)[0].split_top(ROW)
TITLE, LINK = HEADER.split_right(text.width("Link") + 3 * GAP, GAP)
WORDS, _BODY = _BODY.split_top(4 * text.LINE, 1)
_BODY, BUTTONS = _BODY.split_bottom(ROW)
_BODY, TIMELINE = _BODY.split_bottom(ROW)
_BODY, CAPTION = _BODY.split_bottom(2 * text.LINE - 2)
PICTURE, KEY = _BODY.split_bottom(text.LINE + 1, 2)
PREVIOUS, *_MIDDLE, NEXT = BUTTONS.columns(5)
CHOICES = PREVIOUS._replace(x=PREVIOUS.right, width=NEXT.x - PREVIOUS.right)
NAMES = [page.name for page in COURSE]


class Course(FocusScene):
    takes_strokes = True

    def __init__(self, stage: Stage, page: int = 0) -> None:
        """The first page is 1, and 0 is where the course was left."""
        super().__init__(stage)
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
    def page(self) -> CoursePage:
        return COURSE[self.index]

    @property
    def holds_a_game(self) -> bool:  # type: ignore[override]
        """Whether a puzzle has been drawn on."""
        pages = zip(COURSE, self._grids, strict=True)
        return any(page.goal and grid.cells != page.grid().cells for page, grid in pages)

    @property
    def asking(self) -> bool:
        return bool(self.page.question) and self.page.name not in self.guesses

    @property
    def attempt(self) -> PuzzleResult | None:
        return self.page.goal(self.film) if self.page.goal and self.film.over else None

    @property
    def caption(self) -> str:
        if attempt := self.attempt:
            return attempt.words
        if self.page.goal and not self.film.position:
            return HOW_TO_DRAW
        return self.film.caption(self.film.shot)

    def targets(self) -> list[Target]:
        """Those that every page has come first, so that they keep the focus as pages turn."""
        page, film = self.page, self.film
        onward = Target("next", "Page >", self._next, box=NEXT)
        if page is COURSE[-1]:
            onward = Target("next", "Finish", partial(self._leave, self._finish), box=NEXT)
        middle = self._middle_buttons()
        for button, box in zip(middle, CHOICES.columns(max(1, len(middle))), strict=False):
            button.box = box
        bar = TIMELINE.centre(TIMELINE.width, instruments.TIMELINE)
        time = timeline(film, self.controls, self.cursor.typed, TIMELINE, bar)
        return [
            Target("previous", "< Page", partial(self._turn, -1), box=PREVIOUS),
            onward,
            Target("link", "Link", self._share, box=LINK),
            *middle,
            *([time] if self._has_timeline else []),
        ]

    def _middle_buttons(self) -> list[Target]:
        page, film = self.page, self.film
        if page.question and self.asking:
            choices = enumerate(page.question.choices)
            return [Target(id_of(words), words, partial(self._answer, n)) for n, words in choices]
        label = "Pause" if film.playing else "Again" if film.over else "Play"
        run = Target("run", label, film.play_or_pause)
        if page.goal:
            return [Target("clear", "Clear", self._clear), run, Target("draw", "Draw", self._draw)]
        back = Target("step-back", "< Step", film.back, repeats=True)
        return [back, run, Target("step", "Step >", film.step, repeats=True)] if page.map else []

    def enter(self) -> None:
        self.stage.audio.music(None)

    def follow(self, values: Values) -> None:
        """A link to a page turns to it, so that the puzzles keep their walls."""
        if [*values] == ["page"] and 0 < int(values["page"]) <= len(COURSE):
            self._open(int(values["page"]) - 1)
            self._focus_onward()
        else:
            super().follow(values)

    def update(self) -> None:
        controls, pencil = self.controls, self.pencil
        if controls.click:
            pencil.cursor = None
        if pencil.cursor and controls.pressed(Button.BACK):
            pencil.cursor = None
        elif controls.pressed(Button.BACK):
            self.stage.audio.click(Click.BACK)
            self._leave(self.stage.close)
            return
        elif self.page.goal and pencil.update(self.grid):
            self._load_film()
        elif not pencil.cursor:
            self.focus.update()
        self.film.run(self.page.speed)
        name, store = self.page.name, self.stage.store
        if (attempt := self.attempt) and attempt.solved and name not in store.save.puzzles:
            store.change(lambda save: setattr(save, "puzzles", sorted({*save.puzzles, name})))
            self.stage.audio.click(Click.CHOOSE)

    def draw(self) -> None:
        page, focus = self.page, self.focus
        pyxel.cls(INK)
        solved = "Solved.  " if page.name in self.stage.store.save.puzzles else ""
        instruments.draw_header(TITLE, page.title, f"{solved}{self.index + 1} of {len(COURSE)}")
        self._draw_words()
        course_view.draw_picture(page, self.film, PICTURE)
        if cursor := self.pencil.cursor:
            cell = course_view.cell_box(self.grid, self.map_box, cursor)
            course_view.draw_sign(course_view.Sign.HERE, cell.inset(1))
        course_view.draw_key(self.key, KEY)
        text.paragraph(CAPTION.x, CAPTION.y, CAPTION.width, self.caption)
        for target in focus.targets:
            draw = draw_timeline if target.slider else _draw_button
            draw(target, target is focus.target and not cursor)
        prompt = focus.target.help or KEYS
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

    def _open(self, index: int) -> None:
        self.index, self.grid = index, self._grids[index]
        page, grid = self.page, self.grid
        self.map_box = course_view.map_box(page, grid, PICTURE)
        start = [page.start[1] * grid.width + page.start[0]] if page.start else []
        cell_at = partial(course_view.cell_at, self.map_box)
        self.pencil = Pencil(self.controls, cell_at, fixed=[*grid.keepers, *start])
        self._load_film()
        self.film.running = self._has_timeline and not page.goal
        self.film.wait(LOOK_FIRST, page.speed)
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
        self.film = film = self.page.film(self.grid)
        film.running = False
        # The key of a question must not give its answer away.
        shots = film.shots[:1] if self.asking else film.shots
        self.key = course_view.signs(self.page, self.grid, shots)

    def _turn(self, step: int) -> None:
        if 0 <= self.index + step < len(COURSE):
            self._open(self.index + step)

    def _next(self) -> None:
        self._turn(1)
        self._focus_onward()

    def _focus_onward(self) -> None:
        """On what a reader does next: answer, draw, or turn the page."""
        onward = "draw" if self.page.goal else "next"
        self.focus.move_to(self._middle_buttons()[0].id if self.asking else onward)
        if self.asking and not self.controls.pointing:
            self.controls.guard.new_screen(deaf=True)  # a double press must not answer

    def _answer(self, number: int) -> None:
        self.guesses[self.page.name] = number
        self._load_film()
        self.film.play_or_pause()
        self.focus.move_to("next")
        self.controls.guard.new_screen(deaf=True)  # a double press must not skip the reply

    def _clear(self) -> None:
        self.grid.cells[:] = self.page.grid().cells
        self._load_film()

    def _draw(self) -> None:
        self._load_film()
        self.pencil.cursor = 1, 1
        self.focus.move_to("run")  # for when the drawing is done

    def _share(self) -> None:
        self.share({"page": self.index + 1})


def _draw_button(target: Target, focused: bool) -> None:
    box, label = target.box, target.label
    pyxel.rect(*box.inset(1), PAPER if focused else DEEP)
    text.centred(box.text_y, label, INK if focused else PAPER, box.middle[0])
