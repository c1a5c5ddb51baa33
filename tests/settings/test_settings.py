import os
import subprocess
import sys
import tomllib

import pytest
from support import ROOT, SAMPLES

from game import __version__
from game.settings.sources import Sources, read_query
from game.settings.table import TABLE, Settings
from game.shell.arguments import COMMANDS, parse
from game.storage import Store
from game.system.save_places import SaveFile, data_folder

NO_CLASH = "241810\n5e4430\nb89460\nf6e8c0"


@pytest.fixture
def config(tmp_path):
    def write(text):
        path = tmp_path / "my.toml"
        path.write_bytes(text.encode())
        return path

    return write


@pytest.fixture
def in_force(polder):
    def run(*arguments):
        status, out, err = polder("settings", *arguments)
        assert (status, err) == (0, "")
        return tomllib.loads(out)

    return run


def test_printed_settings_read_back(polder, config, in_force):
    flags = "--stack-bytes", 16, "--auto-build", "--seed", 7, "--palette", "dusk"
    text = polder("settings", *flags)[1]
    assert polder("settings", "--config", config(text))[1] == text
    assert in_force(*flags) == vars(
        Settings(stack_bytes=16, auto_build=True, seed=7, palette="dusk")
    )


def test_later_sources_win(config, in_force):
    saved = {"lives": 5, "target": 50, "flood": "pixel"}
    Store(SaveFile(data_folder()), pytest.fail).change(lambda save: save.options.update(saved))
    path = config("lives = 6\ntarget = 60")
    found = in_force("--config", path, "--lives", 7)
    assert (found["flood"], found["target"], found["lives"]) == ("pixel", 60, 7)
    assert path.read_text("utf-8") == "lives = 6\ntarget = 60"
    assert Sources(baked={"lives": 1, "target": 9}, saved={"lives": 2}).settings() == Settings(
        lives=2, target=9
    )


def test_spelling_changes_nothing(config, in_force):
    clean = in_force("--stack-bytes", 16, "--flood", "pixel", "--mode", "open-sea", "--auto-build")
    text = '\ufeffStack-Bytes = "16"\r\nFLOOD = "Pixel"\r\nmode = "Open_Sea"\r\nauto_build = "Yes"'
    assert in_force("--config", config(text + '\r\ntarget = "75%"\r\nlives = 3.0')) == clean
    assert in_force("--Stack_Bytes=16", "--flood=PIXEL", "--mode=open_sea", "--auto_build") == clean


def test_flags_may_come_before_the_command(polder):
    assert polder("--lives", 5, "settings") == polder("settings", "--lives", 5)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("stak_bytes = 4", "unknown setting 'stak_bytes'; did you mean stack_bytes?"),
        ("stack_bytes = 1", "stack_bytes must be a whole number from 2 to 65536, not '1'"),
        ("lives = true", "lives must be a whole number from 1 to 9"),
        ("lives = 2.5", "lives must be a whole number from 1 to 9"),
        ("flood = 'wave'", "flood must be span, pixel, queue"),
        ("flood = pixel", "with words in 'quotes'; it must be span, pixel"),
        ("palette = 3", "palette must be polder"),
        ("palette = 'duks'", "palette must be polder"),
        ("[game]\nlives = 2", "keys are flat"),
        ("auto-build = true\nauto_build = false", "auto_build is set twice"),
        ("lives = 2\nlives = 3", "write lives = VALUE once"),
        ("lives = " + "[" * 5000, "not valid TOML"),
        ("a." * 50_000 + "a = 1", "too many dots"),
        (r'palette = "C:\Users\me\a.hex"', "put a path in 'single quotes'"),
        (r'palette = "art\new.hex"', "put a path in 'single quotes'"),
    ],
    ids=range(15),
)
def test_mistakes_in_a_file(refused, config, text, message):
    complaint = refused("settings", "--config", config(text))
    assert message in complaint
    assert "my.toml" in complaint


def test_mistakes_in_flags(refused):
    assert "did you mean --stack-bytes?" in refused("--stak-bytes=4")
    assert "did you mean --stack-bytes?" in refused("--stak-bytes", 4)
    assert "mode must be title, expedition, open-sea" in refused("--mode", "arcade")
    assert "seed must be random or a whole number" in refused("--seed", "x")


def test_paths_in_a_file_start_from_its_folder(config, in_force, tmp_path):
    (tmp_path / "two.hex").write_text(NO_CLASH)
    assert in_force("--config", config("palette = 'two.hex'"))["palette"] == str(
        tmp_path / "two.hex"
    )


def test_page_parameters():
    values, problems = read_query(
        "?Stack-Bytes=8&seed=3&mode=open-sea&auto_build&lives=0&palette=/etc/x&flod=span&v=17"
    )
    assert values == {"stack_bytes": 8, "seed": 3, "mode": "open-sea", "auto_build": True}
    assert [problem.split(": ")[1].split()[0] for problem in problems] == [
        "lives",
        "palette",
        "unknown",
    ]


def test_only_easier_rules_are_marked():
    assert all(Settings(**s).easier for s in ({"lives": 4}, {"target": 74}, {"game_speed": 80}))
    assert not Settings(lives=1, target=90, game_speed=150, flood="pixel", auto_build=True).easier


