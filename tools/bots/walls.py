"""Dikes that stay near land: along a shore, or out from it in the pieces of a wall."""

from dataclasses import replace

from game.bot.ideas import Ideas, Start
from game.bot.plans import Plan, Walks, reach, trace
from game.rules.points.daring import CELLS_A_STEP, OFFSHORE, TOP_NUMBER
from game.rules.sea.field import PATH, SEA, Field
from game.rules.units import Direction, Point, ahead, opposite

from .styles import Style

COIL_WIDTHS = (16, 40, 100)
FULL_COIL = TOP_NUMBER * CELLS_A_STEP


class WallPiece(Plan):
    """It extends a wall, and is worth a share of the whole."""


class WallIdeas(Ideas):
    _style: Style

    def think(self, found: Walks, wall: Start | None = None) -> list[Plan]:
        """`wall` is the tip of a wall being built."""
        if not (size := self._style.wall_piece):
            return super().think(found)
        starts, plans = self._starts(found), self._for_the_goal(found)
        going_on = wall and wall[0] in found and self._world.field.at(*ahead(*wall[:2])) == SEA
        for start in [wall] if wall and going_on else starts:
            plans += self._wall_pieces(start, size)
        if going_on and any(plan.worth for plan in plans):
            starts = []
        return [plan for plan in (*plans, *map(self._dike, starts)) if plan and plan.worth]

    def _dike(self, start: Start) -> Plan | None:
        if self._style.wall_piece or not self._style.hugs:
            return super()._dike(start)
        self._legs(start)  # they are not used, but the pinned games have drawn them
        plan = self._valued(trace(self._world.field, *start, (self._style.hugs, self._leg())))
        return replace(plan, can_bail=True) if plan else None

    def _wall_pieces(self, start: Start, size: Point) -> list[Plan]:
        """Plans that extend a wall's tip or close its last gap.

        Each is worth a share of the whole wall.
        """
        field = self._world.field
        whole = trace(field, *start, (field.width, 0))
        if not whole:
            return []
        worth = self.land(whole)
        if whole.length > self._style.longest_dike:
            piece = trace(field, *start, size)
            share = worth * 2 * size[0] // whole.length
            return [WallPiece(piece.corners, share)] if piece else []
        coils = [coil(field, *start, width) for width in COIL_WIDTHS] if self._style.hugs else []
        return [replace(plan, worth=self.worth(plan)) for plan in (whole, *coils) if plan]


def coil(field: Field, root: Point, out: Direction, side: Direction, width: int) -> Plan | None:
    """A dike across a gap that zigzags in the middle, to raise its multiplier."""
    gap = reach(field, root, out)
    corners = [root, ahead(root, out, min(OFFSHORE, gap))]
    for _ in range(OFFSHORE, gap - OFFSHORE + 1, 2):
        room = (reach(field, corners[-1], side) - OFFSHORE) & ~1
        corners.append(ahead(corners[-1], side, max(2, min(width, room))))
        side = opposite(side)
        if Plan(corners).length > FULL_COIL or reach(field, corners[-1], out) <= OFFSHORE:
            break
        corners.append(ahead(corners[-1], out, 2))
    if field.at(*corners[-1]) != SEA:
        return None
    corners.append(ahead(corners[-1], out, reach(field, corners[-1], out)))
    return Plan(corners, can_bail=True) if field.at(*corners[-1]) == PATH else None
