"""The top ten of each mode, and the best of each of the last ten Daily Seas."""

from ...input.controls import Button
from ...modes import DailySea, Expedition, OpenSea, Voyage, mode_of_table
from ...modes.expedition import day_of
from ...modes.mode import TOP
from ...modes.versions import SCORING
from ...palette.roles import FOAM, GOLD, PAPER
from ...storage import Score
from ...view import text
from ...view.audio import Click
from ..menu import neighbour
from ..stage import Scene, Stage

TABLES = [mode.name for mode in (Expedition, Voyage, DailySea, OpenSea)]  # shown even if empty


class Scores(Scene):
    def __init__(self, stage: Stage, table: str = TABLES[0], newest: Score | None = None) -> None:
        super().__init__(stage)
        self.page, self._newest = (table, newest.rules if newest else SCORING), newest
        stage.store.refresh()
        kept = {(name, s.rules) for name, scores in stage.store.save.scores.items() for s in scores}
        usual = [(name, SCORING) for name in TABLES]
        others = sorted({*kept, self.page} - set(usual), key=lambda page: (-page[1], page[0]))
        self._pages = usual + others

    def update(self) -> None:
        if not self.close_on(Button.BACK, Button.CONFIRM) and self.controls.page_turn:
            self.page = neighbour(self._pages, self.page, self.controls.page_turn)
            self.stage.audio.click(Click.MOVE)

    def draw(self) -> None:
        name, rules = self.page
        table, by_day = self.stage.store.save.table(name, rules), mode_of_table(name).by_day
        if by_day:
            table.sort(key=lambda score: -score.seed)
        self.stage.backdrop.cover_screen()
        text.panel(16, 10, 224, 196)
        text.heading(
            18, "Best scores" if rules == SCORING else f"Under earlier rules ({rules})", FOAM
        )
        text.heading(32, f"< {name.replace('-', ' ')[:23]} >", GOLD)
        for x, label in ((164, "Score"), (190, "Level"), (234, "Day" if by_day else "Seed")):
            text.right(x, 48, label, text.QUIET)
        for row in range(TOP):
            y, rank = 58 + 13 * row, "  " if by_day else f"{row + 1:2}"
            if row >= len(table):
                text.big(24, y, f"{rank} ---", text.QUIET)
                continue
            score = table[row]
            colour = GOLD if score == self._newest else PAPER
            text.big(24, y, f"{rank} {score.initials[:3]}", colour)
            text.big(100, y, f"{score.points:8}{'*' * score.easier}", colour)
            text.right(190, y + 1, str(score.level), colour)
            text.right(234, y + 1, day_of(score.seed) if by_day else str(score.seed), colour)
        text.centred(192, "* More lives, a lower target or a slower game", text.QUIET)
        self.footer("Left, right: table    {back}: back")
