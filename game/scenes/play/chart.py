"""The sea chart, on which a coast is chosen."""

from collections.abc import Mapping
from functools import partial

import pyxel

from ...ghosts import link_to
from ...input.controls import Button
from ...modes import Voyage
from ...modes.locks import counted, unlocked
from ...modes.medals import ALL_MEDALS, WON
from ...modes.tables import for_players
from ...palette import roles
from ...rules.creatures.kinds import BY_MARK, goal_of
from ...rules.goal import target_for
from ...rules.units import COLUMNS, ROWS, SECOND, Direction
from ...sound.audio import Click, Tune
from ...storage.ghosts import best_code
from ...storage.save import Record
from ...ui import layout, sprites, text
from ...ui.focus import NOWHERE, Focus, Target
from ...ui.layout import FINGER, GAP, Box, Part
from ...ui.planks import draw_button
from ...view import chart_art, sea_map
from ...view.cast.looks import LOOKS
from ...view.readouts.results import (
    EASIER,
    EASIER_MEANS,
    MEDAL_NAMES,
    draw_medal,
    named_medals,
)
from ...view.scenery.find import PICTURES
from ...view.thumbnails import draw_plan
from ..stage import FocusScene, Stage
from .ghost_race import SHARE
from .lessons import goal_words
from .resume import offer_first

HINT_LINES = 2
HEADER, _BELOW = layout.ABOVE_FOOTER.split_top(sea_map.AREA.y)
ABOUT = _BELOW.split_top(sea_map.AREA.height)[1]
PREVIEW = Box(GAP, ABOUT.y + GAP, COLUMNS, ROWS)
_CHANNEL = sea_map.AREA.centre(sea_map.AREA.width, 2 * FINGER)
TURNS = {-1: _CHANNEL.split_left(FINGER)[0], 1: _CHANNEL.split_right(FINGER)[1]}
EASING = 6  # in a frame, the boat sails one part in this many of the way that is left
SHARE_BUTTON = layout.SCREEN.split_bottom(layout.BACK_BUTTON.height)[1].split_right(
    text.width(SHARE) + 2 * GAP
)[1]


class RouteFocus(Focus):
    """Left and right follow the route. Up and down cross the channel to the stop beside."""

    def next_from(self, index: int, way: Direction) -> int:
        stops = [target.box for target in self.targets if not target.pointer_only]
        if way[0]:
            return max(0, min(index + way[0], len(stops) - 1))
        for other in (index + way[1], index - way[1]):
            shown = 0 <= other < len(stops) and stops[other] != NOWHERE
            if shown and (stops[other].y - stops[index].y) * way[1] > sea_map.INLAND:
                return other
        return index


