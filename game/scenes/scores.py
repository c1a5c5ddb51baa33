"""The top ten of each mode."""

from ..controls import Button
from ..palette.roles import FOAM, GOLD, PAPER
from ..storage import TOP, Score
from ..view import text
from ..view.audio import Click
from .menu import neighbour
from .stage import Scene, Stage

TABLES = ("open-sea", "voyage", "daily")


class Scores(Scene):
    def __init__(self, stage: Stage, mode: str = TABLES[0], newest: Score | None = None) -> None:
        super().__init__(stage)
        self.mode, self._newest = mode, newest
        stage.store.refresh()

    def update(self) -> None:
        self.stage.update_backdrop()
        if not self.close_on(Button.BACK, Button.CONFIRM) and self.controls.across:
            self.mode = neighbour(TABLES, self.mode, self.controls.across)
            self.stage.audio.click(Click.MOVE)

    def draw(self) -> None:
        self.stage.draw_backdrop()
        text.panel(16, 10, 224, 196)
        text.heading(18, "Best scores", FOAM)
        text.heading(32, f"< {self.mode.replace('-', ' ')} >", GOLD)
        for x, label in ((164, "Score"), (190, "Level"), (234, "Seed")):
            text.right(x, 48, label, text.QUIET)
        table = self.stage.store.save.scores.get(self.mode, [])
        for rank in range(TOP):
            y = 58 + 13 * rank
            if rank >= len(table):
                text.big(24, y, f"{rank + 1:2} ---", text.QUIET)
                continue
            score = table[rank]
            colour = GOLD if score == self._newest else PAPER
            text.big(24, y, f"{rank + 1:2} {score.initials[:3]}", colour)
            text.big(100, y, f"{score.points:8}{'*' * score.easier}", colour)
            text.right(190, y + 1, str(score.level), colour)
            text.right(234, y + 1, str(score.seed), colour)
        text.centred(192, "* More lives, a lower target or a slower game", text.QUIET)
        text.footer("Left, right: mode    X or pad B: back")
