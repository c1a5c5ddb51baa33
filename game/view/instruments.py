"""What stands beside an experiment's map: legend, gauge, graph, code and stack."""

import pyxel

from ..fill import Stack
from ..lab.experiment import HISTORY, Experiment
from ..palette import roles
from . import sprites, text
from .gauge import draw_gauge, stack_words
from .lab_view import DOTS, REGION_COLOURS

CODE_WIDTH, CODE_LINE = 110, 7
_LEGEND = (
    ((roles.SEA,), "open"),
    ((roles.EARTH,), "wall"),
    (REGION_COLOURS, "IDs"),
    ((roles.DEEP,), "old ID"),
    ((roles.GRASS,), "done"),
    ((roles.GOLD,), "seed"),
    ((roles.CRAB,), "mark"),
)


def draw_legend(top: int) -> None:
    x = 3
    for colours, meaning in _LEGEND:
        for colour in colours:
            pyxel.rectb(x - 1, top - 1, 7, 7, text.QUIET)
            pyxel.rect(x, top, 5, 5, colour)
            pyxel.pset(x + 2, top + 2, DOTS.get(colour, colour))
            x += 6
        pyxel.text(x + 2, top, meaning, text.QUIET)
        x += 6 + text.LETTER * len(meaning)
    sprites.EEL_BODY.draw(x + 2, top + 2, 1)
    pyxel.text(x + 8, top, "keeper", text.QUIET)


def draw_counts(experiment: Experiment, x: int, top: int, width: int) -> None:
    claim, stack = experiment.claim, experiment.claim.stack
    pyxel.text(x, top, stack_words(stack), roles.PAPER)
    draw_gauge(x, top + 7, width, 7, stack, experiment.spilling)
    pyxel.text(x, top + 17, f"Steps {claim.steps}  Overflows {stack.overflows}", roles.PAPER)


def draw_graph(experiment: Experiment, left: int, top: int) -> None:
    stack = experiment.claim.stack
    pyxel.rect(left, top, HISTORY, 23, roles.DEEP)
    for column, depth in enumerate(experiment.depths):
        height = -(-depth * 16 // max(stack.peak, 2))
        colour = roles.CRAB if depth == stack.size else roles.GOLD
        pyxel.rect(left + column, top + 23 - height, 1, height, colour)
    pyxel.text(left + 1, top + 1, "Depth over time", roles.PAPER)


def draw_code(experiment: Experiment, x: int, top: int) -> None:
    """The lines that did something in the last step are lit."""
    for number, line in enumerate(experiment.listing.lines):
        y, lit = top + number * CODE_LINE, number in experiment.lit
        if lit:
            pyxel.rect(x, y - 1, CODE_WIDTH, CODE_LINE, roles.GOLD)
        pyxel.text(x + 1, y, line, roles.INK if lit else roles.PAPER)


def draw_stack(experiment: Experiment, x: int, top: int, rows: int, columns: int = 1) -> None:
    """Its real contents, as x,y, with the one that will be taken next first."""
    stack: Stack = experiment.claim.stack
    room, queue = rows * columns, experiment.pump.flood == "queue"
    seeds = stack.seeds()[:room] if queue else stack.seeds(room)[::-1]
    entries = [f"{seed_x},{seed_y}" for seed_x, seed_y in seeds] or ["empty"]
    if (more := stack.used // stack.entry_bytes - room) > 0:
        entries[-1] = f"+{more + 1}"
    for number, entry in enumerate(entries):
        left, y = x + 32 * (number // rows), top + number % rows * CODE_LINE
        pyxel.rect(left, y - 1, 30, CODE_LINE, roles.DEEP)
        pyxel.text(left + 1, y, entry, roles.PAPER if number else roles.GOLD)
