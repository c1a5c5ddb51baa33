"""The end of a game, lost or won: the score, initials for the top ten, and another go."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ...coasts.campaign import CODES, LONGEST_LINK
from ...expedition.forces import TOP_FORCE, USUAL_FORCE
from ...modes import Playthrough
from ...palette.roles import GOLD
from ...rules.tuning import Tuning
from ...settings.table import TABLE
from ...sound.audio import Tune
from ...ui import layout, text
from ...ui.focus import Focus, Target, button
from ...ui.layout import FINGER, GAP, PAD, Part
from ...ui.planks import draw_planks
from ...view.farewell import Outcome, draw_farewell
from ..menus.scores import Scores
from ..stage import FocusScene, Scene
from .copy_offer import CopyOffer
from .ending import Ending
from .signing import Signing, sign_as_before
from .summary import Summary

if TYPE_CHECKING:
    from .play import Play

LINK_LINES, MOST_MEASURED = 2, 300  # more letters than those lines could hold
ABOVE, BELOW = layout.SCREEN.split_top(136)  # the picture and the score; the initials or the menu
BOARD = ABOVE.inset(GAP, 0).split_right(140)[1].split_top(104)[0]
ROOM = BOARD.width - 2 * PAD
PLANK_ROW = FINGER + 3
SHARED_RULES = ("players", "lives", "target")


def outcome_of(game: Playthrough) -> Outcome:
    if game.finished:
        return Outcome.FINISHED
    return Outcome.LOST if game.over else Outcome.STOPPED


def headline(game: Playthrough) -> str:
    return {
        Outcome.LOST: "Game over",
        Outcome.STOPPED: "Safe in harbour",
        Outcome.FINISHED: "Coast won!" if game.mode.length == 1 else "All won!",
    }[outcome_of(game)]


class GameOver(FocusScene):
    holds_a_game = True  # its initials, ending and link
    has_back = False

    def __init__(self, play: "Play") -> None:
        stage, game, autosave, race = play.stage, play.game, play.autosave, play.race
        super().__init__(stage)
        self.game, self.autosave, self._again = game, autosave, play.another
        self.outcome = outcome_of(game)
        self._first: list[Scene] = []  # what is shown before this
        if game.finished and game.mode.story:
            self._first.append(Ending(stage, game.mode.story))
        self._copy = CopyOffer(stage, game)
        rules = {name: getattr(game.world.tuning, name) for name in SHARED_RULES}
        self._verdict = race.verdict(ROOM)
        self._shared: dict[str, object] = {**race.link()}
        self._shared = self._shared or game.mode.link(game.first) | {"seed": game.seed}
        self._shared |= {name: v for name, v in rules.items() if v != TABLE[name].default}
        leak = None if game.world.coast.stack else game.world.tuning.leak  # a coast brings its own
        if leak and leak != game.mode.tuned(Tuning()).leak:
            self._shared |= {"leaky": "true", **leak._asdict()}
        self._link = stage.host.link(self._shared)
        if game.mode.force and game.polders:
            retry = partial(self._play, None) if self.outcome is Outcome.LOST else None
            self._first.append(Summary(stage, game, self._link, autosave.easier, retry))
        self.initials: Signing | None = None
        if self.outcome is Outcome.LOST:
            sign_as_before(stage.store, autosave)
        elif autosave.rank:
            self._ask_initials()

    def board(self) -> list[Part]:
        score, gap = self.autosave.score, layout.gap(text.DESCENDER)
        parts = [
            layout.title(headline(self.game), GOLD),
            layout.centred(f"{score.points}{'*' if score.easier else ''}", bold=True),
            gap,
            layout.centred(text.fit(self.game.world.coast.name, ROOM)),
            layout.centred(f"Game {score.seed}", text.QUIET),
        ]
        if self._opens_a_force:
            parts.append(layout.centred(f"Force {self.game.mode.force + 1} is open", GOLD))
        if score.easier:
            parts.append(layout.centred("* With easier rules", text.QUIET))
        return [*parts, *self._verdict, Part(ROOM, 0)]

    def below(self) -> list[Part]:
        """With no clipboard, the command that plays this game again, if it is short."""
        link = layout.centred(self._link[:MOST_MEASURED], text.QUIET)
        shown = not self.stage.host.has_clipboard and link.height <= LINK_LINES * text.LINE
        return [link] if shown else []

    def targets(self) -> list[Target]:
        """In two columns, at the foot of the screen. An odd one out is centred."""
        items = self.items()
        rows = (len(items) + 1) // 2
        room = BELOW.inset(FINGER + GAP, GAP).split_bottom(rows * PLANK_ROW)[1]
        boxes = [box for row in room.rows(rows, 3) for box in row.columns(2, GAP)]
        if len(items) % 2:
            boxes[-2] = boxes[-2]._replace(x=room.middle[0] - boxes[-2].width // 2)
        return [replace(item, box=box) for item, box in zip(items, boxes, strict=False)]

    def items(self) -> list[Target]:
        stage, game = self.stage, self.game
        items = [button("Play again", partial(self._play, None))]
        if game.seed not in (game.mode.fixed_seed(), stage.live.standing_seed):
            items.append(button("Same game again", partial(self._play, game.seed)))
        if self._bare_code:
            label = "Copy its code" if stage.host.has_clipboard else "Print its code"
            items.append(button(label, partial(stage.host.copy, self._bare_code)))
        elif stage.host.has_clipboard:
            items.append(button("Copy a link", partial(self.share, self._shared)))
        elif not self.below():
            items.append(button("Print a command", partial(self.share, self._shared)))
        items += self._copy.items()
        if self.outcome is Outcome.LOST and self.autosave.rank:
            name = stage.store.save.initials
            label = f"Signed {name}: change" if name else "Sign your score"
            items.append(Target("sign", label, self._ask_initials))
        return [
            *items,
            button("Best scores", self._show_scores),
            button(game.mode.home, stage.close),
        ]

    def enter(self) -> None:
        if not self.age:
            self.controls.guard.new_screen(deaf=True)
            self.stage.audio.music(Tune.GAME_OVER if self.outcome is Outcome.LOST else Tune.ENDING)
        if self._first:
            self.stage.open(self._first.pop(0))

    def update(self) -> None:
        if self.controls.guard.deaf:  # to typing and to Back as well
            return
        if self.initials:
            if self.initials.update():
                self.initials = None
                self._show_scores()
        else:
            super().update()

    def draw(self) -> None:
        draw_farewell(self.outcome, self.age, self.stage.settings.reduced_flashing)
        board = self.board()
        layout.dialog(board, layout.box_for(board, BOARD))
        if self.initials:
            self.initials.draw()
            return
        focus = self.focus
        draw_planks(focus)
        if link := self.below():
            box = layout.box_for(link)
            layout.dialog(link, box._replace(y=focus.targets[0].box.y - box.height - 2))

    @property
    def focus(self) -> Focus:
        return self.initials.focus if self.initials else super().focus

    @property
    def _bare_code(self) -> str:
        """That of a campaign which is too big for a link."""
        too_long = len(self._link) > LONGEST_LINK
        return (too_long and CODES.find(str(self._shared.get("coast", "")))) or ""

    @property
    def _opens_a_force(self) -> bool:
        force, won = self.game.mode.force, self.stage.store.save.force_won
        return self.game.finished and USUAL_FORCE <= force == won < TOP_FORCE

    def _ask_initials(self) -> None:
        autosave = self.autosave
        place = (
            "The day's best" if self.game.mode.by_day else f"Number {autosave.rank} of the top ten"
        )
        heading = [layout.centred(f"{place}! Your initials:", GOLD)]
        self.initials = Signing(self.stage, autosave.table, autosave.score, heading, BELOW)
        self.controls.guard.new_screen()

    def _play(self, seed: int | None) -> None:
        self.stage.close(then=self._again(seed))

    def _show_scores(self) -> None:
        self.stage.open(Scores(self.stage, self.autosave.table, self.autosave.score))
