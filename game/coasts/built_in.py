"""The campaign that comes with Polder."""

from functools import cache
from pathlib import Path

from .campaign import Campaign, read_campaign


@cache
def old_pumps() -> Campaign:
    return read_campaign(Path(__file__).with_name("old_pumps.txt").read_text(encoding="utf-8"))
