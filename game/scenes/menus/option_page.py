"""What the pages of options share: a panel, rows of settings, and help for the selected row."""

from functools import partial
from pathlib import Path

from ...palette.roles import GOLD
from ...settings.table import TABLE, Group, Value, Values
from ...ui import layout, text
from ...ui.focus import Target, id_of
from ...ui.layout import GAP, PAD, PAGE
from ...ui.menu import Layout, neighbour
from ..confirm import Confirm
from ..stage import MenuScene, Stage

HELP_LINES = 2
HEADING, _REST = PAGE.inset(PAD).split_top(text.LINE, GAP)
BODY, HELP = _REST.split_bottom(HELP_LINES * text.LINE - text.DESCENDER, GAP)
ROW, TIGHT_ROW = text.LINE + 4, text.LINE + 1
YOUR_OWN = "your own"
LATER = {"lives": ". From the next game or coast", "target": ". From the next sea"}
MARKS = "Mark this game's score with *?"


class OptionPage(MenuScene):
    title: str
    layout = Layout.within(BODY, ROW, big=False)

    def draw(self) -> None:
        self.stage.backdrop.cover_screen()
        layout.panel(PAGE)
        layout.title(self.title).draw(HEADING)
        self.menu.draw()
        self.draw_preview()
        layout.centred(self.help(), GOLD).draw(HELP)
        self.footer(self.prompt())

    def draw_preview(self) -> None:
        """Whatever shows the effect of the settings."""

    def help(self) -> str:
        return self.menu.target.help

    def prompt(self) -> str:
        how = "{across}: change" if self.menu.target.adjust else "{build}: choose"
        return how + "    {back}: back"


class GroupPage(OptionPage):
    """A row for each of the table's settings in one group."""

    group: Group

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.title = self.group.value

    def items(self) -> list[Target]:
        return [
            Target(
                id_of(name),
                name.replace("_", " ").capitalize(),
                value=partial(self._value, name),
                adjust=partial(self._adjust, name),
                help=setting.help + LATER.get(name, ""),
            )
            for name, setting in TABLE.items()
            if setting.group is self.group
            and (self.stage.host.has_touch or not setting.needs_touch)
            and not (name == "players" and self.stage.live.rules)
        ]

    def choices(self, name: str) -> tuple[Value, ...]:
        return TABLE[name].choices

    def choose(self, values: Values) -> None:
        stage, change = self.stage, partial(self.stage.live.choose, values)
        if stage.live.would_mark(values):
            stage.open(Confirm(stage, MARKS, change, self.draw), wipe=False)
        else:
            change()

    def _value(self, name: str) -> str:
        value = getattr(self.stage.settings, name)
        if TABLE[name].code(str(value)):
            return YOUR_OWN
        if isinstance(value, bool):
            return "on" if value else "off"
        return Path(value).name if TABLE[name].file else TABLE[name].show(value)

    def _adjust(self, name: str, step: int) -> None:
        self.choose({name: neighbour(self.choices(name), getattr(self.stage.settings, name), step)})
