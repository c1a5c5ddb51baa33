"""From a mode's name, a link or a coast to the screen that plays it."""

from pathlib import Path

from ..coasts import Campaign, find_code, load_coast, load_either, playable
from ..coasts.campaign import read_campaign
from ..expedition.forces import USUAL_FORCE
from ..ghosts import load_race, place_among
from ..modes import CampaignVoyage, DailySea, Expedition, OneCoast, OpenSea, Voyage
from ..rules.level import Level
from ..settings.table import Values, settings_from
from ..system.files import PolderError, Watch
from .lab.lab import Lab
from .play.chart import Chart
from .play.harbour import Harbour
from .play.play import new_game
from .play.resume import set_out
from .stage import Stage
from .workshop.home import Workshop

MODES = {mode.name: mode for mode in (Expedition(), DailySea(), OpenSea())}
SCREENS = {"lab": Lab, "workshop": Workshop}
# A link's other settings say how.
WHERE = ("mode", "seed", "level", "force", "coast", "ghost", "map", "page", "palette")


class Router:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._watched: tuple[Watch, OneCoast] | None = None
        if stage.host.build.campaign:
            stage.campaign = read_campaign(stage.host.build.campaign)

    def start(
        self, name: str, seed: int | None = None, level: int = 0, wipe: bool = True, force: int = 0
    ) -> None:
        """`name` is a value of the setting `mode`."""
        stage = self._stage
        if name in MODES:
            stage.open(set_out(stage, MODES[name], seed, force), wipe=wipe)
        elif name == "harbour":
            stage.open(Harbour(stage, seed), wipe=wipe)
        elif name in SCREENS:
            stage.open(SCREENS[name](stage), wipe=wipe)
        elif name == Voyage.name:
            self._chart(Voyage(stage.coasts), seed, level, wipe)
        elif stage.campaign and (level or name == CampaignVoyage.name):
            self._chart(CampaignVoyage(stage.campaign), seed, level, wipe)

    def begin(self, values: Values | None = None, wipe: bool = True) -> None:
        """What a link's settings ask for, or else those in force: a race, coast, map or mode."""
        stage = self._stage
        settings = stage.settings if values is None else settings_from(values)
        seed = settings.seed if isinstance(settings.seed, int) else None
        if settings.opens_lab:
            stage.open(Lab(stage, values), wipe=wipe)
            return
        found = load_either(settings.coast) if settings.coast else None
        if isinstance(found, Campaign):
            stage.campaign = found
            stage.scene.enter()
        stage.live.lend({name: v for name, v in (values or {}).items() if name not in WHERE})
        if settings.ghost:
            self._race(settings.ghost, settings.coast, wipe)
        elif isinstance(found, Level):
            path = None if find_code(settings.coast) else Path(settings.coast)
            self.play_coast(found, path, seed, wipe)
        else:
            force = settings.force or (0 if seed is None else USUAL_FORCE)
            self.start(settings.mode, seed, settings.level, wipe, force)
            settings.check()

    def follow(self, values: Values) -> None:
        """Start what a friend has sent."""
        if "palette" in values:
            self._stage.live.choose({"palette": values["palette"]})
        self.begin(values)

    def play_coast(
        self, level: Level, path: Path | None = None, seed: int | None = None, wipe: bool = True
    ) -> None:
        mode = OneCoast(playable(level))
        self._watched = (Watch(path), mode) if path else None
        self._stage.open(new_game(self._stage, mode, seed), wipe=wipe)

    def _chart(self, mode: Voyage, seed: int | None, level: int, wipe: bool) -> None:
        stage = self._stage
        stage.open(Chart(stage, seed, mode), wipe=wipe)
        if level > mode.length:
            raise PolderError(f"level must be at most {mode.length}, the last coast")
        if level:
            stage.open(new_game(stage, mode, seed, level), wipe=wipe)

    def _race(self, choice: str, coast: str, wipe: bool) -> None:
        """On the chart's own coast if none is given, even one that is still locked."""
        stage = self._stage
        ghost, level = load_race(choice, coast)
        if level:
            stage.open(new_game(stage, OneCoast(level, ghost)), wipe=wipe)
        else:
            number = place_among(stage.coasts, ghost)
            stage.open(Chart(stage), wipe=wipe)
            stage.open(new_game(stage, Voyage(stage.coasts, ghost), number=number), wipe=wipe)
        if not stage.settings.show_ghost:
            stage.notices.add("To see this ghost, turn on Show ghost in the options")

    def watch_coast(self) -> None:
        """A coast's file that is saved while it is being played starts again."""
        if not self._watched:
            return
        watch, mode = self._watched
        games = (getattr(scene, "game", None) for scene in self._stage.scenes)
        if any(game and game.mode is mode for game in games) and watch.changed():
            level = load_coast(str(watch.path))
            self._stage.close_all()
            self.play_coast(level, watch.path)
