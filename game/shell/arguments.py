"""The words of the command line: what is allowed, and what is forgiven."""

import argparse
import os
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Any, NoReturn

from .. import __version__
from ..coasts.loading import SUFFIX
from ..expedition import SEAS
from ..settings.hertz import UNITS
from ..settings.shared import NOTHING, read_shared
from ..settings.table import TABLE, Values, read_setting
from ..system.files import TRUTHS, PolderError, user_path

COMMANDS = ("fill", "export", "settings", "palette", "coast", "save")
CAMPAIGN_FLAGS = {
    "title": "Of a campaign, and of an export's page and window",
    "tagline": "A line under a campaign's title",
    "author": "Who made a campaign",
}
OTHER_FLAGS = ("config", "version", "help", *CAMPAIGN_FLAGS)
BARE_FLAGS = ("--version", "--help", "--json", "--code", "--offline")  # they take no value
# Each with a command that has it.
COMMAND_FLAGS = {
    "out": "export",
    "offline": "export",
    "runtime": "export",
    "address": "export",
    "merge": "save",
    "json": "fill",
    "code": "coast",
    "sea": "coast",
}
FILL_SETTINGS = ("algorithm", "flood", "stack_bytes", "paint", "overflow")
FILL_DEFAULTS: Values = {"algorithm": "regions"}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise PolderError(f"{message}; see {self.prog} --help")


def parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(
        prog="polder",
        description="Lay dikes into the sea, and watch a flood fill drain them. "
        "With no command, plays in a window. "
        "A friend's link or code, in quotes, stands for its settings.",
        allow_abbrev=False,  # an abbreviation would stop working when a setting is added
    )
    parser.add_argument("--version", action="version", version=f"polder {__version__}")
    _add_settings(parser, TABLE, coasts="first_coasts")
    commands = parser.add_subparsers(title="commands", dest="command", metavar="[COMMAND]")

    def command(name: str, about: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=about, description=about, allow_abbrev=False)

    fill = command("fill", "Run the game's fill on a text map, and print the result")
    fill.add_argument(
        "source",
        type=user_path,
        metavar="MAP",
        help="# is wall, . is open, K is a keeper. - is standard input",
    )
    _add_settings(fill, FILL_SETTINGS, FILL_DEFAULTS)
    fill.add_argument("--json", action="store_true", help="Print the map and counts as JSON")
    web = command("export", "Write a web page, with these settings as its defaults")
    web.add_argument("--out", type=user_path, default="dist", metavar="DIR", help="(default: dist)")
    web.add_argument(
        "--offline", action="store_true", help="Write a folder and a zip that hold the runtime"
    )
    web.add_argument(
        "--runtime", default="", metavar="DIR|URL", help="Where an offline export gets its runtime"
    )
    web.add_argument(
        "--address",
        default="",
        metavar="URL",
        help="Where it will be published, for players' links",
    )
    _add_settings(web, TABLE)
    settings = command("settings", "Print the settings in force as TOML")
    _add_settings(settings, TABLE)
    palette = command("palette", "Print a palette's 16 fitted colours")
    palette.add_argument("palette", metavar="NAME|FILE", help=TABLE["palette"].allowed)
    coast = command("coast", "Check a coast, and print it as text or as a share code")
    coast.add_argument("source", nargs="?", metavar="FILE|CODE")
    coast.add_argument("--code", action="store_true", help="Print its share code")
    coast.add_argument(
        "--seed", default=argparse.SUPPRESS, metavar="S", help="An Expedition's seed"
    )
    coast.add_argument(
        "--sea", type=int, choices=range(1, SEAS + 1), metavar="N", help="Which of its seas"
    )
    save = command("save", "Print a copy of your save, or merge a copy into it")
    save.add_argument("--merge", type=user_path, metavar="FILE", help="A copy, from any Polder")
    for printer in (settings, palette, coast, save):
        printer.add_argument("--out", type=user_path, metavar="FILE", help="Write it to a file")

    for player in (parser, web, settings):
        for name, about in CAMPAIGN_FLAGS.items():
            player.add_argument(_flag(name), default=argparse.SUPPRESS, metavar="TEXT", help=about)

    words, link = _tidy(argv)
    args = parser.parse_args(words)
    args.link = link
    args.coasts = [*vars(args).get("first_coasts", []), *vars(args).get("coasts", [])]
    return args


