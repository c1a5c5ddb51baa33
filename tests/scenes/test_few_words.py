"""How much a newcomer is made to read, in what order, and what the words may cover."""

import re

import pytest
import pyxel
from bots import Bot
from steps.harbour import follow_the_dots

from game.modes import Voyage
from game.rules.events import Cue, Event
from game.rules.units import SECOND
from game.scenes.menus.help import PAGES
from game.scenes.play.coach import AFTER, BETWEEN_LINES, LINE_TIME, TURN_TIME
from game.scenes.play.lessons import CARDS
from game.scenes.play.pause import Pause
from game.scenes.play.play import Play, new_game
from game.ui import text
from game.ui.layout import FIELD, Box
from game.view.readouts.labels import DEATHS, ROOM

MOST_CARDS, MOST_WORDS = 8, 100
UP, BUILD = pyxel.KEY_UP, pyxel.KEY_SPACE


def sprite_at(place):
    return Box(place[0] - 8, place[1] - 9, 16, 17)


def has(world, kind):
    return any(swimmer.kind == kind for swimmer in world.swimmers)


# What must be in the world, or have been, before a word may be used.
SHOWN = {
    "keeper": lambda world: False,
    "eel": lambda world: has(world, "eel"),
    "pike": lambda world: has(world, "pike"),
    "puffer": lambda world: has(world, "puffer"),
    "jellyfish": lambda world: has(world, "jellyfish"),
    "sheep": lambda world: has(world, "sheep"),
    "crab": lambda world: world.shore.crabs,
    "muskrat": lambda world: world.shore.digger,
    "mill": lambda world: world.gifts.mills,
    "timber": lambda world: world.timber_left,
    "current": lambda world: world.coast.has_currents,
    "daring": lambda world: world.daring.number(world.pip) > 1,
    "chain": lambda world: world.daring.next_start > 1,
    "shave": lambda world: Cue.CLOSE_SHAVE in [event.cue for event in world.events],
    "breach": lambda world: world.field.spoilt or (world.work and not world.claim),
}


class Reader:
    """It looks at each frame of the Harbour and of play. A card is any panel over the field."""

    def __init__(self, driver, screen):
        self.driver, self.screen, self.cards, self.met = driver, screen, [], set()
        self._on_card = False
        driver.after_frame = self.look

    def look(self):
        scene, screen = self.driver.scene, self.screen
        if type(scene).__name__ not in ("Play", "Harbour"):
            return
        world, words = self.driver.world, screen.words.lower()
        self.met |= {word for word, shown in SHOWN.items() if shown(world)}
        assert not [w for w in SHOWN.keys() - self.met if re.search(rf"\b{w}s?\b", words)], words
        panels = [panel for panel in screen.panels if FIELD.holds(panel.middle)]
        if panels:
            assert not world.ticks  # never in answer to anything that the player has done
            self.cards += [] if self._on_card else [[]]
            inside = [line.words for line in screen.written if panels[0].meets(line.box)]
            self.cards[-1] = " ".join(inside).split()
        self._on_card = bool(panels)
        labels = scene.view.labels
        seen = [sprite_at(beaver.place) for beaver in world.beavers]
        seen += [scene.coach.subject] if isinstance(scene, Play) and scene.coach.subject else []
        for box in filter(None, [*panels, labels.hint_box, labels.death_box]):
            assert not any(map(box.meets, seen)), words

    def check(self):
        assert 0 < len(self.cards) <= MOST_CARDS
        assert sum(map(len, self.cards)) <= MOST_WORDS, self.cards


@pytest.mark.slow
def test_the_harbour_and_six_seas_played_through(start, screen):
    driver = start(new_player=True, mode="harbour", seed=3, lives=9, target=40)
    reader = Reader(driver, screen)
    for _ in range(3):
        follow_the_dots(driver)
    while True:
        driver.bot_plays(Bot("hunter", 1))
        if driver.play.game.number == 6:
            break
        driver.after_a_win("sail-on")
        while not isinstance(driver.scene, Play):
            driver.tap(pyxel.KEY_Z)
    reader.check()
    assert {"crab", "chain", "par"} <= set(driver.stage.store.save.taught)


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "players"), [(1, 1), (2, 2), (5, 1), (8, 2)])
def test_so_few_words_stop_even_one_who_skips_the_harbour(start, screen, seed, players):
    driver = start(new_player=True, players=players, seed=seed)
    reader = Reader(driver, screen)
    driver.choose("expedition")
    play = driver.scene
    for _ in range(6):
        driver.run(40)
        if play.coach.card:
            driver.tap(BUILD)
        driver.run(1, UP, BUILD)  # nothing else has to be put away
        assert (driver.world.pip.moving, screen.panels) == (True, [])
        driver.world.won_at = 1
        play.game.sail_on()
        play.game.cross(False, None)
        play._show_sea()
    reader.check()