class Chart(FocusScene):
    """The route runs from left to right, over as many sheets as it needs."""

    tune = Tune.TITLE
    focus_kind = RouteFocus
    help_boxes = (ABOUT,)

    def __init__(self, stage: Stage, seed: int | None = None, mode: Voyage | None = None) -> None:
        super().__init__(stage)
        self._seed, self.mode = seed, mode or Voyage(stage.coasts)
        self._coasts = self.mode.coasts
        self._sheets = sea_map.sheets_for(len(self._coasts))
        self._boat_x, self._boat_sheet, self._heading_west = 0.0, range(0), False
        self._saved_names = [self.mode.saved_name(coast) for coast in self._coasts]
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
        """The open coasts, of which only those on this sheet have a place on the screen."""
        sheet, targets = self._sheet, []
        for index in self._open:
            box = sea_map.bay(sheet, index) if index in sheet else NOWHERE
            sail = self.stage.opener(offer_first, self.mode, self._seed, index + 1)
            targets.append(Target(f"coast-{index + 1}", choose=sail, box=box, look_first=True))
        for step, index in self._beyond.items():
            name, turn = "page-on" if step > 0 else "page-back", partial(self._turn_to, index)
            targets.append(Target(name, choose=turn, box=TURNS[step], pointer_only=True))
        if self._ghost:
            targets.append(
                Target("share-ghost", SHARE, self._share, box=SHARE_BUTTON, pointer_only=True)
            )
        return targets

    def enter(self) -> None:
        self.stage.store.refresh()
        self._ghosts.clear()
        save = self.stage.store.save
        before, self._open = self._open, unlocked(self.mode, save.medals)
        in_full = {n: held & ~save.easier_medals.get(n, 0) for n, held in save.medals.items()}
        self._held = counted(self.mode, save.medals, self._open)
        self._held_in_full = counted(self.mode, in_full, self._open)
        if self._open != before:
            earned = (i for i in self._open if self.mode.is_earned(self._coasts[i]))
            self.index = max(earned, default=0)

    def update(self) -> None:
        if self._ghost and self.controls.pressed(Button.EXTRA):
            self.stage.audio.click(Click.CHOOSE)
            self._share()
        else:
            super().update()
        self._sail_boat()

    def draw(self) -> None:
        sheet = self._sheet
        won = frozenset(index for index in sheet if self._medals(index)[0] & WON)
        picture = sea_map.picture(sheet, won, self._open[-1], len(self._coasts) - 1)
        pyxel.blt(0, 0, picture, 0, 0, picture.width, picture.height)
        beat = 0 if self.stage.settings.reduced_flashing else self.stage.frame // 20
        for index in sheet:
            self._draw_bay(index, index in won, beat)
        if sheet == self._boat_sheet:
            self._draw_boat(beat % 2)
        for step in self._beyond:
            chart_art.ARROW.draw(*TURNS[step].middle, flip=step < 0)
        for index in sheet:
            self._draw_label(index)
        self._draw_header()
        self._draw_about()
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
            draw_button(self.focus["share-ghost"], lit=False)
        else:
            self.footer("{build}: set sail    {stack}: share ghost    {back}: back")

    @property
    def _sheet(self) -> range:
        return next(sheet for sheet in self._sheets if self.index in sheet)

    @property
    def _beyond(self) -> dict[int, int]:
        """The nearest open coasts on other sheets: -1 has the one before, and 1 the one after."""
        sheet = self._sheet
        before = [(-1, index) for index in self._open if index < sheet.start]
        after = [(1, index) for index in self._open if index >= sheet.stop]
        return dict(before[-1:] + after[:1])

    def _sail_boat(self) -> None:
        """Towards the chosen coast. It enters a new sheet from the side that it came by."""
        sheet = self._sheet
        if sheet != self._boat_sheet:
            self._boat_x = sea_map.AREA.right if sheet.start < self._boat_sheet.start else 0
            self._boat_sheet = sheet
        way = sea_map.bay(sheet, self.index).middle[0] - self._boat_x
        self._boat_x += way / EASING
        if abs(way) > 1:
            self._heading_west = way < 0

    def _share(self) -> None:
        self.share(link_to(self._ghost, self._coasts[self.index]))

    def _turn_to(self, index: int) -> None:
        self.index = index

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

    def _draw_about(self) -> None:
        pyxel.rect(*ABOUT, roles.INK)
        pyxel.rectb(*PREVIEW.inset(-1), roles.SAND)
        coast, box = self._coasts[self.index], ABOUT.inset(GAP, GAP - 1)
        draw_plan(coast, PREVIEW.x, PREVIEW.y)
        top, rest = box.split_top((1 + HINT_LINES) * text.LINE)
        x, y, room, _ = top.split_left(PREVIEW.width, GAP + 1)[1]
        heading = text.fit(f"{self.index + 1}. {coast.name}", room, bold=True)
        text.write(x, y, heading, roles.GOLD, bold=True)
        for number, line in enumerate(text.few_lines(coast.hint, room, HINT_LINES), 1):
            text.write(x, y + number * text.LINE, line)
        layout.draw_parts(self._facts(), rest)

    def _facts(self) -> list[Part]:
        """The chosen coast's goal, medals and records."""
        stage, room = self.stage, ABOUT.inset(GAP).width
        coast, save, name = self._coasts[self.index], stage.store.save, self._name(self.index)
        goal = goal_words(coast, target_for(coast, stage.settings.tuning))
        par = goal_of(coast).par
        best, earlier = save.record(name), save.earlier_record(name)
        records = [f"Best {_in_words(best)}"] if best else []
        records += [f"Under earlier rules: {_in_words(earlier)}"] if earlier else []
        return [
            layout.pair(goal, f"Par {text.clock(par)}" if par else "", roles.FOAM),
            named_medals(*self._medals(self.index))._replace(height=text.LINE - 2),
            layout.gap(1),
            layout.centred(text.fit(". ".join(records), room), text.QUIET, room),
        ]

    def _draw_header(self) -> None:
        count, line = len(self._coasts), HEADER.inset(GAP, 0)
        earned = sum((self._medals(index)[0] & ALL_MEDALS).bit_count() for index in range(count))
        title = "Sea chart" if self.stage.settings.players == 1 else "Chart for two"
        pyxel.rect(*HEADER, roles.INK)
        text.write(line.x, line.text_y, title, roles.FOAM, bold=True)
        medals = f"Medals {earned}/{len(MEDAL_NAMES) * count}"
        text.right(line.right, line.text_y, medals, roles.GOLD)
        rest = line.split_left(text.width(title, bold=True), GAP)[1]
        if len(self._sheets) > 1:
            page = f"{self._sheets.index(self._sheet) + 1}/{len(self._sheets)}"
            text.write(rest.x, line.text_y, page, roles.FOAM)
            rest = rest.split_left(text.width(page))[1]
        if any(self._medals(index)[1] for index in self._sheet):
            between = rest.split_right(text.width(medals))[0]
            text.centred(line.text_y, EASIER_MEANS, text.QUIET, between.middle[0])

    def _draw_boat(self, bob: int) -> None:
        x, y = sea_map.on_route(self._sheet, self._boat_x)
        astern = 1 if self._heading_west else -1
        chart_art.WAVE.draw(x + 17 * astern, y + 7 - bob)
        sprites.PIP_DOWN.draw(x + 8 * astern, y - 3 + bob)
        chart_art.BOAT.draw(x, y - 3 + bob, bob, self._heading_west)

    def _draw_bay(self, index: int, won: bool, beat: int) -> None:
        """What stands there: a raised find, a polder's mill, a fish that waits, or a buoy."""
        x, y = sea_map.bay(self._sheet, index).middle
        bob = (beat + index) % 2
        if find := self.raised_find(index):
            find.draw(x, y - 1)
        elif won:
            sprites.MILL.draw(x, y)
            sprites.SAILS.draw(x, y - 4, (beat + index) % 4)
        elif index in self._open:
            marks = "".join(self._coasts[index].tiles)
            kinds = [kind for mark, kind in BY_MARK.items() if mark in marks and kind.is_fish]
            for kind in kinds[-1:]:
                LOOKS[kind.kind].portrait.draw(x, y + bob)
        else:
            chart_art.WAVE.draw(x, y + 9)
            chart_art.BUOY.draw(x + 1, y + 6 + bob)

    def _draw_label(self, index: int) -> None:
        """An open coast's number and medals, on a board at the head of its bay."""
        sheet, number = self._sheet, str(index + 1)
        box, chosen = sea_map.bay(sheet, index), index == self.index
        if index not in self._open:
            text.centred(box.middle[1] - text.LINE + 1, number, roles.PAPER, box.middle[0])
            return
        held, easier = self._medals(index)
        medals = [medal for medal in range(len(MEDAL_NAMES)) if held >> medal & 1]
        words, side = number + (EASIER if easier else ""), sprites.MEDALS.width
        y = box.y + 1 if sea_map.is_north(sheet, index) else box.bottom - 1
        width = text.width(words) + len(medals) * side + GAP + 2
        board = Box(box.middle[0], y, 0, 0).centre(width, text.LINE + 2)
        pyxel.rect(*board.inset(-1 if chosen else 0), roles.INK)
        if chosen:
            pyxel.rectb(*board, roles.GOLD)
        text.write(board.x + 3, board.text_y, words, roles.GOLD if chosen else roles.PAPER)
        for place, medal in enumerate(reversed(medals)):
            draw_medal(board.right - 2 - side // 2 - place * side, y, medal, held)


def _in_words(record: Record) -> str:
    return f"{record.points}, {text.clock(record.ticks // SECOND)}"
