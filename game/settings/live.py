"""The settings in force while the game runs, and the colours they name. Only this changes them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import fields, replace
from functools import partial
from pathlib import Path

from ..palette import load_palette, palette_file, to_colours
from ..rules.tuning import Pump
from ..storage import Save, Store
from ..system.files import PolderError, Watch
from ..system.host import Build
from .sources import Sources, read_config, read_saved
from .table import TABLE, Settings, Values

LAB_SETTINGS = {part.name for part in fields(Pump)}


class LiveSettings:
    """A change whose palette cannot be read changes nothing, and is told to `notify`."""

    def __init__(
        self, sources: Sources, store: Store, build: Build, notify: Callable[[str], None]
    ) -> None:
        self._store, self._notify = store, notify
        self._options = partial(Save.options_of, build=build.key, baked=build.baked)
        self._sources = replace(sources, saved=read_saved(self._options(store.save), notify))
        self._lab_flags: Values = {}
        asked = self._sources.settings()
        self._page = asked.page
        if asked.opens_lab:  # the pump in a Lab's link is for the Lab, and not for play
            flags = dict(sources.flags)
            self._lab_flags = {name: flags.pop(name) for name in LAB_SETTINGS & flags.keys()}
            self._sources = replace(self._sources, flags=flags)
        self.settings = self._sources.settings()
        self.colours = self._load(self.settings)
        self._config = Watch(sources.config_path) if sources.config_path else None
        self._waiting: Values | None = None  # a saved config whose palette is still to be mended
        self._watches: dict[Path, Watch] = {}
        self._saved_palettes()

    @property
    def standing_seed(self) -> int | None:
        """The seed of every game. One that came in a link was only for the game that it began."""
        seed = self.settings.seed
        return seed if isinstance(seed, int) and not self._came_in_link("seed") else None

    @property
    def standing_force(self) -> int:
        """The force of every Expedition, or 0. A link's is like its seed."""
        return 0 if self._came_in_link("force") else self.settings.force

    def lend(self, values: Values) -> None:
        """A pasted link's settings, in place of the last one's. They are never saved."""
        if values != self._sources.link:
            self._use(replace(self._sources, link=values))

    def for_lab(self, link: Values) -> Settings:
        """Those of a Lab that is opening. A page of the course is opened only the first time."""
        sources, page, self._page = self._sources, self._page, 0
        flags = sources.flags | self._lab_flags
        # The usual algorithm is Open Sea's, so the Lab has it only if it is asked for in this run.
        given = "algorithm" in sources.config | flags | sources.chosen
        usual: Values = {"page": page} | ({} if given else {"algorithm": Pump.algorithm})
        return replace(sources, flags=flags, link=usual | link).settings()

    def choose(self, values: Values) -> None:
        """From the options screen. A file may be gone by the next start, so it is not saved."""
        with self._reporting():
            sources = self._sources
            link = {name: value for name, value in sources.link.items() if name not in values}
            self._use(replace(sources, chosen=sources.chosen | values, link=link))
            kept = {name: value for name, value in values.items() if not TABLE[name].is_path(value)}
            self._store.change(lambda save: self._options(save).update(kept))

    def reset(self) -> None:
        self._store.change(lambda save: self._options(save).clear())
        with self._reporting():
            self._use(replace(self._sources, saved={}, chosen={}, link={}))

    def use_palette(self, path: Path) -> None:
        """The file is watched, and is the player's own if they have none. Raises PolderError."""
        chosen = self._sources.chosen | {"palette": str(path)}
        self._use(replace(self._sources, chosen=chosen), reread=True)
        self._keep_colours()

    def watch_files(self) -> None:
        """Apply the config file and the palette's file, if they have been saved since last time."""
        config_saved = self._config and self._config.changed()
        with self._reporting():
            if self._config and config_saved:
                self._waiting = read_config(self._config.path)
        saved = self._saved_palettes()
        with self._reporting():
            if _file(self.settings) in saved:
                self.colours = self._load(self.settings)
        with self._reporting():
            if self._waiting is not None and (config_saved or saved):
                self._use(self._with_config(self._waiting))
                self._waiting = None

    def _came_in_link(self, name: str) -> bool:
        flags = self._sources.flags
        starts = flags.get("mode", "title") != "title" or bool(flags.get("coast"))
        return starts and {name, "seed"} <= flags.keys()

    def _keep_colours(self) -> None:
        own = to_colours(self.colours)

        def keep(save: Save) -> None:
            self._options(save)["palette"] = own
            save.palette = save.palette or own

        self._store.change(keep)

    def _load(self, settings: Settings) -> list[int]:
        return load_palette(settings.palette, settings.resources, self._notify)

    def _saved_palettes(self) -> set[Path]:
        """Of the palette in force and the one that is waited for, the files that have changed."""
        waited = self._with_config(self._waiting).settings() if self._waiting else self.settings
        paths = {path for path in map(_file, (self.settings, waited)) if path}
        self._watches = {path: self._watches.get(path) or Watch(path) for path in paths}
        return {path for path, watch in self._watches.items() if watch.changed()}

    def _with_config(self, config: Values) -> Sources:
        """What has just been edited in the file overrides what was chosen on screen."""
        sources = self._sources
        edited = {name for name, value in config.items() if sources.config.get(name) != value}
        chosen = {name: value for name, value in sources.chosen.items() if name not in edited}
        return replace(sources, config=config, chosen=chosen)

    def _use(self, sources: Sources, reread: bool = False) -> None:
        settings = sources.settings()
        if reread or settings.palette != self.settings.palette:
            self.colours = self._load(settings)
        self._sources, self.settings = sources, settings

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except PolderError as error:
            self._notify(str(error))


def _file(settings: Settings) -> Path | None:
    return palette_file(settings.palette, settings.resources)
