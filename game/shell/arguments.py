"""The command line: one argparse parser for play, and one for each command."""

import argparse
import os
import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from itertools import zip_longest
from pathlib import Path
from typing import Any, NoReturn

from .. import __version__
from ..expedition import SEAS
from ..settings.hertz import UNITS
from ..settings.kinds import FileKind, examine
from ..settings.shared import NOTHING, read_shared
from ..settings.table import TABLE, Values
from ..system.files import TRUTHS, PolderError, user_path
from .folder import config_of

COMMANDS = {
    "new": "Make a folder with a config, the palette, the art, the music and one coast",
    "edit": "Open Pyxel's editor on that folder's art and music",
    "export": "Write a web page, with these settings as its defaults",
    "fill": "Run the game's fill on a text map, and print the result",
    "settings": "Print the settings in force as TOML",
    "palette": "Print a palette's 16 fitted colours",
    "coast": "Check a coast, and print it as text or as a share code",
    "save": "Print a copy of your save, or merge a copy into it",
}
ABOUT_PLAY = """\
Lay dikes into the sea, and watch a flood fill drain them.
With no command, plays in a window.
A friend's link or code, in quotes, stands for its settings.
A file or folder is opened as what it holds: your game, a coast, a palette...
A switch is on when given alone, and off with no- before its name.

commands:
""" + "\n".join(f"  {name:10}{about}" for name, about in COMMANDS.items())
TAKE_LINKS = (None, "export", "settings")  # None is play
FILL_SETTINGS = ("algorithm", "flood", "stack_bytes", "paint", "overflow")
_FLAG = re.compile(r"^--([\w-]+)(?==|$)")


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """A flag that was not given is left out, so that it does not override a config file."""
    words = _forgiven(argv)
    command = _find_command(words)
    parser = _parser_for(command)
    left_over = parser.parse_known_intermixed_args(words)[1]
    for word in left_over:
        if word.startswith("-") and " " not in word.partition("=")[0]:
            _refuse_flag(word.partition("=")[0], command, words)
    # Play opens a link as a friend's game. A file, a coast, or a command's link becomes flags.
    link: Values = {}
    for word in left_over:
        values, place = _read_left_over(word, command, words), words.index(word)
        names_a_file = word in values.values() and _is_file(word)
        if command or names_a_file or [*values] in (["coast"], ["config"]):
            words[place : place + 1] = [f"{_flag(name)}={raw}" for name, raw in values.items()]
        else:
            link |= values
    args = parser.parse_known_intermixed_args(words)[0]
    args.command, args.link, args.coasts = command, link, vars(args).get("coasts", [])
    return args


# The parsers


class _Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, **options: Any) -> None:
        self.flags: list[str] = []
        # An abbreviation would stop working when a setting is added.
        super().__init__(prog, allow_abbrev=False, **options)

    def add_argument(self, *names: str, **options: Any) -> argparse.Action:
        action = super().add_argument(*names, **options)
        self.flags += action.option_strings
        return action

    def error(self, message: str) -> NoReturn:
        raise PolderError(f"{message}; see {self.prog} --help")


def _find_command(words: Sequence[str]) -> str | None:
    """Settings may come before the command, so it is the first word that they leave over."""
    parser = _Parser("polder", add_help=False)
    _add_settings(parser, TABLE)
    rest = parser.parse_known_args(words)[1]
    return rest[0] if rest and rest[0] in COMMANDS else None


