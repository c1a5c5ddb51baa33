"""What the course's pages say is true of what they run."""

import re
from dataclasses import replace
from itertools import pairwise
from random import Random

import m6502
import pytest
from steps.course import SOLUTIONS

from game.fill import FRESH, OPEN, WALL, Stack, parse_map
from game.fill.claim import FLOODS
from game.fill.record import Deed
from game.lab import chip
from game.lab.course import COURSE
from game.lab.film import FLOODED
from game.lab.page import Shows
from game.lab.scripts import Moment, lit_by, script_for
from game.lab.views.course_view import signs
from game.lab.views.signs import Sign
from game.screen import FIELD_HEIGHT, WIDTH

PAGES = {page.name: page for page in COURSE}
FIRST_USED = {
    "neighbour": "neighbours",
    "seed": "seeds",
    "code": "loop",
    "stack|push|pop": "stack",
    "byte|peak|gauge|memory": "bytes",
    "overflow|no room": "overflow",
    r"recurs|calls?\b|return": "recursion",
    "queue": "queue",
    r"runs?\b": "runs",
    r"rows?\b": "rows",
    "drop|hole": "drop",
    "mark": "marks",
    "keeper|pool|claim|land|eel": "keepers",
    r"map [AB]\b|copy": "map-b",
    "simple": "rest",
    r"IDs?\b": "ids",
    "6502|cycle": "6502",
}
every_page = pytest.mark.parametrize("page", [p for p in COURSE if p.map], ids=lambda p: p.name)


def shots(name, **changes):
    page = replace(PAGES[name], **changes)
    return page.film(page.grid()).shots


def mistakes(name):
    verdict = PAGES[name].film(PAGES[name].grid()).verdict
    return verdict.taken, verdict.missed


def answer(name):
    _, choices, right, _ = PAGES[name].question
    return choices[right]


def judged(name, rows):
    grid = parse_map(rows.replace(" ", "\n"))
    return PAGES[name].goal(PAGES[name].film(grid))


def all_it_says(page):
    reel = page.film(page.grid())
    film = reel.shots
    said = [page.title, page.words, page.hint, *map(reel.caption, film if page.map else ())]
    said += [line.code for line in page.script if Shows.CODE in page.shows]
    said += [sign.word for sign in signs(page, page.grid(), film)]
    said += ["cycles"] * (Shows.CHIP in page.shows)
    said += ["stack"] * (Shows.STACK in page.shows) + ["bytes peak"] * (Shows.GAUGE in page.shows)
    return " ".join([*said, *(page.question[::3] if page.question else ())])


def test_no_word_is_used_before_the_page_that_explains_it():
    said = {page.name: all_it_says(page) for page in COURSE}
    assert len(said) == len(COURSE)
    for words, name in FIRST_USED.items():
        for word in words.split("|"):
            users = [name for name in said if re.search(rf"\b{word}", said[name], re.IGNORECASE)]
            assert (word, users[0]) == (word, name)


def test_a_colour_has_one_meaning():
    others = set(Sign) - {Sign.WRONG}  # which is trouble, as having no room is
    assert len({sign.colour for sign in others}) == len(others)


@every_page
def test_the_lit_line_is_the_one_that_made_the_change(page):
    for before, shot in pairwise(shots(page.name) if Shows.CODE in page.shows else ()):
        lit = lit_by(page.script, shot.act)
        assert (lit is None) == (shot.act is Moment.DONE)
        code = "" if lit is None else page.script[lit].code.strip()
        grew = len(shot.seeds) - len(before.seeds)
        found = shot.act is Deed.FIND
        assert (grew == 1) == (code.startswith(("push", "leave", "add", "fill(cell")) or found)
        assert (grew == -1) == code.startswith(("pop", "take", "return"))
        assert (shot.a != before.a) == code.startswith("flood" if page.start else "claim")
        assert (shot.b != before.b) == (not page.start and code.startswith(("copy", "flood")))
        assert (len(shot.spilt) > len(before.spilt)) == code.startswith(("no room", "fill(neigh"))
        assert len(shot.marks) <= len(before.marks) or "mark its row" in code


@pytest.mark.parametrize("name", ["stack", "drop", "marks", "leak"])
def test_a_film_ends_as_the_fill_does_on_any_map(name):
    page, chance = replace(PAGES[name], pump=replace(PAGES[name].pump, stack_bytes=4)), Random(1)
    for _ in range(40):
        grid = page.grid()
        grid.cells[1:] = bytes(WALL * (chance.random() < 0.25) for _ in grid.cells[1:])
        film = replace(page, script=script_for(page.pump.flood, drops=False)).film(grid).shots
        flood = FLOODS[page.pump.flood](grid, Stack(4))
        flood.start(0, FLOODED, recover=page.pump.overflow == "recover")
        flood.finish()
        spills = [shot for shot in film if shot.act is Deed.SPILL]
        assert (film[-1].a, 2 * film[-1].peak) == (grid.cells, flood.stack.peak)
        assert len(spills) == flood.stack.overflows
        assert all(s.a[s.at[1] * grid.width + s.at[0]] == OPEN for s in spills)


def test_the_first_pages_show_what_they_say():
    assert shots("flood")[-1].a.count(OPEN) == 6  # the room that it cannot reach
    assert (answer("neighbours"), shots("neighbours")[-1].a.count(FLOODED)) == ("No", 10)
    assert (PAGES["corners"].map, shots("corners")[-1].a.count(OPEN)) == (
        PAGES["neighbours"].map,
        0,
    )
    last = shots("seeds")[-1]
    assert (last.a.count(FLOODED), last.seeds) == (1, ((1, 2), (3, 2), (2, 1), (2, 3)))
    assert Deed.SKIP in [shot.act for shot in shots("loop")]


