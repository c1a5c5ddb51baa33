"""Undoing what chats, mail and link wrappers do to the text that they pass on."""

import html
import re
from urllib.parse import unquote

MOST_WRAPPERS = 4  # round one link
INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_DASHES = str.maketrans({"\u2010": "-", "\u2011": "-", "\u2013": "--", "\u2014": "--"})
_ENTITY = re.compile(r"&#?\w{1,8};")  # html.unescape alone would also take &para from &params
_MARKUP = re.compile(r"<wbr ?/?>|\\(?=[-_&=?#.\n])")  # Markdown's escapes, and a shell's


def plain(text: str) -> str:
    """The text without quoting, escapes or invisible characters. Line breaks are kept."""
    text = "\n".join(line.lstrip("> \t").rstrip() for line in text.splitlines())
    if "=3D" in text:  # a mail's source
        text = text.replace("=\n", "").replace("=3D", "=")
    for _ in range(MOST_WRAPPERS):
        text = unquote(_ENTITY.sub(lambda entity: html.unescape(entity[0]), text))
    return _MARKUP.sub("", INVISIBLE.sub("", text)).translate(_DASHES)
