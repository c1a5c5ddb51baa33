"""The `polder` command."""

import argparse
import json
import sys
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NoReturn, get_args

from . import __version__
from .config import Sources, read_config, read_saved, to_toml, with_paths_from
from .export import export
from .files import PolderError, read_map
from .fill import Claim, Overflow, Stack, format_map
from .launch import launch_desktop
from .palette import load_palette, to_pyxpal
from .settings import TABLE, Values, settings_from
from .storage import FileShelf, Store, data_folder

OTHER_FLAGS = ("config", "out", "json", "overflow", "version", "help")
FILL_SETTINGS = ("algorithm", "flood", "stack_bytes", "paint")
FILL_DEFAULTS: Values = {"algorithm": "regions"}


def main(argv: Sequence[str] | None = None) -> int:
    try:
        args = _parse(sys.argv[1:] if argv is None else argv)
        args.run(args)
    except PolderError as error:
        _complain(str(error))
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        sys.stdout = None  # or Python would try the pipe again as it exits
    return 0


def _play(args: argparse.Namespace) -> None:
    launch_desktop(_sources(args))


def _export(args: argparse.Namespace) -> None:
    for path in export(_sources(args).settings(), args.out):
        print(f"wrote {path} ({path.stat().st_size / 1000:.0f} KB)")


def _settings(args: argparse.Namespace) -> None:
    sources = _sources(args)
    saved = Store(FileShelf(data_folder()), _complain).save.options
    sources.saved = read_saved(saved, _complain)
    settings = sources.settings()
    load_palette(settings.palette, settings.resources)
    print(to_toml(settings))


def _palette(args: argparse.Namespace) -> None:
    print(to_pyxpal(load_palette(str(TABLE["palette"].read("palette", args.palette)))), end="")


def _fill(args: argparse.Namespace) -> None:
    sources = _sources(args)
    settings = settings_from(FILL_DEFAULTS, sources.config, sources.flags)
    grid, stack = read_map(args.map), Stack(settings.stack_bytes)
    claim = Claim(
        grid,
        stack,
        algorithm=settings.algorithm,
        flood=settings.flood,
        paint=settings.paint,
        overflow=args.overflow,
    )
    claim.finish()
    report = {
        "map": format_map(grid),
        "claimed": claim.claimed,
        "peak_stack_bytes": stack.peak,
        "overflows": stack.overflows,
        "steps": claim.steps,
    }
    print(json.dumps(report) if args.json else "\n".join(format_map(grid)))


def _flags(args: argparse.Namespace) -> Values:
    given = {name: TABLE[name].read(name, raw) for name, raw in vars(args).items() if name in TABLE}
    return with_paths_from(Path.cwd(), given)


def _sources(args: argparse.Namespace) -> Sources:
    path = args.config.absolute() if "config" in args else None
    return Sources(config=read_config(path) if path else {}, flags=_flags(args), config_path=path)


def _complain(message: str) -> None:
    print(f"polder: {message}", file=sys.stderr)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise PolderError(f"{message}; see {self.prog} --help")


def _parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(
        prog="polder",
        description="Lay dikes into the sea, and watch a flood fill drain them. "
        "With no command, plays in a window.",
        allow_abbrev=False,  # an abbreviation would stop working when a setting is added
    )
    parser.add_argument("--version", action="version", version=f"polder {__version__}")
    parser.set_defaults(run=_play)
    _add_settings(parser, TABLE)
    commands = parser.add_subparsers(title="commands", metavar="[COMMAND]")

    def command(name: str, run: object, about: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=about, description=about, allow_abbrev=False)
        added.set_defaults(run=run)
        return added

    fill = command("fill", _fill, "Run the game's fill on a text map, and print the result")
    fill.add_argument("map", type=Path, metavar="MAP", help="# is wall, . is open, K is a keeper")
    _add_settings(fill, FILL_SETTINGS, FILL_DEFAULTS)
    fill.add_argument(
        "--overflow",
        type=str.lower,
        choices=get_args(Overflow),
        default="recover",
        help="What painting does with a seed that does not fit (default: recover)",
    )
    fill.add_argument("--json", action="store_true", help="Print the map and counts as JSON")
    web = command("export", _export, "Write a web page, with these settings as its defaults")
    web.add_argument("--out", type=Path, default="dist", metavar="DIR", help="(default: dist)")
    _add_settings(web, TABLE)
    _add_settings(command("settings", _settings, "Print the settings in force as TOML"), TABLE)
    palette = command("palette", _palette, "Print a palette's 16 fitted colours")
    palette.add_argument("palette", metavar="NAME|FILE", help=TABLE["palette"].allowed)

    return parser.parse_args([_respell(word) for word in argv])


def _add_settings(
    parser: argparse.ArgumentParser, names: Iterable[str], defaults: Values | None = None
) -> None:
    parser.add_argument(
        "--config",
        type=Path,
        default=argparse.SUPPRESS,
        metavar="FILE",
        help="A TOML settings file",
    )
    for name in names:
        setting = TABLE[name]
        default = str((defaults or {}).get(name, setting.default)).lower() or "none"
        about = setting.help if setting.is_switch else f"{setting.help}: {setting.allowed}"
        form: dict[str, Any] = {"metavar": "FILE" if setting.file else "N"}
        if setting.is_switch:
            form = {"action": argparse.BooleanOptionalAction}
        elif setting.words and not setting.numbers:
            form = {"metavar": "NAME|FILE" if setting.file else "|".join(setting.words)}
        parser.add_argument(
            _flag(name), default=argparse.SUPPRESS, help=f"{about} (default: {default})", **form
        )


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _respell(word: str) -> str:
    """Forgive a flag's case and underscores. argparse would blame a misspelt one's value."""
    if not word.startswith("--") or word == "--":
        return word
    name, equals, value = word.partition("=")
    flag, known = _flag(name[2:].lower()), [_flag(name) for name in (*TABLE, *OTHER_FLAGS)]
    if flag.replace("--no-", "--", 1) not in known:
        near = get_close_matches(flag, known, 1)
        advice = f"did you mean {near[0]}?" if near else "see polder --help"
        raise PolderError(f"unknown flag {name}; {advice}")
    return flag + equals + value
