"""The named pumps and the fill's settings, under a window on the player's last field."""

from dataclasses import replace
from functools import partial

import pyxel

from ...fill import Phase
from ...palette.roles import DEEP, GOLD, INK, SEA
from ...rules.last_field import LastField
from ...rules.sea import field as cells
from ...rules.tuning import BUDGETS
from ...rules.units import TILE
from ...settings.table import PUMPS, TABLE, Group, Value, settings_from
from ...ui import layout, text
from ...ui.focus import Target, id_of
from ...ui.layout import GAP, PAD, Box
from ...ui.menu import Layout, neighbour
from ...ui.sprites import Sprite
from ...view import places
from ...view.pump.pictures import FRAMES, picture_of
from ..replay import MORE_CAN_DRAIN_LESS, Replay, need_in_words
from ..stage import Stage
from .option_page import HELP_LINES, TIGHT_ROW, YOUR_OWN, GroupPage

_PICTURE, PANEL = layout.ABOVE_FOOTER.split_top(104)
WINDOW, CAPTION = _PICTURE.split_bottom(text.LINE + 1)
BODY, HELP = PANEL.inset(PAD, GAP + 1).split_bottom(HELP_LINES * text.LINE - text.DESCENDER, GAP)
CARDS, UNDER_CARDS = BODY.split_top(40, 2)
HEADING, UNDER_HEADING = BODY.split_top(text.LINE, 2)
STROKE = 8  # frames for each picture of a working pump
MARGIN = 36  # the window follows a flood that comes this near its edge
USUAL_PARTS = {name: TABLE[name].default for name in ("fill_speed", "clock", "paint")}

PUMP_WORDS = {
    "Steam pump": "Drains a whole line of water at each stroke.",
    "Fountain": "Spreads out evenly, in a growing diamond.",
    "Arcade": "The steam pump, at the pace of a real 8-bit machine.",
    "Windmill": "Takes one drop at a time, and winds to and fro.",
    "Bucket": "One drop at a time, with hardly any stack.",
    YOUR_OWN: "A pump of your own. Pick one of these to start again.",
}
LABELS = {
    "stack-bytes": "Stack",
    "fill-speed": "Speed",
    "paint": "Land appears by",
    "algorithm": "Open Sea's survey",
    "pacing": "Timed by",
}
CHOICE_WORDS: dict[tuple[str, Value], str] = {
    ("leaky", False): "A seed that does not fit is found again later.",
    ("leaky", True): "A seed that does not fit is lost. Water that no other seed reaches stays.",
    ("flood", "span"): "Each seed drains a whole line of water.",
    ("flood", "pixel"): "Each seed drains one drop, and the newest goes first.",
    ("flood", "queue"): "Each seed drains one drop, and the oldest goes first.",
    ("flood", "rows"): "Each seed drains all that it can reach in its row.",
    ("algorithm", "simple"): "Look at one side of the dike. If an eel is there, drain the other.",
    ("algorithm", "regions"): "Look at every pool, and drain each one with no eel.",
    ("paint", "flood"): "The land spreads out from the dike.",
    ("paint", "wipe"): "The land is filled in from the top, with no stack.",
    ("pacing", "steps"): "A drain keeps the game's own pace.",
    ("pacing", "cycles"): "A drain takes as long as it would on an 8-bit machine.",
}


def _picture(name: str) -> Sprite:
    pump = settings_from(PUMPS[name])
    return picture_of(pump.flood, pump.stack_bytes, pump.pacing)


