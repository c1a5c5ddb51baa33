"""When a mill begins to turn."""

from seas import FAR_EEL, route, sea
from support import cues

from game.rules.events import Cue


def test_a_mill_needs_all_of_its_islet_dry():
    world = sea(FAR_EEL, ("G", 4, 10), *[("#", column, 10) for column in (5, 6, 7)])
    assert Cue.GUST not in cues(
        route(world, (56, 200), (56, 88), (32, 88), (32, 80), (56, 80), (56, 8))
    )
    assert Cue.GUST in cues(route(world, (80, 8), (80, 200)))
