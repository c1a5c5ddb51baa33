"""A game in any mode goes on as it was left, and one that was never played is not kept."""

from dataclasses import replace

import pytest
import pyxel
from bots import Bot
from driver import start_pyxel
from hands import keep_run, nibble
from soak import BLANK_POLDER, resumed, state_of

from game.coasts import Campaign
from game.expedition import SEAS
from game.ghosts import from_ghost_code, to_ghost_code
from game.modes import CampaignVoyage, Expedition, OneCoast, OpenSea, Playthrough, Run, Voyage
from game.modes.playback import Playback
from game.modes.restoring import mode_of
from game.rules.tuning import Pump, Tuning
from game.scenes.menus.title import Title
from game.scenes.play.chart import Chart
from game.scenes.play.game_over import GameOver
from game.scenes.play.pause import Pause
from game.scenes.play.play import new_game


def a_ghost(coasts):
    return from_ghost_code(to_ghost_code(played(Voyage(coasts), 60).tracker.ghost(False)))


def played(mode, ticks, number=1):
    game, bot = Playthrough(mode, 3, Tuning(fill_speed=1000), number), Bot("bold")
    while game.world.ticks < ticks:
        game.tick(bot.command(game.world))
    return game


def labels(driver):
    return [item.label for item in driver.focus.targets if item.label]


GAMES = {
    "Voyage, 1 player, coast 2 of 3": lambda coasts: (Voyage(coasts), 2),
    "Open Sea, 1 player, sea 1": lambda coasts: (OpenSea(), 1),
    "Far Off, 1 player, coast 2 of 2": lambda coasts: (
        CampaignVoyage(Campaign(tuple(coasts[1:3]), "Far Off")),
        2,
    ),
    "Mine, 1 player, coast 1 of 1": lambda coasts: (OneCoast(replace(coasts[0], name="Mine")), 1),
    "Ghost race, 1 player, coast 1 of 3": lambda coasts: (Voyage(coasts, a_ghost(coasts)), 1),
    "Ghost race, 1 player, coast 1 of 1": lambda coasts: (OneCoast(coasts[0], a_ghost(coasts)), 1),
}


@pytest.mark.parametrize("about", GAMES)
def test_every_mode_goes_on_after_a_reload(start, about):
    driver = start(fill_speed=1000)
    mode, number = GAMES[about](driver.stage.coasts)
    driver.stage.open(new_game(driver.stage, mode, 3, number))
    driver.bot_plays(Bot("bold"), lambda world: world.purse.score and world.pip.dike)
    left = driver.play.game
    driver.stage.save_now()

    driver = start(players=2)
    row = driver.focus.target
    assert (row.label, row.help) == ("Go on", about.replace("of 3", f"of {mode.length}"))
    driver.choose("go-on")
    game = driver.play.game
    assert (type(driver.scene), state_of(game)) == (Pause, state_of(left))
    assert (game.as_run(), game.mode.friend) == (left.as_run(), mode.friend)
    if mode.has_medals:
        assert game.tracker.ghost(False) == left.tracker.ghost(False)
    for label in ("end-game", "yes"):
        driver.choose(label)
    save = start().stage.store.save
    assert (type(driver.scene), save.runs, len(save.ended)) == (GameOver, {}, 1)
    assert [score.points for score in save.table(mode.table(1))] == [left.purse.score]


@pytest.mark.slow
def test_a_voyage_goes_on_at_its_win_and_on_its_next_coast_and_leads_back_to_the_chart(start):
    won = start(mode="voyage", level=1, seed=1, target=20).bot_plays(Bot("hunter")).purse.score
    driver = start()
    driver.choose("go-on")
    driver.after_a_win("share-ghost")
    driver.choose("sail-on")
    driver = start()
    driver.choose("go-on")
    assert (driver.play.game.number, driver.world.purse.score) == (2, won)
    driver.choose("leave-for-now")
    assert (type(driver.scene), driver.stage.settings.target) == (Chart, 75)


