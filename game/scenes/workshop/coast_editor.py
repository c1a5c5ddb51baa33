"""Drawing a coast, by mouse, touch or pad. Every finished stroke is saved."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pyxel

from ...coasts.checks import find_fault
from ...input.controls import Button
from ...palette.roles import CRAB, DEEP, FOAM, GOLD, INK, PAPER, SEA
from ...rules.level import LAND_TILE, Level
from ...rules.units import COLUMNS, ROWS, Point
from ...storage.own_coasts import keep_coast
from ...view import editor_view, text
from ...view.audio import Click
from ...view.editor_view import HEADING, MAP, MARK_NAMES
from ...view.layout import ABOVE_FOOTER, GAP, Box
from ...workshop.draft import Draft
from ..play.lessons import goal_words
from ..stage import Scene, Stage
from .coast_details import CoastDetails
from .coast_sharing import CoastSharing
from .page import FINGER, draw_words
from .trial import Trial

PENS = {
    "Brush": "Draw as you drag",
    "Box": "Drag out a rectangle",
    "Fill": "Flood all that is alike",
}
_ABOVE, _BELOW = ABOVE_FOOTER.split_top(MAP.bottom)
PANEL = _ABOVE.split_left(MAP.width)[1]
VERDICT, ABOUT = _BELOW.inset(GAP // 2).split_bottom(text.LINE)
MARKS_A_ROW = PANEL.width // FINGER


class Key(NamedTuple):
    label: str  # a word, or a tile's letter
    act: Callable[[], object]
    help: str


class CoastEditor(Scene):
    """The stack button takes the pad from the map to the panel, and back."""

    def __init__(self, stage: Stage, key: str, level: Level) -> None:
        super().__init__(stage)
        self.draft, self._key = Draft(level), key
        self.mark, self.pen = LAND_TILE, "Brush"
        self.cursor: Point = COLUMNS // 2, ROWS // 2
        self.focus: Point | None = None  # the column and row of a key, while in the panel
        self.fault = find_fault(level)
        self._kept = level
        self._stroke: Point | None = None  # where a box began, or where the brush last was

    @property
    def keys(self) -> list[list[Key]]:
        marks = [Key(mark, partial(self._take, mark), name) for mark, name in MARK_NAMES.items()]
        return [
            *(marks[at : at + MARKS_A_ROW] for at in range(0, len(marks), MARKS_A_ROW)),
            [Key(pen, partial(self._take_pen, pen), about) for pen, about in PENS.items()],
            [
                Key("Undo", self.draft.undo, "Take back the last change"),
                Key("Redo", self.draft.redo, "Put it back"),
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
        keys = self.keys
        return list(map(_side_by_side, keys, PANEL.rows(len(keys))))

    def enter(self) -> None:
        self.stage.audio.music(None)

    def update(self) -> None:
        controls = self.controls
        self._follow_pointer()
        if self.close_on(Button.BACK):
            self.draft.commit()
        elif controls.pressed(Button.PAUSE):
            self._try()
        elif controls.pressed(Button.EXTRA):
            self.focus = None if self.focus else (0, 0)
        elif self.focus:
            self._use_panel(*self.focus)
        else:
            self._draw_on_map()
        self._follow_draft()

    def draw(self) -> None:
        level = self.draft.now
        pyxel.cls(INK)
        heading = HEADING.inset(GAP // 2, 0)
        name = text.fit(level.name, heading.width, bold=True)
        text.write(heading.x, heading.text_y, name, FOAM, bold=True)
        editor_view.draw_coast(level)
        if self.fault and self.fault.tile:
            editor_view.draw_frame(self.fault.tile, CRAB, 2 + self.stage.frame // 20 % 2)
        if not self.focus:
            editor_view.draw_frame(self.cursor, PAPER)
        self._draw_panel()
        ready = f"Ready to play. {goal_words(level, level.target)}."
        verdict = f"It {self.fault}." if self.fault else ready
        draw_words(VERDICT, verdict, GOLD if self.fault else PAPER)
        about = (
            self.keys[self.focus[1]][self.focus[0]].help
            if self.focus
            else f"{self.pen}: {MARK_NAMES[self.mark]}"
        )
        text.write(ABOUT.x, ABOUT.y, about, FOAM)
        keys = "{build}: choose   {stack}: map" if self.focus else "{build}: draw   {stack}: panel"
        self.footer(keys + "   {pause}: play")

    def _follow_pointer(self) -> None:
        controls = self.controls
        if not (controls.pointer_moved or controls.click or (self._stroke and controls.dragging)):
            return
        if self._stroke or MAP.holds(controls.mouse):
            self.focus, self.cursor = None, _on_map(*editor_view.tile_at(controls.mouse))
        else:
            self.focus = self._key_at(controls.mouse) or self.focus

    def _key_at(self, point: Point) -> Point | None:
        for row, boxes in enumerate(self.key_boxes):
            for column, box in enumerate(boxes):
                if box.holds(point):
                    return column, row
        return None

    def _use_panel(self, column: int, row: int) -> None:
        controls, keys = self.controls, self.keys
        if controls.pressed(Button.BUILD) or (controls.click and self._key_at(controls.click)):
            self.stage.audio.click(Click.MOVE)
            keys[row][column].act()
        else:
            below = (row + controls.down) % len(keys)
            column = column * len(keys[below]) // len(keys[row]) + controls.across
            self.focus = None if column < 0 else (min(column, len(keys[below]) - 1), below)

    def _draw_on_map(self) -> None:
        controls, draft = self.controls, self.draft
        self.cursor = _on_map(self.cursor[0] + controls.across, self.cursor[1] + controls.down)
        clicked = controls.click and editor_view.tile_at(controls.click) == self.cursor
        if clicked or controls.pressed(Button.BUILD):
            self._stroke = self.cursor
            if self.pen == "Fill":
                draft.bucket(self.cursor, self.mark)
        if self._stroke and self.pen == "Box":
            draft.rectangle(self._stroke, self.cursor, self.mark)
        elif self._stroke and self.pen == "Brush":
            draft.brush(self._stroke, self.cursor, self.mark)
            self._stroke = self.cursor
        if not (Button.BUILD in controls.held or controls.dragging):
            self._stroke = None
            draft.commit()

    def _follow_draft(self) -> None:
        """A coast is checked when a stroke ends, so that no complaint flickers under the pen."""
        if (level := self.draft.committed) != self._kept:
            self._kept, self.fault = level, find_fault(level)
            keep_coast(self.stage.store, level, self._key)

    def _draw_panel(self) -> None:
        for row, (keys, boxes) in enumerate(zip(self.keys, self.key_boxes, strict=True)):
            for column, (key, box) in enumerate(zip(keys, boxes, strict=True)):
                face = Box(box.x + 1, box.y + 1, box.width - 1, box.height - 1)
                in_hand = key.label in (self.mark, self.pen)
                pyxel.rect(*face, GOLD if in_hand else DEEP)
                if key.label in MARK_NAMES:
                    pyxel.rect(*face.inset(2), SEA)
                    editor_view.draw_mark(key.label, *face.middle)
                else:
                    text.centred(face.text_y, key.label, INK if in_hand else PAPER, face.middle[0])
                if (column, row) == self.focus:
                    pyxel.rectb(*face.inset(-1), PAPER)

    def _take(self, mark: str) -> None:
        self.mark, self.focus = mark, self.focus if self.controls.pointing else None

    def _take_pen(self, pen: str) -> None:
        self.pen, self.focus = pen, self.focus if self.controls.pointing else None

    def _try(self, bot: bool = False) -> None:
        self._stroke = None
        self.draft.commit()
        self._follow_draft()
        if self.fault:
            self.stage.notices.add(f"Not yet: it {self.fault}")
        else:
            self.stage.open(Trial(self.stage, self.draft.now, bot))

    def _details(self) -> None:
        self.stage.open(CoastDetails(self.stage, self.draft, self._key), wipe=False)

    def _share(self) -> None:
        self.stage.open(CoastSharing(self.stage, self.draft.now, self._key), wipe=False)


def _side_by_side(keys: list[Key], row: Box) -> list[Box]:
    """Each has room for its word, and an even share of what is left."""
    needs = [0 if key.label in MARK_NAMES else text.width(key.label) for key in keys]
    spare, boxes = row.width - sum(needs), []
    for number, need in enumerate(needs):
        box, row = row.split_left(need + (spare + number) // len(keys))
        boxes.append(box)
    return boxes


def _on_map(column: int, row: int) -> Point:
    return max(0, min(column, COLUMNS - 1)), max(0, min(row, ROWS - 1))
