"""The sea chart, on which a coast is chosen."""

from collections.abc import Mapping
from functools import cache, partial

import pyxel

from ...ghosts import link_to
from ...input.controls import Button
from ...modes import Voyage
from ...modes.editions import with_earlier_wins
from ...modes.medals import ALL_MEDALS, WON
from ...modes.tables import for_players
from ...palette import roles
from ...rules.goal import target_for
from ...rules.units import COLUMNS, ROWS, SECOND, Point
from ...screen import HEIGHT
from ...sound.audio import Click, Tune
from ...storage.ghosts import best_code
from ...storage.save import Record
from ...ui import layout, sprites, text
from ...ui.focus import Target
from ...ui.layout import GAP, Box, Part
from ...view.readouts.results import (
    EASIER_MEANS,
    MEDAL_NAMES,
    MEDAL_WIDTH,
    draw_medal,
    named_medals,
)
from ...view.scenery.find import PICTURES
from ...view.thumbnails import coast_picture
from ..stage import FocusScene, Stage
from .ghost_race import SHARE
from .lessons import goal_words
from .play import new_game

ACROSS, DOWN = 4, 3
PAGE = ACROSS * DOWN
HINT_LINES = 2
OTHER_LINES = 5  # the name, the goal, the records, the medals and their mark
HEADER, _BELOW = layout.ABOVE_FOOTER.split_top(text.LINE + GAP)
WATER, ABOUT = _BELOW.split_bottom((HINT_LINES + OTHER_LINES) * text.LINE + 2 * GAP)
FRAME = 3  # from a card's edge to its picture
CARD = COLUMNS + MEDAL_WIDTH + 2 * FRAME + 1, ROWS + 2 * FRAME
DOT, DOT_EVERY = 2, 4
SHARE_BUTTON = layout.SCREEN.split_bottom(layout.BACK_BUTTON.height)[1].split_right(
    text.width(SHARE) + 2 * GAP
)[1]


def unlocked(mode: Voyage, medals: Mapping[str, int]) -> list[int]:
    """The open coasts. One that must be earned opens when the one before it, or a later, is won."""
    coasts = mode.coasts
    medals = with_earlier_wins(medals, [*map(mode.saved_name, coasts)])
    earned = [index for index, coast in enumerate(coasts) if mode.is_earned(coast)]
    won = [
        place
        for place, index in enumerate(earned, 1)
        if any(medals.get(mode.saved_name(coasts[index]) + for_players(n), 0) & WON for n in (1, 2))
    ]
    locked = earned[max(won, default=0) + 1 :]
    return [index for index in range(len(coasts)) if index not in locked]


