"""Where settings come from: TOML files, page parameters and saved options, and which one wins."""

import json
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import parse_qsl

from ..system.files import PolderError, blaming, parse_toml, read_text, unfenced, user_path
from .kinds import FileKind, expect
from .table import TABLE, Settings, Values, read_in_link, read_setting, setting_name, settings_from

# What hosts and link shorteners add to an address, and Pyxel's Web Launcher's own parameters.
_NOT_OURS = re.compile(r"utm_\w+|fbclid|gclid|ref|v|play|run|gamepad|packages")
_NOT_ASCII = re.compile("[^ -~]")
_BEFORE_VALUE = re.compile(r"^[\w= \t\xa0-]+", re.MULTILINE)
_SURROGATES = range(0xD800, 0xE000)
_BACKSLASHES = "in \"double quotes\" a backslash starts an escape; put a path in 'single quotes'"


@dataclass
class Sources:
    """The layers of settings. Each field overrides those before it."""

    baked: Values = field(default_factory=dict)  # by an export
    saved: Values = field(default_factory=dict)
    config: Values = field(default_factory=dict)
    flags: Values = field(default_factory=dict)  # or page parameters
    config_path: Path | None = None

    def settings(self, *above: Values) -> Settings:
        return settings_from(self.baked, self.saved, self.config, self.flags, *above)


def only(values: Values, names: Collection[str]) -> Values:
    return {name: value for name, value in values.items() if name in names}


def without(values: Values, names: Collection[str]) -> Values:
    return {name: value for name, value in values.items() if name not in names}


def read_config(path: Path) -> Values:
    """Paths in the file are taken from its own folder."""
    expect(FileKind.CONFIG, str(path))
    text = read_text(path)
    with blaming(path, PolderError):
        return with_paths_from(path.parent, _read_toml(_as_meant(text)))


def with_paths_from(folder: Path, values: Values) -> Values:
    """Make paths absolute, since Pyxel changes the working folder when it starts.

    Raises PolderError if a file is of the wrong kind.
    """
    paths: Values = {
        name: str((folder / user_path(str(value))).absolute())
        for name, value in values.items()
        if TABLE[name].is_path(value)
    }
    return values | {
        name: expect(FileKind[name.upper()], str(path)) for name, path in paths.items()
    }


def read_query(query: str) -> tuple[Values, list[str]]:
    """The good page parameters, and a message for each bad one."""
    pairs = [
        (key, raw)
        for key, raw in parse_qsl(query.removeprefix("?"), keep_blank_values=True)
        if not _NOT_OURS.fullmatch(key)
    ]
    problems: list[str] = []
    return _read_leniently(pairs, "Page parameter", problems.append), problems


def read_saved(options: Mapping[str, object], notify: Callable[[str], None]) -> Values:
    """The good saved options. Each bad one is told to `notify`."""
    return _read_leniently(options.items(), "Saved option", notify)


def _read_leniently(
    pairs: Iterable[tuple[str, object]], what: str, tell: Callable[[str], None]
) -> Values:
    """For sources that must never stop the game, and that cannot name a file."""
    values: Values = {}
    for key, raw in pairs:
        try:
            name = setting_name(key)
            values[name] = read_in_link(name, raw)
        except PolderError as error:
            tell(f"{what} ignored: {error}")
    return values


def to_toml(settings: Settings) -> str:
    """The settings as a TOML file, in ASCII so that any console can print it."""
    lines = ["# Polder's settings. Use them with: polder --config THIS_FILE"]
    for name, setting in TABLE.items():
        value = _NOT_ASCII.sub(_escape, json.dumps(getattr(settings, name), ensure_ascii=False))
        lines += ["", f"# {setting.help}.", f"# Allowed: {setting.allowed}.", f"{name} = {value}"]
    return "\n".join(lines)


def _escape(match: re.Match[str]) -> str:
    if ord(match[0]) in _SURROGATES:
        raise PolderError("a path's name is not valid Unicode, so TOML cannot hold it")
    return f"\\U{ord(match[0]):08x}"


def _as_meant(text: str) -> str:
    """Without what copying from a page adds: a fence, and no-break spaces before a value."""
    return _BEFORE_VALUE.sub(lambda found: found[0].replace("\xa0", " "), unfenced(text))


def _read_toml(text: str) -> Values:
    try:
        document = parse_toml(text)
    except (ValueError, RecursionError) as error:
        raise PolderError(f"not valid TOML: {error}{_advice(text, str(error))}") from error
    values: Values = {}
    for key, raw in document.items():
        if isinstance(raw, dict):
            raise PolderError(f"{key[:40]!r} is a table; keys are flat, as in stack_bytes = 16")
        if setting_name(key) in values:
            raise PolderError(f"{setting_name(key)} is set twice")
        if isinstance(raw, str) and re.search("[\b\t\n\f\r]", raw.strip(" \t")):
            raise PolderError(f"{setting_name(key)}: {_BACKSLASHES}")
        if isinstance(raw, str) and "\N{REPLACEMENT CHARACTER}" in raw:
            raise PolderError(f"{setting_name(key)} has an unreadable letter; save it as UTF-8")
        values |= read_setting(key, raw)
    return values


def _advice(text: str, complaint: str) -> str:
    """Name the setting on the line that the TOML reader stumbled over."""
    place = re.search(r"line (\d+)", complaint)
    line = text.split("\n")[int(place[1]) - 1 if place else -1]
    if re.search(r'=\s*"[^"]*\\', line[:1000]):
        return f"; {_BACKSLASHES}"
    with suppress(PolderError):
        name = setting_name(re.split("[=:]", line)[0])
        allowed = TABLE[name].allowed
        return f"; write {name} = VALUE once, with words in 'quotes'; it must be {allowed}"
    return ""
