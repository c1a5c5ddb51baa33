"""The modes of play, and a game in any of them from its first life to its last."""

from .drawn import CampaignVoyage, OneCoast, Voyage
from .expedition import DailySea, Expedition
from .mode import Mode, OpenSea
from .playthrough import Playthrough
from .run import Run
from .tables import Table