class Chart(FocusScene):
    """The route winds down the chart: left to right, then right to left."""

    def __init__(self, stage: Stage, seed: int | None = None, mode: Voyage | None = None) -> None:
        super().__init__(stage)
        self._seed, self._mode = seed, mode or Voyage(stage.coasts)
        self._coasts = self._mode.coasts
        self._pictures: list[pyxel.Image] = []  # made one in a frame
        self._saved_names = [self._mode.saved_name(coast) for coast in self._coasts]
        self._open: list[int] = []
        self._held: Mapping[str, int] = {}  # medals, by `_name`
        self._held_in_full: Mapping[str, int] = {}
        self._ghosts: dict[int, str] = {}  # the codes of those that have been looked at

    @property
    def index(self) -> int:
        """Of the coast that has the focus."""
        return self._open[self.cursor.row]

    @index.setter
    def index(self, index: int) -> None:
        self.cursor.row = self._open.index(index)

    def targets(self) -> list[Target]:
        """The open coasts. Those on other pages lie above and below the screen."""
        page, targets = self.index // PAGE, []
        for index in self._open:
            berth, sail = _berth(index), partial(self._sail, index)
            berth = berth._replace(y=berth.y + (index // PAGE - page) * HEIGHT)
            targets.append(Target(f"coast-{index + 1}", choose=sail, box=berth, look_first=True))
        if len(self._coasts) > PAGE:
            for name, box in (("page", HEADER), ("page-below", ABOUT)):
                less = box.columns(2)[0]
                targets.append(
                    Target(name, adjust=self._turn, box=box, less=less, pointer_only=True)
                )
        if self._ghost:
            targets.append(
                Target("share-ghost", SHARE, self._share, box=SHARE_BUTTON, pointer_only=True)
            )
        return targets

    def enter(self) -> None:
        stage = self.stage
        stage.store.refresh()
        self._ghosts.clear()
        save, names = stage.store.save, self._saved_names
        in_full = {n: held & ~save.easier_medals.get(n, 0) for n, held in save.medals.items()}
        self._held = with_earlier_wins(save.medals, names)
        self._held_in_full = with_earlier_wins(in_full, names)
        before, self._open = self._open, unlocked(self._mode, stage.store.save.medals)
        if self._open != before:
            earned = (i for i in self._open if self._mode.is_earned(self._coasts[i]))
            self.index = max(earned, default=0)
        stage.audio.music(Tune.TITLE)

    def update(self) -> None:
        self._pictures += map(coast_picture, self._coasts[len(self._pictures) :][:1])
        if self._ghost and self.controls.pressed(Button.EXTRA):
            self.stage.audio.click(Click.CHOOSE)
            self._share()
        else:
            super().update()

    def draw(self) -> None:
        self.stage.backdrop.cover_screen()
        for index in self._shown[1:]:
            self._draw_way_to(index)
        for index in self._shown:
            self._draw_coast(index)
        x, y = _picture_box(self.index).middle
        sprites.PIP_DOWN.draw(x, y - self.stage.frame // 20 % 2)
        self._draw_header()
        pyxel.rect(*ABOUT, roles.INK)
        layout.draw_parts(self._about(), ABOUT.inset(GAP, GAP - 1))
        self._draw_footer()

    @property
    def _ghost(self) -> str:
        """The code of the player's best ghost on the coast that has the focus."""
        stage, index = self.stage, self.index
        if index not in self._ghosts:
            coast = self._coasts[index]
            self._ghosts[index] = best_code(stage.store.save, coast, stage.settings.players)
        return self._ghosts[index]

    def _draw_footer(self) -> None:
        if not self._ghost:
            self.footer("{build}: set sail    {back}: back")
        elif self.controls.pointing or self.controls.swiping:
            self.footer("{build}: set sail")
            layout.panel(SHARE_BUTTON)
            text.centred(SHARE_BUTTON.text_y, SHARE, x=SHARE_BUTTON.middle[0])
        else:
            self.footer("{build}: set sail    {stack}: share ghost    {back}: back")

    @property
    def _shown(self) -> range:
        first = self.index - self.index % PAGE
        return range(first, min(first + PAGE, len(self._coasts)))

    def _sail(self, index: int) -> None:
        self.stage.open(new_game(self.stage, self._mode, self._seed, index + 1))

    def _share(self) -> None:
        self.share(link_to(self._ghost, self._coasts[self.index]))

    def _turn(self, step: int) -> None:
        """To the nearest open coast on another page, that way if there is one."""
        before = [i for i in self._open if i < self._shown.start][-1:]
        after = [i for i in self._open if i >= self._shown.stop][:1]
        self.index = next(iter(before + after if step < 0 else after + before), self.index)

    def _name(self, index: int) -> str:
        """Under which the save has a coast's medals and records, for those who are playing."""
        return self._saved_names[index] + for_players(self.stage.settings.players)

    def _medals(self, index: int) -> tuple[int, int]:
        """All of a coast's, and those won only on easier rules."""
        name = self._name(index)
        held = self._held.get(name, 0)
        return held, held & ~self._held_in_full.get(name, 0)

    def raised_find(self, index: int) -> sprites.Sprite | None:
        """The picture of a coast's find, if the player has raised it."""
        return PICTURES.get(self.stage.store.save.finds.get(self._saved_names[index], ""))

    def _about(self) -> list[Part]:
        """The chosen coast. An empty line keeps its place, so that the others stay still."""
        stage, room = self.stage, ABOUT.inset(GAP).width
        coast, save, name = self._coasts[self.index], stage.store.save, self._name(self.index)
        heading = text.fit(f"{self.index + 1}. {coast.name}", room, bold=True)
        hint = list(text.lines(coast.hint, room))
        hint[HINT_LINES - 1 :] = [text.fit(" ".join(hint[HINT_LINES - 1 :]), room)]
        goal = goal_words(coast, target_for(coast, stage.settings.tuning))
        facts = f"{goal}. Par {text.clock(coast.par)}"
        best, earlier = save.record(name), save.earlier_record(name)
        records = [f"Best {_in_words(best)}"] if best else []
        records += [f"Under earlier rules: {_in_words(earlier)}"] if earlier else []
        marked = any(self._medals(index)[1] for index in self._shown)
        lines = [
            layout.centred(heading, roles.GOLD, room, bold=True),
            *(layout.centred(line, room=room) for line in hint),
            layout.centred(facts, roles.FOAM, room),
            layout.centred(text.fit(". ".join(records), room), text.QUIET, room),
        ]
        return [
            *(line._replace(height=text.LINE) for line in lines),
            named_medals(*self._medals(self.index))._replace(height=text.LINE + 2),
            layout.centred(EASIER_MEANS if marked else "", text.QUIET),
        ]

    def _draw_header(self) -> None:
        count, line = len(self._coasts), HEADER.inset(GAP, 0)
        earned = sum((self._medals(index)[0] & ALL_MEDALS).bit_count() for index in range(count))
        title = "Sea chart" if self.stage.settings.players == 1 else "Chart for two"
        pyxel.rect(*HEADER, roles.INK)
        text.write(line.x, line.text_y, title, roles.FOAM, bold=True)
        if count > PAGE:
            pages = f"< Page {self.index // PAGE + 1}/{-(-count // PAGE)} >"
            text.centred(line.text_y, pages, text.QUIET)
        medals = f"Medals {earned}/{len(MEDAL_NAMES) * count}"
        text.right(line.right, line.text_y, medals, roles.GOLD)

    def _draw_way_to(self, index: int) -> None:
        (x1, y1), (x2, y2) = _berth(index - 1).middle, _berth(index).middle
        colour = roles.GOLD if index in self._open else roles.DEEP
        for x in range(min(x1, x2), max(x1, x2) + 1, DOT_EVERY):
            for y in range(min(y1, y2), max(y1, y2) + 1, DOT_EVERY):
                pyxel.rect(x, y, DOT, DOT, colour)

    def _draw_coast(self, index: int) -> None:
        card, picture = _berth(index).centre(*CARD), _picture_box(index)
        layout.panel(card, roles.GOLD if index == self.index else text.QUIET)
        if index not in self._open:
            number, lock = card.inset(2 * GAP).columns(2)
            text.heading(card.text_y, str(index + 1), text.QUIET, number.middle[0])
            sprites.LOCK.draw(*lock.middle)
            return
        if index < len(self._pictures):
            pyxel.blt(picture.x, picture.y, self._pictures[index], 0, 0, COLUMNS, ROWS)
        if index != self.index and (find := self.raised_find(index)):  # it hides part of the map
            find.draw(_berth(index).x + find.width // 2 + 1, card.bottom - find.height // 2)
        beside = picture._replace(x=picture.right + 1, width=sprites.MEDALS.width)
        for medal, place in enumerate(beside.rows(len(MEDAL_NAMES), 1)):
            draw_medal(*place.middle, medal, *self._medals(index))


def _in_words(record: Record) -> str:
    return f"{record.points}, {text.clock(record.ticks // SECOND)}"


def _square(index: int) -> Point:
    row, column = divmod(index, ACROSS)
    return ACROSS - 1 - column if row % 2 else column, row


@cache
def _berth(index: int) -> Box:
    """A coast's share of the chart, with its card in the middle."""
    column, row = _square(index)
    return WATER.rows(DOWN)[row % DOWN].columns(ACROSS)[column]


@cache
def _picture_box(index: int) -> Box:
    return _berth(index).centre(*CARD).inset(FRAME)._replace(width=COLUMNS)
