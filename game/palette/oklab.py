"""Björn Ottosson's colour space, with his published constants. Black to white is 1."""

from functools import lru_cache

Oklab = tuple[float, float, float]
Eye = tuple[tuple[float, ...], ...]  # a matrix on linear red, green and blue

FULL_COLOUR: Eye = ((1, 0, 0), (0, 1, 0), (0, 0, 1))


@lru_cache(256)  # the palette editor asks again about every colour, when one has changed
def oklab(colour: int, eye: Eye = FULL_COLOUR) -> Oklab:
    linear = [
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (byte / 255 for byte in colour.to_bytes(3))
    ]
    red, green, blue = (
        max(0.0, sum(a * b for a, b in zip(row, linear, strict=True))) for row in eye
    )
    long = (0.4122215 * red + 0.5363325 * green + 0.0514460 * blue) ** (1 / 3)
    middle = (0.2119035 * red + 0.6806995 * green + 0.1073970 * blue) ** (1 / 3)
    short = (0.0883025 * red + 0.2817188 * green + 0.6299787 * blue) ** (1 / 3)
    return (
        0.2104543 * long + 0.7936178 * middle - 0.0040720 * short,
        1.9779985 * long - 2.4285922 * middle + 0.4505937 * short,
        0.0259040 * long + 0.7827718 * middle - 0.8086758 * short,
    )
