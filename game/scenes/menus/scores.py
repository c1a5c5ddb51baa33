"""The top ten of each mode, and the best of each of the last ten Daily Seas."""

from dataclasses import replace
from functools import partial

from ...expedition.forces import FORCES
from ...modes import DailySea, Expedition, OpenSea, Table, Voyage
from ...modes.expedition import day_of
from ...modes.mode import TOP
from ...modes.versions import SCORING
from ...palette.roles import FOAM, GOLD, PAPER
from ...storage import Save, Score
from ...ui import layout, sprites, text, timber
from ...ui.focus import Focus, Target, page_turner
from ...ui.layout import GAP, PAD, Box
from ...ui.menu import neighbour
from ...view import places
from ..play.signing import Signing
from ..stage import GO_BACK, FocusScene, Stage

TABLES = [
    Table(mode.name) for mode in (Expedition, Voyage, DailySea, OpenSea)
]  # shown even if empty
TITLES = {mode.name: mode.title for mode in (DailySea, OpenSea)}
SEA_MODES = Expedition.name, DailySea.name, OpenSea.name
FORCE_TABLES = [Expedition(force).table(players=1) for force in FORCES]
EASIER = "* More lives, a lower target or a slower game"
ROSETTES = 3  # the places that win one
NO_NAME, UNSIGNED = "---", "???"
# The widths of columns. The name and the points share the rest.
RANK, STAR, REACHED, SEED = map(text.width, ("10", "*", "Coast", "8888-88-888"))
BOARD = Box(10, 42, 236, 167)
NIGHT, HORIZON, GROUND = 3, 70, 196  # the cup shines under the last region's sky
TURNER, _REST = BOARD.inset(PAD).split_top(text.LINE, 1)
_REST, NOTE = _REST.split_bottom(text.CAPITAL + 1, 2)
HEAD, *ROWS = _REST.rows(TOP + 1)


class Scores(FocusScene):
    """The newest score is marked, unless the focus is on an unsigned one, to sign it."""

    help_boxes = (TURNER,)

    def __init__(
        self, stage: Stage, table: Table | None = None, newest: Score | None = None
    ) -> None:
        super().__init__(stage)
        stage.store.refresh()
        table = table or _first_table(stage.store.save)
        self.page = table, newest.rules if newest else SCORING
        self._newest = newest.played if newest else ""
        self.signing: Signing | None = None
        kept = {(name, s.rules) for name, scores in stage.store.save.scores.items() for s in scores}
        usual = [(name, SCORING) for name in TABLES]
        others = sorted({*kept, self.page} - set(usual), key=lambda page: (-page[1], page[0]))
        self._pages = sorted(usual + others, key=_forces_first)
        self._focus_on(self._newest or max(self._unsigned(), default=""))

    def targets(self) -> list[Target]:
        unsigned = self._unsigned()
        return [
            replace(GO_BACK, id="back", choose=self.stage.close),  # where the focus rests
            *(
                Target(f"score-{score.played}", choose=partial(self._ask, score), box=row)
                for score, row in zip(self._shown(), ROWS, strict=False)
                if score.played in unsigned
            ),
            page_turner(layout.SCREEN, self._turn),
        ]

    @property
    def focus(self) -> Focus:
        return self.signing.focus if self.signing else super().focus

    @property
    def shows_back(self) -> bool:
        return super().shows_back and not self.signing

    def update(self) -> None:
        if not self.signing:
            super().update()
        elif self.signing.update():
            self.signing = None
            self.controls.guard.new_screen()
            self._focus_on(self._newest)

    def draw(self) -> None:
        name, rules = self.page
        table, by_day = self._shown(), name.by_day
        self.stage.backdrop.cover_screen(NIGHT, HORIZON)
        places.draw_dike(GROUND)
        if self.signing:
            self.signing.draw()
            return
        marked = self._focused() or self._newest
        title = "Best scores" if rules == SCORING else f"Under earlier rules ({rules})"
        _draw_board(title)
        text.write(TURNER.x, TURNER.y, "<", GOLD, bold=True)
        text.right(TURNER.right, TURNER.y, ">", GOLD, bold=True)
        words = _in_words(name, self.stage.store.save)
        words = text.fit(words, TURNER.inset(text.LINE).width, bold=True)
        text.heading(TURNER.y, words, GOLD)
        reached = "Sea" if name.mode in SEA_MODES else "Coast"
        _draw_row(HEAD, ("", "", "Score", "", reached, "Day" if by_day else "Game"), text.QUIET)
        for index, row in enumerate(ROWS):
            rank = "" if by_day else str(index + 1)
            if index >= len(table):
                _draw_row(row, (rank, NO_NAME, "", "", "", ""), text.QUIET)
                continue
            score = table[index]
            cells = (
                rank,
                score.initials[:3]
                or (UNSIGNED if _can_sign(score, self.stage.store.save) else NO_NAME),
                str(score.points),
                "*" if score.easier else "",
                str(score.level),
                day_of(score.seed) if by_day else str(score.seed),
            )
            _draw_row(row, cells, GOLD if score.played == marked else PAPER)
            if index < ROSETTES and not by_day:
                places.ROSETTE.draw(row.x + RANK + GAP + 3, row.middle[1] - 2, index)
        if any(score.easier for score in table):
            text.centred(NOTE.y, EASIER, text.QUIET)
        self.footer(self._prompts())

    def _prompts(self) -> str:
        unsigned = self._unsigned()
        if unsigned and self.controls.pointing:
            return f"Pick {UNSIGNED} to sign that score"
        if self._focused():
            return "{across}: table  {build}: sign  {back}: back"
        if unsigned:
            return "{across}: table  Down: to " + UNSIGNED + "  {back}: back"
        return "{across}: table    {back}: back"

    def _shown(self) -> list[Score]:
        name, rules = self.page
        table = self.stage.store.save.table(name, rules)
        return sorted(table, key=lambda score: -score.seed)[:TOP] if name.by_day else table

    def _unsigned(self) -> list[str]:
        """The `played` of each score that is shown and can be signed."""
        return [score.played for score in self._shown() if _can_sign(score, self.stage.store.save)]

    def _focused(self) -> str | None:
        """The `played` of the score that has the focus."""
        unsigned, row = self._unsigned(), self.cursor.row
        return unsigned[row - 1] if 0 < row <= len(unsigned) else None

    def _focus_on(self, played: str) -> None:
        self.focus.move_to(f"score-{played}" if played in self._unsigned() else "back")

    def _turn(self, step: int) -> None:
        self.page = neighbour(self._pages, self.page, step)
        self._focus_on(max(self._unsigned(), default=""))

    def _ask(self, score: Score) -> None:
        heading = [layout.title(f"{score.points} points"), layout.centred("Your initials:", GOLD)]
        self._newest = score.played
        self.signing = Signing(self.stage, self.page[0], score, heading)
        self.controls.guard.new_screen()


