"""The ending: a new country in bloom, and the creatures in the canal that is left."""

from collections.abc import Sequence

import pyxel

from ...palette import roles
from ...rules.units import ONE, SECOND, sine
from ...screen import MIDDLE, WIDTH
from ...sound.audio import Tune
from ...ui import layout, sprites, text
from ...ui.focus import Target
from ...view.cast.strokes import eel_parts
from ...view.cast.waterwolf import draw_puddle
from ...view.scenery.effects import Effects
from ..stage import FocusScene, Stage

LINE_TIME = SECOND * 3 // 2
FIELDS, CANAL, BANK = 128, 176, 200
PARADE = (sprites.PIKE, sprites.PUFFER, sprites.JELLYFISH, sprites.PUFFER)


def _line(words: str) -> layout.Part:
    """Wrapped with room for the accents of an author's capitals."""
    rows = [
        layout.centred(row)._replace(height=text.LINE + 2)
        for row in text.lines(words, layout.WIDEST)
    ]
    widest, height = max(row.width for row in rows), sum(row.height for row in rows)
    return layout.Part(widest, height, lambda box: layout.draw_parts(rows, box))


class Ending(FocusScene):
    tune = Tune.ENDING
    opens_deaf = True

    def __init__(self, stage: Stage, story: Sequence[str]) -> None:
        super().__init__(stage)
        self._story = story
        self._petals = Effects()

    def update(self) -> None:
        if self.age % 4 == 0:
            self._petals.drop_petal()
        self._petals.update()
        super().update()

    def targets(self) -> list[Target]:
        return [Target("go-on", choose=self.stage.close, box=layout.SCREEN)]

    def draw(self) -> None:
        age = self.age
        self.stage.backdrop.cover_screen(horizon=FIELDS - 16)
        for x in range(16, WIDTH, 32):
            sprites.GRASS._replace(height=16).draw(x, FIELDS - 8)
            sprites.TULIPS[1]._replace(height=48).draw(x, FIELDS + 24)
            sprites.PASTURE[1]._replace(height=24).draw(x, BANK + 12)
        for y in (FIELDS - 1, CANAL, BANK):
            pyxel.rect(0, y - 1, WIDTH, 3, roles.EARTH)
            pyxel.rect(0, y, WIDTH, 1, roles.SAND)
        sprites.PIP_CHEER.draw(MIDDLE, FIELDS - 8 - sprites.HOP[age // 8 % len(sprites.HOP)])
        draw_puddle(MIDDLE, (FIELDS + CANAL) // 2, age)
        self._draw_canal()
        self._petals.draw_specks()
        self._draw_story()
        self.footer("Thank you for playing.    {build}: go on")

    def _draw_story(self) -> None:
        """A line at a time, in a panel that has room for them all."""
        lines = [_line(words) for words in self._story]
        told = 1 + self.age // LINE_TIME
        untold = [layout.Part(line.width, line.height) for line in lines[told:]]
        parts = [layout.title("The sea is land!", roles.GOLD), *lines[:told], *untold]
        layout.dialog(parts, layout.box_for(parts)._replace(y=2 * layout.GAP))

    def _draw_canal(self) -> None:
        def swum(lead: int) -> tuple[int, int]:
            x = (self.age // 2 + lead) % (WIDTH + 32) - 16
            return x, CANAL + 12 + 3 * sine(8 * x) // ONE

        for number, sprite in enumerate(PARADE):
            sprite.draw(*swum(110 + 44 * number), self.age // 14 % 2)
        for sprite, x, y, frame in eel_parts([swum(20 + 3 * n) for n in range(16)]):
            sprite.draw(x, y, frame)
        sprites.CRAB.draw(40 + 24 * sine(self.age) // ONE, BANK - 1, self.age // 10 % 2)
