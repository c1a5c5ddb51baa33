"""The fill's settings, beside a small claim that shows their effect."""

from dataclasses import replace

from ...lab.showcase import CHOICE_WORDS, FIELD, left_wet, outcome_in_words, showcase
from ...lab.views.lab_view import MapWindow
from ...rules.tuning import BUDGETS, Tuning
from ...rules.units import SECOND
from ...settings.table import PUMPS, Group, Value
from ...storage.stack_need import StackNeed
from ...ui import layout, text
from ...ui.focus import Target
from ...ui.layout import GAP, Part
from ...ui.menu import Layout, neighbour
from ...view.readouts.gauge import draw_gauge
from ..stage import Stage
from .option_page import BODY, TIGHT_ROW, YOUR_OWN, GroupPage

PREVIEW_SPEED = {"span": 90, "pixel": 400, "queue": 300, "rows": 40}  # steps a second
REST = 2 * SECOND  # on the finished field
ZOOM = 3
SENTENCE_LINES = NEED_LINES = 2
_ABOVE, NEED = BODY.split_bottom(NEED_LINES * text.LINE)
_TOP, SENTENCE = _ABOVE.split_bottom(SENTENCE_LINES * text.LINE + GAP)
SETTINGS, PREVIEW = _TOP.split_right(FIELD.width * ZOOM, GAP)
MAP, READINGS = PREVIEW.split_top(FIELD.height * ZOOM, GAP)


def need_in_words(need: StackNeed) -> str:
    if not need.peak:
        return "Play a game, and see here how much stack it needed."
    if need.overflowed:
        return f"Your last game overflowed its stack: it needed more than {need.peak} bytes."
    return f"Your last game needed {need.peak} bytes of stack."


class PumpOptions(GroupPage):
    group = Group.PUMP
    layout = Layout.within(SETTINGS, TIGHT_ROW, big=False)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._map = MapWindow(*MAP)
        stage.store.refresh()
        self._restart_preview()

    def items(self) -> list[Target]:
        about = "A flood and a stack size that belong together"
        pump = Target("pump", "Pump", value=self._pump, adjust=self._adjust_pump, help=about)
        return [pump, *super().items()]

    def choices(self, name: str) -> tuple[Value, ...]:
        return tuple(BUDGETS) if name == "flood" else super().choices(name)

    def update(self) -> None:
        super().update()
        settings = self.stage.settings
        self._rested += self.preview.over
        if self._rested > REST or self._previewed is not settings:
            self._restart_preview()
        wiping = self.preview.pump.paint == "wipe" and self.preview.claim.claimed
        pace = PREVIEW_SPEED["span" if wiping else settings.tuning.pump.flood]
        if settings.pacing == "cycles":
            pace = pace * settings.clock // Tuning.clock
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
        if self.stage.settings.leaky:
            fate = layout.pair("Cells wet", str(left_wet(self.preview)), text.QUIET)
        else:
            marked = self.preview.claim.flood.marked_rows()
            fate = layout.pair("Rows marked", str(len(marked)), text.QUIET)
        layout.draw_parts([gauge, peak, overflows, fate], READINGS)
        layout.centred(self._sentence()).draw(SENTENCE)
        layout.centred(need_in_words(self.stage.store.save.stack_need), text.QUIET).draw(NEED)

    def _sentence(self) -> str:
        """What the selected row's value does, or else what becomes of the field."""
        name = self.menu.target.id
        name = "pacing" if name == "clock" else name
        return CHOICE_WORDS.get((name, getattr(self.stage.settings, name, "")), self._outcome)

    def _restart_preview(self) -> None:
        settings = self._previewed = self.stage.settings
        pump = settings.tuning.pump
        if settings.leaky:
            pump = replace(pump, overflow="drop", paint="flood")
        self.preview, self._outcome = showcase(pump), outcome_in_words(pump)
        self._rested = 0

    def _pump(self) -> str:
        in_force = vars(self.stage.settings).items()
        return next((name for name, pump in PUMPS.items() if pump.items() <= in_force), YOUR_OWN)

    def _adjust_pump(self, step: int) -> None:
        self.choose(PUMPS[neighbour(list(PUMPS), self._pump(), step)])
