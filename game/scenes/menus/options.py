"""The options screen: the table of settings as a menu, with a small claim to show their effect."""

from functools import partial
from pathlib import Path

import pyxel

from ...input.controls import Button
from ...input.keys import DEFAULT
from ...lab.experiment import Experiment
from ...lab.shapes import make_shape
from ...palette import find_colours, roles
from ...rules.tuning import BUDGETS
from ...rules.units import SECOND
from ...settings.table import PUMPS, TABLE, Values
from ...view import sprites, text
from ...view.audio import Tune
from ...view.gauge import draw_gauge
from ...view.lab_view import MapView
from ..confirm import Confirm
from ..menu import Item, Layout, neighbour
from ..stage import MenuScene, Stage
from .key_options import KeyOptions

PREVIEW_SPEED = {"span": 90, "pixel": 700, "queue": 700, "rows": 40}  # steps a second
LATER = {"lives": " From the next game or coast.", "target": " From the next level."}
LONGEST_NAME = 20  # of a file
TOUCH_PITCH = 9  # makes room for a touch screen's one more row
CAST = (sprites.PIP_DOWN, sprites.EEL, sprites.PIKE, sprites.PUFFER, sprites.CRAB)


class Options(MenuScene):
    layout = Layout(top=27, left=8, width=150, pitch=10, big=False)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        if stage.host.has_touch:
            self.layout = self.layout._replace(pitch=TOUCH_PITCH)
        self._given_palette: tuple[str, ...] = ()
        self._map = MapView(164, 30, 84, 68)
        self._map.show_b = False
        self._restart_preview()

    def items(self) -> list[Item]:
        stage = self.stage
        items = [
            Item(
                name.replace("_", " ").capitalize(),
                value=partial(self._value, name),
                adjust=partial(self._adjust, name),
                help=f"{setting.help}.{LATER.get(name, '')}",
            )
            for name, setting in TABLE.items()
            if setting.on_screen and (stage.host.has_touch or not setting.needs_touch)
        ]
        items[0].help = "Or make one in the Workshop, or drop a file on the game."
        pumps = "A flood and a stack size that belong together."
        items.insert(1, Item("Pump", value=self._pump, adjust=self._adjust_pump, help=pumps))
        items.append(Item("Keys", lambda: stage.open(KeyOptions(stage)), help="Choose your own."))
        items.append(Item("Reset all", self._reset, help="Forget the saved options."))
        return items

    def enter(self) -> None:
        self.stage.audio.music(Tune.TITLE)

    def update(self) -> None:
        settings = self.stage.settings
        self._rested += self.preview.over
        if self._rested > SECOND or self._previewed is not settings:
            self._restart_preview()
        wiping = settings.paint == "wipe" and self.preview.claim.claimed
        pace = PREVIEW_SPEED["span" if wiping else settings.tuning.pump.flood]
        self.preview.run(max(1, pace * settings.fill_speed // 100))
        if not self.close_on(Button.BACK):
            self.menu.update()

    def draw(self) -> None:
        self.stage.backdrop.cover_screen()
        text.panel(2, 4, 252, 206)
        text.heading(13, "Options", roles.FOAM)
        self.menu.draw()
        self._map.draw(self.preview)
        stack = self.preview.claim.stack
        draw_gauge(164, 101, 84, 7, stack, self.preview.spilling)
        pyxel.text(164, 111, f"Peak {stack.peak} bytes", text.QUIET)
        pyxel.text(164, 119, f"Overflows {stack.overflows}", text.QUIET)
        pyxel.rect(164, 130, 84, 20, roles.SEA)
        for number, sprite in enumerate(CAST):
            sprite.draw(173 + 16 * number, 140)
        for number, crop in enumerate((sprites.REEDS, sprites.PASTURE, sprites.TULIPS)):
            crop[1]._replace(width=28, height=24).draw(178 + 28 * number, 162)
        for role in range(roles.ROLES):
            pyxel.rect(166 + 5 * role, 176, 5, 5, role)
        text.centred(190, self.menu.item.help, roles.GOLD)
        if self.stage.settings.easier:
            text.centred(199, "These rules are easier: scores are marked with *", text.QUIET)
        how = "Tap < or >" if self.controls.swiping else "Left, right"
        self.footer(how + ": change    {back}: back")

    def _restart_preview(self) -> None:
        settings = self._previewed = self.stage.settings
        grid = make_shape("midgame", 42, 34)
        grid.keepers = [grid.width * 22 + 12]  # in the pocket, so that the big side drains
        self.preview = Experiment(grid, settings.tuning.pump)
        self._rested = 0

    def _value(self, name: str) -> str:
        value = getattr(self.stage.settings, name)
        if TABLE[name].code(str(value)):
            return "your own"
        if isinstance(value, bool):
            return "on" if value else "off"
        if TABLE[name].file:
            return text.plain(Path(value).name[:LONGEST_NAME])
        return f"{value}{TABLE[name].unit}"

    def _adjust(self, name: str, step: int) -> None:
        value, choices = getattr(self.stage.settings, name), TABLE[name].choices
        if name == "flood":
            choices = tuple(BUDGETS)
        elif name == "palette":
            if value not in choices and value != self.stage.store.save.palette:
                self._given_palette = (value,)
            own = self.stage.store.save.palette
            choices += (own,) * bool(find_colours(own)) + self._given_palette
        self._choose({name: neighbour(choices, value, step)})

    def _pump(self) -> str:
        in_force = vars(self.stage.settings).items()
        return next((name for name, pump in PUMPS.items() if pump.items() <= in_force), "your own")

    def _adjust_pump(self, step: int) -> None:
        self._choose(PUMPS[neighbour(list(PUMPS), self._pump(), step)])

    def _choose(self, values: Values) -> None:
        self.stage.live.choose(values)
        if not values.items() <= vars(self.stage.settings).items():
            self._given_palette = ()  # its file has gone bad, so stop offering it

    def _reset(self) -> None:
        stage = self.stage

        def forget() -> None:
            stage.live.reset()
            stage.store.change(lambda save: save.keys.clear())
            self.controls.bind(DEFAULT)

        stage.open(Confirm(stage, "Reset all options?", forget, self.draw), wipe=False)
