"""The course: a page's words above its experiment, and a row of buttons below."""

from collections.abc import Callable
from functools import partial

import pyxel

from ...fill import Grid
from ...input.controls import Button
from ...palette.roles import FOAM, GOLD, INK, PAPER
from ...rules.units import SECOND, Point
from ...scenes.confirm import ask
from ...scenes.stage import FocusScene, Stage
from ...settings.maps import to_map_code
from ...settings.table import Values
from ...sound.audio import Click
from ...ui import text
from ...ui.focus import Target, button
from ...ui.layout import BACK_TARGET, GAP, SCREEN
from ...ui.planks import draw_button
from ..course import COURSE
from ..page import PuzzleResult, Shows
from ..scripts import Moment
from ..shot import point_of
from ..toy import Toy
from ..views import course_charts, course_view, instruments
from ..views.signs import Sign, draw_sign
from .contents import CourseContents
from .pencil import Pencil
from .timeline import ROW, draw_timeline, timeline

LEAVING = "Leave, and lose your puzzle's walls?"
LOOK_FIRST = 2 * SECOND
HOW_TO_DRAW = "Drag on the map to draw walls or rub them out. With keys or a pad, choose Draw."
ANSWER_FIRST = "Make a guess. Then watch, and change the map yourself."
CARRYING = "Choose an open cell to move it to."
CHANGED = "You have changed this page. Reset puts it back."
KEYS = "{move}: move    {build}: choose    {back}: leave"
HEADER, _BODY = SCREEN.inset(GAP, 0).split_bottom(BACK_TARGET.height)[0].split_top(ROW)
_REST, LINK = HEADER.split_right(text.width("Link") + 3 * GAP)
_REST, CONTENTS = _REST.split_right(text.width("Contents") + 3 * GAP)
_REST, RESET = _REST.split_right(text.width("Reset") + 3 * GAP)
TITLE, DRAW = _REST.split_right(text.width("Draw") + 3 * GAP)
WORDS, _BODY = _BODY.split_top(4 * text.LINE)
_BODY, BUTTONS = _BODY.split_bottom(ROW)
_BODY, TIMELINE = _BODY.split_bottom(ROW)
SHORT_TIMELINE, STACK_SIZE = TIMELINE.split_right(88, GAP)
_BODY, CAPTION = _BODY.split_bottom(2 * text.LINE - 2)
PICTURE, KEY = _BODY.split_bottom(text.LINE + 1, 1)
PREVIOUS, *_MIDDLE, NEXT = BUTTONS.columns(5)
CHOICES = PREVIOUS._replace(x=PREVIOUS.right, width=NEXT.x - PREVIOUS.right)
NAMES = [page.name for page in COURSE]


