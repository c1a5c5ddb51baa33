"""The options screen, which leads to a page for each group of settings."""

from functools import partial

from ...input.keys import DEFAULT
from ...palette.roles import FOAM, INK, PAPER
from ...screen import WIDTH
from ...settings.table import Group
from ...sound.audio import Tune
from ...ui import layout, sprites, text, timber
from ...ui.focus import Target, button
from ...ui.layout import Box
from ...ui.menu import Layout
from ...view import places
from ...view.seascape import BOAT
from ..confirm import ask
from .key_options import KeyOptions
from .look_options import LookOptions
from .option_page import GroupPage, OptionPage
from .pump_options import PumpOptions
from .save_options import SaveOptions

EASIER = "These rules are easier, so scores are marked with *"
USUAL = "Easier rules mark a score with *"


class PlayOptions(GroupPage):
    group = Group.PLAY
    emblem = places.SPADE
    under_rows = 3 * text.LINE

    def draw_preview(self) -> None:
        self.draw_note(EASIER if self.stage.settings.easier else USUAL)


PAGES: dict[str, tuple[type[OptionPage], str]] = {
    Group.PLAY.value: (PlayOptions, "Players, lives, speed and steering"),
    Group.LOOK.value: (LookOptions, "The palette, flashing and loudness"),
    Group.PUMP.value: (PumpOptions, "How the flood fill drains the sea"),
    KeyOptions.title: (KeyOptions, "Choose your own, or another keyboard's"),
    SaveOptions.title: (SaveOptions, "Keep a copy, or bring one from elsewhere"),
}
ICONS = (*(page.emblem for page, _ in PAGES.values()), places.BROOM)
PITCH, SIGN = 24, 20  # from one sign to the next, and the height of each
POST, GROUND, HORIZON = 128, 172, 112
HEAD = Box(POST - 34, 3, 68, 17)


class Options(OptionPage):
    """A signpost on a dike."""

    title = "Options"
    tune = Tune.TITLE
    layout = Layout(top=22, left=POST - 72, width=144, pitch=PITCH)

    def draw_place(self) -> None:
        view, menu = self.stage.backdrop, self.menu
        view.cover_screen(horizon=HORIZON)
        BOAT.draw((200 + view.age // 12) % (WIDTH + 32) - 16, HORIZON + 16)
        places.draw_dike(GROUND - 6)
        timber.draw_post(POST, HEAD.y, GROUND + 8)
        places.draw_large(sprites.PIP_DOWN, 40, GROUND + 8)
        layout.panel(HEAD)
        text.heading(HEAD.text_y, self.title, FOAM, POST)
        for index, (target, icon) in enumerate(zip(menu.targets, ICONS, strict=True)):
            way, lit = -1 if index % 2 else 1, index == menu.index
            sign = target.box.centre(target.box.width - 12, SIGN)
            sign = sign._replace(x=sign.x + 6 * way)
            timber.draw_plank(*sign, lit, way)
            places.ICON.draw(POST - 46, sign.middle[1], icon)
            text.write(POST - 33, sign.text_y, target.label, INK if lit else PAPER, bold=True)

    def items(self) -> list[Target]:
        reset = partial(ask, self.stage, "Reset all options?", self._reset)
        return [
            *(
                button(name, self.stage.opener(page, wipe=False), about)
                for name, (page, about) in PAGES.items()
            ),
            button("Reset all", reset, "Forget the saved options and keys"),
        ]

    def _reset(self) -> None:
        self.stage.live.reset()
        self.stage.store.change(lambda save: save.keys.clear())
        self.controls.rebind(DEFAULT)
