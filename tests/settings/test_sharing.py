"""The one reader, against the ways in which chats and mail pass things on."""

import html
import quopri
import textwrap
from dataclasses import replace
from urllib.parse import quote, urlencode

import pytest
import pyxel
from hands import drop
from support import SAMPLES

from game.coasts import from_text, read_coast, read_either
from game.lab.screens.lab import Lab
from game.modes import OneCoast
from game.palette import load_palette, to_colours
from game.scenes.menus.title import Title
from game.scenes.play.play import Play
from game.settings.shared import bare, read_shared
from game.shell.arguments import parse
from game.storage.own_coasts import own_coasts
from game.system.files import PolderError
from game.workshop.screens.coast_editor import CoastEditor


def sample(name):
    return (SAMPLES / f"{name}-1.txt").read_text("utf-8").strip()


COAST, MAP, GHOST, CAMPAIGN = map(sample, ("code", "map-code", "ghost", "campaign-code"))
GHOST = GHOST[GHOST.index("g1-") :]
TEXT = sample("coast")
MINE = from_text(TEXT)
COLOURS = to_colours(load_palette("dusk"))
PAGE = "https://example.org/my--games/polder.html"
RUN = {"mode": "expedition", "force": 3, "seed": 123456, "lives": 5, "leaky": True}


def link(values):
    return f"{PAGE}?{urlencode(values)}"


def command(values):
    return " ".join(["polder", *(f"--{k.replace('_', '-')} {v}" for k, v in values.items())])


def cut(text, width, glue="\n"):
    return glue.join(
        line[at : at + width] for line in text.split("\n") for at in range(0, len(line), width)
    )


MEANT = {
    "coast": {"coast": COAST},
    "map": {"mode": "lab", "map": MAP, "flood": "queue", "stack_bytes": 16},
    "ghost": {"ghost": GHOST},
    "race": {"ghost": GHOST, "coast": COAST},
    "campaign": {"coast": CAMPAIGN},
    "palette": {"palette": COLOURS},
    "run": RUN,
}
KINDS = {
    **{f"{name} link": (link(values), values) for name, values in MEANT.items()},
    **{f"{name} command": (command(values), values) for name, values in MEANT.items()},
    "coast code": (COAST, {"coast": COAST}),
    "map code": (MAP, {"map": MAP}),
    "ghost code": (GHOST, {"ghost": GHOST}),
    "campaign code": (CAMPAIGN, {"coast": CAMPAIGN}),
    "colours": (COLOURS, {"palette": COLOURS}),
    "summary": (
        f"Polder: Expedition. Force 3\n#$#~ .... ....\n3 of 12 polders, 1,200 points\n{link(RUN)}",
        RUN,
    ),
    "seed": ("seed 123456", {"seed": 123456}),
}
WAYS = {
    "as it is": "{}".format,
    "blanks": " \t{} \r\n\r\n".format,
    "full stop": "{}.".format,
    "comma": "{}, and good luck".format,
    "exclamation": "{}!!".format,
    "question": "Have you tried {}?".format,
    "ellipsis": "{}...".format,
    "brackets": "({})".format,
    "square brackets": "[{}]".format,
    "angle brackets": "<{}>".format,
    "quotes": '"{}"'.format,
    "single quotes": "'{}'".format,
    "curly quotes": "\u201c{}\u201d".format,
    "backticks": "`{}`".format,
    "fence": "```sh\n{}\n```".format,
    "bold": "**{}**".format,
    "italics": "_{}_".format,
    "spoiler": "||{}||".format,
    "Markdown link": "[my game]({})".format,
    "Markdown twice": "[{0}]({0})".format,
    "Markdown escapes": lambda sent: sent.replace("_", "\\_").replace("-", "\\-"),
    "Slack": "<{}|my game>".format,
    "BBCode": "[url={}]my game[/url]".format,
    "HTML": lambda sent: f'<a href="{html.escape(sent)}">my game</a>',
    "entities twice": lambda sent: html.escape(html.escape(sent)),
    "percent": lambda sent: quote(sent, safe=""),
    "redirect": lambda sent: f"https://example.com/url?q={quote(sent, safe='')}&sa=D&source=x",
    "safe link": lambda sent: (
        f"https://example.com/?{'target' if '://' in sent[:8] else 'url'}={quote(quote(sent))}&a=5"
    ),
    "sentence": "Hi Sam try this one {} it took me 3 goes".format,
    "chat line": "[12:30] Sam: {}\n[12:31] Jo: 2 minutes".format,
    "signature": "Look:\n{}\n\n-- \nSam\nhttps://example.com/?ref=mail".format,
    "next line": "{}\nSee you".format,
    "emoji": "\U0001f9ab{}\U0001f337".format,
    "Japanese": "\u300c{}\u300d\u3002".format,
    "cut at 72": lambda sent: cut(sent, 72),
    "cut, CRLF": lambda sent: cut(sent, 60, "\r\n"),
    "cut and quoted": lambda sent: "Sam wrote:\n> > " + cut(sent, 64, "\n> > "),
    "wrapped at words": lambda sent: textwrap.fill(
        sent, 30, break_long_words=False, break_on_hyphens=False
    ),
    "quoted-printable": lambda sent: quopri.encodestring(f"a=b {sent}".encode()).decode(),
    "zero-width spaces": lambda sent: (
        "\ufeff" + cut(sent, 9, "\u200b").replace("\u200bhttps", "\nhttps")
    ),
    "soft hyphens": lambda sent: "\u200e" + sent.replace("e", "e\xad"),
    "smart dashes": lambda sent: sent.replace("--", "\u2014").replace("-", "\u2011"),
    "hard spaces": lambda sent: f"see {sent} now".replace(" ", "\xa0"),
}


