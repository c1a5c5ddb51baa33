"""Every tune, and which one suits the moment."""

import zlib
from enum import Enum

import pyxel

from ..rules.world import World
from .library import Slot, tune_at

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
    MEADOW_EBB = Slot(8)
    MEADOW_FLOOD = Slot(9)
    DUNE_EBB = Slot(10)
    DUNE_FLOOD = Slot(11)
    MOOR_EBB = Slot(12)
    MOOR_FLOOD = Slot(13)
    NEARLY = Slot(15)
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
# A user who has edited this tune of the main file hears it at every boss.
USERS_BOSS_TUNE = Slot(14)
UNEDITED_CHECKSUM = 3621968687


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


def channels_of(tune: Tune) -> list[list[pyxel.Sound]]:
    """The sounds that each channel plays in turn."""
    if tune.value.file == BOSS_MUSIC:
        theirs = tune_at(USERS_BOSS_TUNE)
        if _checksum(theirs) != UNEDITED_CHECKSUM:
            return theirs
    return tune_at(tune.value)


def _checksum(channels: list[list[pyxel.Sound]]) -> int:
    """Empty channels do not count, because Pyxel's editor adds and drops them."""
    contents = [
        [(*map(list, (s.notes, s.tones, s.volumes, s.effects)), s.speed) for s in sounds]
        for sounds in channels
        if sounds
    ]
    return zlib.crc32(repr(contents).encode())
