"""What the pages of options share: Pip's lodge, a board of settings, and help for a row."""

from functools import partial
from pathlib import Path

from ...palette.roles import FOAM, GOLD
from ...settings.table import TABLE, Group, Value, Values
from ...ui import layout, sprites, text
from ...ui.focus import Target, id_of
from ...ui.layout import PAD, Box
from ...ui.menu import Layout, neighbour
from ...view import places
from ..confirm import ask
from ..stage import MenuScene, Stage

HELP_LINES = 2
NAMEPLATE = Box(2, 4, 78, 30)
BOARD = Box(82, 4, 172, 174)  # at its tallest
BODY = BOARD.inset(PAD)
HELP = Box(2, 182, 252, 28)
ROW, TIGHT_ROW = text.LINE + 4, text.LINE + 1
YOUR_OWN = "your own"
LATER = {"lives": ". From the next game or coast", "target": ". From the next sea"}
MARKS = "Mark this game's score with *?"


class OptionPage(MenuScene):
    title: str
    emblem: int
    under_rows = 0  # the height of its preview
    layout = Layout.within(BODY, ROW, big=False)
    help_boxes = (HELP,)

    @property
    def preview(self) -> Box:
        return self.layout.row(len(self.items()))._replace(height=self.under_rows)

    def draw(self) -> None:
        self.draw_place()
        layout.panel(HELP)
        _draw_centred(self.help(), HELP.inset(PAD, 0), GOLD)
        self.footer(self.prompt())

    def draw_place(self) -> None:
        places.draw_lodge(self.stage.backdrop, self.emblem)
        board = BOARD._replace(height=self.preview.bottom + PAD - BOARD.y)
        if board.bottom + 2 * sprites.PIP_DOWN.height < HELP.y:
            places.draw_large(sprites.PIP_DOWN, BOARD.middle[0], HELP.y)
        layout.panel(NAMEPLATE)
        _draw_centred(self.title, NAMEPLATE.inset(PAD, 0), FOAM, bold=True)
        layout.panel(board)
        self.menu.draw()
        self.draw_preview()

    def draw_preview(self) -> None:
        """Whatever shows the effect of the settings."""

    def draw_note(self, words: str) -> None:
        note = layout.centred(words, text.QUIET, BODY.width)
        note.draw(self.preview.centre(BODY.width, note.height))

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
            and (self.stage.host.can_quit or name != "fullscreen")
            and not (name == "players" and self.stage.live.rules)
        ]

    def current(self, name: str) -> Value:
        value: Value = getattr(self.stage.settings, name)
        return value

    def choices(self, name: str) -> tuple[Value, ...]:
        return TABLE[name].choices

    def choose(self, values: Values) -> None:
        stage, change = self.stage, partial(self.stage.live.choose, values)
        if stage.live.would_mark(values):
            ask(stage, MARKS, change)
        else:
            change()

    def _value(self, name: str) -> str:
        value = self.current(name)
        if TABLE[name].code(str(value)):
            return YOUR_OWN
        if isinstance(value, bool):
            return "on" if value else "off"
        return Path(str(value)).name if TABLE[name].file else TABLE[name].show(value)

    def _adjust(self, name: str, step: int) -> None:
        self.choose({name: neighbour(self.choices(name), self.current(name), step)})


def _draw_centred(words: str, box: Box, colour: int, bold: bool = False) -> None:
    part = layout.centred(words, colour, box.width, bold)
    part.draw(box.centre(box.width, part.height - text.DESCENDER))