class PumpPage(GroupPage):
    """Some of the pump's settings. A change to any of them drains the field again."""

    group = Group.PUMP
    emblem = places.PUMP

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._replay: Replay | None = None
        self._window = pyxel.Image(WINDOW.width, WINDOW.height)
        self._top = 0  # the first row of the field that is in the window

    @property
    def replay(self) -> Replay:
        tuning = self.stage.settings.tuning
        if not self._replay or self._replay.tuning != tuning:
            self._replay = Replay(self.stage, tuning)
            field = self._replay.field
            self._look_from(field.closing.laid[-1][1] - WINDOW.height // 2, field)
        return self._replay

    def rows(self, *names: str) -> list[Target]:
        rows = {row.id: row for row in super().items()}
        return [self._in_plain_words(name, rows[id_of(name)]) for name in names]

    def current(self, name: str) -> Value:
        """These pages are about play, so `auto` shows as what it means there."""
        if name == "algorithm":
            return self.stage.settings.tuning.pump.algorithm
        return super().current(name)

    def update(self) -> None:
        replay = self.replay
        replay.update()
        if (claim := replay.world.claim) and claim.phase is Phase.PAINT:
            y = claim.flood.at[1] - self._top
            beyond = y - max(MARGIN, min(y, WINDOW.height - MARGIN))
            self._look_from(self._top + int(beyond / 8), replay.field)
        super().update()

    def draw(self) -> None:
        self.replay.draw()
        self._window.blt(0, 0, pyxel.screen, 0, self._top, WINDOW.width, WINDOW.height)
        site = self.replay.view.pump.site
        if site and not 0 <= site.y - self._top <= WINDOW.height - site.height:
            self._inset_pump(site)
        pyxel.cls(INK)
        pyxel.blt(0, 0, self._window, *WINDOW)
        draining = self.replay.world.work
        text.centred(CAPTION.y + 2, need_in_words(self.stage) if draining else self.replay.outcome)
        layout.panel(PANEL)
        self.menu.draw()
        self.draw_preview()
        layout.centred(self.help(), GOLD).draw(HELP)
        self.footer(self.prompt())

    def _inset_pump(self, site: Box) -> None:
        """In the far corner, since its stack is what this page is about."""
        left = GAP if site.middle[0] > WINDOW.middle[0] else WINDOW.width - site.width - GAP
        self._window.rectb(left - 1, GAP - 1, site.width + 2, site.height + 2, INK)
        self._window.blt(left, GAP, pyxel.screen, *site)

    def _pump(self) -> str:
        in_force = vars(self.stage.settings).items()
        names = (name for name, pump in PUMPS.items() if (USUAL_PARTS | pump).items() <= in_force)
        return next(names, YOUR_OWN)

    def _look_from(self, top: int, field: LastField) -> None:
        """The window goes no lower than the shore under the last water."""
        shore = field.cells.rfind(cells.SEA) // WINDOW.width + 1
        self._top = max(0, min(top, shore + TILE - WINDOW.height))

    def _in_plain_words(self, name: str, row: Target) -> Target:
        words = CHOICE_WORDS.get((name, self.current(name)), row.help)
        return replace(row, label=LABELS.get(row.id, row.label), help=words)


class PumpOptions(PumpPage):
    layout = Layout.within(UNDER_CARDS, TIGHT_ROW + 1, big=False)

    def items(self) -> list[Target]:
        stack, leaky = self.rows("stack_bytes", "leaky")
        stack.value = lambda: f"{self.stage.settings.stack_bytes} bytes"
        stack.help = "It holds seeds: places still to drain, 2 bytes each."
        if self.stage.settings.leaky and self.stage.settings.flood == "pixel":
            stack.help = MORE_CAN_DRAIN_LESS
        parts = self.stage.opener(PumpParts, wipe=False)
        more = Target("more", "More settings", parts, help="Put together a pump of your own.")
        about = PUMP_WORDS[self._pump()]
        if own := next(filter(None, (scene.own_pump for scene in self.stage.scenes)), ""):
            about = stack.help = leaky.help = (
                f"{own}, and keeps it. Your choice is for other games."
            )
        pump = Target("pump", value=self._pump, adjust=self._adjust_pump, help=about, box=CARDS)
        return [pump, *self.layout.place([stack, leaky, more])]

    def targets(self) -> list[Target]:
        cards = [
            Target(id_of(name), choose=partial(self._pick, name), box=box, pointer_only=True)
            for name, box in zip(PUMPS, CARDS.columns(len(PUMPS)), strict=True)
        ]
        return [*self.items(), *cards]

    def draw_preview(self) -> None:
        in_use, focused = self._pump(), self.menu.target.id == "pump"
        for name, card in zip(PUMPS, CARDS.columns(len(PUMPS)), strict=True):
            picture, label = card.inset(1, 0).split_bottom(text.LINE + 1)
            chosen = name == in_use
            pyxel.rect(*picture, SEA if chosen else DEEP)
            frame = self.stage.frame // STROKE % FRAMES if chosen else 0
            _picture(name).draw(*picture.middle, frame)
            if chosen:
                pyxel.rectb(*picture, GOLD)
            if chosen and focused:
                pyxel.rect(*label, GOLD)
            colour = (INK if focused else GOLD) if chosen else text.QUIET
            text.centred(label.y + 1, name.removesuffix(" pump"), colour, label.middle[0])

    def _pick(self, name: str) -> None:
        self.cursor.row = 0
        self.choose(USUAL_PARTS | PUMPS[name])

    def _adjust_pump(self, step: int) -> None:
        self._pick(neighbour(list(PUMPS), self._pump(), step))


class PumpParts(PumpPage):
    layout = Layout.within(UNDER_HEADING, TIGHT_ROW, big=False)

    def items(self) -> list[Target]:
        """Only the settings that this pump obeys."""
        settings = self.stage.settings
        names = ["flood", "fill_speed", "pacing"]
        if settings.pacing == "cycles":
            names.append("clock")
        if not settings.leaky:
            names += ["paint", "algorithm"]
        return self.rows(*names)

    def draw_preview(self) -> None:
        layout.title(self._pump().capitalize()).draw(HEADING)

    def choices(self, name: str) -> tuple[Value, ...]:
        return tuple(BUDGETS) if name == "flood" else super().choices(name)
