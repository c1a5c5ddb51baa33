"""The settings in force while the game runs, and the colours they name. Only this changes them."""

import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from ..palette import DEFAULT_PALETTE, better_fit, load_palette, palette_file, to_colours
from ..storage import Save, Store
from ..storage.edit import Edit
from ..storage.own_palette import edit_palette, replace_palette
from ..storage.save import OWN
from ..system.files import PolderError, Watch
from ..system.host import Host
from .invitation import rules_of
from .sources import Sources, only, read_config, read_saved, without
from .table import TABLE, Settings, Values

WAITS = "Easier rules wait for the next game, so that this score is not marked"
STOCK_COLOURS = 0x125C586B  # a checksum of resources.pyxpal as it is released


class LiveSettings:
    """Three layers: the game's rules override an invitation's settings, which override the
    player's.

    A change whose palette cannot be read changes nothing, and is told to `notify`.
    """

    def __init__(
        self, sources: Sources, store: Store, host: Host, notify: Callable[[str], None]
    ) -> None:
        self._store, self._host, self._notify = store, host, notify
        self._options = partial(Save.options_of, build=host.build.key, baked=host.build.baked)
        self._given = sources  # as they would be with no choice made on screen
        self._own = replace(sources, saved=read_saved(self._options(store.save), notify))
        if "palette" in self._own.saved and self._is_being_made(sources.settings()):
            self._own = self._with_games_palette()
        self.guest: Values = {}
        self.rules: Values = {}
        self.settings = self._own.settings()
        self.colours = self._load(self.settings)
        self._config = Watch(sources.config_path) if sources.config_path else None
        self._waiting: Values | None = None  # a saved config whose palette is still to be mended
        self._watches: dict[Path, Watch] = {}
        self._saved_palettes()
        self._dropped = Path()  # the palette file that was last dropped
        self._first_palette: Edit | None = None  # if that file gave the player their own
        self.offered_fit: list[int] | None = None  # the player is yet to be asked
        if self._is_own_file(self.settings):
            self.offer_fit()

    @property
    def standing_seed(self) -> int | None:
        """The seed of every game, if the settings fix one."""
        seed = self.settings.seed
        return seed if isinstance(seed, int) else None

    def was_asked_for(self, name: str) -> bool:
        """Whether a config file, a flag or a link has set this."""
        return name in self._own.config | self._own.flags | self.guest

    def address(self, link: Values) -> Values:
        """The page parameters that bring back this visit, and the invitation with this link."""
        values = self._own.flags | (self.guest | link if link else {})
        return {name: value for name, value in values.items() if not TABLE[name].is_path(value)}

    def hold(self, values: Values) -> None:
        """Apply settings until the game is closed, as flags do, without saving them."""
        self._use(replace(self._own, flags=self._own.flags | values))

    def welcome(self, guest: Values) -> None:
        """Apply an invitation's settings until `end_visit`. They are never saved as options."""
        self._use(self._own, guest, {})

    def begin_game(
        self, rules: Mapping[str, object] | None = None, guest: Mapping[str, object] | None = None
    ) -> None:
        """A new game takes its rules from the settings. A saved one brings its own."""
        visiting = self.guest if guest is None else read_saved(guest, self._notify)
        kept = read_saved(rules or {}, self._notify)
        self._use(self._own, visiting, rules_of(self._own.settings(visiting, kept)))

    def end_visit(self, keep_guest: bool = False) -> None:
        """Drop the game's rules, and the invitation's settings unless more of its games follow."""
        if self.guest or self.rules:
            with self._reporting():
                self._use(self._own, self.guest if keep_guest else {}, {})

    def would_mark(self, values: Values) -> bool:
        """Whether this choice would give the game under way a mark for easier rules."""
        after = self._own.settings(self.guest, self.rules, values)
        return bool(self.rules) and after.easier and not self.settings.easier

    def choose(self, values: Values) -> None:
        """Apply and save a choice made on screen.

        A path is not saved, because the file may be gone by the next start.
        """
        files = {name: value for name, value in values.items() if TABLE[name].is_path(value)}
        kept, own = without(values, files), self._own
        own = replace(
            own,
            saved=own.saved | kept,
            config=without(own.config, values),
            flags=without(own.flags, values) | files,
        )
        with self._reporting():
            self._change(own, values)
            self._store.change(lambda save: self._options(save).update(kept))

    def reset(self) -> None:
        self._store.change(lambda save: self._options(save).clear())
        before, after = vars(self._own.settings()), vars(self._given.settings())
        with self._reporting():
            self._change_unasked(self._given, _changed(before, after))

    def use_palette(self, path: Path) -> None:
        """Use a palette file and watch it for changes.

        It is saved as the player's own if they have none. Raises PolderError.
        """
        colours = load_palette(str(path), self.settings.resources, self._notify)
        self.guest = without(self.guest, ["palette"])
        self._own = replace(self._own, flags=self._own.flags | {"palette": str(path)})
        self.settings, self.colours = self._own.settings(self.guest, self.rules), colours
        if path != self._dropped:
            self._dropped = path
            self._store.refresh()
            has_own = self._store.save.palette
            self._first_palette = None if has_own else edit_palette(self._store, OWN)
        self._save_dropped()
        self._saved_palettes()
        self.offer_fit()

    def offer_fit(self) -> None:
        """For a palette that has just arrived. One that is being edited only gets a warning."""
        self.offered_fit = better_fit(self.colours)

    def use_fit(self, colours: list[int]) -> None:
        """They take the place of the unfitted colours in the save. The file stays as it is."""
        old, new = to_colours(self.colours), to_colours(colours)
        self.choose({"palette": new})
        replace_palette(self._store, old, new)

    def watch_files(self) -> None:
        """Apply the config file and the palette's file, if they have been saved since last time."""
        config_saved = self._config and self._config.changed()
        with self._reporting():
            if self._config and config_saved:
                self._waiting = read_config(self._config.path)
        saved = self._saved_palettes()
        with self._reporting():
            if _games_file(self.settings) in saved and not self._host.build.key:
                self._use(self._with_games_palette())
            if _file(self.settings) in saved:
                self.colours = self._load(self.settings)
                self._save_dropped()
        with self._reporting():
            if self._waiting is not None and (config_saved or saved):
                own = self._with_config(self._waiting)
                self._change_unasked(
                    own, _changed(vars(self._own.settings()), vars(own.settings()))
                )
                self._given, self._waiting = replace(self._given, config=self._waiting), None

    def _save_dropped(self) -> None:
        """The dropped file may be gone by the next start, so its colours are saved."""
        if self._dropped == _file(self.settings):
            colours = to_colours(self.colours)
            self._store.change(lambda save: self._options(save).update(palette=colours))
            if self._first_palette:
                self._first_palette.write(colours)

    def _load(self, settings: Settings) -> list[int]:
        if self._is_own_file(settings):
            return load_palette(settings.palette, settings.resources, self._notify)
        return load_palette(settings.palette, settings.resources)

    def _is_being_made(self, settings: Settings) -> bool:
        """Whether the game has a palette of its own, which its maker must see as it will export."""
        if self._host.build.key or self._given.baked or not self._host.files_change:  # published
            return False
        if settings.resources:
            return _games_file(settings).exists()
        return zlib.crc32(to_colours(load_palette(DEFAULT_PALETTE)).encode()) != STOCK_COLOURS

    def _with_games_palette(self) -> Sources:
        """Without a palette that was saved, chosen on screen or dropped."""
        own, palette = self._own, ["palette"]
        flags = without(own.flags, palette) | only(self._given.flags, palette)
        return replace(own, saved=without(own.saved, palette), flags=flags)

    def _is_own_file(self, settings: Settings) -> bool:
        """An export's palette is its author's, who was warned on exporting."""
        is_baked = settings.palette == DEFAULT_PALETTE and self._host.build.key
        return bool(_file(settings)) and not is_baked

    def _saved_palettes(self) -> set[Path]:
        """The palette files that have changed: the game's, the one in use, or a saved config's."""
        waited = self._with_config(self._waiting).settings() if self._waiting else self.settings
        paths = {path for path in map(_file, (self.settings, waited)) if path}
        paths.add(_games_file(self.settings))
        self._watches = {path: self._watches.get(path) or Watch(path) for path in paths}
        return {path for path, watch in self._watches.items() if watch.changed()}

    def _with_config(self, config: Values) -> Sources:
        """What has just been edited in the file overrides what was chosen on screen."""
        own, edited = self._own, _changed(self._given.config, config)
        flags = without(own.flags, edited) | only(self._given.flags, edited)
        return replace(own, config=only(config, own.config | edited), flags=flags)

    def _change_unasked(self, own: Sources, values: Values) -> None:
        """Apply a change that the player has not confirmed.

        If it would mark the score as easier, the game under way keeps its rules.
        """
        if self.would_mark(values):
            self._change(own, without(values, self.rules))
            self._notify(WAITS)
        else:
            self._change(own, values)

    def _change(self, own: Sources, values: Values) -> None:
        """Apply a change to the game under way too, except for the number of players."""
        guest = without(self.guest, values)
        changed = own.settings(guest, self.rules, without(values, ["players"]))
        self._use(own, guest, rules_of(changed) if self.rules else {})

    def _use(self, own: Sources, guest: Values | None = None, rules: Values | None = None) -> None:
        guest = self.guest if guest is None else guest
        rules = self.rules if rules is None else rules
        settings = own.settings(guest, rules)
        if settings.palette != self.settings.palette:
            self.colours = self._load(settings)
        self._own, self.guest, self.rules, self.settings = own, guest, rules, settings

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except PolderError as error:
            self._notify(str(error))


def _changed(before: Values, after: Values) -> Values:
    return {name: value for name, value in after.items() if before.get(name) != value}


def _games_file(settings: Settings) -> Path:
    """It is watched even while it is missing, since an editor may delete it and write it again."""
    return settings.files.main.with_suffix(".pyxpal")


def _file(settings: Settings) -> Path | None:
    return palette_file(settings.palette, settings.resources)
