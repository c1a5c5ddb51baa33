"""Taking a save to another Polder."""

import json
import random
from copy import deepcopy
from dataclasses import fields, replace
from itertools import permutations

import pytest
import pyxel
from hands import drop
from inputs import mutations
from support import SAMPLES

from game.ghosts import from_ghost_code, to_ghost_code
from game.modes import Run, Table
from game.modes.run import PICTURE, Recording
from game.scenes.confirm import Confirm
from game.scenes.play.pause import Pause
from game.storage import Save, Score
from game.storage.merge_rules import merge
from game.storage.merging import read_save
from game.storage.save import KeptGhost, Record
from game.storage.save_format import from_json, to_json
from game.system.files import PolderError
from game.system.save_places import data_folder
from game.ui.focus import id_of

POLDER = "0" * PICTURE[0] * PICTURE[1]


def sample(version):
    """With its lists of names in the order in which a merge leaves them."""
    save = from_json((SAMPLES / f"save-{version}.json").read_bytes())
    return replace(save, taught=sorted({*save.taught}), puzzles=sorted(save.puzzles))


def merged(*saves):
    save = Save()
    for other in saves:
        merge(save, deepcopy(other))
    return save


@pytest.mark.parametrize("version", [1, 2, 3, "3-full", 4, 5])
def test_an_empty_save_takes_all_of_a_copy_and_twice_is_as_once(version):
    whole = sample(version)
    assert merged(whole) == merged(whole, whole) == whole


def test_the_full_sample_has_every_part_of_its_format():
    full, empty = sample(5), Save()
    assert [p.name for p in fields(Save) if getattr(full, p.name) == getattr(empty, p.name)] == []


def test_the_better_of_each_is_kept_in_either_order():
    one = Save(
        scores={Table("voyage"): [Score(points=5, played="a"), Score(points=3, played="b")]},
        medals={"Bay": 3},
        easier_medals={"Bay": 2},
        records={"Bay": Record(10, 50)},
        force_won=4,
    )
    two = Save(
        scores={Table("voyage"): [Score(points=9, played="b"), Score(points=1, played="c")]},
        medals={"Bay": 6},
        easier_medals={"Bay": 4},
        records={"Bay": Record(20, 90)},
        force_won=3,
        force_won_in_full=3,
    )
    for save in (merged(one, two), merged(two, one)):
        assert [score.points for score in save.scores[Table("voyage")]] == [9, 5, 1]
        assert (save.medals, save.easier_medals) == ({"Bay": 7}, {"Bay": 4})
        assert save.records == {"Bay": Record(20, 50)}
        assert (save.force_won, save.force_won_in_full) == (4, 3)


def random_save(chance, ghosts):
    """From so few games, keys and names that two such saves share many."""
    pick = chance.choice

    def some(names):
        return chance.sample(names, chance.randrange(len(names) + 1))

    save = Save(puzzles=some("xyz"), force_won=pick([0, 3]), taught=some("xyz"))
    for played in some("abcd"):
        sea = Recording(2, 75, 3, 0, 100, pick(["a5", "a9", "b9"]))
        won = pick([0, 1])
        run = Run(1, pick([1, 2]), route=[False] * (won + 1), polders=[POLDER] * won, sea=sea)
        save.runs[played] = replace(run, played=played, window=pick("12"))
        score = Score(points=pick([5, 9]), played=played, initials=pick(["", "AB", "CD"]))
        save.put_score(Table("expedition"), replace(score, easier=pick([False, True])))
        if chance.random() < 0.2:
            save.end(played)
    for name in some(["Bay", "Cove"]):
        for easier in (False, True):
            save.add_medals(name, chance.randrange(8), easier)
        save.records[name] = Record(pick([1, 2]), pick([1, 2]))
        save.ghosts[name] = KeptGhost(pick(ghosts), pick("xy"), pick("12"), pick([False, True]))
    return save


@pytest.mark.parametrize("seed", range(4))
def test_the_order_of_merging_does_not_matter(seed):
    chance = random.Random(seed)
    ghost = from_ghost_code(next(iter(sample("3-full").ghosts.values())).code)
    changes = [{}, {"seed": 5}, {"easier": True}]
    ghosts = ["g1-x", *(to_ghost_code(replace(ghost, **change)) for change in changes)]
    for _ in range(15):
        one, two, three = saves = [random_save(chance, ghosts) for _ in range(3)]
        whole = merged(*saves)
        for order in permutations(saves):
            assert merged(*order) == whole
        assert merged(one, merged(two, three)) == merged(whole, one, two, three) == whole
        for save in saves:
            assert merged(save, save) == merged(save)