def _add_settings(
    parser: argparse.ArgumentParser,
    names: Iterable[str],
    defaults: Values | None = None,
    coasts: str = "coasts",
) -> None:
    """`coasts` is where each --coast is added. A command's list would replace the one before it."""
    parser.add_argument(
        "--config",
        type=user_path,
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
        elif name == "coast":
            form |= {"action": "append", "dest": coasts}
        elif setting.words and not setting.numbers:
            form = {"metavar": "NAME|FILE" if setting.file else "|".join(setting.words)}
        parser.add_argument(
            _flag(name), default=argparse.SUPPRESS, help=f"{about} (default: {default})", **form
        )


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _tidy(argv: Sequence[str]) -> tuple[list[str], Values]:
    """Deal with what argparse would take for a mistaken command, and take out a link to play."""
    words: list[str] = []
    link: Values = {}
    for word in map(_respell, argv):
        flag, equals, value = word.partition("=")
        if flag.startswith("--") and flag[2:] in COMMAND_FLAGS and not set(words) & set(COMMANDS):
            command = next((word for word in argv if word in COMMANDS), COMMAND_FLAGS[flag[2:]])
            raise PolderError(f"{flag} goes after its command, as in: polder {command} {flag} ...")
        if equals and _is_switch(flag):
            words.append(_switched(flag, value))
        elif words and _is_switch(words[-1]) and word.lower() in TRUTHS:
            words.append(_switched(words.pop(), word))
        elif word.lower() in UNITS and any(last.startswith("--clock") for last in words[-2:]):
            words[-1] += word
        elif _stands_alone(word, words) and (values := _shared(word, first=not (words or link))):
            if set(argv) & set(COMMANDS) or [*values] == ["coast"]:
                words += _as_flags(values)
            else:
                link |= values
        else:
            words.append(word)
    return words, link


def _stands_alone(word: str, before: Sequence[str]) -> bool:
    """It is no flag, flag's value or command, and no command's own argument."""
    last = before[-1] if before else ""
    is_value = last.startswith("--") and "=" not in last and last not in BARE_FLAGS
    if is_value and not _is_switch(last.replace("--no-", "--", 1)):
        return False
    taken = {"fill", "palette", "coast", "save"} & {*before}
    return not (taken or word in COMMANDS or word.startswith("-"))


def _shared(word: str, first: bool) -> Values:
    """A coast's file, or what a friend has sent. Anything else is left for argparse to refuse."""
    if word.endswith(SUFFIX) and os.path.isfile(word):  # noqa: PTH113 - this one never raises
        return {"coast": word}
    if word.isdecimal() and not first:
        return {}
    try:
        return read_shared(word)
    except PolderError as error:
        if str(error) != NOTHING or " " in word or "/" in word:
            raise
        return {}


def _as_flags(values: Values) -> list[str]:
    return [
        _switched(_flag(name), str(value)) if TABLE[name].is_switch else f"{_flag(name)}={value}"
        for name, value in values.items()
    ]


def _is_switch(flag: str) -> bool:
    return any(setting.is_switch and _flag(name) == flag for name, setting in TABLE.items())


def _switched(flag: str, value: str) -> str:
    (on,) = read_setting(flag[2:], value).values()
    return flag if on else f"--no-{flag[2:]}"


def _respell(word: str) -> str:
    """Forgive a flag's case and underscores. argparse would blame a misspelt one's value."""
    if not word.startswith("--") or word == "--":
        return word
    name, equals, value = word.partition("=")
    flag = _flag(name[2:].lower())
    known = [_flag(name) for name in (*TABLE, *OTHER_FLAGS, *COMMAND_FLAGS)]
    if flag.replace("--no-", "--", 1) not in known:
        near = get_close_matches(flag, known, 1)
        advice = f"did you mean {near[0]}?" if near else "see polder --help"
        raise PolderError(f"unknown flag {name}; {advice}")
    return flag + equals + value
