"""What a player makes is known by its identity, whatever it is called and however saves meet."""

import json
import random
from copy import deepcopy
from dataclasses import replace
from itertools import permutations

import pytest
import pyxel
from support import SAMPLES

from game.coasts import Campaign, from_text, load_either, to_text
from game.modes import CampaignVoyage
from game.modes.locks import unlocked
from game.modes.medals import ALL_MEDALS
from game.storage import Save, Store
from game.storage.edit import Edit
from game.storage.merge_rules import merge
from game.storage.merging import BOTH_KEPT, merge_into
from game.storage.own_campaign import OwnCampaign
from game.storage.own_coasts import OpenCoast, keep_coast, own_coasts
from game.storage.save import OWN, Record
from game.storage.save_format import from_json, to_json

COAST = from_text((SAMPLES / "coast-1.txt").read_text("utf-8"))
NAMES = "Delta (2)", "Delta (3)", "Delta (1)", "Fjord (75)", "Fjord (90)", "delta", "Delta"


class Device:
    """A store with no disk, so that thousands of edits are quick."""

    def __init__(self, save=None):
        self.save = save or Save()

    def change(self, change, *_):
        change(self.save)
        change(self.save)  # as a store may


def coast(name, par=60):
    return replace(COAST, name=name, par=par)


def backup(store):
    return from_json(to_json(store.save))


def merged(*saves):
    save = Save()
    for other in saves:
        merge(save, deepcopy(other))
    return save


def listed(store):
    return [(own.name, own.par) for own in own_coasts(store).values()]


def version_4(**parts):
    return from_json(json.dumps({"version": 4, **parts}))


def work_at_random(chance, device):
    """Make, rename, change or delete a coast, or write a palette or a drawing."""
    coasts = own_coasts(device)
    new = coast(chance.choice(NAMES), chance.choice([60, 70]))
    deed = chance.choice(["make", "change", "change", "delete", "palettes", "drawings"])
    if deed in ("palettes", "drawings"):
        old = getattr(device.save, deed).text(OWN)
        Edit(device, lambda save: getattr(save, deed), OWN, old).write(chance.choice("abc"))
    elif deed == "make" or not coasts:
        keep_coast(device, new)
    else:
        place = OpenCoast(device, *chance.choice([*coasts.items()]))
        place.keep(new)
        if deed == "delete":
            place.delete()


def things(save):
    return [shelf.texts() for shelf in save.shelves]


@pytest.mark.parametrize("seed", range(6))
def test_three_devices_agree_and_no_earlier_copy_changes_anything(seed):
    chance = random.Random(seed)
    old = {str(key): to_text(coast(name)) for key, name in enumerate(NAMES)}
    devices = [Device(version_4(coasts=old)) for _ in range(3)]
    backups = {device: [] for device in devices}
    for _ in range(40):
        device, other = chance.sample(devices, 2)
        backups[device].append(backup(device))
        if chance.random() < 0.2:
            merge(device.save, backup(other))
        else:
            work_at_random(chance, device)
    saves = [device.save for device in devices]
    for device, save in zip(devices, saves, strict=True):
        for earlier in (save, *backups[device]):
            assert things(merged(save, earlier)) == things(merged(earlier, save)) == things(save)
    whole = merged(*saves)
    for one, two, three in permutations(saves):
        assert things(merged(one, merged(two, three))) == things(whole)
    for sitting, version in (entry for save in saves for entry in save.coasts.items()):
        if all(save.coasts.get(sitting, version) == version for save in saves) and version.text:
            assert version.text in whole.coasts.texts().values()


def test_a_save_merged_with_itself_keeps_every_name_and_every_twin():
    old = {str(key): to_text(coast(name)) for key, name in enumerate(NAMES)}
    assert merged(version_4(coasts=old), version_4(coasts=old)).coasts.texts() == old


def test_a_deleted_coast_stays_deleted_unless_it_was_changed_elsewhere():
    key = keep_coast(home := Device(), coast("Bay"))
    laptop = Device(backup(home))
    OpenCoast(home, key, coast("Bay")).delete()
    assert listed(Device(merged(laptop.save, home.save))) == []
    OpenCoast(laptop, key, coast("Bay")).keep(coast("Bay", 70))
    assert listed(Device(merged(home.save, laptop.save))) == [("Bay", 70)]


def test_the_later_edit_is_the_coast_and_a_copy_that_is_edited_is_a_coast_of_its_own(start):
    store = start().stage.store
    key = keep_coast(store, coast("Bay"))
    laptop = Device(backup(store))
    OpenCoast(store, key, coast("Bay")).keep(coast("Bay", 70))
    OpenCoast(laptop, key, coast("Bay")).keep(coast("Bay", 80))
    assert merge_into(store, laptop.save).endswith(BOTH_KEPT)
    assert listed(store) == [("Bay (copy)", 70), ("Bay", 80)]
    OpenCoast(store, *next(iter(own_coasts(store).items()))).keep(coast("Cove", 90))
    assert merge_into(store, laptop.save) == "The save is merged."
    assert (listed(store), own_coasts(store)[key].par) == ([("Cove", 90), ("Bay", 80)], 80)


