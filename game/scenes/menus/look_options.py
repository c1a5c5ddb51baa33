"""The palette and the sound, over a sample of the game in those colours."""

import pyxel

from ...palette import find_colours, roles
from ...settings.table import Group, Value, Values
from ...ui import sprites
from ...ui.focus import Target
from ...ui.layout import GAP
from ...view import places
from .option_page import GroupPage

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
        return [palette, *others]

    def choices(self, name: str) -> tuple[Value, ...]:
        choices = super().choices(name)
        if name != "palette":
            return choices
        in_force, own = self.stage.settings.palette, self.stage.store.save.palette
        if in_force not in (*choices, own):
            self._given_palette = (in_force,)
        return choices + ((own,) if find_colours(own) else ()) + self._given_palette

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
