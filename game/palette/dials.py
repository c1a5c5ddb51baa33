"""A colour as hue, strength and light, each turned in steps."""

import colorsys

STEPS = {"Hue": 72, "Strength": 20, "Light": 40}


class Dials:
    """Keeps the three values between edits, because a grey's RGB does not tell its hue."""

    def __init__(self, colour: int) -> None:
        parts = colorsys.rgb_to_hsv(*(part / 255 for part in colour.to_bytes(3)))
        self._parts = dict(zip(STEPS, parts, strict=True))

    @property
    def colour(self) -> int:
        parts = colorsys.hsv_to_rgb(*self._parts.values())
        return int.from_bytes(round(part * 255) for part in parts)

    def at(self, name: str) -> int:
        return round(self._parts[name] * STEPS[name])

    def set(self, name: str, place: int) -> None:
        self._parts[name] = max(0, min(place, STEPS[name])) / STEPS[name]

    def turn(self, name: str, step: int) -> None:
        """Hue goes round. The others stop at their ends."""
        place = self.at(name) + step
        self.set(name, place % STEPS[name] if name == "Hue" else place)