class Course(FocusScene):
    takes_strokes = is_silent = True
    help_boxes = WORDS, CAPTION

    def __init__(self, stage: Stage, page: int = 0) -> None:
        """The first page is 1, and 0 is where the course was left."""
        super().__init__(stage)
        self.guesses: dict[str, int] = {}
        self._toys = [Toy(page) for page in COURSE]  # so a change outlasts a turn of the page
        left_at = stage.store.save.course_page
        if page > len(COURSE):
            stage.notices.add(f"The course has no page {page}: its last is {len(COURSE)}")
        if not 0 < page <= len(COURSE):
            page = NAMES.index(left_at) + 1 if left_at in NAMES else 1
        self._turn_to(page - 1)

    @property
    def holds_a_game(self) -> bool:  # type: ignore[override]
        """Whether a puzzle has been drawn on."""
        return any(toy.page.goal and toy.changed for toy in self._toys)

    @property
    def asking(self) -> bool:
        return bool(self.page.question) and not (self.page.name in self.guesses or self.toy.changed)

    @property
    def attempt(self) -> PuzzleResult | None:
        return self.page.goal(self.film) if self.page.goal and self.film.over else None

    @property
    def caption(self) -> str:
        if self.asking:
            return ANSWER_FIRST
        if self.pencil.carried is not None:
            return CARRYING
        if attempt := self.attempt:
            return attempt.words
        return self.film.caption(self.film.shot) if self.film.position else HOW_TO_DRAW

    @property
    def remark(self) -> str:
        """What stands under the lesson: all that is true only of the page's own example."""
        page = self.page
        if page.goal:
            return "Solved." if page.name in self.stage.store.save.puzzles else ""
        if self.toy.changed:
            return CHANGED
        if not page.question:
            return page.hint
        return page.question.asks if self.asking else page.question.reply(self.guesses[page.name])

    @property
    def lit(self) -> Point | None:
        """The cell of the piece in hand, or of the seed pointed at in the stack or on the map."""
        if self.pencil.carried is not None:
            return point_of(self.grid, self.toy.pieces[self.pencil.carried])
        mouse, shot = self.controls.mouse, self.film.shot
        for place, entry in course_view.stack_places(self.page, shot, PICTURE):
            if place.holds(mouse) and not isinstance(entry, str):
                return entry
        at = self.pencil.cursor or self.window.cell_at(self.grid, *mouse)
        return at if Shows.STACK in self.page.shows and at in shot.seeds else None

    def targets(self) -> list[Target]:
        """Those that every page has come first, so that they keep the focus as pages turn."""
        page = self.page
        onward = Target("next", "Page >", self._next, box=NEXT)
        if page is COURSE[-1]:
            onward = Target("next", "Finish", partial(self._leave, self._finish), box=NEXT)
        contents = self.stage.opener(CourseContents, self.index, self._turn_to, wipe=False)
        middle = self._middle_buttons()
        for target, box in zip(middle, CHOICES.columns(max(1, len(middle))), strict=False):
            target.box = box
        return [
            Target("previous", "< Page", partial(self._turn, -1), box=PREVIOUS),
            onward,
            Target("link", "Link", self._share, box=LINK),
            Target("contents", "Contents", contents, box=CONTENTS),
            *middle,
            *(self._tools() if self._can_change else []),
        ]

    def _tools(self) -> list[Target]:
        sized = self.toy.stack_sizes
        row = SHORT_TIMELINE if sized else TIMELINE
        bar = row.centre(row.width, instruments.TIMELINE)
        size = Target(
            "stack",
            f"<  {self.toy.stack_bytes} bytes  >",
            adjust=self.toy.resize_stack,
            help="Left and right: the size of the stack",
            box=STACK_SIZE,
            less=STACK_SIZE.columns(2)[0],
        )
        return [
            Target("draw", "Draw", self._draw, help="Change the map by keys or pad", box=DRAW),
            Target("reset", "Reset", self.toy.reset, help="Put this page back", box=RESET),
            timeline(self.film, self.controls, self.cursor.typed, row, bar),
            *([size] if sized else []),
        ]

    def _middle_buttons(self) -> list[Target]:
        page, film = self.page, self.film
        if page.question and self.asking:
            choices = enumerate(page.question.choices)
            return [button(words, partial(self._answer, n)) for n, words in choices]
        label = "Pause" if film.playing else "Again" if film.over else "Play"
        run = Target("run", label, film.play_or_pause)
        back = Target("step-back", "< Step", film.back, repeats=True)
        return [back, run, Target("step", "Step >", film.step, repeats=True)] if page.map else []

    def change_page(self, grid: Grid | None, settings: Values) -> None:
        """Give the open page the map and the stack that came in its link."""
        toy, size = self.toy, settings.get("stack_bytes", self.toy.stack_bytes)
        if grid and not (self.page.map and toy.take(grid)):
            self.stage.notices.add("The link's map does not fit this page, so it is in the Lab")
        if size in toy.stack_sizes:
            toy.stack_bytes = int(size)
        elif size != toy.stack_bytes:
            self.stage.notices.add(f"This page cannot have a stack of {size} bytes")
        self.link = self._page_link()
        self._turn_to(self.index)

    def follow(self, values: Values) -> None:
        """A link to a page turns to it, so that the puzzles keep their walls."""
        if [*values] == ["page"] and 0 < int(values["page"]) <= len(COURSE):
            self._turn_to(int(values["page"]) - 1)
        else:
            super().follow(values)

    def update(self) -> None:
        controls, pencil = self.controls, self.pencil
        if controls.click:
            pencil.cursor = None
        if controls.pressed(Button.BACK):
            self.stage.audio.click(Click.BACK)
            if not pencil.cursor and pencil.carried is None:
                self._leave(self.stage.close)
                return
            pencil.cursor = pencil.stroke = pencil.carried = None
        elif not (self._can_change and pencil.update(self.grid)) and not pencil.cursor:
            self.focus.update()
        if self.toy.state != self._filmed:
            self._load_film()
            self.film.running = self.toy.changed or not self.page.goal
        if not self.pencil.stroke and self.pencil.carried is None:
            self.film.run(self.page.speed)
        name, store = self.page.name, self.stage.store
        if (attempt := self.attempt) and attempt.solved and name not in store.save.puzzles:
            store.change(lambda save: setattr(save, "puzzles", sorted({*save.puzzles, name})))
            self.stage.audio.click(Click.CHOOSE)

    def draw(self) -> None:
        page, focus = self.page, self.focus
        pyxel.cls(INK)
        instruments.draw_header(TITLE, f"{self.index + 1}. {page.title}")
        text.paragraph(WORDS.x, WORDS.y, WORDS.width, page.words)
        below = WORDS.y + text.height(page.words, WORDS.width)
        text.paragraph(WORDS.x, below, WORDS.width, self.remark, GOLD if page.question else FOAM)
        if Shows.CHIP in page.shows:
            course_charts.draw_chip(PICTURE._replace(height=BUTTONS.y - PICTURE.y))
        else:
            course_view.draw_picture(page, self.film, PICTURE, self.lit)
            course_view.draw_key(self.key, KEY)
            self._draw_caption()
        if self.peaks:
            course_charts.draw_peaks(self.peaks, course_view.rooms(page, PICTURE)[1])
        if cursor := self.pencil.cursor:
            draw_sign(Sign.HERE, self.window.cell_box(self.grid, cursor).inset(1))
        for target in focus.targets:
            draw = draw_timeline if target.slider else draw_button
            draw(target, target is focus.target and not cursor)
        prompt = focus.target.help or KEYS
        piece = self.pencil.carried is not None or (
            cursor and not page.goal and cursor[1] * self.grid.width + cursor[0] in self.toy.pieces
        )
        drawing = f"{{move}}: move    {{build}}: {'carry' if piece else 'wall'}    {{back}}: done"
        self.footer(drawing if cursor else prompt)

    def _draw_caption(self) -> None:
        film, attempt = self.film, self.attempt
        right = attempt.solved if attempt else not film.failed
        judged = self.pencil.carried is None and (
            attempt or not right or film.shot.act is Moment.DONE
        )
        instruments.draw_caption(CAPTION, self.caption, PAPER, right if judged else None)

    @property
    def _can_change(self) -> bool:
        return bool(self.page.map) and not self.asking

    def _open(self, index: int) -> None:
        self.index, self.toy = index, self._toys[index]
        self.page = page = COURSE[index]
        self.grid = self.toy.grid
        self.window = course_view.map_window(page, self.grid, PICTURE)
        self.pencil = Pencil(self.controls, self.window.cell_at, self.toy.pieces, not page.goal)
        self._load_film()
        self.film.running = self._can_change and not page.goal
        self.film.wait(LOOK_FIRST, page.speed)
        self._remember(page.name)
        if self.link:
            self.link = self._page_link()
            self.stage.show_address()

    def _turn_to(self, index: int) -> None:
        self._open(index)
        self._focus_onward()

    def _remember(self, name: str) -> None:
        self.stage.store.change(
            lambda save: setattr(save, "course_page", name), "course_page", hurried=True
        )

    def _leave(self, close: Callable[[], None]) -> None:
        if self.holds_a_game:
            ask(self.stage, LEAVING, close)
        else:
            close()

    def _finish(self) -> None:
        self._remember(NAMES[0])
        self.stage.close()

    def _load_film(self) -> None:
        self.film = self.toy.film()
        self._filmed = self.toy.state
        self.peaks = self.toy.peaks() if Shows.PEAKS in self.page.shows else {}
        self.film.running = False
        self._make_key()

    def _make_key(self) -> None:
        """The key of a question must not give its answer away."""
        film = self.film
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
        self._make_key()
        self.film.play_or_pause()
        self.focus.move_to("next")
        self.controls.guard.new_screen(deaf=True)  # a double press must not skip the reply

    def _draw(self) -> None:
        self.pencil.cursor = 1, 1
        self.focus.move_to("run")  # for when the drawing is done

    def _share(self) -> None:
        self.share(self._page_link())

    def _page_link(self) -> Values:
        """With whatever the reader has changed."""
        toy, link = self.toy, Values(page=self.index + 1)
        if toy.changed:
            link["map"] = to_map_code(toy.as_map())
        if toy.stack_bytes != self.page.pump.stack_bytes:
            link["stack_bytes"] = toy.stack_bytes
        return link