def _can_sign(score: Score, save: Save) -> bool:
    """A game that can be gone on with is signed when it ends."""
    return not score.initials and score.played not in save.runs


def _first_table(save: Save) -> Table:
    """The table that was last played for or signed. Earlier saves have only when games began."""
    if save.last_table:
        return Table.of(save.last_table)
    played = [(score.played, name) for name in save.scores for score in save.table(name)]
    return max(played, default=("", Table(Expedition.name)))[1]


def _forces_first(page: tuple[Table, int]) -> int:
    name, rules = page
    return FORCE_TABLES.index(name) if name in FORCE_TABLES and rules == SCORING else len(FORCES)


def _in_words(table: Table, save: Save) -> str:
    name = TITLES.get(table.mode, table.mode.capitalize())
    name = f"Edited {name.lower()}" if table.edited else name
    force = f", force {table.force}" if table.mode == Expedition.name else ""
    players = ", for two" if table.players > 1 else ""
    return save.titles.get(table.campaign or table.coasts, name) + force + players


def _draw_board(title: str) -> None:
    """A board of honour between flagpoles, with the cup on top."""
    for x in (BOARD.x - 2, BOARD.right + 2):
        timber.draw_post(x, 3, BOARD.bottom + 3)
    places.BUNTING.draw_at(BOARD.x + 2, 5)
    layout.panel(BOARD)
    plate = Box(0, BOARD.y - 15, text.width(title, bold=True) + 2 * PAD, 17)
    plate = plate._replace(x=BOARD.middle[0] - plate.width // 2)
    layout.panel(plate)
    text.heading(plate.text_y, title, FOAM)
    places.CUP.draw(plate.x - 22, BOARD.y - 19)
    places.draw_large(sprites.PIP_CHEER, plate.right + 20, BOARD.y + 1)


def _draw_row(row: Box, cells: tuple[str, str, str, str, str, str], colour: int) -> None:
    rank, name, points, star, coast, seed = cells
    y = row.text_y
    first, rest = row.split_left(RANK, 3 * GAP + 2)
    text.right(first.right, y, rank, colour)
    text.write(rest.x, y, name, colour, bold=True)
    for words, width in ((seed, SEED), (coast, REACHED)):
        rest, cell = rest.split_right(width, GAP)
        text.right(cell.right, y, words, colour)
    rest, cell = rest.split_right(STAR, 1)
    text.write(cell.x, y, star, colour)
    text.right(rest.right, y, points, colour, bold=points.isdigit())