def _parser_for(command: str | None) -> _Parser:
    if command:
        parser = _Parser(f"polder {command}", description=COMMANDS[command])
        parser.add_argument("command", help=argparse.SUPPRESS)
    else:
        parser = _Parser(
            "polder",
            usage="polder [COMMAND] [LINK|FILE|FOLDER] [FLAG ...]",
            description=ABOUT_PLAY,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
    add = parser.add_argument
    match command:
        case None:
            add("--version", action="version", version=f"polder {__version__}")
        case "new":
            add("folder", type=user_path, metavar="FOLDER")
        case "edit":
            add("config", type=user_path, metavar="FOLDER")
            add("art", nargs="?", default="", metavar="NAME", help="An art file, such as title")
        case "export":
            add("--out", type=user_path, default="dist", metavar="DIR", help="(default: dist)")
            add("--offline", action="store_true", help="Write a folder and a zip with the runtime")
            add("--runtime", default="", metavar="DIR|URL", help="Where --offline gets the runtime")
        case "fill":
            about = "# is wall, . is open, K is a keeper. - is standard input"
            add("source", type=user_path, metavar="MAP", help=about)
            add("--json", action="store_true", help="Print the map and counts as JSON")
            _add_settings(parser, FILL_SETTINGS)
        case "palette":
            add("palette", metavar="NAME|FILE", help=TABLE["palette"].allowed)
        case "coast":
            add("source", nargs="?", metavar="FILE|CODE")
            add("--code", action="store_true", help="Print its share code")
            add("--seed", default=argparse.SUPPRESS, metavar="S", help="An Expedition's seed")
            add(
                "--sea", type=int, choices=range(1, SEAS + 1), metavar="N", help="Which of its seas"
            )
        case "save":
            add("--merge", type=user_path, metavar="FILE", help="A copy, from any Polder")
    if command in ("settings", "palette", "coast", "save"):
        add("--out", type=user_path, metavar="FILE", help="Write it to a file")
    if command in TAKE_LINKS:
        _add_settings(parser, TABLE)
    return parser


def _add_settings(parser: _Parser, names: Iterable[str]) -> None:
    """Values stay as text. The table of settings checks them, as it does a file's or a link's."""

    def add(flag: str, **options: Any) -> None:
        parser.add_argument(flag, default=argparse.SUPPRESS, **options)

    add("--config", type=user_path, metavar="FILE", help="A TOML settings file")
    for name in names:
        setting, flag = TABLE[name], _flag(name)
        default = str(setting.default).lower() or "none"
        about = setting.help if setting.is_switch else f"{setting.help}: {setting.allowed}"
        about += f" (default: {default})"
        if setting.is_switch:
            add(flag, nargs="?", metavar="true|false", help=about)
            add(_flag(f"no_{name}"), action="store_false", dest=name, help=argparse.SUPPRESS)
        elif name == "coast":
            add(flag, action="append", dest="coasts", metavar="FILE", help=about)
        elif setting.words and not setting.numbers:
            add(flag, metavar="NAME|FILE" if setting.file else "|".join(setting.words), help=about)
        else:
            kind = "FILE" if setting.file else "TEXT" if setting.longest else "N"
            add(flag, metavar=kind, help=about)


def _flag(name: str) -> str:
    return "--" + name.lower().replace("_", "-")


# Before argparse


def _forgiven(argv: Sequence[str]) -> list[str]:
    """Accept `--Stack_Bytes`, `--clock 1.79 MHz` without quotes, and a switch without a value."""
    switches = [_flag(name) for name, setting in TABLE.items() if setting.is_switch]
    words: list[str] = []
    for typed, following in zip_longest(argv, argv[1:], fillvalue=""):
        word = _FLAG.sub(lambda found: _flag(found[1]), typed)
        if word in switches and following.lower() not in TRUTHS:
            words.append(f"{word}=true")  # or argparse would take a command or link for its value
        elif word.lower() in UNITS and any(last.startswith("--clock") for last in words[-2:]):
            words[-1] += word
        else:
            words.append(word)
    return words


# The words that argparse leaves over


def _read_left_over(word: str, command: str | None, words: Sequence[str]) -> Values:
    # A stray number is more likely a slip than a seed, unless it comes first.
    is_stray = word.isdecimal() and word != words[0] and not Path(word[:99]).is_dir()
    if command in TAKE_LINKS and not is_stray and (values := _read_link(word)):
        return values
    if word in COMMANDS and not command:
        raise PolderError(f"the command goes first, as in: polder {word} ...")
    advice = _advice(word, [] if command else COMMANDS, command)
    raise PolderError(f"unexpected word {word[:40]!r}; {advice}")


def _read_link(word: str) -> Values:
    """A file, a folder, or what a friend has sent. A plain word gives nothing."""
    if _is_file(word):
        return _read_file(word)
    if os.path.isdir(user_path(word)):  # noqa: PTH112 - this one never raises
        if os.path.lexists(config := config_of(user_path(word))):
            return {"config": str(config)}
        if not word.isdecimal():
            return {"coast": word}
    try:
        return read_shared(word)
    except PolderError as error:
        if str(error) != NOTHING or " " in word or "/" in word:
            raise
        return {}


def _is_file(word: str) -> bool:
    return not word.isdecimal() and os.path.isfile(user_path(word))  # noqa: PTH113 - never raises


def _read_file(word: str) -> Values:
    """The flag that takes this file, or the settings of the link in it."""
    found = examine(user_path(word))
    if found.kind is None:
        raise PolderError(
            f"{word}: not a coast, ghost, map, link, palette or file of settings. "
            "Give it to its flag, such as --palette, to hear what is wrong with it"
        )
    if found.kind is FileKind.SAVE:
        raise found.misplaced()
    if FileKind.LINK in found.kinds and [*(values := found.shared())] != [found.kind.flag]:
        return values
    return {found.kind.flag: word}


def _refuse_flag(flag: str, command: str | None, words: Sequence[str]) -> NoReturn:
    flags = {name: _parser_for(name).flags for name in (None, *COMMANDS)}
    owners = [name for name in flags if flag in flags[name]]
    if owners and command:
        raise PolderError(f"polder {command} has no {flag}; see polder {command} --help")
    if owners:
        owner = next((name for name in owners if name in words), owners[0])
        raise PolderError(f"{flag} goes after its command, as in: polder {owner} {flag} ...")
    raise PolderError(f"unknown flag {flag[:40]!r}; {_advice(flag, flags[command], command)}")


def _advice(word: str, known: Iterable[str], command: str | None) -> str:
    if near := get_close_matches(word, list(known), 1):
        return f"did you mean {near[0]}?"
    return f"see polder {command} --help" if command else "see polder --help"
