"""Goals, bosses and tools each stand in one place, and there is room for more."""

from dataclasses import fields
from typing import get_args

import pyxel
from driver import start_pyxel
from seas import FAR_EEL, sea, strips

from game.rules.creatures.kinds import GOALS
from game.rules.events import Cue
from game.rules.goal import Goal, Progress
from game.rules.sea.coast import Coast, GoalName
from game.rules.tools import NO_PERKS, Perks, Tool, perks_of
from game.rules.world import State
from game.scenes.menus.help import paginate
from game.scenes.play.lessons import CARDS, goal_words
from game.ui import sprites
from game.view.cast.tool_looks import TOOL_WORDS


def test_a_coast_can_name_every_goal():
    assert set(GOALS) == set(get_args(GoalName))


def test_the_words_of_each_goal():
    coasts = [Coast("", (".",), goal=name) for name in ("drain", "net", "sheep", "timber")]
    coasts += [Coast("", (mark,), goal="sheep") for mark in "WQO"]
    assert [goal_words(coast, 60) for coast in coasts] == [
        "Drain 60% of the sea",
        "Net every fish",
        "Rescue every sheep",
        "Drain 60% with 8 dikes",
        "Beat Old Whiskers",
        "Beat the Eel Queen",
        "Beat the Waterwolf",
    ]
    assert CARDS["queen"].title == "The Eel Queen"


def test_the_world_plays_a_goal_that_it_has_never_met(monkeypatch):
    class Tenths(Goal):
        def words(self, target):
            return "Drain two tenths"

        def progress(self, now):
            return Progress(now.percent // 10, 2, "tenths")

    monkeypatch.setitem(GOALS, "tenths", Tenths)
    world = sea(FAR_EEL, goal="tenths")
    strips(world, 30, 1)
    assert (world.state, world.progress) == (State.PLAYING, (1, 2, "tenths"))
    strips(world, 30, 1)
    assert world.state is State.WON


def test_amounts_add_up_and_a_switch_is_on_if_any_tool_turns_it_on():
    one, other = Perks(wider_net=2, kicks_crabs=True), Perks(wider_net=3, kicks_crabs=True)
    assert one + other + NO_PERKS == Perks(wider_net=5, kicks_crabs=True)
    assert perks_of([Tool.HAT, Tool.HAT]) == Perks(spare_lives=1)


def test_every_perk_has_a_tool_and_every_tool_has_words():
    assert all(getattr(perks_of(Tool), field.name) for field in fields(Perks))
    assert set(TOOL_WORDS) == set(Tool)


def test_two_tools_with_one_perk_add_up_in_play_and_both_are_shown(monkeypatch):
    monkeypatch.setattr(Tool.HAT, "perks", Perks(gust_ticks=7))
    world = sea(FAR_EEL, tools=[Tool.KITE, Tool.NET, Tool.HAT])
    shown = [event.kind for event in strips(world, 60, 1) if event.cue is Cue.TOOL]
    assert (world.gifts.gust, shown) == (307, [Tool.KITE, Tool.HAT])


def test_the_help_has_a_page_for_a_sixteenth_tool():
    pages = paginate({"Tools": [CARDS["eel"]] * 16, "Bosses": [CARDS["queen"]]})
    assert {title: len(cards) for title, cards in pages.items()} == {
        "Tools A": 5,
        "Tools B": 5,
        "Tools C": 5,
        "Tools D": 1,
        "Bosses": 1,
    }


def test_every_tool_has_an_icon_and_there_is_room_for_thirty_two():
    start_pyxel()

    def colours(icon):
        image = pyxel.images[icon.sheet]
        assert icon.u + icon.width <= image.width
        return {image.pget(icon.u + x, icon.v + y) for x in range(16) for y in range(16)}

    icons = [sprites.tool_icon(number) for number in range(32)]
    assert len(set(icons)) == 32
    assert [len(colours(icon)) > 1 for icon in icons] == [n < len(Tool) for n in range(32)]
