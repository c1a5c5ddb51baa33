"""The modes of play, and a game in any of them from its first life to its last."""

from .drawn import CampaignVoyage, OneCoast, Voyage
from .expedition import DailySea, Expedition
from .mode import Mode, OpenSea
from .playthrough import Playthrough
from .run import Run

__all__ = [
    "CampaignVoyage",
    "DailySea",
    "Expedition",
    "Mode",
    "OneCoast",
    "OpenSea",
    "Playthrough",
    "Run",
    "Voyage",
    "mode_of_table",
]


def mode_of_table(table: str) -> type[Mode]:
    """The mode whose way of ranking a table of scores follows."""
    kinds = Expedition, DailySea, Voyage, OneCoast
    return next((kind for kind in kinds if kind.name in table), OpenSea)
