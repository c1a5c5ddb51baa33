"""Drawing a coast, by mouse, touch or pad. Every finished stroke is saved."""

from dataclasses import replace
from functools import partial

import pyxel

from ...coasts.checks import Fault, find_fault, find_flaw
from ...coasts.keys import LONGEST_NAME
from ...input.controls import Button
from ...palette.roles import CRAB, FOAM, GOLD, INK, PAPER
from ...rules.sea.coast import LAND_TILE, Coast
from ...rules.units import COLUMNS, ROWS, Point
from ...scenes.page import draw_words
from ...scenes.play.lessons import goal_words
from ...scenes.stage import Scene, Stage
from ...sound.audio import Click
from ...storage.own_coasts import OpenCoast
from ...ui import text
from ...ui.layout import ABOVE_FOOTER, GAP, Box
from ..draft import Draft
from .coast_details import CoastDetails
from .coast_sharing import CoastSharing
from .editor_panel import ICONS_A_ROW, ZOOM, Key, boxes_of, draw_panel, key_at
from .editor_view import CLOSE_UP, HEADING, MAP, MARK_NAMES, OVERVIEW, WHOLE
from .trial import Trial

PENS = {
    "Brush": "Draw as you drag",
    "Box": "Drag out a rectangle",
    "Fill": "Flood all that is alike",
}
_BELOW = ABOVE_FOOTER.split_top(MAP.bottom)[1].split_left(MAP.width)[0]
VERDICT, ABOUT = _BELOW.inset(GAP // 2, 1).split_bottom(text.LINE)
COPY = " (copy)"
PARTED = "This coast was changed in another window. Both are kept, and this one is now a copy"


class CoastEditor(Scene):
    """The stack button takes the pad from the map to the panel, and back."""

    takes_strokes = True

    def __init__(self, stage: Stage, key: str, coast: Coast) -> None:
        super().__init__(stage)
        self.draft, self._place = Draft(coast), OpenCoast(stage.store, key, coast)
        self.mark, self.pen = LAND_TILE, "Brush"
        self.view = WHOLE
        self.cursor: Point = COLUMNS // 2, ROWS // 2
        self.focus: Point | None = None  # the column and row of a key, while in the panel
        self._stroke: Point | None = None  # where a box began, or where the brush last was
        self._dab = False  # the stroke is by the build key, and has not moved
        self._panning = False
        self._check(coast)

    @property
    def zoomed(self) -> bool:
        return self.view != WHOLE

    @property
    def keys(self) -> list[list[Key]]:
        icons = [Key(mark, partial(self._take, mark), name) for mark, name in MARK_NAMES.items()]
        icons.append(Key(ZOOM, self._zoom, "Big tiles. Drag the small map to move"))
        return [
            *(icons[at : at + ICONS_A_ROW] for at in range(0, len(icons), ICONS_A_ROW)),
            [Key(pen, partial(self._take_pen, pen), about) for pen, about in PENS.items()],
            [
                Key("Undo", self.draft.undo, "Take back the last change (Ctrl+Z)"),
                Key("Redo", self.draft.redo, "Put it back (Ctrl+Y)"),
            ],
            [
                Key("Play", self._try, "Play it yourself"),
                Key("Bot", partial(self._try, bot=True), "Watch the bot try it"),
            ],
            [Key("Name, rules", self._details, "Its name, hint, goal, target and pace")],
            [Key("Share, delete", self._share, "Make a link or a text file, or delete it")],
        ]

    @property
    def key_boxes(self) -> list[list[Box]]:
        return boxes_of(self.keys)

    def enter(self) -> None:
        self.stage.audio.music(None)
        if self.fault:
            self.stage.notices.withdraw(self.fault.words)  # it is under the map

    def update(self) -> None:
        controls = self.controls
        self._follow_pointer()
        if self.close_on(Button.BACK):
            self.draft.commit()
        elif controls.repeated(Button.UNDO) or controls.repeated(Button.REDO):
            self._undo_by_key()
        elif controls.pressed(Button.PAUSE):
            self._try()
        elif controls.pressed(Button.EXTRA):
            self._end_stroke()
            self.focus = None if self.focus else (0, 0)
        elif self.focus:
            self._use_panel(*self.focus)
        else:
            self._draw_on_map()
        self._follow_draft()

    def draw(self) -> None:
        coast = self.draft.now
        pyxel.cls(INK)
        heading = HEADING.inset(GAP // 2, 0)
        name = text.fit(coast.name, heading.width, bold=True)
        text.write(heading.x, heading.text_y, name, FOAM, bold=True)
        self._draw_maps()
        draw_panel(self.keys, (self.mark, self.pen, ZOOM if self.zoomed else ""), self.focus)
        if problem := self.fault or self.flaw:
            if self._refused:
                pyxel.rect(*VERDICT.inset(-1), GOLD)
            lead = "Not yet: it" if self._refused else "It"
            verdict = f"{lead} {problem.words.rstrip(',')}. {problem.mend}."
            draw_words(VERDICT, verdict, INK if self._refused else GOLD)
        else:
            draw_words(VERDICT, f"Ready to play. {goal_words(coast, coast.target)}.", PAPER)
        about = (
            self.keys[self.focus[1]][self.focus[0]].help
            if self.focus
            else f"{self.pen}: {MARK_NAMES[self.mark]}"
        )
        text.write(ABOUT.x, ABOUT.y, about, FOAM)
        keys = "{build}: choose   {stack}: map" if self.focus else "{build}: draw   {stack}: panel"
        by_finger = "Drag to draw. The lens makes the tiles big"
        self.footer(by_finger if self.controls.swiping else keys + "   {pause}: play")

    def _draw_maps(self) -> None:
        problem = self.fault or self.flaw
        for view in (self.view, OVERVIEW) if self.zoomed else (self.view,):
            view.draw_coast(self.draft.now)
            if problem and problem.tile:
                view.draw_frame(problem.tile, CRAB, 2 + self.stage.frame // 20 % 2)
        if self.zoomed:
            pyxel.rectb(*OVERVIEW.box_of(self.view.tiles), PAPER)
        if not self.focus:
            self.view.draw_frame(self.cursor, PAPER)

    def _follow_pointer(self) -> None:
        controls = self.controls
        grabbed = self.zoomed and controls.click and OVERVIEW.box.holds(controls.click)
        if grabbed or self._panning:
            self._panning = controls.dragging
            self._look_at(OVERVIEW.tile_at(controls.mouse))
        elif controls.pointer_moved or controls.click or (self._stroke and controls.dragging):
            if self._stroke or self.view.box.holds(controls.mouse):
                self.focus, self.cursor = None, self.view.tile_at(controls.mouse)
            else:
                self.focus = key_at(self.keys, controls.mouse) or self.focus

    def _look_at(self, tile: Point) -> None:
        self.view, self.cursor = self.view.centred_on(tile), tile

    def _use_panel(self, column: int, row: int) -> None:
        controls, keys = self.controls, self.keys
        if controls.pressed(Button.BUILD) or (controls.click and key_at(keys, controls.click)):
            self.stage.audio.click(Click.MOVE)
            keys[row][column].act()
        else:
            below = (row + controls.down) % len(keys)
            column = column * len(keys[below]) // len(keys[row]) + controls.across
            self.focus = None if column < 0 else (min(column, len(keys[below]) - 1), below)

    def _draw_on_map(self) -> None:
        controls, draft = self.controls, self.draft
        self.cursor = _on_map(self.cursor[0] + controls.across, self.cursor[1] + controls.down)
        self.view = self.view.showing(self.cursor)
        self._dab &= self.cursor == self._stroke
        clicked = controls.click and self.view.box.holds(controls.click)
        if clicked or controls.pressed(Button.BUILD):
            self._stroke, self._dab = self.cursor, not clicked
            if self.pen == "Fill":
                draft.bucket(self.cursor, self.mark)
        if self._stroke and self.pen == "Box":
            draft.rectangle(self._stroke, self.cursor, self.mark)
        elif self._stroke and self.pen == "Brush":
            draft.brush(self._stroke, self.cursor, self.mark)
            self._stroke = self.cursor
        if not (Button.BUILD in controls.held or controls.dragging):
            self._end_stroke()

    def _end_stroke(self) -> None:
        self._stroke, self._dab = None, False
        self.draft.commit()

    def _undo_by_key(self) -> None:
        """If Ctrl is also the build key, it has just made a dab that nobody meant."""
        if self._dab:
            self.draft.now = self.draft.committed
        self._end_stroke()
        (self.draft.undo if self.controls.repeated(Button.UNDO) else self.draft.redo)()

    def _follow_draft(self) -> None:
        """A coast is checked when a stroke ends, so that no complaint flickers under the pen."""
        if self.draft.committed == self._checked:
            return
        if self._place.keep(self.draft.committed):
            self.draft.rewrite(_as_copy)
            self._place.keep(self.draft.committed)
            self.stage.notices.add(PARTED)
        self._check(self.draft.committed)

    def _check(self, coast: Coast) -> None:
        self._checked, self._refused = coast, False
        self.fault: Fault | None = find_fault(coast)
        self.flaw = None if self.fault else find_flaw(coast)

    def _take(self, mark: str) -> None:
        self.mark, self.focus = mark, self.focus if self.controls.pointing else None

    def _take_pen(self, pen: str) -> None:
        self.pen, self.focus = pen, self.focus if self.controls.pointing else None

    def _zoom(self) -> None:
        self.view = WHOLE if self.zoomed else CLOSE_UP.centred_on(self.cursor)
        self.focus = self.focus if self.controls.pointing else None

    def _try(self, bot: bool = False) -> None:
        self._end_stroke()
        self._follow_draft()
        if self.fault:
            self._refused = True
            self.stage.audio.click(Click.BACK)
            self._look_at(self.fault.tile or self.cursor)
        else:
            self.stage.open(Trial(self.stage, self.draft.now, bot))

    def _details(self) -> None:
        self.stage.open(CoastDetails(self.stage, self.draft, self._follow_draft), wipe=False)

    def _share(self) -> None:
        sharing = CoastSharing(self.stage, self.draft.now, self._place.own_key())
        self.stage.open(sharing, wipe=False)


def _as_copy(coast: Coast) -> Coast:
    return replace(coast, name=coast.name[: LONGEST_NAME - len(COPY)].rstrip() + COPY)


def _on_map(column: int, row: int) -> Point:
    return max(0, min(column, COLUMNS - 1)), max(0, min(row, ROWS - 1))