def test_of_two_versions_with_no_time_a_save_keeps_its_own():
    for own, other in permutations((60, 70)):
        saves = (version_4(coasts={"a": to_text(coast("Bay", par))}) for par in (own, other))
        assert listed(Device(merged(*saves))) == [("Bay (copy)", other), ("Bay", own)]


def test_two_tabs_that_save_at_once_keep_both_palettes_and_both_drawings():
    tabs = {"one": Device(), "two": Device()}
    for text, tab in tabs.items():
        Edit(tab, lambda save: save.palettes, OWN).write(text)
        Edit(tab, lambda save: save.drawings, OWN).write(text)
    save = merged(*(tab.save for tab in tabs.values()))
    assert [*save.palettes.texts().values()] == [*save.drawings.texts().values()] == ["two", "one"]


def write_campaign(store, **parts):
    old = store.save.own_campaigns.text(OWN)
    Edit(store, lambda save: save.own_campaigns, OWN, old).write(OwnCampaign(**parts).as_text())


def win(store: Store, campaign):
    name = CampaignVoyage(campaign).saved_name(campaign.coasts[0])
    store.change(lambda save: save.titles.update({campaign.key: campaign.name}))
    store.change(lambda save: save.add_medals(name, ALL_MEDALS))
    store.change(lambda save: save.put_record(name, Record(5, 9)))


def progress(driver):
    """On the chart that is open: the coasts that are open, and the first one's record."""
    mode, save = driver.scene.mode, driver.stage.store.save
    return unlocked(mode, save.medals), save.record(mode.saved_name(mode.coasts[0]))


def workshops_chart(start):
    driver = start(mode="workshop")
    for label in ("your-campaign", "play-it"):
        driver.choose(label)
    return driver


@pytest.mark.parametrize("then", ["merge a backup", "rename the coast", "change the title"])
def test_a_win_in_ones_own_campaign_stays(start, then):
    store = start().stage.store
    keys = [keep_coast(store, coast(name, par)) for name, par in (("Bay", 60), ("Cove", 61))]
    write_campaign(store, title="Delta", coasts=keys)
    earlier, place = backup(store), OpenCoast(store, keys[0], coast("Bay"))
    place.keep(coast("Bay", 70))
    win(store, Campaign((coast("Bay", 70), coast("Cove", 61)), "Delta"))
    if then == "merge a backup":
        merge_into(store, earlier)
    elif then == "rename the coast":
        place.keep(coast("Sound", 70))
    else:
        write_campaign(store, title="Fjords", coasts=keys)
    assert progress(workshops_chart(start)) == ([0, 1], Record(5, 9))
    assert len(own_coasts(store)) == 2


@pytest.mark.parametrize(
    ("first", "expected"),
    [
        (coast("Bay"), ([0, 1], Record(5, 9))),
        (coast("Renamed"), ([0, 1], Record(5, 9))),
        (coast("Bay", 70), ([0, 1], None)),
        (coast("Another", 70), ([0], None)),
    ],
)
def test_an_untitled_folder_keeps_its_wins_when_a_file_is_added(start, tmp_path, first, expected):
    (folder := tmp_path / "coasts").mkdir()

    def put(number, coast):
        (folder / f"{number}.txt").write_text(to_text(coast), "utf-8")

    put(1, coast("Bay"))
    put(2, coast("Cove", 61))
    win(start().stage.store, load_either(str(folder)))
    put(1, first)
    put(3, coast("Dune", 62))
    driver = start(coast=str(folder))
    driver.choose("play")
    assert progress(driver) == expected


def test_a_friends_titled_campaign_gives_no_wins_to_another(start):
    coasts = coast("Bay"), coast("Cove", 61)
    win(start().stage.store, Campaign(coasts, "Delta"))
    driver = start(coast=Campaign(coasts, "Fjords").as_code())
    driver.choose("play")
    assert progress(driver) == ([0], None)


def test_both_versions_of_the_workshops_campaign_can_be_reached(start, screen):
    store = start().stage.store
    write_campaign(store, title="Home")
    write_campaign(laptop := Device(), title="Away")
    merge_into(store, laptop.save)
    driver = start(mode="workshop")
    driver.choose("your-campaign")
    for title in ("Home", "Away"):
        driver.choose("other-version")
        assert driver.scene.own.title == title
    driver.tap(pyxel.KEY_ESCAPE)
    assert len(start().stage.store.save.own_campaigns.texts()) == 2
