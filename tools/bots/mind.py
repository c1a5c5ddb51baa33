"""A mind that can also build walls, and stall."""

from game.bot.ideas import Start
from game.bot.mind import FAR_WALK, Mind
from game.bot.plans import Plan, Walks
from game.bot.shores import way_to
from game.rules.units import SECOND

from .styles import Style
from .walls import WallIdeas, WallPiece

# How long it waits for a chance to close a wall with a higher multiplier.
COIL_PATIENCE = 6 * SECOND


class TrialMind(Mind):
    _kind_of_ideas = WallIdeas
    _ideas: WallIdeas
    _style: Style
    _wall: Start | None = None  # the tip of the wall that it is building
    _hiding = False

    def _think(self) -> None:
        stalls_at = self._style.stalls_at
        self._hiding |= stalls_at is not None and self.world.percent >= stalls_at
        if self._hiding:
            self._hide()
        else:
            super()._think()

    def _hide(self) -> None:
        field = self.world.field
        if field.is_wet(*self._beaver.place):
            found = self._walks(FAR_WALK)
            dry = [point for point in found if not field.is_wet(*point)]
            self._think_at += SECOND
            if dry:
                self._walk([self._chance.pick(dry)], found)

    def _plans(self, found: Walks, fleeing: bool = False) -> list[Plan]:
        return [] if self._hiding else self._ideas.think(found, None if fleeing else self._wall)

    def _good_enough(self, plans: list[Plan]) -> list[Plan]:
        plans = super()._good_enough(plans)
        if self._style.wall_piece and self.world.ticks - self._claimed_at < COIL_PATIENCE:
            return [plan for plan in plans if plan.can_bail] or plans
        return plans

    def _still_good(self, plan: Plan) -> bool:
        return self._spare(plan) >= 0 if isinstance(plan, WallPiece) else super()._still_good(plan)

    def _watch(self) -> None:
        if isinstance(self._plan, WallPiece) and len(self._plan.corners) == 4:
            root, first, second, _ = self._plan.corners
            self._wall = second, way_to(root, first), way_to(second, first)
        super()._watch()
