"""Fixed spots for the things that lie about the field, so that a sea always looks the same."""

from functools import cache

from ...screen import FIELD_HEIGHT, WIDTH

ACROSS, DOWN = 0.7548777, 0.5698403  # steps of these shares never repeat, and leave no bare patch


@cache
def scatter(count: int, margin: int = 0) -> list[tuple[int, int, int]]:
    """The x and y of each, and a number below 360 for its luck. Any run of them is well spread."""
    width, height = WIDTH - 2 * margin, FIELD_HEIGHT - 2 * margin
    lucks = [(n, n**3 * 2654435761 % 1000003 % 360) for n in range(count, 2 * count)]
    return [
        (
            margin + int(n * ACROSS * width + luck % 7) % width,
            margin + int(n * DOWN * height + luck // 7 % 7) % height,
            luck,
        )
        for n, luck in lucks
    ]
