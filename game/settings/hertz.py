"""A clock's rate, as people write it."""

import re

KILO, MEGA = 1000, 1_000_000
UNITS = {"hz": 1, "k": KILO, "khz": KILO, "m": MEGA, "mhz": MEGA}
_RATE = re.compile(r"(\d{0,12}\.?\d{1,12}(?:e\+?\d{1,2})?)([a-z]*)")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(hz|khz|k)?")


def read_hertz(text: str) -> int:
    """A bare number below 1000 is in MHz. Raises ValueError."""
    text = re.sub(r"[\s_]", "", text.lower())
    match = _RATE.fullmatch(text.replace(",", "" if _THOUSANDS.fullmatch(text) else "."))
    if not match or match[2] not in ("", *UNITS):
        raise ValueError(f"{text!r} is not a rate")
    number = float(match[1])
    return round(number * UNITS.get(match[2], MEGA if number < KILO else 1))


def show_hertz(hertz: int) -> str:
    return f"{hertz / MEGA:.4g} MHz" if hertz >= MEGA else f"{hertz / KILO:.4g} kHz"
