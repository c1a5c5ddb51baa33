"""The fill's settings, beside a small claim that shows their effect."""

from ...lab.experiment import Experiment
from ...lab.shapes import make_shape
from ...rules.tuning import BUDGETS
from ...rules.units import SECOND
from ...settings.table import PUMPS, Group, Value
from ...view import layout, text
from ...view.gauge import draw_gauge
from ...view.lab_view import MapView
from ...view.layout import GAP, Part
from ..menu import Item, Layout, neighbour
from ..stage import Stage
from .option_page import BODY, TIGHT_ROW, YOUR_OWN, GroupPage

PREVIEW_SPEED = {"span": 90, "pixel": 700, "queue": 700, "rows": 40}  # steps a second
COLUMNS, ROWS, ZOOM = 42, 34, 2
KEEPER = COLUMNS * 22 + 12  # in the pocket, so that the big side drains
SETTINGS, PREVIEW = BODY.split_right(COLUMNS * ZOOM, GAP)
MAP, READINGS = PREVIEW.split_top(ROWS * ZOOM, GAP)


class PumpOptions(GroupPage):
    group = Group.PUMP
    layout = Layout.within(SETTINGS, TIGHT_ROW, big=False)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._map = MapView(*MAP)
        self._map.show_b = False
        self._restart_preview()

    def items(self) -> list[Item]:
        about = "A flood and a stack size that belong together"
        pump = Item("Pump", value=self._pump, adjust=self._adjust_pump, help=about)
        return [pump, *super().items()]

    def choices(self, name: str) -> tuple[Value, ...]:
        return tuple(BUDGETS) if name == "flood" else super().choices(name)

    def update(self) -> None:
        super().update()
        settings = self.stage.settings
        self._rested += self.preview.over
        if self._rested > SECOND or self._previewed is not settings:
            self._restart_preview()
        wiping = settings.paint == "wipe" and self.preview.claim.claimed
        pace = PREVIEW_SPEED["span" if wiping else settings.tuning.pump.flood]
        self.preview.run(max(1, pace * settings.fill_speed // 100))

    def draw_preview(self) -> None:
        self._map.draw(self.preview)
        stack, spilling = self.preview.claim.stack, self.preview.spilling
        gauge = Part(
            READINGS.width,
            text.CAPITAL + GAP,
            lambda box: draw_gauge(box.x, box.y, box.width, text.CAPITAL, stack, spilling),
        )
        peak = layout.pair("Peak bytes", str(stack.peak), text.QUIET)
        overflows = layout.pair("Overflows", str(stack.overflows), text.QUIET)
        layout.draw_parts([gauge, peak, overflows], READINGS)

    def _restart_preview(self) -> None:
        settings = self._previewed = self.stage.settings
        grid = make_shape("midgame", COLUMNS, ROWS)
        grid.keepers = [KEEPER]
        self.preview = Experiment(grid, settings.tuning.pump)
        self._rested = 0

    def _pump(self) -> str:
        in_force = vars(self.stage.settings).items()
        return next((name for name, pump in PUMPS.items() if pump.items() <= in_force), YOUR_OWN)

    def _adjust_pump(self, step: int) -> None:
        self.choose(PUMPS[neighbour(list(PUMPS), self._pump(), step)])
