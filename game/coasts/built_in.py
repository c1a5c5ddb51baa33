"""The campaign that comes with Polder."""

from functools import cache
from pathlib import Path

from .campaign import Campaign, read_campaign

# An Old Pump's medals are saved under its first edition's checksum, and so outlast a redrawing.
FIRST_PRINTS = {
    "The Sail": 0x3CFD54CC,
    "The Hare": 0x1F0EDB30,
    "The Comb": 0xF9CC4CFB,
    "The Organ": 0x21E9110C,
    "Six Islets": 0xAD15865F,
    "The Fountain": 0xC0C78ADA,
}


@cache
def old_pumps() -> Campaign:
    return read_campaign(Path(__file__).with_name("old_pumps.txt").read_text(encoding="utf-8"))
