"""The pause menu, under the goal and the tools that are held."""

from collections.abc import Callable

from ...input.controls import Button
from ...modes import Playthrough
from ...palette.roles import GOLD
from ...rules.tools import Tool
from ...view import layout, sprites, text
from ...view.layout import Part
from ...view.tool_looks import TOOL_WORDS
from ..confirm import Confirm
from ..dialog import Dialog
from ..menu import Item
from ..menus.help import Help
from ..menus.options import Options
from ..stage import Stage

TOOLS_SHOWN, TOOL_ROW = 4, 2 * text.LINE + 2


class Pause(Dialog):
    def __init__(
        self,
        stage: Stage,
        game: Playthrough,
        draw_field: Callable[[], None],
        resume: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(stage)
        self._game, self._draw_field = game, draw_field
        self._resume, self._leave = stage.closing(resume), stage.closing(leave)
        self._page = 0

    def above(self) -> list[Part]:
        world, tools = self._game.world, self._game.tools
        parts = [layout.title("Paused"), layout.centred(world.goal.words(world.target), GOLD)]
        if not tools:
            return [*parts, layout.gap()]
        shown = tools[self._page * TOOLS_SHOWN :][:TOOLS_SHOWN]
        rows = [_tool_row(tool) for tool in shown] + [layout.gap(TOOL_ROW)] * (
            min(len(tools), TOOLS_SHOWN) - len(shown)
        )
        if self._pages > 1:
            rows.append(layout.centred(f"< Tools {self._page + 1}/{self._pages} >", text.QUIET))
        return [*parts, layout.gap(), *rows]

    def items(self) -> list[Item]:
        stage = self.stage
        return [
            Item("Resume", self._resume),
            Item("Options", lambda: stage.open(Options(stage))),
            Item("How to play", lambda: stage.open(Help(stage))),
            Item("Leave for now", self._leave)
            if self._game.mode.resumable
            else Item("End game", self._ask),
        ]

    def enter(self) -> None:
        self.stage.audio.music(None)

    def update(self) -> None:
        if self.controls.pressed(Button.BACK):
            self._resume()
        elif not self.menu.follow_pointer():
            self._page = (self._page + self.controls.page_turn) % self._pages
            self.menu.update()

    def draw(self) -> None:
        self._draw_field()
        self.draw_dialog()

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self._game.tools) // TOOLS_SHOWN))

    def _ask(self) -> None:
        self.stage.open(Confirm(self.stage, "End this game?", self._leave, self.draw), wipe=False)


def _tool_row(tool: Tool) -> Part:
    """Its name runs on into its words, so that four tools and the menu fit on the screen."""
    name, words = TOOL_WORDS[tool]

    def draw(box: layout.Box) -> None:
        icon, rest = box.split_left(sprites.TOOLS[tool].width, layout.GAP)
        sprites.TOOLS[tool].draw(icon.middle[0], icon.middle[1] - 2)
        first, *others = text.lines(f"{name}: {words}", rest.width)
        text.write(rest.x, rest.y, f"{name}:", GOLD)
        text.right(rest.x + text.width(first), rest.y, first.removeprefix(f"{name}: "))
        text.paragraph(rest.x, rest.y + text.LINE, rest.width, " ".join(others))

    return Part(layout.WIDEST, TOOL_ROW, draw)
