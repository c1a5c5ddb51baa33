"""Share codes: a letter for the kind, the format's version, a dash, and URL-safe Base64.

In version 1 the bytes are a raw deflate stream of text, and then the low three bytes of its CRC-32.
"""

import base64
import re
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

from .chat import plain
from .files import PolderError

T = TypeVar("T")
VERSION = 1
CHECK_BYTES = 3
RAW = -15  # zlib's way to ask for no header
MOST_TRIED = 100  # places in one text that begin as a code does
LEAST_DAMAGED = 20  # letters; a shorter word in a sentence is not taken for a code

_LETTER = "[A-Za-z0-9_-]"
_LETTERS = re.compile(rf"(?:{_LETTER}|\s)*")
_WORD = re.compile(rf"{_LETTER}*+(?![/\\]|\.\w)")  # and not a part of a path
_HEADLESS = re.compile(rf"(?=.*[g-z])(?=.*[A-Z]){_LETTER}{{100,}}")


@dataclass(frozen=True)
class ShareCodes:
    """The codes of one kind of thing."""

    name: str
    letter: str  # that they begin with
    longest: int  # characters
    most_unpacked: int  # bytes

    def find(self, text: str) -> str | None:
        """The first sound code in any text, or else one that is damaged."""
        codes, _ = self.cut_from(plain(text))
        return codes[0] if codes else None

    def cut_from(self, text: str, mark: str = "") -> tuple[list[str], str]:
        """The codes in a text, intact ones first, and the text with `mark` in their places."""
        sound, damaged, rest, done = [], [], "", 0
        heads = re.finditer(rf"(?<![^\W_]){self.letter}\n?(\d{{1,3}})\n?-", text, re.IGNORECASE)
        for head in islice(heads, MOST_TRIED):
            if head.start() < done:
                continue
            prefix = f"{self.letter}{head[1]}-"
            if end := self._sound_end(text, head.end()):
                sound.append(prefix + "".join(text[head.end() : end].split()))
            elif (word := _WORD.match(text, head.end())) and _is_meant(text, head.start(), word):
                damaged.append(prefix + word[0])
                end = word.end()
            else:
                continue
            rest, done = rest + text[done : head.start()] + mark, end
        if self.name == "coast" and not (sound or damaged) and _is_headless(text.strip()):
            return [text.strip()], mark
        return sound + damaged, rest + text[done:]

    def _sound_end(self, text: str, start: int) -> int:
        """Where a code that starts here ends, over any line breaks, or 0 if it is not sound.

        A deflate stream tells its own end, so the words that follow do not matter.
        """
        run = _LETTERS.match(text, start, start + 2 * self.longest)
        letters = "".join(run[0].split()) if run else ""
        data = base64.urlsafe_b64decode(letters + "A" * (-len(letters) % 4))
        stream = zlib.decompressobj(RAW)
        try:
            stream.decompress(data, self.most_unpacked + 1)
        except zlib.error:
            return 0
        size = len(data) - len(stream.unused_data)
        count = -(-(size + CHECK_BYTES) * 4 // 3)
        if not stream.eof or stream.unused_data[:CHECK_BYTES] != _check(data[:size]):
            return 0
        whole = re.compile(rf"(?:\s*{_LETTER}){{{count}}}").match(text, start)
        return whole.end() if whole else 0

    def pack(self, text: str) -> str:
        packed = zlib.compress(text.encode(), 9, RAW)
        letters = base64.urlsafe_b64encode(packed + _check(packed)).decode().rstrip("=")
        if len(letters) > self.longest or len(text.encode()) > self.most_unpacked:
            raise PolderError(f"this {self.name} is too intricate for a link")
        return f"{self.letter}{VERSION}-{letters}"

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


def _is_meant(text: str, start: int, word: re.Match[str]) -> bool:
    """Whether a word that begins as a code does was meant for one."""
    before = text[max(0, start - LEAST_DAMAGED - 1) : start]
    if re.search(rf"[/\\_-]\Z|{_LETTER}{{{LEAST_DAMAGED}}}\n\Z", before):  # in a path or a code
        return False
    alone = not (start or text[word.end() :].strip())
    return alone or before.endswith("=") or len(word[0]) >= LEAST_DAMAGED


def _is_headless(text: str) -> bool:
    """A code whose start was not copied is taken for a coast's, the commonest kind."""
    return bool(_HEADLESS.fullmatch(text)) and not re.match(r"[a-z]\d{1,3}-", text, re.IGNORECASE)


def _check(packed: bytes) -> bytes:
    return zlib.crc32(packed).to_bytes(4)[-CHECK_BYTES:]
