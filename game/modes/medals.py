"""What a coast's medals are won for."""

from ..rules.world import MEDAL_PERCENT, World

WON, UNHARMED, DRAINED = 1, 2, 4  # as bits
ALL_MEDALS = WON | UNHARMED | DRAINED


def medals_of(world: World) -> int:
    if not world.won_at:
        return 0
    unharmed = 0 if world.deaths else UNHARMED
    return WON | unharmed | (DRAINED if world.won_percent >= MEDAL_PERCENT else 0)