def test_a_sea_waits_under_its_goal_and_its_hint_can_be_obeyed(start, screen):
    driver = start(new_player=True, mode="open-sea", seed=1)
    driver.run(40, UP, BUILD)
    assert ("side of a dike" in screen.words, "Hold" in screen.words) == (True, False)
    driver.run(1)
    driver.run(10, BUILD)
    driver.run(60)
    assert ("Drain 75% of the sea" in screen.words, "Hold" in screen.words) == (True, False)
    driver.run(TURN_TIME)
    assert "Hold Space and steer into the water" in screen.words
    assert "Drain 75%" not in screen.words
    assert driver.world.ticks == 0
    driver.run(10, UP, BUILD)
    assert (len(driver.world.pip.dike), screen.panels) == (11, [])


def test_an_old_save_is_not_taught_again_and_a_line_is_taught_once(start, screen):
    driver = start(new_player=True)
    driver.stage.store.change(lambda save: save.teach("building", "eel"))
    driver.choose("open-sea")
    driver.run(1, pyxel.KEY_LEFT)
    driver.world.tide.clock = 12 * SECOND - 2
    driver.run(30)
    assert (CARDS["crab"].line in screen.words, driver.world.ticks > 30) == (True, True)
    driver.run(LINE_TIME)
    assert ("crabs" in screen.words, "crab" in driver.stage.store.save.taught) == (False, True)


@pytest.mark.parametrize(("cue", "key"), AFTER.items())
def test_a_deed_brings_its_line_at_once_unless_it_uses_a_word_not_met(start, screen, cue, key):
    driver = start(new_player=True)
    driver.stage.store.change(lambda save: save.teach("building", "eel"))
    driver.choose("open-sea")
    driver.read_cards()
    driver.run(BETWEEN_LINES)
    driver.world.events.append(Event(cue))
    driver.scene.coach.follow_events()
    driver.run(1)
    assert (CARDS[key].line in screen.words) == (key != "shave")


def test_every_line_fits_and_nothing_says_keeper():
    assert [card.line for card in CARDS.values() if text.width(card.line) > ROOM] == []
    assert [card for card in CARDS.values() if "keeper" in card.words + card.line] == []


def test_a_death_label_covers_neither_pip_nor_the_biter(start, screen):
    driver = start(mode="open-sea", seed=1)
    driver.run(20)
    world, view = driver.world, driver.scene.view
    eel = world.swimmers[0]
    for x, y in ((12, 12), (128, 30), (128, 100), (240, 196)):
        for pip_y in range(8, 201, 16):
            world.pip.x, world.pip.y, eel.x, eel.y = x, pip_y, x, y
            eel.joints.extend((x, abs(y - 3 * n)) for n in range(len(eel.radii)))
            world.death, world.events[:] = ("eel", (x, y)), [Event(Cue.LIFE_LOST)]
            view.follow_tick()
            driver.run(1)
            (label,) = (line.box for line in screen.written if line.words == DEATHS["eel"])
            assert not any(label.meets(sprite_at(p)) for p in (world.pip.place, *eel.joints))


def test_the_card_for_two_says_which_is_which(start, screen):
    driver = start(mode="open-sea", players=2)
    driver.run(20)
    assert "Pip Arrows + Space Wren W A S D + Z" in screen.words
    driver.run(2, pyxel.KEY_A)
    assert (screen.panels, driver.world.ticks) == ([], 2)


@pytest.mark.parametrize("resumed", [False, True])
def test_an_open_dike_is_counted_in_uncovered_and_steering_goes_on_at_once(start, screen, resumed):
    driver = start(mode="expedition", seed=1)
    driver.run(20, UP, BUILD)
    driver.tap(pyxel.KEY_RETURN)
    if resumed:
        driver = start()
        driver.choose("go-on")
    assert isinstance(driver.scene, Pause)
    driver.tap(BUILD, BUILD)
    driver.run(65)
    assert (driver.world.ticks, screen.panels, "Going on in 1" in screen.words) == (20, [], True)
    driver.run(2, UP)
    assert (driver.world.ticks, len(driver.world.pip.dike)) == (22, 23)


@pytest.mark.slow
def test_every_coast_opens_legibly(start, screen):
    driver = start(new_player=True, players=2)
    for number in range(1, len(driver.stage.coasts) + 1):
        driver.stage.open(
            new_game(driver.stage, Voyage(driver.stage.coasts), 1, number), wipe=False
        )
        driver.run(2)
        hint, (card,) = driver.scene.view.labels.hint_box, screen.panels
        world = driver.scene.game.world
        pip = sprite_at(world.pip.place)
        assert not card.meets(pip)
        assert world.goal.boss or not any(map(hint.meets, (card, pip)))


@pytest.mark.parametrize("device", ["keys", "pad", "mouse", "finger"])
def test_every_page_of_the_help_is_whole(start, screen, device):
    driver = start()
    driver.choose("how-to-play")
    driver.run(20)
    controls = driver.stage.controls
    if device == "finger":
        controls.use_touch(swipes=True)
    controls.on_pad, controls.pointing = device == "pad", device in ("mouse", "finger")
    for driver.scene.page, cards in enumerate(PAGES.values()):
        driver.run(1)
        assert all(controls.say(card.words) in screen.words for card in cards)
        assert text.CUT not in screen.words
