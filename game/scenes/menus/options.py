"""The options screen, which leads to a page for each group of settings."""

from functools import partial

from ...input.keys import DEFAULT
from ...settings.table import Group
from ...sound.audio import Tune
from ...ui import layout, text
from ...ui.focus import Target, id_of
from ...ui.menu import BIG_ROW, Layout
from ..confirm import Confirm
from .key_options import KeyOptions
from .look_options import LookOptions
from .option_page import BODY, GroupPage, OptionPage
from .pump_options import PumpOptions
from .save_options import SaveOptions

EASIER = "These rules are easier, so scores are marked with *"


class PlayOptions(GroupPage):
    group = Group.PLAY

    def draw_preview(self) -> None:
        if self.stage.settings.easier:
            note = layout.centred(EASIER, text.QUIET)
            note.draw(BODY.split_bottom(note.height + text.LINE)[1])


PAGES: dict[str, tuple[type[OptionPage], str]] = {
    Group.PLAY.value: (PlayOptions, "Players, lives, speed and steering"),
    Group.LOOK.value: (LookOptions, "The palette, flashing and loudness"),
    Group.PUMP.value: (PumpOptions, "How the flood fill drains the sea"),
    KeyOptions.title: (KeyOptions, "Choose your own, or another keyboard's"),
    SaveOptions.title: (SaveOptions, "Keep a copy, or bring one from elsewhere"),
}
PITCH = BIG_ROW + text.CAPITAL


class Options(OptionPage):
    title = "Options"
    layout = Layout.within(BODY.centre(BODY.width, PITCH * (len(PAGES) + 1)), PITCH)

    def items(self) -> list[Target]:
        return [
            *(
                Target(id_of(name), name, partial(self._open, page), help=about)
                for name, (page, about) in PAGES.items()
            ),
            Target("reset-all", "Reset all", self._ask, help="Forget the saved options and keys"),
        ]

    def enter(self) -> None:
        self.stage.audio.music(Tune.TITLE)

    def _open(self, page: type[OptionPage]) -> None:
        self.stage.open(page(self.stage), wipe=False)

    def _ask(self) -> None:
        stage = self.stage
        stage.open(Confirm(stage, "Reset all options?", self._reset, self.draw), wipe=False)

    def _reset(self) -> None:
        self.stage.live.reset()
        self.stage.store.change(lambda save: save.keys.clear())
        self.controls.rebind(DEFAULT)
