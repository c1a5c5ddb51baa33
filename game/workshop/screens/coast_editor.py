"""Drawing a coast, by mouse, touch or pad. Every finished stroke is saved."""

from functools import partial

import pyxel

from ...coasts.checks import Fault, find_fault, find_flaw
from ...input.controls import Button
from ...palette.roles import CRAB, DEEP, FOAM, GOLD, INK, PAPER, SAND
from ...rules.sea.coast import LAND_TILE, Coast
from ...rules.units import COLUMNS, ROWS, Point
from ...scenes.confirm import ask
from ...scenes.page import draw_words
from ...scenes.play.lessons import goal_words
from ...scenes.stage import FocusScene, Stage
from ...sound.audio import Click
from ...storage.own_coasts import OpenCoast
from ...ui import text
from ...ui.focus import Target, button
from ...ui.layout import ABOVE_FOOTER, GAP
from ...ui.still import Still
from ...view.thumbnails import draw_plan
from ..draft import ONE_AT_A_TIME, Draft
from .coast_details import REGION_LABELS, CoastDetails
from .coast_sharing import CoastSharing
from .editor_panel import ICONS_A_ROW, PANEL, ZOOM, draw_tile_card, draw_tool, in_panel
from .editor_view import CLOSE_UP, HEADING, MAP, MARK_NAMES, OVERVIEW, WHOLE
from .trial import Trial

