"""The pools that keepers hold, as the last survey found them."""

from dataclasses import dataclass, field
from typing import NamedTuple

NET_PERCENT = 3  # of the level's sea, for each keeper in the pool
CRAMPED = 24 * 24  # cells: too few to part anything in
NEARLY = 8  # a pool shows it within twice the net's size, and within this percent of the sea


class Pool(NamedTuple):
    area: int
    nearly_netted: bool


@dataclass
class Pools:
    regions: bytearray  # map B: the water in each pool has that pool's ID
    by_id: dict[int, Pool] = field(default_factory=dict)
