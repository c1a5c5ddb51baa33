"""What stands beside an experiment's map: legend, gauge, graph, code and stack."""

from collections.abc import Sequence

import pyxel

from ...fill import Stack
from ...palette import roles
from ...rules.units import Point
from ...ui import layout, text
from ...ui.layout import GAP, Box, Part
from ...view.readouts.gauge import draw_gauge
from ..experiment import HISTORY, Experiment
from ..scripts import Script
from .signs import SWATCH, Sign, draw_sign

SMALL_LETTER, SMALL_LINE = pyxel.FONT_WIDTH, pyxel.FONT_HEIGHT + 1
HEADER = text.LINE + 2
TIMELINE = 10  # a strip that is kept free under the map
CAPTION = 3 * text.LINE
CODE_WIDTH = 2 + SMALL_LETTER * 26  # letters
SEED_WIDTH = len("255,255") * SMALL_LETTER + 1
GRAPH_WIDTH = HISTORY
LEGEND = (
    (Sign.OPEN, Sign.WALL),
    (Sign.FLOODED, Sign.LAND),
    (Sign.SEED, Sign.MARK),
    (Sign.KEEPER, Sign.WRONG),
)


def draw_header(box: Box, title: str, note: str = "") -> None:
    text.write(box.x, box.text_y, title, roles.FOAM, bold=True)
    text.right(box.right, box.text_y, note, text.QUIET)


def draw_legend(box: Box) -> None:
    for row, signs in enumerate(LEGEND):
        for sign, column in zip(signs, box.columns(len(signs)), strict=True):
            draw_entry(sign, column.x, box.y + row * text.LINE)


def draw_entry(sign: Sign, x: int, y: int) -> None:
    """Of a key to the signs."""
    draw_sign(sign, Box(x, y, SWATCH, SWATCH))
    text.write(x + SWATCH + 2, y, sign.word, text.QUIET)


def draw_caption(box: Box, words: str, colour: int, right: bool | None = None) -> None:
    """A result stands on a plate: the warning colour if it is not right."""
    if right is not None:
        height = text.height(words, box.width) + 1
        pyxel.rect(0, box.y - 2, layout.SCREEN.width, height, roles.DEEP if right else roles.CRAB)
        colour = roles.PAPER if right else roles.INK
    text.paragraph(box.x, box.y, box.width, words, colour)


def gauge(stack: Stack, spilling: bool) -> list[Part]:
    def bar(box: Box) -> None:
        left, beside = box.split_right(text.width(f"peak {'0' * len(str(stack.size))}"), GAP)
        draw_gauge(left.x, left.y, left.width, text.CAPITAL, stack, spilling)
        text.right(beside.right, beside.y, f"peak {stack.peak}")

    return [layout.pair("Bytes", f"{stack.used} of {stack.size}"), Part(0, text.LINE, bar)]


def counts(stack: Stack, steps: int, spilling: bool) -> list[Part]:
    """The stack's gauge and the tallies."""
    tallies = layout.pair("Steps", str(steps)), layout.pair("Overflows", str(stack.overflows))
    return [*gauge(stack, spilling), *tallies]


def draw_graph(experiment: Experiment, box: Box) -> None:
    stack = experiment.claim.stack
    title, plot = box.split_top(text.LINE)
    text.write(title.x, title.y, "Depth over time")
    pyxel.rect(*plot, roles.DEEP)
    for column, depth in enumerate(experiment.depths):
        height = -(-depth * plot.height // max(stack.peak, stack.entry_bytes))
        colour = roles.CRAB if depth == stack.size else roles.GOLD
        pyxel.rect(plot.x + column, plot.bottom - height, 1, height, colour)


def draw_code(script: Script, lit: int | None, box: Box) -> None:
    """If the box is too short, it scrolls to the lit line."""
    room = box.height // SMALL_LINE
    first = max(0, (lit or 0) + 1 - room)
    for number, line in enumerate(script[first : first + room], first):
        row = box._replace(y=box.y + (number - first) * SMALL_LINE, height=SMALL_LINE)
        face, ink = (roles.PAPER, roles.INK) if number == lit else (roles.INK, roles.PAPER)
        draw_small(row, line.code, face, ink)


def draw_stack(seeds: Sequence[Point], count: int, flood: str, box: Box) -> None:
    """In small letters, over several columns."""
    queue = flood == "queue"
    places = [
        row
        for column in box.columns(max(1, (box.width + 1) // (SEED_WIDTH + 1)), gap=1)
        for row in column.rows(box.height // SMALL_LINE)[:: 1 if queue else -1]
    ]
    label, *entries = stack_entries(seeds, count, queue, len(places))
    draw_small(places[0], str(label), roles.INK, text.QUIET)
    for entry, place in zip(entries, places[1:], strict=False):
        words = entry if isinstance(entry, str) else f"{entry[0]},{entry[1]}"
        draw_small(place, words, roles.DEEP, roles.JELLY if flood == "recursive" else roles.GOLD)


def stack_entries(seeds: Sequence[Point], count: int, queue: bool, room: int) -> list[Point | str]:
    """A label, and a pile from its bottom or a queue from its front. "+3" stands for the rest.

    `seeds` are oldest first. Of the `count` in all, they must include those that are taken next.
    """
    shown = room - 1 if count < room else room - 2
    entries: list[Point | str] = [*(seeds[:shown] if queue else seeds[-shown:])]
    if count > shown:
        entries.insert(shown if queue else 0, f"+{count - shown}")
    return ["front" if queue else "stack", *entries]


def draw_small(box: Box, words: str, face: int, ink: int) -> None:
    pyxel.rect(*box, face)
    pyxel.text(box.x + 1, box.y + 1, words, ink)
