"""The top ten of each mode, and the best of each of the last ten Daily Seas."""

from ...expedition.forces import FORCES
from ...input.controls import Button
from ...modes import DailySea, Expedition, OpenSea, Table, Voyage
from ...modes.expedition import day_of
from ...modes.mode import TOP
from ...modes.versions import SCORING
from ...palette.roles import GOLD, PAPER
from ...storage import Save, Score
from ...view import layout, text
from ...view.audio import Click
from ...view.layout import GAP, PAD, PAGE, Box
from ..menu import neighbour
from ..stage import Scene, Stage

TABLES = [
    Table(mode.name) for mode in (Expedition, Voyage, DailySea, OpenSea)
]  # shown even if empty
TITLES = {mode.name: mode.title for mode in (DailySea, OpenSea)}
FORCE_TABLES = [Expedition(force).table(players=1) for force in FORCES]
EASIER = "* More lives, a lower target or a slower game"
NO_NAME = "---"
# The widths of columns. The name and the points share the rest.
RANK, STAR, LEVEL, SEED = map(text.width, ("10", "*", "Level", "8888-88-888"))


class Scores(Scene):
    def __init__(
        self, stage: Stage, table: Table | None = None, newest: Score | None = None
    ) -> None:
        super().__init__(stage)
        stage.store.refresh()
        table = table or _last_sailed(stage.store.save)
        self.page, self._newest = (table, newest.rules if newest else SCORING), newest
        kept = {(name, s.rules) for name, scores in stage.store.save.scores.items() for s in scores}
        usual = [(name, SCORING) for name in TABLES]
        others = sorted({*kept, self.page} - set(usual), key=lambda page: (-page[1], page[0]))
        self._pages = sorted(usual + others, key=_forces_first)

    def update(self) -> None:
        if not self.close_on(Button.BACK, Button.CONFIRM) and self.controls.page_turn:
            self.page = neighbour(self._pages, self.page, self.controls.page_turn)
            self.stage.audio.click(Click.MOVE)

    def draw(self) -> None:
        name, rules = self.page
        table, by_day = self.stage.store.save.table(name, rules), name.by_day
        if by_day:
            table.sort(key=lambda score: -score.seed)
        self.stage.backdrop.cover_screen()
        layout.panel(PAGE)
        heading, rest = PAGE.inset(PAD).split_top(text.LINE, GAP)
        turner, rest = rest.split_top(text.LINE, GAP)
        rest, note = rest.split_bottom(text.CAPITAL, GAP)
        title = "Best scores" if rules == SCORING else f"Under earlier rules ({rules})"
        layout.title(title).draw(heading)
        text.write(turner.x, turner.y, "<", GOLD, bold=True)
        text.right(turner.right, turner.y, ">", GOLD, bold=True)
        words = _in_words(name, self.stage.store.save)
        words = text.fit(words, turner.inset(text.LINE).width, bold=True)
        text.heading(turner.y, words, GOLD)
        head, *rows = rest.rows(TOP + 1)
        _draw_row(head, ("", "", "Score", "", "Level", "Day" if by_day else "Seed"), text.QUIET)
        for index, row in enumerate(rows):
            rank = "" if by_day else str(index + 1)
            if index >= len(table):
                _draw_row(row, (rank, NO_NAME, "", "", "", ""), text.QUIET)
                continue
            score = table[index]
            cells = (
                rank,
                score.initials[:3] or NO_NAME,
                str(score.points),
                "*" if score.easier else "",
                str(score.level),
                day_of(score.seed) if by_day else str(score.seed),
            )
            _draw_row(row, cells, GOLD if score == self._newest else PAPER)
        if any(score.easier for score in table):
            text.centred(note.y, EASIER, text.QUIET)
        self.footer("Left, right: table    {back}: back")


def _last_sailed(save: Save) -> Table:
    """The table of the force that has most lately had a score."""
    played = [(score.played, name) for name in FORCE_TABLES for score in save.table(name)]
    return max(played, default=("", Table(Expedition.name)))[1]


def _forces_first(page: tuple[Table, int]) -> int:
    name, rules = page
    return FORCE_TABLES.index(name) if name in FORCE_TABLES and rules == SCORING else len(FORCES)


def _in_words(table: Table, save: Save) -> str:
    name = save.titles.get(table.campaign) or TITLES.get(table.mode, table.mode.capitalize())
    force = f", force {table.force}" if table.mode == Expedition.name else ""
    players = ", for two" if table.players > 1 else ""
    return (f"Edited {name.lower()}" if table.edited else name) + force + players


def _draw_row(row: Box, cells: tuple[str, str, str, str, str, str], colour: int) -> None:
    rank, name, points, star, level, seed = cells
    y = row.text_y
    first, rest = row.split_left(RANK, 2 * GAP)
    text.right(first.right, y, rank, colour)
    text.write(rest.x, y, name, colour, bold=True)
    for words, width in ((seed, SEED), (level, LEVEL)):
        rest, cell = rest.split_right(width, GAP)
        text.right(cell.right, y, words, colour)
    rest, cell = rest.split_right(STAR, 1)
    text.write(cell.x, y, star, colour)
    text.right(rest.right, y, points, colour, bold=points.isdigit())
