"""Waiting games are offered, limited and never lost, and a game's results go where they belong."""

from copy import deepcopy
from dataclasses import replace

import pytest
import pyxel
from bots import Bot
from driver import start_pyxel
from hands import end_game, keep_run, nibble, start_anew

from game.coasts import Campaign, to_code
from game.modes import CampaignVoyage, OneCoast, OpenSea, Playthrough, Run, Table, Voyage, restoring
from game.modes.locks import ahead, counted, unlocked
from game.modes.medals import ALL_MEDALS, WON
from game.rules.tuning import Tuning
from game.scenes.play.chart import Chart
from game.scenes.play.play import Play
from game.scenes.play.resume import MOST_WAITING, MakeRoom, Resume
from game.storage import Save, Score
from game.storage.merge_rules import merge

OPEN_SEA = Table("open-sea")


def leave(driver):
    driver.tap(pyxel.KEY_ESCAPE)
    driver.choose("leave-for-now")


def score_some(driver):
    driver.bot_plays(Bot("bold"), lambda world: world.purse.score and not world.work)
    return driver


def fill_the_jetty(driver, count):
    def add(save):
        for n in range(count):
            when = f"{n:03}"
            save.runs[when] = Run(n, 3, 50, played=when, window=when, mode="open-sea", force=0)
            save.put_score(OPEN_SEA, Score(points=50, played=when), final=False)

    driver.stage.store.change(add)


def test_the_chart_offers_the_voyage_that_waits_and_leads_back_to_itself(start):
    driver = score_some(start(mode="voyage", level=1, fill_speed=1000))
    ticks = driver.world.ticks
    leave(driver)
    driver.choose("coast-1")
    assert (type(driver.scene), driver.focus.target.id) == (Resume, "go-on")
    driver.choose("go-on")
    assert (driver.world.ticks, [*map(type, driver.stage.scenes)].count(Chart)) == (ticks, 1)
    for id in ("leave-for-now", "coast-1", "start-a-new-one"):
        driver.choose(id)
    assert (driver.world.ticks < 5, len(driver.stage.store.save.runs)) == (True, 1)


def test_a_coast_offers_its_own_waiting_game_and_no_other(start):
    mine = replace(start_pyxel()[0], name="Mine")
    keep_run(start(), Playthrough(OneCoast(mine), 1, Tuning()).as_run())
    assert type(start(coast=to_code(mine)).scene) is Resume
    assert type(start(coast=to_code(replace(mine, pace=91))).scene) is Play


@pytest.mark.parametrize("count", [MOST_WAITING, 33])
@pytest.mark.parametrize("way", [{"mode": "daily"}, {"mode": "voyage", "level": 1}])
def test_from_twenty_one_game_must_end_and_its_score_stays(start, screen, count, way):
    fill_the_jetty(start(), count)
    driver = start(**way)
    driver.run(1)
    assert (type(driver.scene), f"{count} games wait" in screen.words) == (MakeRoom, True)
    for id in ("another-game", "end-this-one", "no", "end-this-one"):
        driver.choose(id)
    assert len(driver.stage.store.save.runs) == count
    driver.choose("yes")
    save = start().stage.store.save
    assert (type(driver.scene), len(save.runs), [*save.ended]) == (Play, count - 1, ["001"])
    assert "001" in [score.played for score in save.scores[OPEN_SEA]]


def test_the_twentieth_game_starts_unasked(start):
    fill_the_jetty(start(), MOST_WAITING - 1)
    assert type(start(mode="daily").scene) is Play


def test_a_campaigns_title_unpacks_no_other_waiting_game(start, monkeypatch):
    coasts, driver, unpacked = start_pyxel(), start(), []
    for n in range(33):
        run = Playthrough(OneCoast(replace(coasts[0], name=f"No {n}")), 1, Tuning()).as_run()
        keep_run(driver, replace(run, played=str(n)))
    driver = start(coast=Campaign(tuple(coasts[:2]), "Far Off").as_code())
    monkeypatch.setattr(restoring, "_named_in", lambda *parts: unpacked.append(parts))
    driver.run(3)
    assert (driver.ids[0], unpacked) == ("play", [])


def test_a_voyage_goes_on_after_a_later_coast_is_edited_but_leaves_the_stock_table(start):
    driver = score_some(start(mode="voyage", level=1, fill_speed=1000))
    ticks = driver.world.ticks
    leave(driver)
    driver = start()
    first, second, *rest = driver.stage.coasts
    driver.stage.coasts = [first, replace(second, pace=91), *rest]
    driver.choose("go-on")
    assert (driver.world.ticks, driver.play.autosave.table) == (ticks, Table("voyage", edited=True))
    driver.choose("leave-for-now")
    driver = start()
    driver.choose("go-on")
    assert driver.play.autosave.table == Table("voyage", edited=True)


