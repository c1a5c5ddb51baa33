"""The events that the rules send to the view and the sound."""

from bots import Bot
from seas import FAR_EEL, sea
from support import cues

from game.rules.events import Cue
from game.rules.tools import Tool
from game.sound.audio import SOUNDS


def test_every_event_has_a_sound_and_a_place_on_the_field():
    world = sea(("K", 12, 20), ("U", 6, 22), ("J", 20, 9), FAR_EEL, tools=list(Tool), muskrats=True)
    del world.tide.tick
    world.gifts.frost, world.purse.lives = 0, 9
    bot, events = Bot("hunter"), []
    while not world.over:
        world.tick(bot.command(world))
        events += world.events
    placed = [event for event in events if event.cue not in (Cue.FLOOD, Cue.EBB, Cue.LOST)]
    assert len({event.cue for event in events}) > 20
    assert set(cues(events)) - set(SOUNDS) == set()
    assert all(8 <= e.x <= 248 and 8 <= e.y <= 200 for e in placed)
    assert all(Tool(event.kind) for event in events if event.cue is Cue.TOOL)
