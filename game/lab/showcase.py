"""A small branching field on which a pump shows what it does, and the words for it."""

from typing import NamedTuple

from ..fill import OPEN, parse_map
from ..rules.tuning import Pump
from .experiment import Experiment

FIELD = parse_map("""
######################################
#...#...#...#...#...#...#...##.......#
#...#...#...#...#...#...#...##.......#
#...#...#...#...#...#...#...##...K...#
##.###.###.###.###.###.###.###.......#
#............................#.......#
#............................#########
####...######....######....###...#...#
#......#....#....#....#......#...#...#
#......#.................#...........#
#..#####....#....#....#..#...........#
#..#...######....######..#####...#...#
#..#.........................#...#...#
#..#...######....######......#########
#..#####....#....#....####...........#
#......#....#....#....#..............#
#....................................#
##.###.###.###.###.###.###.###.###.###
#...#...#...#...#...#...#...#...#....#
#...#...#...#...#...#...#...#...#....#
#...#...#...#...#...#...#...#...#....#
######################################
""")
START = 13 * FIELD.width + 4  # from here, each larger stack leaves less water
WATER = len(FIELD.reach(START, lambda cell: FIELD.cells[cell] == OPEN))

CHOICE_WORDS = {
    ("flood", "span"): "A seed floods its whole run, and leaves one seed for each run beside it.",
    ("flood", "pixel"): "A seed floods one cell, and leaves a seed in each open neighbour.",
    ("flood", "queue"): "The oldest seed goes first, so the flood spreads as a diamond.",
    ("flood", "rows"): "A seed floods all the runs in its row that touch the flood.",
    ("algorithm", "simple"): "One side is surveyed: it drains, or if an eel is in it, the other.",
    ("algorithm", "regions"): "Every pool is surveyed, and each one with no eel drains.",
    ("paint", "flood"): "The land spreads from the dike, by the same flood and the same stack.",
    ("paint", "wipe"): "The land is copied row by row, with no stack. A leaky pump floods instead.",
    ("pacing", "steps"): "A drain does so many steps in each frame, whatever the clock.",
    ("pacing", "cycles"): "A drain takes as long as it would on a 6502 at this clock.",
}


class PumpResult(NamedTuple):
    peak: int
    overflows: int
    searches: int
    left_wet: int  # cells


def showcase(pump: Pump) -> Experiment:
    """It begins with the painting, unless that is a wipe: then only the survey uses the stack."""
    return Experiment(FIELD, pump, START if pump.paint == "flood" else None)


def left_wet(experiment: Experiment) -> int:
    return WATER - experiment.claim.claimed


def outcome_of(pump: Pump) -> PumpResult:
    experiment, searches = showcase(pump), 0
    claim = experiment.claim
    while not claim.done:
        searches += not claim.stack.used and not claim.flood.done
        claim.advance(1, 1)
    return PumpResult(claim.stack.peak, claim.stack.overflows, searches, left_wet(experiment))


def outcome_in_words(pump: Pump) -> str:
    peak, overflows, searches, wet = outcome_of(pump)
    if not overflows:
        return f"This field needs {peak} bytes, so every seed fits and it drains whole."
    spilt = "1 seed does" if overflows == 1 else f"{overflows} seeds do"
    if searches:
        found = (
            "1 search of marked rows" if searches == 1 else f"{searches} searches of marked rows"
        )
        return f"Here {spilt} not fit, but after {found} it drains whole."
    if wet:
        return (
            f"Here {spilt} not fit, so {-(-wet * 100 // WATER)}% of the field is left as puddles."
        )
    return f"Here {spilt} not fit, but others reach the same water and it drains whole."
