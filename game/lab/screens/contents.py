"""The course's list of pages."""

from collections.abc import Callable
from functools import partial

import pyxel

from ...palette.roles import FOAM, GOLD, INK, PAPER
from ...scenes.stage import FocusScene, Stage
from ...ui import text
from ...ui.focus import Target
from ...ui.layout import FINGER, GAP, SCREEN, Box
from ..course import CHAPTERS, COURSE
from ..views import instruments

ROWS = 12
HEADER, _BODY = SCREEN.inset(2, 0).split_top(FINGER)
_PLACES = [
    row for part in _BODY._replace(height=ROWS * FINGER).columns(3) for row in part.rows(ROWS)
]


def _lay_out() -> tuple[dict[str, Box], list[Box]]:
    """The places of the chapters' names, and of the pages."""
    free, chapters, pages = iter(_PLACES), {}, []
    for page in COURSE:
        if page.name in CHAPTERS:
            chapters[CHAPTERS[page.name]] = next(free)
        pages.append(next(free))
    return chapters, pages


CHAPTER_PLACES, PAGE_PLACES = _lay_out()


class CourseContents(FocusScene):
    def __init__(self, stage: Stage, index: int, turn_to: Callable[[int], None]) -> None:
        super().__init__(stage)
        self.cursor.row, self._turn_to = index, turn_to

    def targets(self) -> list[Target]:
        return [
            Target(page.name, page.title, self.stage.closing(partial(self._turn_to, n)), box=box)
            for n, (page, box) in enumerate(zip(COURSE, PAGE_PLACES, strict=True))
        ]

    def draw(self) -> None:
        pyxel.cls(INK)
        focus, puzzles = self.focus, [page.name for page in COURSE if page.goal]
        solved = {*puzzles} & {*self.stage.store.save.puzzles}
        score = f"Puzzles solved: {len(solved)} of {len(puzzles)}"
        instruments.draw_header(HEADER.inset(2, 0), "Contents", score)
        for name, box in CHAPTER_PLACES.items():
            text.write(box.x + 2, box.text_y, name, FOAM, bold=True)
            pyxel.rect(box.x + 2, box.bottom - 2, box.width - 2 * GAP, 1, text.QUIET)
        for number, target in enumerate(focus.targets, 1):
            box, focused = target.box, target is focus.target
            if focused:
                pyxel.rect(*box.inset(0, 1), PAPER)
            colour = GOLD if target.id in solved else PAPER
            text.right(box.x + 11, box.text_y, str(number), INK if focused else text.QUIET)
            text.write(box.x + 15, box.text_y, target.label, INK if focused else colour)
        self.footer("{move}: move    {build}: open    {back}: back")
