"""From a mode's name, a link or a coast to the screen that plays it."""

import re
from pathlib import Path

from ..coasts import find_code, load_coast, looks_like_coast, playable, read_coast
from ..expedition.forces import USUAL_FORCE
from ..ghosts import as_query, has_ghost, load_race, place_among
from ..modes import DailySea, Expedition, OneCoast, OpenSea, Voyage
from ..rules.level import Level
from ..settings.sources import read_shared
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
_WITH_SETTINGS = re.compile("(seed|force|players|lives|target)[= ]")


class Router:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._watched: tuple[Watch, OneCoast] | None = None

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
            stage.open(Chart(stage, seed), wipe=wipe)
            if level > len(stage.coasts):
                raise PolderError(f"level must be at most {len(stage.coasts)}, the last coast")
            if level:
                stage.open(new_game(stage, Voyage(stage.coasts), seed, level), wipe=wipe)

    def begin(self, values: Values | None = None, wipe: bool = True) -> None:
        """What a link's settings ask for, or else those in force: a race, coast, map or mode."""
        stage = self._stage
        settings = stage.settings if values is None else settings_from(values)
        seed = settings.seed if isinstance(settings.seed, int) else None
        if settings.opens_lab:
            stage.open(Lab(stage, values), wipe=wipe)
            return
        stage.live.lend({name: v for name, v in (values or {}).items() if name not in WHERE})
        if settings.ghost:
            self._race(settings.ghost, settings.coast, wipe)
        elif coast := settings.coast:
            path = None if find_code(coast) else Path(coast)
            self.play_coast(load_coast(coast), path, seed, wipe)
        else:
            force = settings.force or (0 if seed is None else USUAL_FORCE)
            self.start(settings.mode, seed, settings.level, wipe, force)
            settings.check()

    def follow(self, words: str) -> None:
        """Start what a friend has sent."""
        if has_ghost(words):
            words = as_query(words)
        elif looks_like_coast(words) or (find_code(words) and not _WITH_SETTINGS.search(words)):
            self.play_coast(read_coast(words))
            return
        values = read_shared(words)
        if "palette" in values:
            self._stage.live.choose({"palette": values["palette"]})
        self.begin({"mode": Expedition.name, **values} if {"seed", "force"} & {*values} else values)

    def play_coast(
        self, level: Level, path: Path | None = None, seed: int | None = None, wipe: bool = True
    ) -> None:
        mode = OneCoast(playable(level))
        self._watched = (Watch(path), mode) if path else None
        self._stage.open(new_game(self._stage, mode, seed), wipe=wipe)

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
