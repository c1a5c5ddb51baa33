"""The pools that keepers hold, as the last survey found them."""

from dataclasses import dataclass, field
from typing import NamedTuple

NET_PERCENT = 3  # of the level's sea, for each keeper in the pool
NEARLY = 2  # a pool up to this many times the net's size shows it


class Pool(NamedTuple):
    area: int
    net: int  # the area at which its keepers can be netted

    @property
    def nearly_netted(self) -> bool:
        return self.area <= NEARLY * self.net


@dataclass
class Pools:
    regions: bytearray  # map B: the water in each pool has that pool's ID
    by_id: dict[int, Pool] = field(default_factory=dict)
