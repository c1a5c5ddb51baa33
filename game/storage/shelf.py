"""What a player has made, kept so that any two copies of a save can be put together.

A thing has a key that never changes. Each sitting at it, from opening it to leaving it, has one
entry on the shelf, and empties the entry that it began from. So an old copy of the save cannot
bring back what was replaced or deleted, and two sittings that did not know of each other both stay.
"""

import zlib
from dataclasses import dataclass


@dataclass(frozen=True)
class Version:
    """What one sitting last wrote. It has no text once it has been replaced or deleted."""

    writes: int  # how often the sitting had written
    thing: str = ""
    text: str = ""
    edited: str = ""  # a UTC time, or "" if it comes from a save that did not record one

    @property
    def copy_key(self) -> str:
        """The key that it is listed under while the thing has a later version."""
        return f"{self.thing} copy {zlib.crc32(ascii(self.text).encode()):08x}"


class Shelf(dict[str, Version]):
    """Versions, by sitting."""

    def listed(self) -> dict[str, Version]:
        """Each thing's latest version under its key, and any other version under its copy key.

        Of two versions with no time, the one that was on this shelf first is the thing.
        """
        listed: dict[str, Version] = {}
        kept = [version for version in self.values() if version.text]
        for version in sorted(kept, key=lambda version: version.edited, reverse=True):
            if listed.setdefault(version.thing, version).text != version.text:
                listed.setdefault(version.copy_key, version)
        return listed

    def texts(self) -> dict[str, str]:
        return {key: version.text for key, version in self.listed().items()}

    def text(self, key: str) -> str:
        return self.texts().get(key, "")

    def merge(self, other: dict[str, Version]) -> None:
        for sitting, version in other.items():
            self[sitting] = max(self.get(sitting, version), version, key=_latest_last)


def _latest_last(version: Version) -> tuple[int, bool]:
    return version.writes, not version.text