PENS = {
    "brush": "Draw as you drag",
    "box": "Drag out a rectangle",
    "fill": "Fill an area of one kind of tile",
}
_BELOW = ABOVE_FOOTER.split_top(MAP.bottom)[1].split_left(MAP.width)[0]
VERDICT, ABOUT = _BELOW.inset(GAP // 2, 1).split_bottom(text.LINE)
PARTED = "This coast was changed in another window. That version is kept as a copy"


class CoastEditor(FocusScene):
    """The map is one target, on which the arrows move from tile to tile.

    The stack button takes the focus from the map to the panel, and back.
    """

    takes_strokes = is_silent = True
    help_boxes = (_BELOW,)

    def __init__(self, stage: Stage, key: str, coast: Coast) -> None:
        super().__init__(stage)
        self.draft, self._place = Draft(coast), OpenCoast(stage.store, key, coast)
        self.mark, self.pen = LAND_TILE, "brush"
        self.view = WHOLE
        self.tile: Point = COLUMNS // 2, ROWS // 2  # under the pen
        self._stroke: Point | None = None  # where a box began, or where the brush last was
        self._dab = False  # the stroke is by the build key, and has not moved
        self._panning = False
        self._panel_picture = Still(PANEL._replace(height=PANEL.height + 1))  # with its outline
        self._map_picture = Still(MAP)
        self._check(coast)

    @property
    def zoomed(self) -> bool:
        return self.view != WHOLE

    @property
    def on_map(self) -> bool:
        return self.cursor.row == 0

    @property
    def _in_hand(self) -> str:
        pen = "Place" if self.mark in ONE_AT_A_TIME else self.pen.title()
        return f"{pen}: {MARK_NAMES[self.mark]}"

    def targets(self) -> list[Target]:
        icons = [
            Target(mark, choose=partial(self._take, mark, self.pen), help=name)
            for mark, name in MARK_NAMES.items()
        ]
        draft, opener = self.draft, self.stage.opener
        details = opener(CoastDetails, draft, self._follow_draft, wipe=False)
        rows = [
            *(icons[at : at + ICONS_A_ROW] for at in range(0, len(icons), ICONS_A_ROW)),
            [
                Target(pen, pen.title(), partial(self._take, self.mark, pen), help=about)
                for pen, about in PENS.items()
            ],
            [
                button("Undo", draft.undo, "Take back the last change (Ctrl+Z)"),
                button("Redo", draft.redo, "Put it back (Ctrl+Y)"),
            ],
            [
                button("Play", self._try, "Play it yourself"),
                Target(ZOOM, choose=self._zoom, help="Big tiles. Drag the small map to move"),
            ],
            [Target("rules", "Name, rules", details, help="Its name, hint, goal and pace")],
            [
                button(
                    "Share", opener(CoastSharing, draft.now, wipe=False), "Make a link or a file"
                ),
                button("Delete", self._delete, "Take it off your shelf"),
            ],
        ]
        overview = Target("overview", choose=self._pan, box=OVERVIEW.box, pointer_only=True)
        return [
            Target("map", help=self._in_hand, box=self.view.box),
            *in_panel(rows),
            *([overview] if self.zoomed else []),
        ]

    def enter(self) -> None:
        if self.fault:
            self.stage.notices.withdraw(self.fault.words)  # it is under the map

    def update(self) -> None:
        controls = self.controls
        if self.close_on(Button.BACK):
            self.draft.commit()
        elif controls.repeated(Button.UNDO) or controls.repeated(Button.REDO):
            self._undo_by_key()
        elif controls.pressed(Button.PAUSE):
            self._try()
        elif controls.pressed(Button.EXTRA):
            self._end_stroke()
            self.cursor.row = 1 if self.on_map else 0
        elif controls.pinch.on and self._stroke and Button.BUILD not in controls.held:
            self.draft.now = self.draft.committed  # its first finger began a stroke
            self._end_stroke()
        elif self._panning:
            self._pan()
        elif self._stroke or (self.on_map and not controls.pointed_at):
            self._draw_on_map()
        elif not self.focus.follow_pointer() and not self.on_map:
            self.focus.update()
        elif self.on_map:
            self._draw_on_map()
        self._follow_draft()

    def draw(self) -> None:
        coast = self.draft.now
        pyxel.cls(INK)
        heading = HEADING.inset(GAP // 2, 0)
        region = REGION_LABELS[coast.region]
        text.right(heading.right, heading.text_y, region, text.QUIET)
        name = text.fit(coast.name, heading.width - text.width(region) - GAP, bold=True)
        text.write(heading.x, heading.text_y, name, FOAM, bold=True)
        self._draw_maps()
        pyxel.rectb(*self.view.box, SAND)
        pyxel.rect(*ABOUT.inset(-GAP // 2, 0)._replace(y=ABOUT.y - 1), DEEP)
        state = self.mark, self.pen, self.zoomed, self.cursor.row
        self._panel_picture.draw(state, self._draw_panel)
        focused = None if self.on_map else self.focus.target
        if not self.zoomed:
            draw_tile_card(focused.id if focused and focused.id in MARK_NAMES else self.mark)
        if problem := self.fault or self.flaw:
            if self._refused:
                pyxel.rect(*VERDICT.inset(-1), GOLD)
            lead = "Not yet: it" if self._refused else "It"
            verdict = f"{lead} {problem.words.rstrip(',')}. {problem.mend}."
            draw_words(VERDICT, verdict, INK if self._refused else GOLD)
        else:
            draw_words(VERDICT, self._ready, PAPER)
        text.write(ABOUT.x, ABOUT.y, focused.help if focused else self._in_hand, PAPER)
        keys = "{build}: draw   {stack}: panel" if self.on_map else "{build}: choose   {stack}: map"
        by_finger = "Drag to draw. The lens makes the tiles big"
        self.footer(by_finger if self.controls.swiping else keys + "   {pause}: play")

    def _draw_panel(self) -> None:
        focus, in_use = self.focus, (self.mark, self.pen, ZOOM if self.zoomed else "")
        pyxel.rect(*PANEL, INK)
        for target in focus.targets:
            if PANEL.holds(target.box.middle):
                draw_tool(target, target.id in in_use, target is focus.target)

    def _draw_maps(self) -> None:
        problem = self.fault or self.flaw
        coasts = self.draft.now, self.draft.committed
        self._map_picture.draw((self.view, *coasts), lambda: self.view.draw_coast(*coasts))
        if self.zoomed:
            draw_plan(self.draft.now, OVERVIEW.box.x, OVERVIEW.box.y, OVERVIEW.side)
        for view in (self.view, OVERVIEW) if self.zoomed else (self.view,):
            if problem and problem.tile:
                view.draw_frame(problem.tile, CRAB, 2 + self.stage.frame // 20 % 2)
        if self.zoomed:
            pyxel.rectb(*OVERVIEW.box_of(self.view.tiles), PAPER)
        if self.on_map:
            self.view.draw_frame(self.tile, PAPER)

    def _pan(self) -> None:
        self._panning = self.controls.dragging
        self._look_at(OVERVIEW.tile_at(self.controls.mouse))

    def _look_at(self, tile: Point) -> None:
        self.view, self.tile = self.view.centred_on(tile), tile

    def _draw_on_map(self) -> None:
        controls, draft = self.controls, self.draft
        pointed = controls.pointed_at and self.view.box.holds(controls.mouse)
        if pointed or (self._stroke and (controls.dragging or controls.pointer_moved)):
            self.tile = self.view.tile_at(controls.mouse)
        self.tile = _nearest_tile(self.tile[0] + controls.across, self.tile[1] + controls.down)
        self.view = self.view.showing(self.tile)
        self._dab &= self.tile == self._stroke
        clicked = pointed and controls.click
        if clicked or controls.pressed(Button.BUILD):
            self._stroke, self._dab = self.tile, not clicked
            if self.pen == "fill" and self.mark not in ONE_AT_A_TIME:
                draft.bucket(self.tile, self.mark)
        if self._stroke and self.mark in ONE_AT_A_TIME:
            draft.carry(self.tile, self.mark)
        elif self._stroke and self.pen == "box":
            draft.rectangle(self._stroke, self.tile, self.mark)
        elif self._stroke and self.pen == "brush":
            draft.brush(self._stroke, self.tile, self.mark)
            self._stroke = self.tile
        if not (Button.BUILD in controls.held or controls.dragging):
            self._end_stroke()

    def _end_stroke(self) -> None:
        self._stroke, self._dab = None, False
        self.draft.commit()

    def _undo_by_key(self) -> None:
        """If Ctrl is also the build key, it has just painted a tile by accident."""
        if self._dab:
            self.draft.now = self.draft.committed
        self._end_stroke()
        (self.draft.undo if self.controls.repeated(Button.UNDO) else self.draft.redo)()

    def _follow_draft(self) -> None:
        """A coast is checked when a stroke ends, so that no warning flickers during it."""
        if self.draft.committed == self._checked:
            return
        if self._place.keep(self.draft.committed):
            self.stage.notices.add(PARTED)
        self._check(self.draft.committed)

    def _check(self, coast: Coast) -> None:
        self._checked, self._refused = coast, False
        self.fault: Fault | None = find_fault(coast)
        self.flaw = None if self.fault else find_flaw(coast)
        self._ready = f"Ready to play. {goal_words(coast, coast.target)}."

    def _take(self, mark: str, pen: str) -> None:
        self.mark, self.pen = mark, pen
        self._back_to_map()

    def _zoom(self) -> None:
        self.view = WHOLE if self.zoomed else CLOSE_UP.centred_on(self.tile)
        self._back_to_map()

    def _back_to_map(self) -> None:
        if not self.controls.pointing:
            self.cursor.row = 0

    def _try(self) -> None:
        self._end_stroke()
        self._follow_draft()
        if self.fault:
            self._refused = True
            self.stage.audio.click(Click.BACK)
            self._look_at(self.fault.tile or self.tile)
        else:
            self.stage.open(Trial(self.stage, self.draft.now))

    def _delete(self) -> None:
        def delete() -> None:
            self._place.delete()
            self.stage.close()

        ask(self.stage, "Delete this coast?", delete)


def _nearest_tile(column: int, row: int) -> Point:
    return max(0, min(column, COLUMNS - 1)), max(0, min(row, ROWS - 1))
