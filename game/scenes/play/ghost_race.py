"""One coast as a race: against a friend's ghost or the player's best, and to leave a new one."""

from ...ghosts import Ghost, coast_print, link_to, read_ghost, to_ghost_code
from ...modes import Playthrough
from ...modes.versions import SCORING
from ...palette.roles import FOAM, GOLD
from ...rules.world import State
from ...storage.ghosts import MOST_SHARED, best_code, keep_ghost
from ...ui import layout
from ...ui.focus import Target
from ...ui.layout import Part
from ...view.cast.ghost_view import draw_ghost
from ...view.readouts.labels import Labels
from ..stage import Stage

SHARE = "Share ghost"


class GhostRace:
    """In a mode without ghosts it does nothing."""

    def __init__(self, stage: Stage, game: Playthrough) -> None:
        self._stage, self._world, self._players = stage, game.world, game.players
        coast = game.world.coast
        self._tracker = game.tracker
        if self._tracker and not game.world.won_at:  # after a win, the best may be this very game
            game.rival = best_code(stage.store.save, coast, game.players)
        self._best = read_ghost(game.rival)
        friend = game.mode.friend
        self._friend = friend if friend and friend.coast == coast_print(coast) else None
        self.rival = self._friend or self._best
        self._mark = "*" if self.rival and self.rival.easier else ""
        self.code = ""  # of this game, once it is won
        self._is_best = False
        self._in_campaign = bool(game.mode.table(game.players).campaign)

    def keep_win(self, easier: bool) -> None:
        """Make and save this game's ghost, once. The frame of the win itself is too busy."""
        stage, world = self._stage, self._world
        if self.code or not self._tracker or world.state is not State.WON:
            return
        ghost = self._tracker.ghost(easier)
        self.code = to_ghost_code(ghost)
        charted = self._in_campaign or ghost.coast in map(coast_print, stage.coasts)
        for name in keep_ghost(stage.store, self.code, self._players, world.coast.name, charted):
            stage.notices.add(
                f"Only {MOST_SHARED} shared coasts keep a ghost. The oldest has gone: {name}"
            )
        kept = best_code(stage.store.save, world.coast, self._players)
        self._is_best = kept == self.code and (not self._best or ghost.merit > self._best.merit)

    def draw(self, labels: Labels) -> None:
        if self.rival and self._stage.settings.show_ghost:
            whose = "Friend's" if self._friend else "Your"
            words = f"{whose} ghost: {self._its_points(self.rival)}{self._mark}"
            other = _other_rules(self.rival)
            words = f"Ghost from {other}" if other else words
            draw_ghost(self.rival, self._world, labels, words, comparable=not other)

    def result(self) -> list[Part]:
        """Once it is won."""
        if not (self.code and self._stage.settings.show_ghost):
            return []
        best = layout.centred("Your best here, kept as a ghost", GOLD)
        return [*self.verdict(layout.WIDEST), *([best] if self._is_best else [])]

    def verdict(self, room: int) -> list[Part]:
        """Who won the race. A ghost has won its coast, so it beats any game that has not.

        One that was scored under other rules neither wins nor loses.
        """
        world, rival = self._world, self.rival
        if not (rival and self._stage.settings.show_ghost):
            return []
        theirs, whose = self._its_points(rival), "your friend" if self._friend else "your ghost"
        if other := _other_rules(rival):
            words = f"{whose.capitalize()}: {theirs}{self._mark}, under {other}"
            return [layout.centred(words, FOAM, room)]
        lead = world.scoring.points - theirs
        verdict = f"You beat {whose} by {lead}" if lead > 0 else f"A tie with {whose}"
        if lead < 0:
            verdict = f"{whose.capitalize()} wins by {-lead}"
        if not world.won_at:
            verdict = f"{whose.capitalize()} wins with {theirs}"
        colour = GOLD if world.won_at and lead > 0 else FOAM
        return [layout.centred(verdict + self._mark, colour, room)]

    def items(self) -> list[Target]:
        """The button that shares this game's ghost, once it has one."""
        about = "A link, for a friend to race this game"
        return [Target("share-ghost", SHARE, self._share, help=about)] if self.code else []

    def _share(self) -> None:
        self._stage.scene.share(link_to(self.code, self._world.coast))

    def link(self) -> dict[str, str]:
        """Of a race with a friend: this game's ghost if it won the coast, or else the friend's."""
        if not self._friend:
            return {}
        return link_to(self.code or to_ghost_code(self._friend), self._world.coast)

    def _its_points(self, rival: Ghost) -> int:
        return rival.mark_at(rival.ticks, 100 * self._world.scoring.factor).points


def _other_rules(ghost: Ghost) -> str:
    """Empty if its points can be compared with the player's."""
    if ghost.rules == SCORING:
        return ""
    return "earlier rules" if ghost.rules < SCORING else "later rules"