@pytest.mark.parametrize("mode", ["expedition", "daily", "open-sea"])
def test_a_game_in_which_nothing_was_played_is_not_kept(start, mode):
    keep_run(start(), Run(5, 3, mode="voyage", force=0))
    driver = start(mode=mode)
    driver.read_cards()
    driver.run(150, pyxel.KEY_LEFT)
    assert driver.world.ticks
    driver.tap(pyxel.KEY_ESCAPE)
    driver.choose("leave-for-now")
    save = start().stage.store.save
    assert (type(driver.scene), [*save.runs], [*save.ended]) == (Title, ["earlier"], [])


def test_a_game_keeps_its_own_rules_whatever_the_settings_are_when_it_goes_on(start):
    nibble(start(mode="open-sea", seed=3))
    driver = start(lives=9, target=20, game_speed=50)
    for label in ("go-on", "resume"):
        driver.choose(label)
    driver.run(5)
    tuning = driver.world.tuning
    assert (tuning.lives, tuning.target, driver.play.autosave.easier) == (3, 75, False)


def test_a_run_saved_without_its_rules_is_not_marked_by_todays(start):
    keep_run(start(), played(Expedition(), 30).as_run())
    driver = start(lives=9, target=20, game_speed=50, players=2, leaky=True)
    driver.choose("go-on")
    assert (driver.world.tuning, driver.play.autosave.easier) == (Tuning(), False)
    assert driver.world.ticks == 30


def test_going_on_shows_a_card_that_was_not_yet_read(start, screen):
    keep_run(start(), Run(4, 3, route=[False] * SEAS, polders=[BLANK_POLDER] * (SEAS - 1)))
    driver = start()
    for label in ("go-on", "resume"):
        driver.choose(label)
    driver.run(90)
    assert (driver.world.ticks, driver.play.coach.card.title in screen.words) == (0, True)


def test_a_change_of_algorithm_in_open_sea_is_played_back():
    game, bot = played(OpenSea(), 200), Bot("bold")
    game.retune(Tuning(Pump(algorithm="regions"), 1000))
    while game.world.ticks < 600:
        game.tick(bot.command(game.world))
    run = game.as_run()
    game.retune(Tuning())
    again = resumed(game, game.world.tuning)
    assert ("[regions]" in run.sea.inputs, again.as_run().sea) == (True, run.sea)
    assert state_of(again) == state_of(game)


def test_a_voyage_whose_own_coast_is_edited_begins_that_coast_again():
    stock = start_pyxel()
    edited, later = ([replace(stock[0], pace=pace), *stock[1:]] for pace in (91, 92))
    own, run = (played(Voyage(coasts), 30).as_run() for coasts in (stock, edited))
    assert Playback(mode_of(own, edited), own, Tuning()).begun_again
    for coasts, begun_again in ((edited, False), (later, True), (stock, True)):
        assert Playback(mode_of(run, coasts), run, Tuning()).begun_again == begun_again


@pytest.mark.parametrize(
    "parts",
    [
        {"mode": "from-a-later-polder"},
        {"mode": "coast", "coast": "not a code"},
        {"mode": "campaign"},
        {"mode": "voyage", "ghost": "damaged"},
        {"mode": "voyage", "route": [False] * 99},
        {"mode": "expedition"},
    ],
)
def test_a_run_that_cannot_be_played_here_is_kept_and_not_offered(start, parts):
    keep_run(start(), Run(1, 3, force=0, **parts))
    driver = start()
    assert (driver.ids[0], len(driver.stage.store.save.runs)) == ("expedition", 1)


def test_a_score_that_was_signed_while_its_game_waited_stays_signed(start):
    nibble(driver := start(mode="open-sea", seed=3))
    ((table, (score,)),) = driver.stage.store.save.scores.items()
    driver = start()
    driver.stage.store.change(lambda save: save.put_score(table, replace(score, initials="ABC")))
    driver.choose("go-on")
    for label in ("end-game", "yes"):
        driver.choose(label)
    assert [score.initials for score in start().stage.store.save.table(table)] == ["ABC"]


def test_a_campaigns_own_title_goes_on_with_its_game(start):
    campaign = Campaign(tuple(start_pyxel()[:2]), "Far Off")
    keep_run(start(), played(CampaignVoyage(campaign), 30, 2).as_run())
    assert labels(start(coast=replace(campaign, title="Other").as_code()))[0] == "Play"
    driver = start(coast=campaign.as_code())
    driver.run(20)
    driver.choose("go-on")
    assert (driver.play.game.number, driver.world.ticks) == (2, 30)
