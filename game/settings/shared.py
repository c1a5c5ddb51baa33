"""Finds any seed, code, link or command in a text, and returns it as settings."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from urllib.parse import urlencode

from ..coasts import campaign, code_form, code_of, looks_like_coast, read_either
from ..fill import MapError, parse_map
from ..ghosts import code_form as ghost_form
from ..system.chat import plain
from ..system.files import MOST_BYTES, TRUTHS, PolderError
from . import maps
from .table import TABLE, Values, find_palette, read_in_link, setting_name

MOST_SHARED = 100_000  # characters, other than those of a file
NOTHING = "there is no game number, code or link in that"

_NAME, _VALUE = r"([a-z_\n-]{1,30})", r"([\w./~%-]{0,200})"
_PARAMETER = re.compile(
    rf"(?:^|[?&\s]){_NAME}=(?!polder --)\n?{_VALUE}(?![\w./~%-]*:/)", re.I | re.M
)
_FLAG = re.compile(rf"(?<![\w/-])-\n?-\n?([a-z][a-z_\n-]{{0,30}})[\s=]*[\"']?(?!-){_VALUE}", re.I)
_CARRIED_ON = re.compile(r"\n([\w.-]+)(?=[&#>)]| --|\n|$)")  # the rest of a wrapped value
_SEED = re.compile(
    r"(?<![a-z])(?:seed|game)(?:\sis|:)?\s#?(\d+)(?![.,]?[^\W_])|^[^\w-]*(\d+)\W*$", re.I
)
_CUT = " \0 "  # where a code stood
_CODED = (
    ("coast", campaign.CODES, campaign.read_campaign),
    ("map", maps.CODES, maps.load_map),
    ("ghost", ghost_form.CODES, ghost_form.from_ghost_code),
    ("coast", code_form.CODES, code_form.from_code),
)


def read_shared(text: str) -> Values:
    """The settings that a text shares, with every code checked. Raises PolderError."""
    if len(text) > MOST_BYTES:
        raise PolderError("that is too long: the limit is 1 MB")
    if drawn := _drawn(text):
        return drawn
    values, rest = _codes(plain(text))
    rest = rest[:MOST_SHARED]
    if colours := find_palette(rest):
        values["palette"] = colours
    for name, raw in _pairs(rest):
        if name not in values:
            values[name] = read_in_link(name, raw)
    if not values and (seed := _SEED.search(rest)):
        values["seed"] = read_in_link("seed", seed[1] or seed[2])
    if not values:
        raise PolderError(NOTHING)
    return values


def bare(values: Mapping[str, object]) -> str:
    """What `read_shared` needs of a link: one code as it is, or else its parameters."""
    first, *others = map(str, values.values())
    is_one_code = not others and (coded_settings(first) or find_palette(first))
    return first if is_one_code else urlencode(values)


def coded_settings(text: str) -> list[str]:
    """The settings for which the text holds a share code, even a damaged one."""
    return [name for name, kind, _ in _CODED if kind.find(text)]


def _drawn(text: str) -> Values:
    """A coast, a campaign or a map in its text form."""
    try:
        if looks_like_coast(text):
            return {"coast": code_of(read_either(text))}
    except PolderError:
        if not _map(text):
            raise
    return _map(text)


def _map(text: str) -> Values:
    with suppress(MapError):
        if "#" in text and "\n" in text.strip():
            return {"map": maps.to_map_code(parse_map(text))}
    return {}


def _codes(text: str) -> tuple[Values, str]:
    """The settings that are given as codes, and the text without them."""
    values: Values = {}
    for name, kind, read in _CODED:
        codes, text = kind.cut_from(text, _CUT)
        if codes and name not in values:
            read(codes[0])
            values[name] = codes[0]
    return values, text


def _pairs(text: str) -> Iterator[tuple[str, str]]:
    """A link's parameters and a command's flags. A wrapper's own parameters are passed over."""
    for match in _PARAMETER.finditer(text):
        if name := _known(match[1]):
            yield name, _value(name, match)
    is_a_command = re.search(r"polder\s+--", text)
    for match in _FLAG.finditer(text):
        flag = match[1].replace("\n", "").lower()
        name = _known(flag.removeprefix("no-")) or _known(match[1].split("\n")[0])
        if not name:
            if "\n" not in match[0][:3] and is_a_command:
                setting_name(flag)  # which says what was meant
        elif flag.startswith("no-") and TABLE[name].is_switch:
            yield name, "false"
        elif TABLE[name].is_switch and match[2].lower().rstrip(".") not in TRUTHS:
            yield name, "true"
        else:
            # A line may have been wrapped between the flag and its value.
            word = match[1].partition("\n")[2] if not _known(flag) else ""
            yield name, word.split("\n")[0] or _value(name, match)


def _known(spelt: str) -> str:
    name = spelt.replace("\n", "").replace("-", "_").lower().strip("_")
    return name if name in TABLE and not TABLE[name].longest else ""


def _value(name: str, match: re.Match[str]) -> str:
    """A setting's value, without trailing punctuation, and rejoined if its line was wrapped."""
    if more := _CARRIED_ON.match(match.string, match.end()):
        with suppress(PolderError):
            read_in_link(name, whole := (match[2] + more[1]).rstrip("._"))
            return whole
    return match[2].rstrip("._~/-")
