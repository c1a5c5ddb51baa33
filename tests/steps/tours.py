"""Ways through the game that between them reach every screen. Each yields at each screen."""

from bots import Bot
from inputs import COASTS
from pyxel import GAMEPAD1_BUTTON_START as START

from game.modes import Voyage
from game.palette import to_colours
from game.rules.world import State
from game.scenes.confirm import Confirm
from game.scenes.menus.campaign_title import Campaigns
from game.scenes.menus.options import PAGES
from game.scenes.play.ending import Ending
from game.scenes.play.force_picker import ForcePicker
from game.scenes.play.harbour import Departure
from game.scenes.play.resume import CatchingUp, MakeRoom, waiting_games
from game.scenes.play.summary import Summary
from game.scenes.play.won import PANEL_AFTER
from game.storage.own_coasts import keep_copy
from game.ui.focus import id_of


def walk(driver, *ids):
    """The screens that these lead to, one after another."""
    for id in ids:
        driver.choose(id)
        yield


def each_of(driver, *ids):
    """The screen that is open, and each that these open from it."""
    depth = len(driver.stage.scenes)
    yield
    for id in ids:
        driver.focus[id].choose()
        yield
        close_to(driver, depth)


def close_to(driver, depth):
    while len(driver.stage.scenes) > depth:
        driver.stage.close(wipe=False)


def opening(driver, scene):
    driver.stage.open(scene, wipe=False)
    yield
    driver.stage.close(wipe=False)


def win(driver):
    driver.bot_plays(Bot("hunter", 1))
    driver.run(PANEL_AFTER + 1)


def menus(driver):
    yield
    driver.choose("ways-to-play")
    yield from each_of(driver, "how-to-play", "best-scores")
    yield from walk(driver, "seed-or-link")
    close_to(driver, 1)
    yield from opening(driver, Ending(driver.stage, Voyage.story))
    yield from opening(driver, Departure(driver.stage, 1))
    yield from opening(driver, Campaigns(driver.stage))
    driver.stage.live.choose({"palette": to_colours([0x808080 + role for role in range(16)])})
    driver.stage.live.offer_fit()
    yield


def options(driver):
    driver.choose("options")
    yield from each_of(driver, *map(id_of, PAGES), "reset-all")
    driver.select("pump")
    yield from walk(driver, "more")


def harbour(driver):
    yield from walk(driver, "the-harbour")
    driver.settle()
    driver.tap(START)
    yield


def voyage(driver):
    yield from walk(driver, "voyage", "coast-1")
    win(driver)
    yield
    yield from walk(driver, "stop-here", "yes")
    yield from walk(driver, "ok")
    driver.stage.close()
    yield
    driver.stage.close()
    yield


def expedition(driver):
    driver.stage.store.change(lambda save: setattr(save, "force_won", 6))
    yield from opening(driver, ForcePicker(driver.stage, print))
    driver.choose("expedition")
    driver.read_cards()
    driver.tap(START)
    yield
    driver.choose("resume")
    win(driver)
    yield
    driver.choose("leave-for-now")
    yield from opening(driver, MakeRoom(driver.stage, print))
    catching_up = CatchingUp(driver.stage, *next(waiting_games(driver.stage)))
    catching_up._playback.advance = lambda: None  # as if the sea had gone on for minutes
    yield from opening(driver, catching_up)
    yield from walk(driver, "expedition")
    driver.choose("go-on")
    driver.run(PANEL_AFTER + 9)
    yield from walk(driver, "sail-on")
    yield from opening(driver, Summary(driver.stage, driver.play.game))


def old_pumps(driver):
    yield from walk(driver, "the-old-pumps", "play", "coast-1")
    driver.read_cards()
    driver.world.state = State.LOST
    yield


def lab(driver):
    yield from walk(driver, "fill-lab")
    for _ in range(3):
        driver.focus["tabs"].adjust(1)
        yield
    yield from each_of(driver, "race")
    yield from walk(driver, "course", "next", "next", "next", "next", "contents")


def workshop(driver):
    for coast in COASTS[:9]:
        keep_copy(driver.stage.store, coast)
    yield from walk(driver, "workshop")
    yield from walk(driver, "new-coast")
    driver.choose("eel-bay")
    yield from each_of(driver, "rules", "share", "play")
    close_to(driver, 2)
    driver.choose("your-palette")
    yield from each_of(driver, "start-from", "swap-share")
    answers = {"Replace it": print, "Keep the old one": print}
    leaving = Confirm(driver.stage, "Sure?", "Go on editing", answers, driver.scene.draw)
    yield from opening(driver, leaving)
    close_to(driver, 2)
    driver.choose("your-campaign")
    yield from each_of(driver, "title", "ending")
    yield from walk(driver, "coasts")
    for _ in range(2):  # put a coast in, and then open its place
        driver.choose(driver.ids[0])
    yield


TOURS = menus, options, harbour, voyage, expedition, old_pumps, lab, workshop
