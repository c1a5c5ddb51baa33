import json
import random
import subprocess
import sys
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest
import pyxel
from disks import room_for
from driver import start_pyxel
from inputs import VERSION_1
from support import SAMPLES

from game.modes import Run, Table
from game.storage import Save, Score, Store
from game.storage.own_campaign import OwnCampaign
from game.storage.own_coasts import own_coasts
from game.storage.save import DRAFT, OWN
from game.storage.save_format import VERSION, from_json, to_json
from game.system.save_places import SaveFile, data_folder

WRITER = """
import sys
from dataclasses import replace
from game.storage.own_coasts import own_coasts
from functools import partial
from pathlib import Path
from game.storage import Save, Store
from game.system.save_places import SaveFile
store = Store(SaveFile(Path(sys.argv[1])), sys.exit)
for number in range(int(sys.argv[3])):
    name = f"{sys.argv[2]}-{number}"
    store.change(partial(Save.add_medals, coast=name, medals=1))
    print(name, flush=True)
"""


def score(points):
    return Score(points=points, played=f"game {points}")


def opened(folder):
    notices = []
    return Store(SaveFile(folder), notices.append), notices


def put(store, points):
    store.change(lambda save: save.put_score(Table("voyage"), score(points)))


def writer(folder, name, count):
    command = [sys.executable, "-c", WRITER, folder, name, str(count)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


@pytest.mark.skipif(sys.platform == "win32", reason="there, Pyxel would use the real home")
def test_the_folder_is_pyxels_own():
    start_pyxel()
    assert data_folder() == Path(pyxel.user_data_dir("polder", "polder"))


@pytest.mark.parametrize("start", [b"", b"\xef\xbb\xbf"])
def test_a_version_1_file_opens_whole_and_stays_whole(tmp_path, start):
    (tmp_path / "save.json").write_bytes(start + VERSION_1.encode())
    store, notices = opened(tmp_path)
    old = json.loads(VERSION_1)
    for table, rows in old["scores"].items():
        for number in range(12):  # enough to fill the table
            better = Score(points=10**6 + number, seed=rows[0]["seed"], played=str(number))
            store.change(partial(Save.put_score, name=Table.of(table), score=better))
    new = json.loads((tmp_path / "save.json").read_text("utf-8"))
    assert (new["version"], new["options"], new["medals"]) == (
        VERSION,
        old["options"],
        old["medals"],
    )
    for table, rows in old["scores"].items():
        assert new["scores"][table][-len(rows) :] == [row | {"rules": 1} for row in rows]
    assert notices == []


def test_each_day_has_its_own_best():
    save = Save()
    for day in range(12):
        for points in (500 - day, 900 - day, 100):
            save.put_score(
                Table("daily"), Score(points=points, seed=20270101 + day, played=f"{day}{points}")
            )
    assert [(s.seed, s.points) for s in save.table(Table("daily"))] == [
        (20270101 + day, 900 - day) for day in range(12)
    ]


def test_a_medal_is_marked_until_it_is_won_on_full_rules():
    save = Save()
    steps = [(1, False, {}), (3, True, {"Bay": 2}), (7, True, {"Bay": 6}), (3, False, {"Bay": 4})]
    for medals, easier, marked in steps:
        for _ in range(2):  # as the store may
            save.add_medals("Bay", medals, easier)
            assert save.easier_medals == marked
    assert from_json(to_json(save)) == Save(medals={"Bay": 7}, easier_medals={"Bay": 4})


def test_easier_scores_never_push_out_one_on_full_rules():
    save, voyage = Save(), Table("voyage")
    for points in (1, 2):
        save.put_score(voyage, score(points))
    for points in range(10, 22):
        save.put_score(voyage, replace(score(points), easier=True))
    assert [entry.points for entry in save.scores[voyage]] == [*range(21, 11, -1), 2, 1]
    assert [entry.points for entry in save.table(voyage)] == [*range(21, 12, -1), 2]
    assert (save.rank(voyage, score(2)), save.rank(voyage, score(1))) == (10, 0)


def test_only_the_top_ten_are_kept(tmp_path):
    store, _ = opened(tmp_path)
    for points in random.Random(1).sample(range(15), 15):
        put(store, points)
    assert opened(tmp_path)[0].save.scores == {
        Table("voyage"): [score(n) for n in range(14, 4, -1)]
    }


def test_damaged_files_are_set_aside_and_never_overwritten(tmp_path):
    damaged = [VERSION_1[:50], "", "[]", "[" * 100_000]
    for number, content in enumerate(damaged, 1):
        (tmp_path / "save.json").write_text(content)
        store, notices = opened(tmp_path)
        put(store, 5)
        assert len(notices) == 1
        assert f"save.damaged-{number}.json" in notices[0]
    assert [path.read_text("utf-8") for path in sorted(tmp_path.glob("*damaged*"))] == damaged
    assert opened(tmp_path)[0].save.scores == {Table("voyage"): [score(5)]}


def test_a_newer_file_is_left_untouched(tmp_path):
    (tmp_path / "save.json").write_text('{"version": 99, "scores": 1}')
    store, notices = opened(tmp_path)
    put(store, 5)
    assert "newer" in notices[0]
    assert (tmp_path / "save.json").read_text("utf-8") == '{"version": 99, "scores": 1}'
    assert store.save.scores == {Table("voyage"): [score(5)]}


def test_a_folder_that_cannot_be_written_gives_a_notice(tmp_path):
    (tmp_path / "file").touch()  # which stops even the superuser
    store, notices = opened(tmp_path / "file" / "folder")
    put(store, 5)
    put(store, 5)
    assert sum(notice.startswith("Cannot save") for notice in notices) == 1  # and only once
    assert store.save.scores == {Table("voyage"): [score(5)]}


def test_a_full_disk_loses_nothing(tmp_path):
    store, notices = opened(tmp_path)
    put(store, 1)
    with room_for(100):
        put(store, 2)
    assert notices[0].startswith("Cannot save")
    assert opened(tmp_path)[0].save.scores == {Table("voyage"): [score(1)]}
    put(store, 3)
    assert opened(tmp_path)[0].save.scores == {Table("voyage"): [score(3), score(2), score(1)]}


def test_copies_running_at_once_keep_each_others_work(tmp_path):
    copies = [writer(tmp_path, name, 40) for name in "abc"]
    names = {name for copy in copies for name in copy.communicate()[0].split()}
    assert set(opened(tmp_path)[0].save.medals) == names
    assert len(names) == 120


@pytest.mark.slow
def test_being_killed_while_saving_loses_nothing(tmp_path):
    chance, confirmed = random.Random(1), set()
    for kill in range(40):
        copy = writer(tmp_path, str(kill), 10**6)
        confirmed.add(copy.stdout.readline().strip())
        time.sleep(chance.random() / 100)
        copy.kill()
        confirmed |= set(copy.stdout.read().split("\n")[:-1])
        copy.communicate()
        assert confirmed <= set(from_json((tmp_path / "save.json").read_bytes()).medals)


def holds(new, old):
    """Whether a document has all that an older one has, and perhaps more keys."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], part) for key, part in old.items())
    return new == old


def in_old_terms(save):
    """As JSON, with the things that were made where formats 2 to 4 had them."""
    return json.loads(to_json(save)) | {
        "coasts": save.coasts.texts(),
        "campaigns": save.campaigns.texts(),
        "campaign": vars(OwnCampaign.of(save.own_campaigns.text(OWN))),
        "palette": save.palette,
        "palette_draft": save.palettes.text(DRAFT),
        "drawing": save.drawings.text(OWN),
        "ended": [*save.ended],
    }


@pytest.mark.parametrize("version", [2, 3, "3-full", 4])
def test_an_earlier_file_opens_whole(version):
    text = (SAMPLES / f"save-{version}.json").read_text("utf-8")
    old, new = json.loads(text), in_old_terms(from_json(to_json(from_json(text))))
    for run in old["runs"].values():
        assert not run.pop("met", None)  # which nothing reads
    old["runs"] = {run["played"]: run for run in old["runs"].values()}
    old.pop("stack_need", None)  # a figure that is now worked out from the last field
    assert [key for key in old if not holds(new[key], old[key])] == ["version"]
    assert all(run["table"] and run["mode"] for run in new["runs"].values())
    assert new["initials"]


def test_an_expedition_that_format_3_had_ended_is_known_to_have():
    document = json.loads((SAMPLES / "save-3-full.json").read_text("utf-8"))
    played = min(
        document["runs"].keys() & {row["played"] for row in document["scores"]["expedition"]}
    )
    assert played not in from_json(json.dumps(document)).ended
    del document["runs"][played]
    assert played in from_json(json.dumps(document)).ended


def without_each_key(part):
    """Copies of a document, each with one key missing, and the path to that key."""
    items = part.items() if isinstance(part, dict) else enumerate(part)
    for key, value in items:
        if isinstance(part, dict):
            yield {name: kept for name, kept in part.items() if name != key}, [key]
        for changed, path in without_each_key(value) if isinstance(value, dict | list) else ():
            copy = part.copy()
            copy[key] = changed
            yield copy, [key, *path]


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_missing_key_costs_no_other_part(tmp_path, version):
    text = (SAMPLES / f"save-{version}.json").read_text("utf-8")
    whole = from_json(text)
    for document, path in without_each_key(json.loads(text)):
        (tmp_path / "save.spare.json").unlink(missing_ok=True)
        (tmp_path / "save.json").write_text(json.dumps(document))
        store, notices = opened(tmp_path)
        changed = {name for name, part in vars(store.save).items() if part != getattr(whole, name)}
        worked_out = {"ended", "initials"} if path[0] in ("scores", "runs") else set()
        part = {"palette": "palettes", "drawing": "drawings"}.get(path[0], path[0])
        assert changed - worked_out <= {part, *["build_options"] * (version == 1)}, path
        assert len(path) > 1 or not notices
        if path[0] == "scores" and len(path) > 2:
            lost = sum(map(len, whole.scores.values())) - sum(map(len, store.save.scores.values()))
            assert lost == len(notices) == (path[-1] == "points")


@pytest.mark.parametrize(
    "damage",
    [{"route": []}, {"tools": ["x"]}, {"polders": ["1"]}, {"lives": 0}, {"seed": "7"}],
)
def test_a_damaged_run_is_set_aside_and_the_rest_is_kept(tmp_path, damage):
    document = json.loads(to_json(Save(medals={"Bay": 1}, runs={"a": Run(1, 1), "b": Run(2, 1)})))
    document["runs"]["a"] |= damage
    (tmp_path / "save.json").write_text(text := json.dumps(document))
    assert opened(tmp_path)[1][0].startswith("Part of the saved file was damaged")
    store, notices = opened(tmp_path)
    assert (store.save.medals, list(store.save.runs), notices) == ({"Bay": 1}, ["b"], [])
    assert (tmp_path / "save.damaged-1.json").read_text("utf-8") == text


def test_a_save_that_nobody_else_has_changed_is_not_read_again(tmp_path):
    store, _ = opened(tmp_path)
    put(store, 1)
    save = store.save
    put(store, 2)
    assert store.save is save
    put(opened(tmp_path)[0], 3)
    put(store, 4)
    assert [score.points for score in store.save.table(Table("voyage"))] == [4, 3, 2, 1]


MIGRATOR = """
import sys
from pathlib import Path
from game.storage import Store
from game.system.save_places import SaveFile
from game.storage.own_coasts import keep_coast
from game.coasts import from_text
folder, coast = Path(sys.argv[1]), from_text(Path(sys.argv[2]).read_text("utf-8"))
print("ready", flush=True)
store = Store(SaveFile(folder), sys.exit)
while True:
    print(keep_coast(store, coast), flush=True)
"""


@pytest.mark.slow
def test_being_killed_while_migrating_or_saving_a_coast_loses_nothing(tmp_path):
    chance, old = random.Random(1), from_json(VERSION_1)
    command = [sys.executable, "-c", MIGRATOR, tmp_path, SAMPLES / "coast-1.txt"]
    for kill in range(16):
        (tmp_path / "save.json").write_text(VERSION_1)
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as game:
            lines = [game.stdout.readline() for _ in range(1 + kill % 2)]
            time.sleep(chance.random() / 300)
            game.kill()
            confirmed = "".join([*lines, game.stdout.read()]).split("\n")[1:-1]
        store, notices = opened(tmp_path)
        assert (replace(store.save, coasts={}), notices) == (old, [])
        assert set(confirmed) <= set(own_coasts(store))


def test_it_is_saved_while_another_program_has_the_file_open(tmp_path):
    complaints = []
    store = Store(SaveFile(tmp_path), complaints.append)
    store.change(lambda save: save.teach("a long lesson's name"))
    with (tmp_path / "save.json").open("rb"):
        store.change(lambda save: save.taught.clear())
    assert (Store(SaveFile(tmp_path), complaints.append).save.taught, complaints) == ([], [])


def test_a_version_5_file_opens_whole():
    text = (SAMPLES / "save-5.json").read_text("utf-8")
    assert holds(json.loads(to_json(from_json(text))), json.loads(text))
