"""The sea chart, on which a coast is chosen."""

from collections.abc import Mapping, Sequence

import pyxel

from ...coasts.stock import is_stock, saved_name
from ...input.controls import Button
from ...modes import Voyage
from ...modes.medals import ALL_MEDALS, WON
from ...modes.mode import for_players
from ...palette import roles
from ...rules.field import gap_to
from ...rules.goal import target_for
from ...rules.level import Level
from ...rules.units import COLUMNS, ROWS, SECOND, Point
from ...storage.save import Record
from ...view import layout, sprites, text
from ...view.audio import Click, Tune
from ...view.results import MEDAL_NAMES, draw_medal, named_medals
from ...view.screen import MIDDLE, WIDTH
from ...view.thumbnails import coast_picture
from ..stage import Scene, Stage
from .lessons import goal_words
from .play import new_game

ACROSS, DOWN = 4, 3
PAGE = ACROSS * DOWN
TOP, BOTTOM = 15, 175
REACH = 21  # pixels from a coast's middle, for a click


def unlocked(coasts: Sequence[Level], medals: Mapping[str, int]) -> list[int]:
    """The stock coasts up to the one after the furthest won, and every other coast."""
    stock = [index for index, coast in enumerate(coasts) if is_stock(coast)]
    won = [
        place
        for place, index in enumerate(stock, 1)
        if medals.get(saved_name(coasts[index]), 0) & WON
    ]
    locked = stock[max(won, default=0) + 1 :]
    return [index for index in range(len(coasts)) if index not in locked]


class Chart(Scene):
    """The route winds down the chart: left to right, then right to left."""

    def __init__(self, stage: Stage, seed: int | None = None) -> None:
        super().__init__(stage)
        self._seed = seed
        self._pictures: list[pyxel.Image] = []  # made one in a frame
        self._names = [saved_name(coast) for coast in stage.coasts]
        self.index = 0
        self._open: list[int] = []

    def enter(self) -> None:
        stage = self.stage
        stage.store.refresh()
        before, self._open = self._open, unlocked(stage.coasts, stage.store.save.medals)
        if self._open != before:
            self.index = max((i for i in self._open if is_stock(stage.coasts[i])), default=0)
        stage.audio.music(Tune.TITLE)

    def update(self) -> None:
        stage, controls = self.stage, self.controls
        self._pictures += map(coast_picture, stage.coasts[len(self._pictures) :][:1])
        clicked = self._coast_at(controls.click) if controls.click else None
        if clicked is not None and clicked != self.index:
            self.index = clicked
            stage.audio.click(Click.MOVE)
        elif controls.pressed(Button.CONFIRM) or clicked is not None:
            stage.audio.click(Click.CHOOSE)
            stage.open(new_game(stage, Voyage(stage.coasts), self._seed, self.index + 1))
        elif not self.close_on(Button.BACK) and (controls.across or controls.down):
            column, row = _square(self.index)
            wanted = column + controls.across, row + controls.down
            step = controls.down or controls.across * (-1 if row % 2 else 1)
            onward = self._open[
                max(0, min(self._open.index(self.index) + step, len(self._open) - 1))
            ]
            self.index = next((i for i in self._open if _square(i) == wanted), onward)
            stage.audio.click(Click.MOVE)

    def draw(self) -> None:
        stage, medals = self.stage, self.stage.store.save.medals
        stage.backdrop.cover_screen()
        first = self.index - self.index % PAGE
        shown = range(first, min(first + PAGE, len(stage.coasts)))
        for index in shown[1:]:
            (x1, y1), (x2, y2) = _place(index - 1), _place(index)
            for dot in range(1, 12):
                colour = roles.GOLD if index in self._open else roles.DEEP
                pyxel.rect(x1 + (x2 - x1) * dot // 12, y1 + (y2 - y1) * dot // 12, 2, 2, colour)
        for index in shown:
            self._draw_coast(index)
        x, y = _place(self.index)
        sprites.PIP_DOWN.draw(x, y - 5 - stage.frame // 20 % 2)

        earned = sum((medals.get(name, 0) & ALL_MEDALS).bit_count() for name in self._names)
        pyxel.rect(0, 0, WIDTH, TOP, roles.INK)
        text.big(6, 4, "Sea chart", roles.FOAM)
        if len(stage.coasts) > PAGE:
            pages = f"Page {first // PAGE + 1} of {-(-len(stage.coasts) // PAGE)}"
            text.centred(5, pages, text.QUIET)
        text.right(250, 5, f"Medals {earned}/{len(MEDAL_NAMES) * len(stage.coasts)}", roles.GOLD)
        coast = stage.coasts[self.index]
        pyxel.rect(0, BOTTOM, WIDTH, 40, roles.INK)
        text.heading(178, f"{self.index + 1}. {coast.name}", roles.GOLD)
        text.centred(188, coast.hint)
        goal = goal_words(coast, target_for(coast, stage.settings.tuning))
        facts = f"{goal}  Par {text.clock(coast.par)}"
        name = self._names[self.index] + for_players(stage.settings.players)
        if best := stage.store.save.record(name):
            facts += f"  Best {_in_words(best)}"
        if earlier := stage.store.save.earlier_record(name):
            text.tag(MIDDLE, BOTTOM - 4, f"Under earlier rules: {_in_words(earlier)}", text.QUIET)
        text.centred(197, facts, roles.FOAM)
        named_medals(*self._medals(self.index)).draw(layout.Box(0, 202, 256, 14))
        self.footer("{build}: set sail    {back}: back")

    def _coast_at(self, point: Point) -> int | None:
        """The open coast under a click. Above or below the chart, the nearest on another page."""
        first = self.index - self.index % PAGE
        if not TOP < point[1] < BOTTOM:
            before = [i for i in self._open if i < first]
            after = [i for i in self._open if i >= first + PAGE]
            return next(iter(after[:1] + before[-1:]), None)
        shown = [i for i in self._open if first <= i < first + PAGE]
        return next((i for i in shown if gap_to((*_place(i), *_place(i)), point) <= REACH), None)

    def _medals(self, index: int) -> tuple[int, int]:
        """All of a coast's, and those won only on easier rules."""
        save, name = self.stage.store.save, self._names[index]
        return save.medals.get(name, 0), save.easier_medals.get(name, 0)

    def _draw_coast(self, index: int) -> None:
        x, y = _place(index)
        text.panel(x - 19, y - 19, 38, 42, roles.GOLD if index == self.index else text.QUIET)
        if index in self._open:
            if index < len(self._pictures):
                pyxel.blt(x - 16, y - 16, self._pictures[index], 0, 0, COLUMNS, ROWS)
            for number in range(len(MEDAL_NAMES)):
                draw_medal(x - 10 + 10 * number, y + 15, number, *self._medals(index))
        else:
            text.heading(y - 8, str(index + 1), text.QUIET, x + 1)
            sprites.LOCK.draw(x, y + 9)


def _in_words(record: Record) -> str:
    return f"{record.points}, {text.clock(record.ticks // SECOND)}"


def _square(index: int) -> Point:
    row, column = divmod(index, ACROSS)
    return ACROSS - 1 - column if row % 2 else column, row


def _place(index: int) -> Point:
    column, row = _square(index)
    return 38 + 60 * column, 39 + 53 * (row % DOWN) + 3 * (column % 2) - 1
