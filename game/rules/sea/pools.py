"""The pools that fish hold, as the last survey found them."""

from dataclasses import dataclass, field
from typing import NamedTuple

NET_PERCENT = 3  # of the sea, for each fish in the pool
CRAMPED = 24 * 24  # cells: too few to part anything in
# A pool is marked as nearly netted if it is at most twice the net's size, and at most this percent
# of the sea larger.
NEARLY = 8


class Pool(NamedTuple):
    area: int
    nearly_netted: bool


@dataclass
class Pools:
    regions: bytearray  # map B: the water in each pool has that pool's ID
    by_id: dict[int, Pool] = field(default_factory=dict)
