"""What a user's file holds, whatever its name and wherever it is given."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path

from ..coasts import looks_like_coast
from ..coasts.campaign import looks_like_campaign
from ..fill import MapError, parse_map
from ..palette.formats import UNREAD, colours_in, has_signature
from ..storage.merging import looks_like_save
from ..system.files import MOST_BYTES, PolderError, decode, parse_toml, read_bytes, too_large
from ..system.save_places import MOST_SAVE_BYTES
from .maps import to_map_code
from .shared import coded_settings, read_shared
from .table import TABLE, Values

_ZIP = b"PK\3\4"
_SCORES = re.compile(r'"scores"\s*:\s*\{')
_PALETTES = (".pyxpal", ".hex", ".gpl", ".pal", ".ase", ".act", ".aco")  # for a damaged file
_NOT_A_CELL = re.compile(r"[^#.KkOo\s]")
_COAST_KEY = re.compile(r"^[> \t]{0,20}[a-z]{1,20} ?:", re.IGNORECASE | re.MULTILINE)


class FileKind(Enum):
    """What each is called, and the way to use one. Its name is that of its flag."""

    COAST = "a coast or a campaign", "play it with --coast"
    GHOST = "a ghost", "race it with --ghost"
    MAP = "a map for the Fill Lab", "open it with --map"
    PALETTE = "a palette", "use it with --palette"
    RESOURCES = "a resource file", "use it with --resources"
    CONFIG = "a file of settings", "use it with --config"
    SAVE = "a copy of a save", "merge it with polder save --merge"
    LINK = "a link to a game", "open it with polder FILE"

    @property
    def flag(self) -> str:
        return self.name.lower()


@dataclass(frozen=True)
class ExaminedFile:
    path: Path
    text: str
    kinds: list[FileKind] = field(default_factory=list)  # all that it could be, the likeliest first

    @property
    def kind(self) -> FileKind | None:
        return self.kinds[0] if self.kinds else None

    def shared(self) -> Values:
        """The settings that its drawing, codes or link stand for. Raises PolderError."""
        try:
            if self.kind is FileKind.MAP and not coded_settings(self.text):
                return {"map": to_map_code(parse_map(self.text))}
            return read_shared(self.text)
        except (MapError, PolderError) as error:
            raise PolderError(f"{self.path}: {error}") from error

    def misplaced(self, wanted: str = "") -> PolderError:
        name, advice = self.kinds[0].value
        instead = f", not {wanted}" if wanted else ""
        return PolderError(f"{self.path} is {name}{instead}; {advice}")


def examine(path: Path) -> ExaminedFile:
    """A damaged file has the kind that it seems meant for, or none. Raises PolderError."""
    data = read_bytes(path, MOST_SAVE_BYTES)
    text, suffix = decode(data), path.suffix.lower()
    if suffix in UNREAD:  # its reader says what to do
        return ExaminedFile(path, "", [FileKind.PALETTE])
    if data.startswith(_ZIP) or suffix == ".pyxres":
        return ExaminedFile(path, "", [FileKind.RESOURCES])
    if _SCORES.search(text):
        return ExaminedFile(path, text, [FileKind.SAVE])
    if len(data) > MOST_BYTES:
        raise too_large(path)
    with suppress(ValueError):
        if has_signature(data) or colours_in(data, suffix):
            return ExaminedFile(path, text, [FileKind.PALETTE])
    kinds = [] if "\0" in text else _kinds_of_text(text, suffix)
    if not kinds and suffix in _PALETTES:
        kinds = [FileKind.PALETTE]
    return ExaminedFile(path, text, kinds)


def expect(kind: FileKind, choice: str) -> str:
    """What to hand to the reader of this kind. Raises PolderError if the file is of another.

    Whatever else is wrong is left for that reader to tell. A pipe can be read only once.
    """
    if not os.path.isfile(choice):  # noqa: PTH113 - this one never raises
        return choice
    try:
        found = examine(Path(choice))
    except PolderError:
        return choice
    if found.kinds and kind not in found.kinds:
        raise found.misplaced(kind.value[0])
    is_coded = FileKind.LINK in found.kinds and kind in (FileKind.MAP, FileKind.PALETTE)
    return str(found.shared()[kind.flag]) if is_coded else choice


def _kinds_of_text(text: str, suffix: str) -> list[FileKind]:
    if looks_like_save(text):  # though it is cut short before its scores
        return [FileKind.SAVE]
    shared: Values = {}
    with suppress(PolderError):
        shared = {} if text.strip().isdecimal() else read_shared(text)  # a colour, and not a seed
    if looks_like_coast(text):
        if _COAST_KEY.search(text):
            return [FileKind.COAST]
        return [FileKind.MAP, FileKind.COAST] if "map" in shared else [FileKind.COAST, FileKind.MAP]
    if suffix == ".toml" or _is_config(text):
        is_a_link = shared and not re.search(r"\s", text.strip())  # as seed=5 is
        return [FileKind.LINK, FileKind.CONFIG] if is_a_link else [FileKind.CONFIG]
    if looks_like_campaign(text):
        return [FileKind.COAST]
    coded = coded_settings(text)
    if not coded and ("map" in shared or (not shared and _is_mostly_a_map(text))):
        return [FileKind.MAP]
    if names := {*coded, *shared}:
        linked = (FileKind.GHOST, FileKind.COAST, FileKind.MAP, FileKind.PALETTE)
        return [*(kind for kind in linked if kind.flag in names), FileKind.LINK]
    return []


def _is_config(text: str) -> bool:
    with suppress(ValueError, RecursionError):
        return bool(parse_toml(text).keys() & TABLE)
    return False


def _is_mostly_a_map(text: str) -> bool:
    return 4 * len(_NOT_A_CELL.findall(text)) < len("".join(text.split()))
