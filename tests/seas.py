"""Open water to test the rules on, and ways to move about it."""

from support import make_world, play

from game.rules.points.scoring import CROP_CUES
from game.rules.sea.field import LAND, PATH
from game.rules.sea.tide import CYCLE, Tide

FAR_EEL = "E", 29, 2


def sea(*creatures, **coast):
    """Water from 8,8 to 248,200, with Pip at 16,200. Creatures are a letter, a column and a row."""
    rows = [["."] * 32 for _ in range(26)]
    for mark, column, row in (("P", 2, 25), *creatures):
        rows[row][column] = mark
    world = make_world(" ".join(map("".join, rows)), **coast)
    world.tide.tick = bool  # no crabs. Unlike a lambda, it can go into a snapshot
    return world


def walled(*boxes, gust=0, **coast):
    """Each box is land with a footpath round it."""
    world = sea(FAR_EEL, **coast)
    for left, top, right, bottom in boxes:
        world.field.fill((left, top, right, bottom), PATH)
        if right > left:
            world.field.fill((left + 1, top + 1, right - 1, bottom - 1), LAND)
    world.gifts.gust = gust
    return world


def go(world, x, y):
    """Walk or build in a straight line, whatever the speed."""
    dx, dy = x - world.pip.x, y - world.pip.y
    return play(world, f"{'lr'[dx > 0]}{abs(dx)} {'ud'[dy > 0]}{abs(dy)}")


def route(world, *points):
    return [event for point in points for event in go(world, *point)]


def strips(world, width, count):
    """Fields from shore to shore, one after another. Returns the events."""
    events = []
    for _ in range(count):
        x, y = max(8, world.pip.x) + width, world.pip.y
        events += route(world, (x, y), (x, 208 - y))
    return events


def harvests(events):
    """What each dike enclosed, in points, and the number that multiplies it."""
    return [(event.points, event.number) for event in events if event.cue in CROP_CUES.values()]


def flood(world, number):
    """Bring that flood on, without its crabs."""
    world.tide = Tide()
    world.tide.clock, world.tide.floods = CYCLE // 2 - 1, number - 1
    events = play(world, "W1")
    world.shore.crabs.clear()
    return events
