"""A friend's campaign: kept, changed, scored and passed on."""

from dataclasses import replace

import pytest
import pyxel
from driver import Driver, start_pyxel
from hands import end_game, nibble

from game.coasts import Campaign, read_either
from game.modes import CampaignVoyage
from game.modes.locks import with_earlier_wins
from game.modes.medals import ALL_MEDALS, WON
from game.scenes.menus.title import Title
from game.scenes.play import game_over
from game.system.host import Build


def coast(name, pace=50):
    return replace(start_pyxel()[0], name=name, pace=pace, target=30)


def delta(*coasts):
    return Campaign(coasts or (coast("One"), coast("Two"), coast("Three")), "Delta", "Wet.", "Jo")


def opened(start, campaign):
    return start(coast=campaign.as_code(), seed=1)


def listed(start):
    driver = start()
    driver.tap(pyxel.KEY_ESCAPE)
    driver.choose("campaigns")
    return driver


def labels(driver):
    return [item.label for item in driver.focus.targets]


def with_a_tile_changed(coast):
    rows = list(coast.tiles)
    rows[1] = rows[1].replace(".", "#", 1)
    assert tuple(rows) != coast.tiles
    return replace(coast, tiles=tuple(rows))


def test_it_is_kept_found_again_and_removed(start):
    driver = opened(start, delta())
    driver.choose("keep")
    driver.tap(pyxel.KEY_RETURN, pyxel.KEY_RETURN)  # presses too many remove nothing
    driver.choose("back")
    assert isinstance(driver.scene, Title)
    driver = listed(start)
    driver.choose("delta")
    assert driver.scene.campaign == delta()
    for label in ("remove", "yes", "back"):
        driver.choose(label)
    assert labels(driver) == ["Back"]
    assert not start().stage.store.save.campaigns.texts()


def test_a_new_edition_takes_the_place_of_the_old(start):
    opened(start, delta()).choose("keep")
    opened(start, later := delta(coast("Four"))).choose("keep")
    assert [*map(read_either, start().stage.store.save.campaigns.texts().values())] == [later]


def test_an_exports_own_is_always_listed(start, monkeypatch):
    monkeypatch.setattr(Driver, "build", Build(campaign=delta().as_code()))
    driver = listed(start)
    driver.choose("delta")
    assert labels(driver) == ["Play", "1 player", "Back"]


def test_a_win_goes_to_one_coast_of_its_name_in_its_own_campaign():
    first = CampaignVoyage(delta(coast("Same"), coast("Same", 60), coast("Other")))
    won = first.saved_name(first.coasts[0])
    medals = {won + "-for-two": ALL_MEDALS}

    def inherited(campaign):
        names = [*map(CampaignVoyage(campaign).saved_name, campaign.coasts)]
        held = with_earlier_wins(medals, names)
        assert not any(map(held.get, names))
        return [held.get(name + "-for-two", 0) for name in names]

    assert inherited(first.campaign) == [ALL_MEDALS, 0, 0]
    later = delta(with_a_tile_changed(first.coasts[0]), *first.coasts[1:])
    assert inherited(later) == [WON, 0, 0]
    assert inherited(replace(later, title="Another")) == [0, 0, 0]


@pytest.mark.parametrize("easier", [False, True])
def test_changing_a_tile_keeps_the_win_and_the_next_coast_open(start, screen, easier):
    first, *others = delta().coasts
    won = CampaignVoyage(delta()).saved_name(first)
    start().stage.store.change(lambda save: save.add_medals(won, ALL_MEDALS, easier))
    driver = opened(start, delta(with_a_tile_changed(first), *others))
    driver.choose("play")
    driver.run(30)
    assert "2. Two" in screen.words and "Medals 1/" in screen.words
    assert ("*" in screen.words) is easier


def at_its_last_menu(start, screen):
    driver = opened(start, delta())
    driver.choose("play")
    driver.tap(pyxel.KEY_RETURN)
    nibble(driver)
    end_game(driver)
    driver.tap(pyxel.KEY_RETURN)
    driver.run(30)
    assert "Best scores" in screen.words and "Delta" in screen.words
    driver.tap(pyxel.KEY_ESCAPE)
    return driver


def test_its_scores_have_its_title_and_its_link_holds_every_coast(start, screen, capsys):
    at_its_last_menu(start, screen).choose("print-a-command")
    assert capsys.readouterr().out == f"polder --coast {delta().as_code()} --seed 1\n"


def test_one_too_big_for_a_link_is_shared_as_its_code(start, screen, capsys, monkeypatch):
    monkeypatch.setattr(game_over, "LONGEST_LINK", len(delta().as_code()))
    at_its_last_menu(start, screen).choose("print-its-code")
    assert capsys.readouterr().out == delta().as_code() + "\n"