@pytest.mark.parametrize("way", WAYS)
def test_every_kind_survives(way):
    wrong = {}
    for kind, (sent, meant) in KINDS.items():
        try:
            found = read_shared(WAYS[way](sent))
        except PolderError as error:
            found = str(error)
        if found != meant:
            wrong[kind] = str(found)[-90:]
    assert not wrong


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "seed"])
def test_a_line_may_be_cut_anywhere(kind):
    sent, meant = KINDS[kind]
    assert [w for w in range(40, 100) if not _reads(cut(sent, w), meant)] == []


def _reads(text, meant):
    try:
        return read_shared(text) == meant
    except PolderError:
        return False


@pytest.mark.parametrize(
    "sent",
    [
        f"Here it is:\n\n{TEXT}\n\nHave fun",
        f"```\n{TEXT}\n```",
        f"```{TEXT}```",
        "Sam wrote:\n" + textwrap.indent(TEXT, "> ", lambda line: True),
        TEXT.replace("#.", "#\u200b."),
    ],
    ids=range(5),
)
def test_a_coasts_text_in_a_message(sent):
    assert read_coast(read_shared(sent)["coast"]) == MINE


def test_a_campaigns_text_in_a_message():
    text = sample("campaign")
    for sent in (f"Mine:\n```\n{text}\n```\nBye", textwrap.indent(text, "> ", lambda line: True)):
        assert read_either(read_shared(sent)["coast"]) == read_either(text)


@pytest.mark.parametrize(
    "sent", ["42", " 42.", "`42`", "(42)", "Seed: 42", "Game 42", "my seed is 42!"]
)
def test_a_bare_seed(sent):
    assert read_shared(sent) == {"seed": 42}


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        (f"try {COAST[:-9]} now", "coast's code is damaged"),
        (link({"map": MAP[:-3]}), "map's code is damaged"),
        ("polder --mode daily --sead 4", "did you mean seed"),
        ("polder --lives 44", "lives must be"),
        ("polder --coast mine.txt", "must be a code"),
        ("See you at 7", "no game number, code or link"),
        ("-5", "no game number"),
        ("Hi\n" + TEXT.replace("name", "nmae"), "line 2: unknown key"),
        ("c1-" * 300_000, "damaged|too long"),
        ("a" * 1_100_000, "too long"),
    ],
    ids=range(10),
)
def test_what_is_wrong_is_named(sent, cause):
    with pytest.raises(PolderError, match=cause):
        read_shared(sent)


