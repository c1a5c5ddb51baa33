"""Changing any colour of the player's own palette, over a game in progress."""

from collections.abc import Callable, Sequence
from functools import partial

import pyxel

from ...input.controls import Button
from ...palette import BUILT_IN, DEFAULT_PALETTE, load_palette, roles, to_colours, to_pyxpal
from ...palette.dials import STEPS, Dials
from ...palette.formats import read_colour
from ...palette.legibility import clashes
from ...scenes.confirm import Confirm, Effect
from ...scenes.demo import Demo
from ...scenes.entry import Entry
from ...scenes.fit_offer import wear
from ...scenes.page import rows_in
from ...scenes.stage import MenuScene, Stage
from ...ui.focus import Target, button
from ...ui.slider import Slider
from ...ui.still import Still
from ..palette_draft import PaletteDraft
from .palette_panels import ROWS, SWATCHES, dial_row, draw_panels

TURNING = {Button.LEFT, Button.RIGHT, Button.UNDO, Button.REDO}  # saved when they are let go
LONGEST_COLOUR = 24  # letters


class PaletteEditor(MenuScene):
    layout = rows_in(ROWS)
    takes_strokes = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._draft = PaletteDraft(stage.store, stage.live)
        self.history = self._draft.history
        self.role, self._other = roles.SEA, roles.DEEP
        self.warnings = clashes(self.history.now)
        self._warned_of = self.history.now
        self._dials = Dials(self.history.now[self.role])
        self._was_in_use = stage.live.colours
        self._demo = Demo(stage)
        self._rows = Still(ROWS)

    def items(self) -> list[Target]:
        return [
            self._colour_item(),
            *(
                dial_row(self._dial(name), self.layout.row(row))
                for row, name in enumerate(STEPS, 1)
            ),
            button("Type a colour", self._ask_for_colour),
            button("Undo", self.history.undo),
            button("Redo", self.history.redo),
            button("Start from", self._list_starts),
            button("Swap, share", self._list_more),
            *(
                Target(
                    f"swatch-{role}", choose=partial(self._pick, role), box=box, pointer_only=True
                )
                for role, box in enumerate(SWATCHES)
            ),
        ]

    def update(self) -> None:
        self._draft.follow_drop()
        controls, cursor = self.controls, self.cursor
        row, was_sliding = cursor.row, cursor.sliding
        if controls.click:
            self.history.commit()
        pressing = any(map(controls.repeated, controls.held))
        if not (pressing or controls.pointed_at or pyxel.input_text or was_sliding):
            pass  # there is no need to list its targets
        elif (focus := self.focus).follow_typing():
            pass
        elif controls.pressed(Button.BACK):
            self._leave()
            return
        elif controls.repeated(Button.UNDO):
            self.history.undo()
        elif controls.repeated(Button.REDO):
            self.history.redo()
        else:
            focus.update()
        if not cursor.sliding and (was_sliding or cursor.row != row):
            self.history.commit()  # a dial's whole turn is one step to undo
        self._tick(save=not cursor.sliding and not controls.held.keys() & TURNING)

    def draw(self) -> None:
        self._draw_under()
        cursor, dials = self.cursor, map(self._dials.at, STEPS)
        self._rows.draw((self.role, cursor.row, cursor.typed, *dials), lambda: self.menu.draw())
        pointing = self.controls.pointing
        self.footer(("Drag a dial" if pointing else "{across}: change") + "    {back}: done")

    def save_now(self) -> None:
        self._draft.save()
        wear(self.stage.live.colours)

    def _tick(self, save: bool) -> None:
        self._demo.update()
        colours = self.history.now
        if self._dials.colour != colours[self.role]:
            self._dials = Dials(colours[self.role])
        if colours != self._warned_of:
            self._warned_of, self.warnings = colours, clashes(colours)
        if save:
            self._draft.save()

    def _draw_under(self, other: int | None = None) -> None:
        wear(self.history.now)
        self._demo.view.show()
        draw_panels(self.role, other, self.warnings)

    def _dial(self, name: str) -> Target:
        def change(how: Callable[[str, int], None], amount: int) -> None:
            how(name, amount)
            self._draft.paint({self.role: self._dials.colour})

        dials, places = self._dials, range(STEPS[name] + 1)
        return Target(
            name.lower(),
            name,
            value=partial(dials.at, name),
            adjust=partial(change, dials.turn),
            slider=Slider(dials.at(name), partial(change, dials.set), places, places),
        )

    def _colour_item(self) -> Target:
        return Target(
            "colour",
            "Colour",
            None,
            lambda: roles.NAMES[self.role],
            lambda step: self._pick(self.role + step),
        )

    def _pick(self, role: int) -> None:
        self.history.commit()
        self.role = role % roles.ROLES

    def _pick_other(self, step: int) -> None:
        self._other = (self._other + step) % roles.ROLES

    def _ask_for_colour(self) -> None:
        def accept(words: str) -> None:
            if words:
                self._paint({self.role: read_colour(words)})

        title = f"{roles.NAMES[self.role]}, now {self.history.now[self.role]:06x}"
        self.stage.open(Entry(self.stage, title, LONGEST_COLOUR, accept))

    def _paint(self, changes: dict[int, int]) -> None:
        self.history.commit()
        self._draft.paint(changes)
        self.history.commit()

    def _swap(self) -> None:
        colours = self.history.now
        self._paint({self.role: colours[self._other], self._other: colours[self.role]})

    def _list_starts(self) -> None:
        starts: dict[str, Sequence[int]] = {"Last in use": self._was_in_use}
        starts |= {name.title(): load_palette(name) for name in (DEFAULT_PALETTE, *BUILT_IN)}
        items = [
            button(name, self.stage.closing(partial(self._draft.start_from, colours)))
            for name, colours in starts.items()
        ]
        self.stage.open(SideList(self.stage, items, self._draw_under))

    def _list_more(self) -> None:
        now = self.history.now
        if self._other == self.role:
            self._pick_other(1)
        items = [
            self._colour_item(),
            Target("other", "Other", None, lambda: roles.NAMES[self._other], self._pick_other),
            button("Swap the two", self.stage.closing(self._swap)),
            Target(
                "link",
                "Copy a link" if self.stage.host.has_clipboard else "Print its flags",
                lambda: self.share({"palette": to_colours(now)}),
            ),
            button(
                "Write a .pyxpal",
                lambda: self.stage.host.offer_file("polder.pyxpal", to_pyxpal(list(now))),
            ),
        ]
        self.stage.open(SideList(self.stage, items, lambda: self._draw_under(self._other)))

    def _leave(self) -> None:
        draft, stage = self._draft, self.stage
        draft.save()
        if not draft.needs_asking:
            self._close()
            return
        news = "Another window has changed it. " if draft.changed_elsewhere else ""
        replace, discard = (partial(self._close, act) for act in (draft.replace_own, draft.discard))
        question = f"Replace your palette? {news}".strip()
        answers: dict[str, Effect] = {"Replace it": replace, "Keep the old one": discard}
        stage.open(Confirm(stage, question, "Go on editing", answers, self._draw_under))

    def _close(self, first: Callable[[], None] = lambda: None) -> None:
        first()
        wear(self.stage.live.colours)
        self.back()


class SideList(MenuScene):
    """In the place of the editor's menu."""

    layout = PaletteEditor.layout
    is_overlay = True

    def __init__(self, stage: Stage, items: list[Target], under: Callable[[], None]) -> None:
        super().__init__(stage)
        self._items, self._draw_under = items, under

    def items(self) -> list[Target]:
        return self._items

    def draw(self) -> None:
        self._draw_under()
        self.menu.draw()
        self.footer("{build}: choose    {back}: back")
