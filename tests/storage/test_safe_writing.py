"""No file is left cut short, and a save outlives damage, a held lock and a second tab."""

import json
import stat
import subprocess
import sys
from pathlib import Path

import pytest
from disks import Tab, room_for
from support import ROOT, SAMPLES

from game.modes import Run
from game.storage import Save, Store
from game.storage.save_format import from_json, to_json
from game.system.save_places import MOST_SAVE_BYTES, BrowserStorage, SaveFile, data_folder

ROOT = ROOT
not_on_windows = pytest.mark.skipif(sys.platform == "win32", reason="it needs links and limits")


def opened(place):
    notices = []
    return Store(SaveFile(place) if isinstance(place, Path) else place, notices.append), notices


def win(store, coast):
    store.change(lambda save: save.add_medals(coast, 1))


def medals(place):
    return sorted(opened(place)[0].save.medals)


def cut_last_byte(path):
    path.write_bytes(path.read_bytes()[:-1])


def test_a_save_cut_short_comes_back_whole(polder, tmp_path):
    backup = tmp_path / "backup.json"
    assert polder("save", "--merge", SAMPLES / "save-3-full.json", "--out", backup)[0] == 0
    good = backup.read_bytes()
    cut_last_byte(data_folder() / "save.json")
    status, _, complaint = polder("save", "--out", backup)
    assert (status, backup.read_bytes()) == (0, good)
    assert "its spare is used" in complaint
    assert (data_folder() / "save.json").read_bytes() == good.rstrip()


def test_a_damaged_part_comes_back_from_the_spare(tmp_path):
    opened(tmp_path)[0].change(lambda save: save.runs.update(a=Run(1, 3, played="a")))
    path = tmp_path / "save.json"
    path.write_text(path.read_text("utf-8").replace('"lives": 3', '"lives": 0'))
    assert opened(tmp_path)[0].save.runs == {"a": Run(1, 3, played="a")}


def test_a_save_that_was_replaced_on_purpose_stays_so(tmp_path):
    win(opened(tmp_path)[0], "Bay")
    (tmp_path / "save.json").write_text(to_json(Save(medals={"Cove": 1})))
    assert medals(tmp_path) == ["Cove"]


def test_a_missing_save_comes_back_from_its_spare(tmp_path):
    win(opened(tmp_path)[0], "Bay")
    (tmp_path / "save.json").unlink()
    store, notices = opened(tmp_path)
    assert notices == ["The saved file was missing, so its spare is used"]
    win(store, "Cove")
    for name in ("save.json", "save.spare.json"):
        assert sorted(from_json((tmp_path / name).read_bytes()).medals) == ["Bay", "Cove"]


def test_a_newer_polders_spare_is_left_untouched(tmp_path):
    files = {"save.json": '{"version": 99', "save.spare.json": '{"version": 99}'}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    win(opened(tmp_path)[0], "Bay")
    assert {path.name: path.read_text("utf-8") for path in tmp_path.glob("*.json")} == files


def test_an_empty_save_never_replaces_a_backup(polder, tmp_path):
    good = (SAMPLES / "save-3.json").read_bytes()
    (backup := tmp_path / "backup.json").write_bytes(good)
    data_folder().mkdir(parents=True)
    (data_folder() / "save.json").write_bytes(good[:-9])  # format 3 kept no spare
    for _ in range(2):
        status, _, complaint = polder("save", "--out", backup)
        assert (status, backup.read_bytes()) == (2, good)
        assert "your save is empty" in complaint


@pytest.mark.parametrize(
    "command",
    [["save"], ["settings"], ["palette", "dusk"], ["coast", SAMPLES / "coast-1.txt"]],
    ids=lambda command: command[0],
)
def test_a_full_disk_leaves_the_old_output_whole(polder, tmp_path, command):
    win(opened(data_folder())[0], "Bay")
    (out := tmp_path / "out").mkdir()
    (out / "file").write_text("the old file")
    with room_for(50):
        status, _, complaint = polder(*command, "--out", out / "file")
    assert (status, "cannot be written" in complaint) == (2, True)
    assert [path.read_text("utf-8") for path in out.iterdir()] == ["the old file"]


@pytest.mark.parametrize("action", ["pack", "unpack"])
def test_a_full_disk_leaves_the_old_resources_whole(python, tmp_path, action):
    tool, packed, text = ROOT / "tools/restext.py", SAMPLES / "layout-3.pyxres", tmp_path / "text"
    if action == "pack":
        python(tool, "unpack", packed, text)
    (result := tmp_path / "result").write_text("the old file")
    with room_for(1000):
        command = [sys.executable, "-B", tool, action, text if action == "pack" else packed, result]
        done = subprocess.run(command, capture_output=True, text=True)
    assert ("too large" in done.stderr, result.read_text("utf-8")) == (True, "the old file")


def test_an_export_replaces_its_files_and_never_writes_into_them(polder, tmp_path):
    (old := tmp_path / "old").write_text("the old file")
    (out := tmp_path / "out").mkdir()
    for name in ("polder.html", "polder.zip", "polder.pyxapp"):
        (out / name).hardlink_to(old)
    assert polder("export", "--out", out)[0] == 0
    assert old.read_text("utf-8") == "the old file"
    assert [path.samefile(old) for path in out.iterdir()] == [False] * 4


