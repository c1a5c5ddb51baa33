"""Every tune, and which one suits the moment."""

from enum import Enum

from ..rules.world import World
from .library import Slot

SEA_MUSIC = "sea_music"
BOSS_MUSIC = "boss_music"


class Tune(Enum):
    TITLE = Slot(0)
    EBB = Slot(1)
    FLOOD = Slot(2)
    OTHER_EBB = Slot(3)
    OTHER_FLOOD = Slot(4)
    CLEAR = Slot(5)
    GAME_OVER = Slot(6)
    ENDING = Slot(7)
    MEADOW_EBB = Slot(0, SEA_MUSIC)
    MEADOW_FLOOD = Slot(1, SEA_MUSIC)
    DUNE_EBB = Slot(2, SEA_MUSIC)
    DUNE_FLOOD = Slot(3, SEA_MUSIC)
    MOOR_EBB = Slot(4, SEA_MUSIC)
    MOOR_FLOOD = Slot(5, SEA_MUSIC)
    NEARLY = Slot(6, SEA_MUSIC)
    WHISKERS = Slot(0, BOSS_MUSIC)
    QUEEN = Slot(1, BOSS_MUSIC)
    WOLF_RISES = Slot(2, BOSS_MUSIC)
    WOLF_HUNTS = Slot(3, BOSS_MUSIC)
    WOLF_AT_BAY = Slot(4, BOSS_MUSIC)


FIRST_TUNES = (Tune.OTHER_EBB, Tune.OTHER_FLOOD), (Tune.EBB, Tune.FLOOD)  # even seas, odd seas
REGION_TUNES = (
    (Tune.MEADOW_EBB, Tune.MEADOW_FLOOD),
    (Tune.DUNE_EBB, Tune.DUNE_FLOOD),
    (Tune.MOOR_EBB, Tune.MOOR_FLOOD),
)
# By the boss's kind, and then its stage. The last tune plays on through any later stages.
BOSS_TUNES = {
    "whiskers": (Tune.WHISKERS,),
    "queen": (Tune.QUEEN,),
    "waterwolf": (Tune.WOLF_RISES, Tune.WOLF_HUNTS, Tune.WOLF_AT_BAY),
}
JINGLES = (Tune.CLEAR, Tune.GAME_OVER)


def tune_for(world: World, number: int) -> tuple[Tune, int]:
    """The tune to play, and its verse.

    A region's tunes have three verses, and each tide takes the next.
    """
    done, needed, _ = world.progress
    tide, region = world.tide, world.coast.region
    boss = next((swimmer for swimmer in world.swimmers if swimmer.kind in BOSS_TUNES), None)
    if boss and not world.won_at:
        tunes = BOSS_TUNES[boss.kind]
        return tunes[min(boss.stage, len(tunes) - 1)], 0
    if done and needed - done <= world.goal.last_stretch:
        return Tune.NEARLY, 0
    if region:
        return REGION_TUNES[region - 1][tide.flooding], tide.floods - tide.flooding
    return FIRST_TUNES[number % 2][tide.flooding], 0
