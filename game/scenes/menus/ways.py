"""The ways to play, on one page: each with a picture and a line."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pyxel

from ...coasts.built_in import old_pumps
from ...modes import Expedition
from ...palette.roles import GOLD, INK, PAPER, SEA
from ...ui import sprites, text, timber
from ...ui.focus import Target, button
from ...ui.layout import ABOVE_FOOTER, FINGER, GAP, Box
from ...ui.planks import draw_button, side_by_side
from ...ui.sprites import Sprite
from ...view import chart_art
from ...view.pump.pictures import STEAM_PUMP
from ..entry import SharedEntry
from ..play.resume import set_out
from ..router import Router
from ..stage import FocusScene, Stage
from .campaign_title import Campaigns, CampaignTitle, campaign_codes
from .help import Help
from .scores import Scores
from .title_scene import players_switch

HEADING, _BELOW = ABOVE_FOOTER.split_top(FINGER)
_ABOVE, BAR = _BELOW.split_bottom(GAP)[0].split_bottom(FINGER, 2)
LIST = _ABOVE.inset(3 * GAP, 0)
PICTURE = 36  # its width


class Way(NamedTuple):
    name: str
    line: str
    picture: Sprite
    start: Callable[[], None]


def ways_to_play(stage: Stage, router: Router) -> dict[str, Way]:
    def mode(name: str) -> Callable[[], None]:
        return partial(router.start, name)

    expedition = stage.opener(lambda stage: set_out(stage, Expedition(), ask=True))
    pumps = stage.opener(lambda stage: CampaignTitle(stage, old_pumps()))
    ways = [
        Way("Expedition", "Twelve new seas, with tools and bosses", chart_art.BOAT, expedition),
        Way("Daily Sea", "Today's Expedition, the same for all", sprites.CLOCK, mode("daily")),
        Way("Voyage", "Drawn coasts, to be won one by one", chart_art.COMPASS, mode("voyage")),
        Way("The Old Pumps", "Six puzzles, for pumps with tiny stacks", STEAM_PUMP, pumps),
        Way("Open Sea", "The pure game: endless, ever harder", sprites.EEL, mode("open-sea")),
        Way("The Harbour", "Learn to play, in a minute", sprites.PIP_DOWN, mode("harbour")),
    ]
    if campaign_codes(stage):
        kept = stage.opener(Campaigns)
        ways.append(Way("Campaigns", "Friends' games that you keep", sprites.MILL, kept))
    return {way.name: way for way in ways}


class Ways(FocusScene):
    """It closes as a game opens, so that every game leads back to the title."""

    def __init__(self, stage: Stage, router: Router) -> None:
        super().__init__(stage)
        self._ways = [*ways_to_play(stage, router).values()]

    def targets(self) -> list[Target]:
        stage, rows = self.stage, []
        for way, box in zip(self._ways, LIST.rows(len(self._ways)), strict=True):
            rows.append(row := button(way.name, stage.closing(way.start), way.line))
            row.box = box
        entry = partial(SharedEntry, stage, "Code or link", stage.scenes[0].paste)
        bar = [
            players_switch(stage),
            button("How to play", stage.opener(Help)),
            button("Best scores", stage.opener(Scores)),
            Target("seed-or-link", "Code or link", lambda: stage.close(then=entry())),
        ]
        return rows + side_by_side(bar, BAR)

    def draw(self) -> None:
        self.stage.backdrop.cover_screen()
        text.tag(HEADING.middle[0], HEADING.text_y, "Ways to play", GOLD, bold=True)
        focus = self.focus
        for way, row in zip(self._ways, focus.targets, strict=False):
            _draw_way(way, row.box, row is focus.target)
        for target in focus.targets[len(self._ways) :]:
            draw_button(target, target is focus.target)
        self.footer("{move}: move    {build}: choose    {back}: back")


def _draw_way(way: Way, box: Box, lit: bool) -> None:
    timber.draw_plank(*box, lit)
    window, words = box.inset(2).split_left(PICTURE, GAP + 2)
    pyxel.rect(*window, SEA)
    pyxel.clip(*window)
    way.picture.draw(*window.middle)
    pyxel.clip()
    top = words.middle[1] - text.LINE + 1
    text.write(words.x, top, way.name, INK if lit else GOLD, bold=True)
    text.write(words.x, top + text.LINE, way.line, INK if lit else PAPER)
