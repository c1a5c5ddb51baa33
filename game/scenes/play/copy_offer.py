"""The offer of a copy, to someone who is playing a friend's coast."""

from ...coasts.stock import is_stock
from ...modes import Playthrough
from ...storage.own_coasts import key_of
from ...ui.focus import Target
from ..stage import Stage

KEEP, KEPT = "Keep a copy", "Copy kept"


class CopyOffer:
    """Its row stays once it is taken, so that a second press does not land on another."""

    def __init__(self, stage: Stage, game: Playthrough) -> None:
        self._stage, self._coast = stage, game.world.coast
        foreign = game.mode.offers_copy and not is_stock(self._coast)
        self._label = KEEP if foreign and not key_of(stage.store, self._coast) else ""

    def items(self) -> list[Target]:
        return [Target("keep-a-copy", self._label, self._keep)] if self._label else []

    def _keep(self) -> None:
        if self._stage.keep([self._coast]):
            self._label = KEPT
