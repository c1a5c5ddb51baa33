"""The palette and the sound, over a sample of the game in those colours."""

from functools import partial

import pyxel

from ...palette import find_colours, roles
from ...settings.table import Group, Value, Values
from ...storage.own_palette import add_palette, replace_palette
from ...storage.save import OWN
from ...ui import sprites
from ...ui.focus import Target
from ...ui.layout import GAP
from ...view import places
from ..confirm import ask
from .option_page import YOUR_OWN, GroupPage

CAST = (sprites.PIP_DOWN, sprites.EEL, sprites.PIKE, sprites.PUFFER, sprites.CRAB)
CROPS = (sprites.REEDS, sprites.PASTURE, sprites.TULIPS)
BAND, SWATCH = 24, 10  # the heights of the sea and the crops, and of the colours
PREVIEW_WIDTH = 144


class LookOptions(GroupPage):
    group = Group.LOOK
    emblem = places.PAINTS
    under_rows = 2 * BAND + 2 * GAP + SWATCH
    _given_palette: tuple[str, ...] = ()  # from a flag or a file, and still on offer

    def items(self) -> list[Target]:
        palette, *others = super().items()
        palette.help = "Or make one in the Workshop, or drop a file here"
        if not find_colours(in_force := self.stage.settings.palette):
            return [palette, *others]
        palette.value = partial(self._name_of, in_force)
        return [palette, *others, *self._keeping(in_force)]

    def choices(self, name: str) -> tuple[Value, ...]:
        choices = super().choices(name)
        if name != "palette":
            return choices
        choices += tuple(self._kept())
        if (in_force := self.stage.settings.palette) not in choices:
            self._given_palette = (in_force,)
        return tuple(dict.fromkeys(choices + self._given_palette))

    def choose(self, values: Values) -> None:
        super().choose(values)
        if not values.items() <= vars(self.stage.settings).items():
            self._given_palette = ()  # its file has gone bad, so stop offering it

    def draw_preview(self) -> None:
        preview = self.preview.split_top(GAP)[1]
        scenery, swatches = preview.centre(PREVIEW_WIDTH, preview.height).split_bottom(SWATCH, GAP)
        sea, land = scenery.rows(2)
        pyxel.rect(*sea, roles.SEA)
        for sprite, place in zip(CAST, sea.columns(len(CAST)), strict=True):
            sprite.draw(*place.middle)
        for crop, field in zip(CROPS, land.columns(len(CROPS)), strict=True):
            for plot in field.columns(3):
                crop[1]._replace(width=plot.width, height=plot.height).draw(*plot.middle)
        for role, swatch in enumerate(swatches.columns(roles.ROLES)):
            pyxel.rect(*swatch, role)

    def _kept(self) -> list[str]:
        """The palettes in the save, with the player's own first."""
        texts = self.stage.store.save.palettes.texts()
        keys = sorted(texts, key=lambda key: (key != OWN, key))
        return [texts[key] for key in keys if find_colours(texts[key])]

    def _name_of(self, colours: str) -> str:
        if colours == self.stage.store.save.palette:
            return YOUR_OWN
        kept = self._kept()
        return f"kept {kept.index(colours) + 1}" if colours in kept else "not kept"

    def _keeping(self, colours: str) -> list[Target]:
        store = self.stage.store
        if colours == store.save.palette:
            return []
        if colours in self._kept():
            remove = partial(replace_palette, store, colours, "")
            asking = partial(ask, self.stage, "Remove this palette?", remove)
            return [Target("remove", "Remove this palette", asking, help="Take it off this list")]
        about = "Add it to this list, and use it from now on"
        return [Target("keep", "Keep this palette", partial(self._keep, colours), help=about)]

    def _keep(self, colours: str) -> None:
        add_palette(self.stage.store, colours)
        self.choose({"palette": colours})
        self.cursor.row = 0
