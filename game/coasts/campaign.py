"""A campaign: coasts in order, under a title.

Its text is `campaign: 1`, which is the version, any of the keys in LONGEST, an `ending` for each
line of its ending, and then each coast's text after a line of dashes. Its code holds that text.
"""

import re
import zlib
from dataclasses import dataclass

from ..rules.sea.coast import Coast
from ..system.files import PolderError, blaming
from ..system.share_codes import ShareCodes
from .keys import read_words
from .stock import fingerprint
from .text_form import from_text, looks_like_coast, to_text, within_message
from .tilemap import MOST_COASTS

# The second is written only for an ending, so that any other campaign opens in every release.
FIRST_VERSION, WITH_ENDING = "1", "2"
ENDING_LINES, LONGEST_ENDING_LINE = 4, 60
LONGEST = {"title": 80, "tagline": 80, "author": 40}
LONGEST_LINK = 8000  # web servers refuse longer addresses
UNTITLED = "Campaign"
CODES = ShareCodes("campaign", "k", longest=80_000, most_unpacked=120_000)

_HEAD = re.compile(r"^[> \t\ufeff`]{0,20}campaign[ \t]*:[ \t]*\d", re.IGNORECASE | re.MULTILINE)
_RULE = re.compile(r"\s*-{3,}\s*")


@dataclass(frozen=True)
class Campaign:
    coasts: tuple[Coast, ...]
    title: str = ""
    tagline: str = ""
    author: str = ""
    ending: tuple[str, ...] = ()  # its lines

    def __post_init__(self) -> None:
        if not 0 < len(self.coasts) <= MOST_COASTS:
            raise PolderError(f"a campaign has 1 to {MOST_COASTS} coasts, not {len(self.coasts)}")
        if len(self.ending) > ENDING_LINES:
            raise PolderError(f"an ending has at most {ENDING_LINES} lines, not {len(self.ending)}")
        marks = [(coast.name.title(), fingerprint(coast)) for coast in self.coasts]
        for coast, mark in zip(self.coasts, marks, strict=True):
            if marks.count(mark) > 1:
                raise PolderError(f'coast "{coast.name}" is in the campaign twice')

    @property
    def name(self) -> str:
        return self.title or UNTITLED

    @property
    def key(self) -> str:
        """In the save. With a title it is the same in a later edition, so progress is kept."""
        parts = [self.title, self.author] if self.title else [coast.name for coast in self.coasts]
        return f"{zlib.crc32(ascii(parts).encode()):08x}"

    def as_text(self) -> str:
        head = [
            f"campaign: {WITH_ENDING if self.ending else FIRST_VERSION}",
            *(f"{key}: {getattr(self, key)}" for key in LONGEST),
            *(f"ending: {line}" for line in self.ending),
        ]
        return "\n---\n".join(["\n".join([*map(str.rstrip, head), ""]), *map(to_text, self.coasts)])

    def as_code(self) -> str:
        return CODES.pack(self.as_text())


def looks_like_campaign(text: str) -> bool:
    return bool(_HEAD.search(text))


def read_campaign(text: str) -> Campaign:
    """From its text, its code, or a link. Its coasts may have faults."""
    code = CODES.find(text)
    if code:
        return CODES.unpack(code, _from_text)
    try:
        return _from_text(text)
    except PolderError:
        if not looks_like_coast(text):
            raise
    inner, first_line = within_message(text, looks_like_campaign)
    return _from_text("\n" * (first_line - 1) + inner)


def _from_text(text: str) -> Campaign:
    lines = text.removeprefix("\ufeff").splitlines()
    rules = [number for number, line in enumerate(lines) if _RULE.fullmatch(line)]
    ends = [*rules, len(lines)]
    words, ending = _read_head(lines[: ends[0]])
    coasts: list[Coast] = []
    for rule, end in zip(rules, ends[1:], strict=True):
        if (coast := "\n".join(lines[rule + 1 : end])).strip():
            with blaming(f"coast {len(coasts) + 1}", PolderError):
                coasts.append(from_text(coast, first_line=rule + 2))
    return Campaign(tuple(coasts), ending=ending, **words)


def _read_head(lines: list[str]) -> tuple[dict[str, str], tuple[str, ...]]:
    words, ending = {}, []
    for number, line in enumerate(lines, 1):
        key, _, raw = (part.strip() for part in line.partition(":"))
        if (key := key.lower()) in LONGEST:
            words[key] = read_words(key, raw, LONGEST[key])
        elif key == "ending":
            ending.append(read_words(f"line {number}: {key}", raw, LONGEST_ENDING_LINE))
        elif key == "campaign" and raw not in (FIRST_VERSION, WITH_ENDING):
            raise PolderError("that campaign is from a newer Polder, or is damaged")
        elif key not in ("", "campaign"):
            keys = ", ".join([*LONGEST, "ending"])
            raise PolderError(f"line {number}: a campaign has {keys}, and --- before each coast")
    return words, tuple(filter(None, ending))
