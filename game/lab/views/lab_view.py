"""An experiment's picture: map A or B, with its regions' IDs."""

from ...fill import FRESH, Grid, Phase
from ...palette import roles
from ...rules.units import Point
from ...ui import sprites
from ...ui.layout import Box
from ..experiment import Experiment
from ..shot import point_of
from .instruments import SMALL_LETTER, SMALL_LINE, draw_small
from .maps import MapWindow

LABELS_SHOWN = 24


class LabWindow(MapWindow):
    side: str | None = None  # "A" or "B". None shows the map that is being worked on

    def side_shown(self, experiment: Experiment) -> str:
        claim = experiment.claim
        surveying = claim.steps and claim.phase is not Phase.PAINT and not claim.done
        return self.side or ("B" if surveying else "A")

    def show(self, experiment: Experiment, cursor: Point | None) -> None:
        claim, grid, shot = experiment.claim, experiment.grid, experiment.shot
        shown = claim.b if self.side_shown(experiment) == "B" and claim.steps else claim.a
        self.draw(grid, shown.cells, shot._replace(at=cursor or shot.at))
        if shown is claim.b:
            self._draw_ids(shown, claim.region)
        buried = [cell for cell in grid.keepers if claim.a.cells[cell] == FRESH][:LABELS_SHOWN]
        for box in self.cell_boxes(grid, [point_of(grid, cell) for cell in buried]):
            if self.box.holds(box.middle):
                sprites.ALARM.draw(box.middle[0], box.middle[1] - 10)

    def _draw_ids(self, grid: Grid, regions: int) -> None:
        """Each on its region's first cell, if there is room to show it whole."""
        window = self.place(grid)
        plates: list[Box] = []
        for region in range(1, 1 + min(regions, LABELS_SHOWN)):
            if (index := grid.cells.find(region)) < 0:
                continue
            x, y, _, _ = self.cell_box(grid, point_of(grid, index))
            plate = Box(x + 1, y + 1, SMALL_LETTER * len(str(region)) + 1, SMALL_LINE)
            if window.encloses(plate) and not any(map(plate.meets, plates)):
                plates.append(plate)
                draw_small(plate, str(region), roles.INK, roles.PAPER)