def test_giving_up_a_stale_copy_spares_the_one_that_went_further(start):
    nibble(driver := start(mode="open-sea", seed=3))
    driver.stage.save_now()
    stale = deepcopy(driver.stage.store.save)
    driver.run(30)
    driver.stage.save_now()
    laptop = driver.stage.store.save
    (played,) = stale.runs
    stale.end(played)
    merge(merged := deepcopy(laptop), stale)
    assert merged.runs == laptop.runs


def test_an_earlier_try_does_not_bring_back_a_game_that_was_given_up():
    game = Playthrough(OpenSea(), 1, Tuning())
    for _ in range(60):
        game.tick()
    backup = Save(runs={"a": game.as_run()})
    game.try_again()
    save = Save(runs={"a": game.as_run()})
    save.end("a")
    merge(save, backup)
    assert not save.runs


def test_each_coast_and_each_edited_chart_has_a_table_of_its_own():
    first, second, *_ = start_pyxel()
    edits = [replace(first, pace=91), replace(first, pace=92), replace(first, name="Mine")]
    modes = [OneCoast(coast) for coast in (first, second, *edits)]
    modes += [Voyage([coast, second]) for coast in (first, *edits)]
    tables = [mode.table(players) for mode in modes for players in (1, 2)]
    assert len({*tables}) == len(tables)
    assert [Table.of(table.key) for table in tables] == tables


def test_a_coasts_table_has_its_name(start, screen):
    score_some(start(coast=to_code(replace(start_pyxel()[0], name="Mine")), fill_speed=1000))
    driver = start()
    driver.choose("best-scores")
    assert "Mine" in screen.words


def test_best_scores_opens_on_the_table_that_was_signed_last(start):
    nibble(driver := start_anew(start, seed=3))
    end_game(driver)
    leave(score_some(start(mode="voyage", level=1, fill_speed=1000)))
    driver = start()
    driver.choose("best-scores")
    assert driver.scene.page[0] == Table("voyage")
    while driver.scene.page[0] != OPEN_SEA:
        driver.tap(pyxel.KEY_RIGHT)
    driver.tap(pyxel.KEY_RETURN)
    driver.settle()
    driver.tap(pyxel.KEY_A, pyxel.KEY_RETURN)
    driver = start()
    driver.choose("best-scores")
    assert driver.scene.page[0] == OPEN_SEA


def test_a_reload_on_a_win_gives_the_same_result_of_the_race(start, screen):
    def result(driver):
        driver.run(180)
        assert "Sail on" in screen.words
        return [words in screen.words for words in ("A tie", "You beat", "Your best here")]

    for target, expected in ((5, [False, False, True]), (25, [False, True, True])):
        driver = start(mode="voyage", level=1, seed=1, target=target, fill_speed=1000)
        if isinstance(driver.scene, Resume):
            driver.choose("start-a-new-one")
        driver.bot_plays(Bot())
        assert result(driver) == expected
        driver = start()
        driver.choose("go-on")
        if isinstance(driver.scene, Resume):
            driver.choose("go-on")
        assert result(driver) == expected


@pytest.mark.parametrize("link", ["mode=voyage&level=3", "coast={}"])
def test_a_win_on_a_locked_coast_opens_nothing_and_counts_once_it_is_reached(start, link):
    coasts = start_pyxel()
    driver = start(address=link.format(to_code(coasts[2])) + "&target=5&seed=1", fill_speed=1000)
    assert driver.bot_plays(Bot()).won_at
    voyage, medals = Voyage(coasts), start().stage.store.save.medals
    first, second, third = map(voyage.saved_name, coasts[:3])
    assert (unlocked(voyage, medals), counted(voyage, medals, [0]).get(third)) == ([0], None)
    medals |= {first: WON, second: WON}
    assert unlocked(voyage, medals) == [0, 1, 2, 3]
    assert counted(voyage, medals, [0, 1, 2, 3])[third] & WON


def test_a_campaigns_locked_coast_opens_nothing_either():
    mode = CampaignVoyage(Campaign(tuple(start_pyxel()[:4]), "Far Off"))
    assert unlocked(mode, {ahead(mode.saved_name(mode.coasts[2])): ALL_MEDALS}) == [0]


def test_players_can_be_changed_on_a_campaigns_title_after_a_game(start):
    driver = start(coast=Campaign(tuple(start_pyxel()[:2]), "Far Off").as_code())
    for id in ("play", "coast-1"):
        driver.choose(id)
    leave(driver)
    driver.tap(pyxel.KEY_ESCAPE)
    driver.choose("players")
    assert driver.stage.settings.players == 2


def test_a_game_keeps_the_side_that_it_drains(start):
    nibble(start(mode="open-sea", seed=3))
    driver = start(algorithm="regions")
    driver.choose("go-on")
    assert driver.world.tuning.pump.algorithm == "simple"
