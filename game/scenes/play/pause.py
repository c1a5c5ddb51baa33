"""The pause menu, under the goal and the tools that are held. It hides while its bar is in use."""

from dataclasses import replace
from typing import TYPE_CHECKING

from ...input.controls import Button
from ...palette.roles import GOLD
from ...rules.tools import Tool, pairs_in
from ...rules.world import World
from ...ui import layout, sprites, text
from ...ui.focus import Target, button, page_turner
from ...ui.layout import Part
from ...view import places
from ...view.cast.tool_looks import PAIR_WORDS, TOOL_WORDS, pair_tools
from ..dialog import Dialog
from ..menus.help import Help
from ..menus.options import Options
from .copy_offer import CopyOffer
from .tweak_bar import MenuWithBar, TweakBar

if TYPE_CHECKING:
    from .play import Play

TOOLS_SHOWN, TOOL_ROW = 4, 2 * text.LINE + 2
PICTURE = 48  # its height


class Pause(Dialog):
    is_overlay = is_silent = True

    def __init__(self, play: "Play") -> None:
        super().__init__(play.stage)
        self._play, self._game = play, play.game
        self._page = 0
        self._copy = CopyOffer(play.stage, play.game)
        self.bar = TweakBar(play.stage, play.game)

    def above(self) -> list[Part]:
        """With a picture of Pip at rest, unless the tools need its room."""
        parts = self._words()
        needed = sum(part.height for part in parts) + layout.FINGER * len(self.items())
        if needed + PICTURE + layout.GAP > layout.FIELD.inset(layout.PAD).height:
            return parts
        return [Part(0, PICTURE, self._draw_rest), layout.gap(), *parts]

    def _draw_rest(self, box: layout.Box) -> None:
        places.draw_lookout(self.stage.backdrop, box, self._game.world.coast.region)
        places.draw_angler(box.middle[0] - 10, box.bottom, self.stage.backdrop.age)

    def _words(self) -> list[Part]:
        world, tools = self._game.world, self._game.tools
        parts = [_heading(world), layout.centred(world.goal.words(world.target), GOLD)]
        if not tools:
            return [*parts, *map(layout.centred, self._game.hints), layout.gap()]
        pages = self._rows()
        rows = pages[self._page]
        rows += [layout.gap(TOOL_ROW)] * (len(pages[0]) - len(rows))
        if len(pages) > 1:
            words = f"< Tools and pairs {self._page + 1}/{len(pages)} >"
            rows.append(layout.centred(words, text.QUIET))
        return [*parts, layout.gap(), *rows]

    def items(self) -> list[Target]:
        stage, play = self.stage, self._play
        again = stage.closing(play.start_again)
        if self._game.world.coast.is_puzzle:
            again = play.choice(self._game.try_again)
        return [
            button("Resume", play.choice(play.resume)),
            *([button("Try again", again)] if self._game.mode.has_medals else []),
            button("Options", stage.opener(Options)),
            button("How to play", stage.opener(Help)),
            *self._copy.items(),
            button("Leave for now", stage.closing(play.leave)),
            button("End game", play.ask_to_end),
        ]

    @property
    def menu(self) -> MenuWithBar:
        return MenuWithBar(
            self.controls, self.stage.audio, self.targets(), self.cursor, self.layout
        )

    def update(self) -> None:
        menu = self.menu
        if not self.controls.pressed(Button.BACK):
            menu.update()
        elif menu.in_bar:
            self._show_menu()
        else:
            self._play.choice(self._play.resume)()
        if menu.target.id != "stack-bytes":
            self.bar.replay = None
        if self.bar.replay:
            self.bar.replay.update()

    def targets(self) -> list[Target]:
        """While the menu is hidden, a click on the field only brings it back."""
        rows = super().targets()
        bar = self.bar.targets(in_use=self.cursor.row >= len(rows))
        if self.cursor.row >= len(rows):
            field = Target("field", choose=self._show_menu, box=layout.FIELD, pointer_only=True)
            return [*(replace(row, look_first=True) for row in rows), *bar, field]
        turner = [page_turner(layout.FIELD, self._turn)] if len(self._rows()) > 1 else []
        return [*rows, *bar, *turner]

    def draw(self) -> None:
        menu = self.menu
        if replay := self.bar.replay:
            replay.draw()
            replay.draw_caption()
        else:
            self._play.draw_field()
        if not menu.in_bar:
            self.draw_dialog()
            return
        menu.draw()
        if menu.target.help and not replay:
            text.tag(layout.FIELD.middle[0], layout.FIELD.bottom - text.LINE + 1, menu.target.help)

    def _show_menu(self) -> None:
        self.cursor.row = 0

    def _rows(self) -> list[list[Part]]:
        """Page by page: the tools, and then their pairs."""
        tools = self._game.tools
        rows = [_row(tool, *TOOL_WORDS[tool]) for tool in tools]
        rows += [
            _row(pair.tools[0], pair_tools(name), PAIR_WORDS[name])
            for name, pair in pairs_in(tools).items()
        ]
        return [rows[first : first + TOOLS_SHOWN] for first in range(0, len(rows), TOOLS_SHOWN)]

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % len(self._rows())


def _heading(world: World) -> Part:
    """The title, between the figures of the strip, whose place the bar has taken."""
    title, purse = layout.title("Paused"), world.purse
    done, needed, _ = world.progress
    progress = f"{done}%" if world.goal.by_land else f"{done}/{needed}"
    ends = f"Score {purse.score}", f"{progress}, lives {purse.lives}"

    def draw(box: layout.Box) -> None:
        title.draw(box)
        layout.pair(*ends, colour=text.QUIET).draw(box)

    side = max(map(text.width, ends)) + 4 * layout.GAP
    return Part(title.width + 2 * side, title.height, draw)


def _row(tool: Tool, name: str, words: str) -> Part:
    """Its name runs on into its words, so that four tools and the menu fit on the screen."""

    def draw(box: layout.Box) -> None:
        icon, rest = box.split_left(sprites.TOOLS[tool].width, layout.GAP)
        sprites.TOOLS[tool].draw(icon.middle[0], icon.middle[1] - 2)
        first, *others = text.lines(f"{name}: {words}", rest.width)
        text.write(rest.x, rest.y, f"{name}:", GOLD)
        text.right(rest.x + text.width(first), rest.y, first.removeprefix(f"{name}: "))
        text.paragraph(rest.x, rest.y + text.LINE, rest.width, " ".join(others))

    return Part(layout.WIDEST, TOOL_ROW, draw)
