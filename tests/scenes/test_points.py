"""Points make sense on the screen, and neither a pause nor an old ghost bends them."""

import re

import pytest
import pyxel
from bots import Bot
from seas import route, sea
from support import FOREVER, SAMPLES

from game.expedition.forces import FORCES
from game.ghosts import from_ghost_code
from game.ghosts.code_form import CODES
from game.modes import DailySea, Expedition, OpenSea, Playthrough, Voyage
from game.modes.versions import SCORING
from game.rules.tuning import Tuning
from game.rules.units import SECOND
from game.rules.world import State
from game.scenes.menus.help import PAGES, Help
from game.scenes.play.count_in import BEAT, BEATS
from game.scenes.play.won import PANEL_AFTER, count_up
from game.storage.ghosts import best_code, keep_ghost

OLD_GHOST = SAMPLES / "ghost-1.txt"
COAST = sea(("E", 30, 2)).coast


@pytest.mark.parametrize("mode", [*map(Expedition, FORCES), DailySea(), OpenSea(), Voyage([COAST])])
def test_a_win_only_adds_and_only_a_medal_can_be_stayed_for(mode, monkeypatch):
    monkeypatch.setattr(mode, "coast", lambda *_: COAST)
    monkeypatch.setattr(mode, "tuned", lambda tuning: tuning)  # with no leak, one dike wins
    game = Playthrough(mode, 1, Tuning())
    world = game.world
    world.gifts.frost, world.target = FOREVER, 10
    route(world, (128, 200), (128, 8))
    assert world.state is State.WON
    assert min(points for _, points in count_up(world)) > 0
    assert world.purse.score > world.scoring.dikes
    assert game.may_stay == mode.has_medals


def test_the_screen_names_a_dikes_sum_and_an_expedition_offers_no_stay(start, screen):
    driver = start(mode="expedition", seed=4, target=20)
    driver.bot_plays(Bot("hunter"))
    driver.run(2)
    assert re.search(r"Land(\+prize)? \d+ ×\d", screen.words)
    driver.run(PANEL_AFTER + SECOND)
    assert driver.ids == ["sail-on", "leave-for-now"]


def test_the_help_has_a_card_for_finds(start, screen):
    driver = start()
    driver.stage.open(Help(driver.stage), wipe=False)
    words = ""
    for _ in PAGES:
        driver.tap(pyxel.KEY_RIGHT)
        words += screen.words
    assert "Finds" in words


def paused_in_mid_dike(start):
    driver = start(mode="daily")
    driver.run(20, pyxel.KEY_UP, pyxel.KEY_SPACE)
    driver.tap(pyxel.KEY_RETURN)
    assert driver.world.pip.dike
    return driver


def frames_counted_in(driver):
    ticks = driver.world.ticks
    driver.run(1, pyxel.KEY_ESCAPE)
    for frames in range(10 * SECOND):
        if driver.world.ticks > ticks:
            return frames
        driver.run(1)
    pytest.fail("The world is still waiting")


def test_the_count_ends_by_itself_and_is_short_after_another_pause_or_a_loss_of_focus(start):
    driver = paused_in_mid_dike(start)
    assert frames_counted_in(driver) == BEAT * BEATS
    for pause in (lambda: driver.tap(pyxel.KEY_RETURN), driver.play.interrupt):
        pause()
        assert frames_counted_in(driver) == BEAT


@pytest.mark.parametrize("row", ["resume", "stack-bytes", "palette"])
def test_no_row_of_the_pause_shows_where_the_swimmers_are_while_a_dike_is_open(start, row):
    driver = paused_in_mid_dike(start)
    driver.select(row)

    def shows_swimmers():
        pictures = set()
        for x in (20, 230):
            driver.world.swimmers[0].x, driver.world.swimmers[0].y = x, 20
            driver.scene.draw()
            pictures.add(driver.picture().tobytes())
        return len(pictures) > 1

    assert not shows_swimmers()
    driver.world.pip.wash_away()
    assert shows_swimmers()


def test_the_offer_does_not_depend_on_how_the_sea_was_played():
    for seed in range(12):
        timid, bold = (Playthrough(Expedition(), seed, Tuning()) for _ in range(2))
        bold.world.tide.floods = 2
        for game in (timid, bold):
            game.sail_on()
        assert timid.tools_on_offer == bold.tools_on_offer != []


@pytest.mark.parametrize("own", [False, True])
def test_a_ghost_from_earlier_rules_runs_marked_and_is_never_compared(start, screen, own):
    code = CODES.find(OLD_GHOST.read_text("utf-8"))
    driver = start(ghost=code, target=20)
    coast, store = driver.world.coast, driver.stage.store
    if own:
        keep_ghost(store, code, 1, coast.name, True)
        driver = start(mode="voyage", level=driver.play.game.number, seed=4, target=20)
        store = driver.stage.store
    driver.run(2)
    assert "Ghost from earlier rules" in screen.words
    said = set()
    driver.after_frame = lambda: said.update(
        re.findall("Ahead|Behind|Neck|beat|wins", screen.words)
    )
    assert driver.bot_plays(Bot("hunter", 1)).won_at
    driver.run(PANEL_AFTER + SECOND)
    assert (said, "under earlier rules" in screen.words) == (set(), True)
    assert from_ghost_code(best_code(store.save, coast, 1)).rules == SCORING
    assert (code in [kept.code for kept in store.save.ghosts.values()]) == own
