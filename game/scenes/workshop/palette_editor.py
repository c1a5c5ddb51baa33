"""Changing any colour, over a game in progress. Every change is saved as the player's palette."""

import colorsys
from functools import partial

import pyxel

from ...input.controls import Button
from ...palette import roles, to_colours, to_pyxpal
from ...palette.clashes import clashes
from ...view import layout, sprites, text
from ...view.layout import GAP
from ...view.looks import LOOKS
from ...workshop.history import History
from ..demo import Demo
from ..menu import Item
from ..stage import MenuScene, Stage
from .page import FINGER, draw_words, rows_in

MENU_ROWS = 9
MENU_WIDTH = text.width("Colour <>") + max(map(text.width, roles.NAMES)) + 3 * GAP
TOP_ROW, _UNDER = layout.ABOVE_FOOTER.split_top(FINGER)
_MIDDLE, WARNINGS = _UNDER.split_top(MENU_ROWS * FINGER + 2 * GAP)
MENU, _BESIDE = _MIDDLE.split_left(MENU_WIDTH + 2 * GAP)
SAMPLE = _BESIDE.split_bottom(FINGER + 3 * GAP)[1]  # the game shows above it
COVER = layout.SCREEN.split_top(WARNINGS.y)[1].inset(-GAP // 2)  # it hides the game's status strip
SWATCHES = TOP_ROW.columns(roles.ROLES)
DIALS = {"Hue": 72, "Strength": 20, "Light": 40}  # the steps of each
TURNING = {Button.LEFT, Button.RIGHT}  # a dial is saved when it is let go
CAST = (
    sprites.PIP_DOWN,
    sprites.CRAB,
    *(LOOKS[kind].portrait for kind in ("eel", "pike", "puffer", "jellyfish")),
)


class PaletteEditor(MenuScene):
    layout = rows_in(MENU.inset(GAP))

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.history = History(tuple(stage.live.colours))
        self.role, self._other = roles.SEA, roles.DEEP
        self.warnings = clashes(self.history.now)
        self._dials = self._read_dials()  # kept, since a grey forgets its hue
        self._unsaved = False
        self._demo = Demo(stage.coasts)

    def items(self) -> list[Item]:
        return [
            Item(
                "Colour",
                None,
                lambda: roles.NAMES[self.role],
                lambda step: self._pick(self.role + step),
            ),
            *(
                Item(name, None, partial(self._dials_value, number), partial(self._turn, number))
                for number, name in enumerate(DIALS)
            ),
            Item("Other", None, lambda: roles.NAMES[self._other], self._pick_other),
            Item("Swap the two", self._swap),
            Item("Undo", self._undo),
            Item(
                "Copy a link" if self.stage.host.has_clipboard else "Print its flags",
                self._share_link,
            ),
            Item("Write a .pyxpal", self._share_file),
        ]

    def update(self) -> None:
        self._demo.update()
        click, row = self.controls.click, self.cursor.row
        if click and TOP_ROW.holds(click):
            self._pick(click[0] // SWATCHES[0].width)
        elif not self.close_on(Button.BACK):
            self.menu.update()
        if self.cursor.row != row:
            self.history.commit()  # a dial's whole turn is one step to undo
        turning = self.stage.scene is self and self.controls.held.keys() & TURNING
        if self._unsaved and not turning:
            self._unsaved = False
            self.stage.live.use_colours(self.history.now)

    def draw(self) -> None:
        self._demo.view.draw(self.stage.settings.reduced_flashing)
        layout.panel(COVER, roles.INK)
        self._draw_swatches()
        layout.panel(MENU)
        self.menu.draw()
        self._draw_sample()
        self._draw_warnings()
        self.footer("Left, right: change    {back}: done")

    def _draw_swatches(self) -> None:
        pyxel.rect(*TOP_ROW, roles.INK)
        for role, swatch in enumerate(SWATCHES):
            pyxel.rect(*swatch.inset(2), role)
        for role, colour in ((self._other, text.QUIET), (self.role, roles.GOLD)):
            pyxel.rectb(*SWATCHES[role], colour)

    def _draw_sample(self) -> None:
        layout.panel(SAMPLE)
        sea = SAMPLE.inset(GAP)
        pyxel.rect(*sea, roles.SEA)
        for sprite, place in zip(CAST, sea.columns(len(CAST)), strict=True):
            sprite.draw(*place.middle)

    def _draw_warnings(self) -> None:
        """As many as there is room for, the worst first."""
        heading, room = WARNINGS.inset(GAP, GAP // 2).split_top(text.LINE)
        colour = f"{roles.NAMES[self.role]}: #{self.history.now[self.role]:06x}"
        text.write(heading.x, heading.y, colour)
        told = 0
        for warning in self.warnings:
            if text.height(f"{warning}.", room.width) > room.height:
                break
            room, told = draw_words(room, f"{warning}.", roles.GOLD), told + 1
        if not self.warnings:
            draw_words(room, "Everything can be told apart.", text.QUIET)
        elif told < len(self.warnings):
            text.right(
                heading.right, heading.y, f"{told} of {len(self.warnings)} warnings", text.QUIET
            )

    def _read_dials(self) -> list[int]:
        parts = colorsys.rgb_to_hsv(
            *(part / 255 for part in self.history.now[self.role].to_bytes(3))
        )
        return [round(part * steps) for part, steps in zip(parts, DIALS.values(), strict=True)]

    def _dials_value(self, number: int) -> str:
        return f"{self._dials[number]} of {[*DIALS.values()][number]}"

    def _pick(self, role: int) -> None:
        self.history.commit()
        self.role = role % roles.ROLES
        self._dials = self._read_dials()

    def _pick_other(self, step: int) -> None:
        self._other = (self._other + step) % roles.ROLES

    def _turn(self, number: int, step: int) -> None:
        """Hue goes round. The others stop at their ends."""
        steps, turned = list(DIALS.values()), self._dials[number] + step
        self._dials[number] = max(0, min(turned, steps[number])) if number else turned % steps[0]
        parts = colorsys.hsv_to_rgb(
            *(dial / most for dial, most in zip(self._dials, steps, strict=True))
        )
        self._change({self.role: int.from_bytes(round(part * 255) for part in parts)})

    def _swap(self) -> None:
        colours = self.history.now
        self._change({self.role: colours[self._other], self._other: colours[self.role]})
        self._pick(self.role)

    def _undo(self) -> None:
        self.history.undo()
        self._change({})
        self._pick(self.role)

    def _change(self, changes: dict[int, int]) -> None:
        colours = tuple(changes.get(role, colour) for role, colour in enumerate(self.history.now))
        self.history.now, self.warnings = colours, clashes(colours)
        self.stage.live.try_colours(colours)
        self._unsaved = True

    def _share_link(self) -> None:
        self.share({"palette": to_colours(self.history.now)})

    def _share_file(self) -> None:
        self.offer_file("polder.pyxpal", to_pyxpal(list(self.history.now)))