def test_help_and_version(python):
    assert python("-m", "game", "--version") == f"polder {__version__}\n"
    shown = python("-m", "game", "--help")
    assert all(f"--{name.replace('_', '-')}" in shown for name in TABLE)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_config_from_the_first_release_opens_whole(in_force, tmp_path, encoding):
    text = (SAMPLES / "settings-1.toml").read_text("utf-8")
    (tmp_path / "my.toml").write_text(text, encoding)
    assert tomllib.loads(text).items() <= in_force("--config", tmp_path / "my.toml").items()


@pytest.mark.parametrize("name", ["é.hex", "海.hex", "🌷.hex"])
def test_any_path_survives_a_narrow_console(python, config, in_force, tmp_path, name):
    (tmp_path / name).write_text(NO_CLASH)
    arguments = "-m", "game", "settings", "--palette", tmp_path / name
    text = python(*arguments, PYTHONIOENCODING="cp1252")
    assert in_force("--config", config(text))["palette"] == str(tmp_path / name)


def test_a_path_in_a_windows_code_page_is_named(refused, tmp_path):
    (tmp_path / "my.toml").write_text("palette = 'é.hex'", "cp1252")
    assert "save it as UTF-8" in refused("settings", "--config", tmp_path / "my.toml")


@pytest.mark.parametrize("argument", ["settings", "--help"])
def test_a_closed_pipe_is_no_error(argument):
    reading, writing = os.pipe()
    os.close(reading)
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    command = [sys.executable, "-m", "game", argument]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, env=variables)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")


def test_out_writes_a_file_and_every_path_may_start_from_home(polder, refused, home):
    assert polder("palette", "dusk", "--out=~/a.pyxpal") == (0, "", "")
    assert polder("palette", "~/a.pyxpal")[1] == polder("palette", "dusk")[1]
    assert polder("settings", "--palette=~/a.pyxpal", "--out=~/my.toml") == (0, "", "")
    assert polder("settings", "--config=~/my.toml")[1] == (home / "my.toml").read_text("utf-8")
    (home / "map.txt").write_text(".")
    assert polder("fill", "~/map.txt")[1] == "o\n"
    assert polder("export", "--out=~/site")[0] == 0
    assert (home / "site/polder.html").exists()
    assert "cannot be written" in refused("settings", "--out", home)


def test_flags_in_the_wrong_place_or_form(refused, in_force):
    assert "polder export --out" in refused("--out", "web", "export")
    assert in_force("--auto-build", "--auto-build", "false")["auto_build"] is False
    assert in_force("--auto-build=yes")["auto_build"] is True
    assert "auto_build must be true or false" in refused("--auto-build=maybe")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("--leaky export", {"command": "export", "leaky": "true"}),
        ("--leaky off export", {"command": "export", "leaky": "off"}),
        ("--no-leaky settings", {"command": "settings", "leaky": False}),
        ("--title export --lives 2 export", {"command": "export", "title": "export"}),
        ("--title save", {"command": None, "title": "save"}),
        ("--coast a export --coast b", {"coasts": ["a", "b"]}),
        ("coast --code mine.txt", {"source": "mine.txt", "code": True}),
        ("--leaky ?seed=7", {"leaky": "true", "link": {"seed": 7}}),
        ("export ?seed=7&lives=5 --lives 2", {"seed": "7", "lives": "2", "link": {}}),
        ("settings ?leaky=false", {"leaky": "False"}),
    ],
)
def test_commands_links_and_values_are_told_apart(line, expected):
    assert expected.items() <= vars(parse(line.split())).items()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("exprot", "did you mean export?"),
        ("export --ofline", "did you mean --offline?"),
        ("--lives 3 4", "unexpected word '4'"),
        ("?seed=7 export", "the command goes first"),
        ("--lives", "expected one argument"),
        ("-x", "unknown flag '-x'"),
        ("fill", "required: MAP; see polder fill --help"),
        ("fill a b", "unexpected word 'b'; see polder fill --help"),
        ("fill a --leaky", "polder fill has no --leaky"),
        ("--out a settings", "polder settings --out"),
        ("https://example.org/", "no game number, code or link"),
    ],
)
def test_a_mistaken_command_line_is_explained(refused, line, message):
    assert message in refused(*line.split())


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_its_own_help(capsys, command):
    with pytest.raises(SystemExit):
        parse([command, "--help"])
    assert capsys.readouterr().out.startswith(f"usage: polder {command} [-h]")


def test_the_launcher_ignores_a_game_in_the_users_folder(python, tmp_path):
    (tmp_path / "game.py").write_text("print('mine')")
    script = (
        "import run, sys; run.set_up = lambda job: None; run.PYTHON = sys.executable; run.main()"
    )
    shown = python("-c", script, "play", "--version", cwd=tmp_path, PYTHONPATH=str(ROOT / "tools"))
    assert shown == f"polder {__version__}\n"


@pytest.mark.parametrize("value", ["nonsense", "a/b.txt"])
def test_a_page_never_suggests_a_file(value):
    problems = read_query("&".join(f"{name}={value}" for name in TABLE))[1]
    assert len(problems) == len(TABLE)
    assert not [problem for problem in problems if "file" in problem or "path" in problem]