def test_the_command_line_reads_the_same(polder, tmp_path, monkeypatch):
    args = parse([f"Beat this ({link(RUN)}).", "--lives", "2"])
    assert (args.link, args.lives) == (RUN, "2")
    assert parse(["42"]).link == {"seed": 42}
    out = polder("settings", "--coast", f"Try `{COAST}`.", "--palette", link(MEANT["palette"]))[1]
    assert f'coast = "{COAST}"' in out and f'palette = "{COLOURS}"' in out
    monkeypatch.chdir(tmp_path)
    name = "c1-the-first-of-my-many-fine-coasts.txt"
    (tmp_path / name).write_text(TEXT, "utf-8")
    assert from_text(polder("coast", name)[1]) == MINE


def test_a_game_under_way_is_never_lost(start):
    driver = start(mode="open-sea")
    game = driver.play
    for sent in (link(RUN), MAP, GHOST):
        driver.scene.paste(sent)
        assert driver.scene is game
    driver.stage.close_all()
    driver.choose("from-a-friend")
    assert driver.play.race.rival
    driver.stage.close_all()
    assert "From a friend" not in [item.label for item in driver.focus.targets]


@pytest.mark.parametrize("where", ["title", "workshop", "lab", "voyage"])
def test_each_kind_does_the_fitting_thing_anywhere(start, where):
    def pasted(sent):
        driver = start(mode=where)
        driver.scene.paste(f"Look ({sent}).")
        driver.run(2)
        return driver

    assert pasted(MAP).scene.grid.width == 5
    assert pasted(link(RUN)).play.game.seed == 123456
    assert pasted(GHOST).play.race.rival
    assert to_colours(pasted(COLOURS).stage.live.colours) == COLOURS
    driver = pasted(COAST)
    assert isinstance(driver.scene, {"title": Play, "workshop": CoastEditor}.get(where, object))
    assert [*own_coasts(pasted(COAST).stage.store).values()] == ([] if where == "title" else [MINE])


def test_a_damaged_code_closes_nothing(start):
    driver = start(mode="lab")
    with pytest.raises(PolderError, match="damaged"):
        driver.scene.paste(GHOST[:-5])
    assert isinstance(driver.scene, Lab)


def test_the_entry_keeps_line_breaks(start):
    driver = start()
    driver.choose("seed-or-link")
    driver.scene.paste(TEXT)
    driver.tap(pyxel.KEY_RETURN)
    assert driver.world.coast == MINE


def test_dropped_files(start, tmp_path):
    driver = start()
    (tmp_path / "many.hex").write_text("".join(f"{n * 99991:06X}\n" for n in range(40)), "utf-8")
    (tmp_path / "run.txt").write_text(link(RUN), "utf-8")
    drop(driver, tmp_path / "many.hex")
    assert (type(driver.scene), driver.stage.settings.palette[-3:]) == (Title, "hex")
    drop(driver, tmp_path / "run.txt")
    assert driver.play.game.seed == 123456


def test_a_friends_coast_is_offered_once(start):
    for offered in (True, False):
        driver = start(coast=COAST)
        driver.scene.interrupt()
        assert ("Keep a copy" in [item.label for item in driver.focus.targets]) is offered
        if offered:
            driver.choose("keep-a-copy")
            driver.choose("keep-a-copy")
        assert [*own_coasts(driver.stage.store).values()] == [MINE]


def test_two_coasts_of_one_name_keep_their_own_records():
    names = {OneCoast(coast).saved_name(coast) for coast in (MINE, replace(MINE, pace=50))}
    assert len(names) == 2
    assert OneCoast(MINE).saved_name(replace(MINE, hint="New")) in names


@pytest.mark.parametrize("kind", MEANT)
def test_the_bare_code_says_all_that_the_link_does(kind):
    assert read_shared(bare(MEANT[kind])) == read_shared(link(MEANT[kind]))
    assert bare({"coast": COAST}) == COAST