def test_a_signed_score_beats_its_unsigned_copy():
    unsigned, signed = (
        Save(scores={Table("voyage"): [Score(points=5, played="a", initials=name)]})
        for name in ("", "AB")
    )
    assert merged(unsigned, signed) == merged(signed, unsigned) == signed


def test_a_sound_ghost_is_not_lost_to_a_damaged_one():
    full = sample("3-full")
    damaged = Save(ghosts=dict.fromkeys(full.ghosts, KeptGhost("g1-x")))
    for save in (merged(full, damaged), merged(damaged, full)):
        assert [g.code for g in save.ghosts.values()] == [g.code for g in full.ghosts.values()]


def test_the_copy_of_a_run_that_went_further_wins_in_either_order():
    first = Run(1, 3, window="later", played="a")
    second = Run(1, 2, route=[False, True], polders=[POLDER], window="earlier", played="a")
    copies = [Save(runs={"a": run}) for run in (first, second)]
    assert merged(*copies).runs == merged(*copies[::-1]).runs == {"a": second}


def test_a_run_that_was_given_up_before_it_scored_stays_ended():
    old = Save(runs={"a": Run(1, 3, played="a")})
    new = deepcopy(old)
    new.end("a")
    assert merged(old, new) == merged(new, old) == from_json(to_json(new))


def test_giving_up_a_stale_copy_does_not_end_the_run_that_went_further():
    home = Save(runs={"a": Run(1, 3, played="a")})
    laptop = Save(runs={"a": Run(1, 2, route=[False, True], polders=[POLDER], played="a")})
    home.end("a")
    assert merged(laptop, home) == merged(home, laptop) == laptop


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_command_line_merges_and_copies(polder, tmp_path, encoding):
    copy = tmp_path / "copy.json"
    copy.write_text(json.dumps(json.loads(to_json(sample(2))), indent=2), encoding, newline="\r\n")
    assert polder("save", "--merge", copy) == (0, "The save is merged.\n", "")
    assert from_json(polder("save")[1]) == sample(2)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"name": "other"}', "not a copy of a Polder save"),
        (to_json(sample(3))[:900], "not all there"),
        ('{"version": 99, "scores": {}}', "newer Polder"),
        (" " * 17_000_000, "the limit is 16 MB"),
    ],
    ids=range(4),
)
def test_a_bad_copy_changes_nothing(refused, tmp_path, text, cause):
    (tmp_path / "copy.json").write_text(text)
    assert cause in refused("save", "--merge", tmp_path / "copy.json")
    assert not (data_folder() / "save.json").exists()


def test_a_save_that_cannot_be_read_is_not_copied_as_an_empty_one(polder):
    data_folder().mkdir(parents=True)
    (data_folder() / "save.json").write_text('{"version": 99}')
    assert polder("save")[:2] == polder("save", "--merge", SAMPLES / "save-2.json")[:2] == (2, "")


def test_any_copy_is_merged_or_refused():
    read = 0
    for mutant in mutations(to_json(sample("3-full")).encode(), 300):
        try:
            other = read_save(mutant.decode(errors="replace"))
        except PolderError:
            continue
        read += bool(from_json(to_json(merged(sample(2), other))).scores)
    assert read > 30


def test_the_options_write_a_copy_and_a_dropped_one_asks_first(start, home, tmp_path):
    driver = start(mode="open-sea")
    driver.run(5)
    for answer, medals in (("No", {}), ("Yes", sample(2).medals)):
        drop(driver, SAMPLES / "save-2.json")
        assert [type(scene) for scene in driver.stage.scenes[-2:]] == [Pause, Confirm]
        driver.select(id_of(answer))
        driver.run(10, pyxel.KEY_SPACE)
        assert driver.stage.store.save.medals == medals
    driver = start()
    for label in ("options", "your-save", "merge-a-copy", "write-a-copy"):
        driver.choose(label)
    assert from_json((home / "polder-save.json").read_text("utf-8")) == driver.stage.store.save
    driver.scene.paste(f"```json\n{to_json(Save(force_won=5))}\n```")
    driver.run(1)
    driver.choose("yes")
    assert driver.stage.store.save.force_won == 5
    assert driver.stage.notices.waiting[-1] == "The save is merged."