def test_the_stacks_fill_as_they_say():
    small, big = shots("bytes")[-1], shots("overflow")[-1]
    assert (len(big.a) // len(small.a), small.spilt) == (10, ())
    assert (answer("overflow"), big.act, len(big.seeds)) == ("No", Deed.SPILL, 128)
    acts = [shot.act for shot in shots("depth")]
    assert answer("depth") == str(shots("depth")[-1].peak) == "25"
    assert Deed.PUSH not in acts[acts.index(Deed.POP) :]
    assert (shots("crash")[-1].act, len(shots("crash")[-1].seeds)) == (Deed.SPILL, 64)
    assert WIDTH * FIELD_HEIGHT > 50_000
    assert (shots("runs")[-1].peak, shots("rows")[-1].peak) == (6, 1)


def test_the_queue_pauses_on_a_whole_diamond_and_fits_where_the_stack_did_not():
    page = PAGES["queue"]
    shot = next(filter(page.pauses, shots("queue")))
    away = [abs(cell % 17 - 8) + abs(cell // 17 - 7) for cell in range(len(shot.a))]
    assert (answer("queue"), list(shot.a)) == ("Diamond", [FLOODED * (far <= 5) for far in away])
    assert page.map == PAGES["overflow"].map
    assert [shots("queue", start=start)[-1].peak < 128 for start in ((0, 0), (8, 7))] == [True] * 2


def test_dropping_leaves_four_channels_and_marking_none():
    dropped, marked = shots("drop")[-1], shots("marks")[-1]
    assert (shots("drop")[0].a[-13:].count(OPEN), dropped.peak, len(dropped.spilt)) == (7, 3, 4)
    assert (answer("drop"), dropped.a[-13:].count(OPEN)) == ("Four", 4)
    assert (marked.a.count(OPEN), marked.marks, marked.spilt, marked.peak) == (0, (), (), 3)
    assert "mark" not in all_it_says(PAGES["drop"])
    assert "dry" not in all_it_says(PAGES["drop"])


@pytest.mark.parametrize(
    ("name", "acts", "buried", "missed"),
    [
        ("claim", "COPY SURVEY NO_KEEPER PAINT", 0, 0),
        ("rest", "COPY SURVEY JUDGE PAINT_REST", 0, 0),
        ("buried", "COPY SURVEY JUDGE PAINT_REST", 16, 0),
        ("missed", "COPY SURVEY NO_KEEPER PAINT", 0, 10),
        ("ids", "COPY SURVEY NO_KEEPER PAINT SURVEY JUDGE" + " SURVEY NO_KEEPER PAINT" * 2, 0, 0),
    ],
)
def test_a_claim_shows_its_own_steps(name, acts, buried, missed):
    page, film = PAGES[name], shots(name)
    changes = [shot.act.name for last, shot in pairwise(film) if shot.act is not last.act]
    assert changes == [*acts.split(), "DONE"]
    assert mistakes(name) == (buried, missed)
    assert ("Wrong" in page.film(page.grid()).caption(film[-1])) == bool(buried or missed)
    assert (len(film[-1].b), FRESH in film[-1].b) == (len(film[-1].a), False)


def test_the_other_claims_show_what_they_say():
    assert mistakes("keepers") == (0, 0)
    assert shots("map-b")[-1].a == shots("map-b")[0].a
    assert (answer("buried"), shots("buried")[-1].a.count(FRESH)) == ("Two", 24 + 16)


@pytest.mark.slow
def test_the_6502s_figures_are_the_emulators_and_the_manuals():
    row = "." * 128 + "#" + "." * 127
    run = m6502.claim(parse_map(f"{row}\n" * 207 + row[:-1] + "K"), 256)
    parts = [2 * 256 * 208 // 8, run.code_bytes, 256, 208]
    maps, *rest = parts
    assert [*chip.MEMORY.values()] == [maps // 2, maps // 2, *rest, run.ram_bytes - sum(parts)]
    assert run.cycles == chip.CYCLES
    shown = [f"{figure:,}" for figure in (*parts, run.ram_bytes, run.cycles)]
    manual = (m6502.SOURCE.parents[1] / "docs/6502.md").read_text("utf-8")
    assert [figure for figure in shown if figure not in manual] == []


@pytest.mark.parametrize("name", SOLUTIONS)
def test_a_puzzle_can_be_solved_but_not_by_doing_nothing_or_walling_everything(name):
    blank = PAGES[name].map
    assert judged(name, SOLUTIONS[name]).solved
    for cheap in (blank, "." + blank[1:].replace(".", "#"), blank[:9] + "########" + blank[17:]):
        assert not judged(name, cheap).solved


@pytest.mark.parametrize(
    ("name", "rows", "told"),
    [
        ("leak", "........ ......## ......#. ......## ........", "walled-off"),
        ("leak", "....#... ........ ........ .....#.. ........", "another way"),
        ("fool", "........ ........ ...K.... #......# .#....#.", "had the keeper"),
        ("fool", ".#...... #....... ...K.... ........ ........", "just one pool"),
        ("shallow", "........ #.#.#.#. #.#.#.#. #.#.#.#. #.#.#.##", "only 23"),
        ("shallow", "........ #.#.#.#. #.#.#.#. #.#.#.#. #.#.#...", "overflowed"),
    ],
)
def test_a_near_miss_is_told_why(name, rows, told):
    solved, words = judged(name, rows)
    assert (solved, told in words) == (False, True)