@not_on_windows
def test_a_linked_save_stays_linked_and_private_even_when_it_is_mended(tmp_path):
    (synced := tmp_path / "synced.json").write_text("{}")
    synced.chmod(0o600)
    (tmp_path / "save.json").symlink_to(synced)
    win(opened(tmp_path)[0], "Bay")
    cut_last_byte(synced)
    win(opened(tmp_path)[0], "Cove")
    assert (tmp_path / "save.json").is_symlink()
    assert sorted(from_json(synced.read_bytes()).medals) == ["Bay", "Cove"]
    assert stat.S_IMODE(synced.stat().st_mode) == 0o600


@not_on_windows
def test_output_can_go_to_a_pipe(python):
    assert len(python("-m", "game", "palette", "dusk", "--out", "/dev/stdout").split()) == 16


def test_a_held_lock_stops_nobody_and_loses_nothing(tmp_path):
    win(opened(tmp_path)[0], "Bay")
    stopped = SaveFile(tmp_path)
    with stopped.locked():
        stale = from_json(stopped.read().save)
        store, notices = opened(tmp_path)
        win(store, "Cove")
        win(store, "Dune")
        store.change(lambda save: save.options.update(palette="dusk"))
        assert (notices, len([*tmp_path.glob("*waiting*")])) == ([], 1)
        stale.add_medals("Ebb", 1)
        stale.options["palette"] = "peat"
        stopped.write(to_json(stale))
    win(opened(tmp_path)[0], "Ford")
    save = from_json(stopped.read().save)
    assert sorted(save.medals) == ["Bay", "Cove", "Dune", "Ebb", "Ford"]
    assert (save.options, [*tmp_path.glob("*waiting*")]) == ({"palette": "dusk"}, [])


@pytest.mark.parametrize("drawing", ["." * MOST_SAVE_BYTES, "[" * 300_000], ids=["long", "lists"])
def test_a_save_too_large_to_read_back_is_not_written(tmp_path, drawing):
    store, notices = opened(tmp_path)
    win(store, "Bay")
    store.change(lambda save: setattr(save, "course_page", drawing))
    assert "too large" in notices[0]
    again, complaints = opened(tmp_path)
    assert (again.save, complaints) == (Save(medals={"Bay": 1}), [])


def test_two_saves_that_are_too_large_together_are_not_merged(polder, refused, tmp_path):
    for name in "ab":
        (tmp_path / name).write_text(to_json(Save(finds={name: name * (MOST_SAVE_BYTES // 2)})))
    assert polder("save", "--merge", tmp_path / "a")[0] == 0
    assert "too large" in refused("save", "--merge", tmp_path / "b")
    assert [*opened(data_folder())[0].save.finds] == ["a"]


@not_on_windows
@pytest.mark.parametrize(
    "part",
    [
        '"options": {"a": ' + "[" * 600 + "]" * 600 + "}",
        '"options": {"a": [' + "[]," * 5_000_000 + "[]]}",
        '"taught": [' + "0," * 7_000_000 + "0]",
    ],
    ids=["deep", "lists", "numbers"],
)
def test_an_outlandish_copy_is_refused_within_250_mb(tmp_path, part):
    (copy := tmp_path / "copy.json").write_text(f'{{"version": 4, "scores": {{}}, {part}}}')
    capped = (
        "import resource, sys; from game.cli import main;"
        "resource.setrlimit(resource.RLIMIT_DATA, (250 << 20,) * 2); sys.exit(main())"
    )
    command = [sys.executable, "-c", capped, "save", "--merge", copy]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr


def test_two_tabs_that_save_at_once_and_close_lose_nothing():
    shared = {"polder": to_json(Save(runs={"a": Run(1, 3)}))}
    one, two = Tab(shared), Tab(shared)
    first, second = opened(one.place)[0], opened(two.place)[0]
    win(first, "Bay")
    first.change(lambda save: save.end("a"))
    win(second, "Cove")
    one.settle()
    two.settle()
    later = Tab(shared)
    win(opened(later.place)[0], "Dune")
    save = from_json(later.items["polder"])
    assert (sorted(save.medals), save.runs) == (["Bay", "Cove", "Dune"], {})
    del later.items[BrowserStorage.STAMP]
    assert [*later.items.values()] == [to_json(save)] * 2


def test_what_one_tab_deletes_is_not_brought_back_by_another():
    tab = Tab({})
    first, second = opened(tab.place)[0], opened(BrowserStorage(tab.place._window))[0]
    first.change(lambda save: save.options.update(lives=5))
    second.change(lambda save: save.options.clear())
    win(first, "Bay")
    assert opened(tab.place)[0].save == Save(medals={"Bay": 1})


@pytest.mark.parametrize("missing", [False, True])
def test_a_page_falls_back_on_its_spare(missing):
    tab = Tab({})
    win(opened(tab.place)[0], "Bay")
    tab.items["polder"] = tab.items["polder"][:-1]
    if missing:
        del tab.items["polder"]
    assert medals(tab.place) == [*json.loads(tab.items["polder"])["medals"]] == ["Bay"]


def test_a_spare_gives_way_when_a_browser_is_short_of_room():
    tab = Tab({}, room=3000)
    store, notices = opened(tab.place)
    for name in ("Bay", "C" * 2000):
        win(store, name)
    assert (notices, len(medals(tab.place))) == ([], 2)
    assert sorted(tab.items) == ["polder", "polder.stamp"]
