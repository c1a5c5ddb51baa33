"""From a mode's name, a link or a coast to the screen that plays it."""

from collections.abc import Callable
from pathlib import Path

from ..coasts import Campaign, find_code, load_coast, load_either, playable
from ..expedition.forces import USUAL_FORCE
from ..ghosts import load_race, place_among
from ..modes import CampaignVoyage, DailySea, Expedition, OneCoast, Voyage
from ..modes.restoring import GENERATED
from ..rules.sea.coast import Coast
from ..settings.invitation import Invitation, from_link
from ..settings.sources import without
from ..settings.table import TABLE, Settings, Values
from ..system.files import PolderError, Watch
from .menus.campaign_title import CampaignTitle, campaign_chart
from .play.chart import Chart
from .play.game_over import GameOver
from .play.harbour import Harbour
from .play.play import Play
from .play.resume import offer_first, set_out
from .stage import Scene, Stage


class Router:
    """`lab` makes the Lab, with a map's code and a page of the course. `workshop` makes that."""

    def __init__(
        self,
        stage: Stage,
        lab: Callable[[Stage, str, int], Scene],
        workshop: Callable[[Stage], Scene],
    ) -> None:
        self._stage, self._lab, self._workshop = stage, lab, workshop
        self._watched: tuple[Watch, OneCoast] | None = None
        self._own_coasts = (
            Watch(Path(stage.settings.coast))
            if TABLE["coast"].is_path(stage.settings.coast)
            else None
        )

    def start(self, name: str, seed: int | None = None, level: int = 0, force: int = 0) -> None:
        """`name` is a value of the setting `mode`."""
        stage = self._stage
        if name in GENERATED:
            stage.open(set_out(stage, GENERATED[name], seed, force))
        elif name == "harbour":
            stage.open(Harbour(stage, seed))
        elif name == "lab":
            stage.open(self._lab(stage, stage.settings.map, 0))
        elif name == "workshop":
            stage.open(self._workshop(stage))
        elif name == Voyage.name:
            self._chart(Chart(stage, seed), Voyage(stage.coasts), seed, level)

    def follow(self, values: Values) -> None:
        """Take up a link that has been pasted or dropped."""
        invitation, held = from_link(values, self._stage.notices.add)
        if invitation:
            self.accept(invitation)
        else:
            self._stage.live.hold(held)
            self._stage.notices.add("The link's settings hold until you leave the game")

    def accept(self, invitation: Invitation) -> None:
        """Open the race, coast, map or mode that it names, with its settings."""
        stage, where = self._stage, invitation.where
        stage.live.welcome(invitation.guest)
        try:
            self._open(where)
        finally:
            if len(stage.scenes) == 1:
                stage.live.end_visit()
            else:
                self._hold_link(invitation.link)

    def _hold_link(self, link: Values) -> None:
        """A campaign's title holds it too, since the save holds only a game of the campaign."""
        stage = self._stage
        if isinstance(stage.scenes[1], CampaignTitle):
            stage.scenes[1].link = without(link, ["level"])
        stage.scene.link = stage.scene.link or link
        stage.show_address()

    def _open(self, where: Settings) -> None:
        stage = self._stage
        seed = where.seed if isinstance(where.seed, int) else None
        own = stage.own_campaign()
        coast = "" if own and where.coast == stage.settings.coast else where.coast
        found = load_either(coast) if coast else None
        if where.opens_lab:
            stage.open(self._lab(stage, where.map, where.page))
        elif where.ghost:
            self._race(where.ghost, where.coast)
        elif own and where.level and where.mode == "title" and not found:
            self._chart(campaign_chart(stage, own, seed), CampaignVoyage(own), seed, where.level)
        elif isinstance(found, Campaign):
            stage.open(CampaignTitle(stage, found, seed))
            if where.level:
                chart = campaign_chart(stage, found, seed)
                self._chart(chart, CampaignVoyage(found), seed, where.level)
        elif isinstance(found, Coast):
            path = None if find_code(where.coast) else Path(where.coast)
            self.play_coast(found, path, seed)
            if where.level > 1:
                stage.notices.add(f"There is no level {where.level}: this is a single coast")
        elif where.level and where.mode == "title":
            self.start(Voyage.name, seed, where.level)
        else:
            force = where.force or (0 if seed is None else USUAL_FORCE)
            todays = (Expedition.name, DailySea().fixed_seed(), USUAL_FORCE)
            name = DailySea.name if (where.mode, seed, force) == todays else where.mode
            self.start(name, seed, where.level, force)

    def play_coast(self, coast: Coast, path: Path | None = None, seed: int | None = None) -> None:
        mode = OneCoast(playable(coast))
        self._watched = (Watch(path), mode) if path else None
        self._stage.open(offer_first(self._stage, mode, seed))

    def _chart(self, chart: Chart, mode: Voyage, seed: int | None, level: int) -> None:
        stage = self._stage
        stage.open(chart)
        if level > mode.length:
            raise PolderError(f"level must be at most {mode.length}, the last coast")
        if level:
            stage.open(offer_first(stage, mode, seed, level))

    def _race(self, choice: str, coast: str) -> None:
        """On the chart's own coast if none is given, even one that is still locked."""
        stage = self._stage
        ghost, own_coast = load_race(choice, coast)
        if own_coast:
            stage.open(offer_first(stage, OneCoast(own_coast, ghost)))
        else:
            number = place_among(stage.coasts, ghost)
            stage.open(Chart(stage))
            stage.open(offer_first(stage, Voyage(stage.coasts, ghost), number=number))
        if not stage.settings.show_ghost:
            stage.notices.add("To see this ghost, turn on Show ghost in the options")

    def watch_coast(self) -> None:
        """A coast's file that is saved while it is being played starts again."""
        if self._own_coasts and self._own_coasts.changed() and (own := self._stage.own_campaign()):
            self._follow_edits(own)
        if not self._watched:
            return
        watch, mode = self._watched
        games = (s.game for s in self._stage.scenes if isinstance(s, Play | GameOver))
        if any(game.mode is mode for game in games) and watch.changed():
            coast = load_coast(str(watch.path))
            self._close_all()
            self.play_coast(coast, watch.path)

    def _follow_edits(self, own: Campaign) -> None:
        """The chart of the maker's own game is opened again, and so is any coast being played."""
        scenes = self._stage.scenes
        games = [scene.game for scene in scenes if isinstance(scene, Play | GameOver)]
        modes = [game.mode for game in games] + [s.mode for s in scenes if isinstance(s, Chart)]
        shown = next((mode.campaign for mode in modes if isinstance(mode, CampaignVoyage)), own)
        if shown.key == own.key and shown.coasts != own.coasts:
            level = min(games[0].number, len(own.coasts)) if games else 0
            self._close_all()
            self._chart(campaign_chart(self._stage, own), CampaignVoyage(own), None, level)

    def _close_all(self) -> None:
        """Any game is ended, and an invitation's settings stay."""
        stage, guest = self._stage, self._stage.live.guest
        for scene in stage.scenes:
            if isinstance(scene, Play):
                scene.autosave.save(final=True)
        stage.close_all()
        stage.live.welcome(guest)
