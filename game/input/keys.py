"""Which key does what: the defaults, the layouts, and what the player has rebound."""

import unicodedata
from collections.abc import Container, Mapping

import pyxel

SEATS = ("pip", "wren")
MOVES = ("up", "down", "left", "right")
ARROWS = (pyxel.KEY_UP, pyxel.KEY_DOWN, pyxel.KEY_LEFT, pyxel.KEY_RIGHT)
KEYPAD = dict(
    zip(ARROWS, (pyxel.KEY_KP_8, pyxel.KEY_KP_2, pyxel.KEY_KP_4, pyxel.KEY_KP_6), strict=True)
)
ENTER = (pyxel.KEY_RETURN, pyxel.KEY_KP_ENTER)
# These always keep their meaning, so that there is always a way back. Alt is Pyxel's own.
RESERVED = (
    *ENTER,
    pyxel.KEY_ESCAPE,
    pyxel.KEY_BACKSPACE,
    pyxel.KEY_TAB,
    pyxel.KEY_LALT,
    pyxel.KEY_RALT,
)

_PIP = dict(zip((f"pip {move}" for move in MOVES), ARROWS, strict=True)) | {
    "pip build": pyxel.KEY_SPACE
}
_BY_LETTER = (*(f"wren {move}" for move in MOVES), "wren build", "back", "stack")
# A key's code is that of its label. These are the labels in the places of W, S, A, D, Z, X and C.
_LETTERS = {"QWERTY": "wsadzxc", "AZERTY": "zsqdwxc", "QWERTZ": "wsadyxc", "Russian": "цыфвячс"}
LAYOUTS = {
    name: _PIP | dict(zip(_BY_LETTER, map(ord, letters), strict=True))
    for name, letters in _LETTERS.items()
}
DEFAULT = LAYOUTS["QWERTY"]
LATIN_LAYOUTS = {name: keys for name, keys in LAYOUTS.items() if _LETTERS[name].isascii()}
_IN_LATIN = str.maketrans("йцукенгшщзхъфывапролджэячсмитьбюё", "qwertyuiop[]asdfghjkl;'zxcvbnm,.`")

LONGEST_NAME = 12
_NAMES = {code: name[4:] for name, code in vars(pyxel).items() if name.startswith("KEY_")}
_NAMES |= {pyxel.KEY_RETURN: "Enter", pyxel.KEY_ESCAPE: "Esc"}


def keys_from(saved: Mapping[str, int], latin: bool = False) -> dict[str, int]:
    """The defaults, with whatever of the saved keys can be used.

    With `latin`, a Russian key becomes the Latin one in its place.
    """
    usable = {job: key for job, key in saved.items() if job in DEFAULT and can_bind(key)}
    return DEFAULT | {job: _IN_LATIN.get(key, key) if latin else key for job, key in usable.items()}


def can_bind(key: int) -> bool:
    return 0 < key < pyxel.KEY_SHIFT and key not in RESERVED


def rebound(keys: Mapping[str, int], job: str, key: int) -> dict[str, int]:
    """A job that had the key gets this job's old one, so that no job is left without."""
    return {other: keys[job] if old == key else old for other, old in keys.items()} | {job: key}


def capital(letter: str) -> str:
    """ß has none that is one letter."""
    return letter.upper() if len(letter.upper()) == 1 else letter


def key_name(key: int, letters: Container[str]) -> str:
    """Its label if that is among the letters that can be shown, and else its name."""
    if ord(" ") < key <= 0xFFFF and chr(key) in letters:
        return capital(chr(key))
    letter = unicodedata.name(chr(key), "") if key <= 0xFFFF else ""
    name = _NAMES.get(key) or letter.partition("LETTER ")[2] or letter or f"key {key}"
    return name.title()[:LONGEST_NAME]
