"""Share codes: a letter for the kind, the format's version, a dash, and URL-safe Base64.

In version 1 the bytes are a raw deflate stream of text, and then the low three bytes of its CRC-32.
"""

import base64
import re
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from .files import PolderError

T = TypeVar("T")
VERSION = 1
CHECK_BYTES = 3
RAW = -15  # zlib's way to ask for no header


@dataclass(frozen=True)
class ShareCodes:
    """The codes of one kind of thing, whose name is also that of its setting."""

    name: str
    longest: int  # characters
    most_unpacked: int  # bytes

    def find(self, text: str) -> str | None:
        """The code in a link, a command line or a mail that has wrapped it, even a damaged one."""
        before = rf"(?:.*[?&]{self.name}=|(?:polder)?--{self.name}=?)?"
        code = rf"({self.name[0]}\d{{1,3}}-[^&#./\\]*)(?:[&#].*)?"
        match = re.fullmatch(rf"{before}{code}|((?!polder)[\w-]{{100,}})", "".join(text.split()))
        return (match[1] or match[2]) if match else None

    def pack(self, text: str) -> str:
        packed = zlib.compress(text.encode(), 9, RAW)
        letters = base64.urlsafe_b64encode(packed + _check(packed)).decode().rstrip("=")
        if len(letters) > self.longest or len(text.encode()) > self.most_unpacked:
            raise PolderError(f"this {self.name} is too intricate for a link")
        return f"{self.name[0]}{VERSION}-{letters}"

    def unpack(self, code: str, read: Callable[[str], T]) -> T:
        version, _, letters = code[1:].partition("-")
        if len(letters) > self.longest:
            raise PolderError(f"that {self.name}'s code is too long: the limit is {self.longest}")
        if version.isdecimal() and len(version) < 4 and int(version) > VERSION:
            raise PolderError(f"that {self.name}'s code is from a newer Polder, or is damaged")
        try:
            data = base64.b64decode(letters + "=" * (-len(letters) % 4), "-_", validate=True)
            packed = data[:-CHECK_BYTES]
            if version != str(VERSION) or data[-CHECK_BYTES:] != _check(packed):
                raise ValueError("its checksum is wrong")
            text = zlib.decompressobj(RAW).decompress(packed, self.most_unpacked + 1)
            if len(text) > self.most_unpacked:
                raise ValueError("it unpacks to too much")
            return read(text.decode())
        except (ValueError, zlib.error, PolderError) as error:
            raise PolderError(
                f"that {self.name}'s code is damaged; was all of it copied?"
            ) from error


def _check(packed: bytes) -> bytes:
    return zlib.crc32(packed).to_bytes(4)[-CHECK_BYTES:]
