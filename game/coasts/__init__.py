"""Drawn coasts: in a resource file, as text and as codes, their checks, and campaigns of them."""

from .campaign import Campaign
from .code_form import to_code
from .loading import (
    coasts_of,
    code_of,
    find_code,
    load_coast,
    load_either,
    playable,
    read_coast,
    read_either,
)
from .text_form import from_text, looks_like_coast, to_text
from .tilemap import read_coasts
