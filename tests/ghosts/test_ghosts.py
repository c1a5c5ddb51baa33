"""Ghosts: kept, raced, shared and read."""

import random
from dataclasses import replace

import pytest
import pyxel
from bots import Bot
from driver import start_pyxel
from hands import end_game
from support import SAMPLES

from game.coasts import to_code
from game.ghosts import Ghost, Tracker, coast_print, from_ghost_code, to_ghost_code
from game.ghosts.ghost import Footstep, Mark
from game.modes import OneCoast, Playthrough
from game.modes.versions import SCORING
from game.rules.tuning import Tuning
from game.rules.units import DIRECTIONS, SECOND, Command
from game.scenes.play.chart import SHARE_BUTTON
from game.scenes.play.play import Play
from game.scenes.play.won import PANEL_AFTER
from game.settings.table import read_setting
from game.storage.ghosts import MOST_SHARED, best_code, keep_ghost
from game.system.files import PolderError
from game.system.share_codes import ShareCodes
from game.workshop.screens.coast_sharing import CoastSharing

ANY_SIZE = ShareCodes("ghost", "g", 10**6, 10**7)
TEXT = "5 7 100 0\n0 60\n128 -20\n200 -40\n0 60\n0 80\n0 900"
A_PAGE = "https://example.org/games/someone/polder/index.html?ghost=&coast="


def code_of(coast, points, easier=False, worth=100):
    path = Footstep(0, 128, 200), Footstep(60, 128, 100), Footstep(600, 20, 100)
    marks = Mark(0, 0, 0), Mark(30, 40, points // 2), Mark(600, 80, points)
    return to_ghost_code(Ghost(coast_print(coast), 7, worth, easier, path, marks, SCORING))


def shared(pace=50):
    return replace(start_pyxel()[0], name="Mine", pace=pace, target=10)


def best(driver, coast):
    return best_code(driver.stage.store.save, coast, 1)


def win(driver):
    assert driver.bot_plays(Bot("careful", 1)).won_at
    driver.run(PANEL_AFTER + SECOND)


def two_minutes(style):
    """A ghost, and where Pip really was in each tick. Games that end sooner are joined up."""
    chance, command = random.Random(1), Command()
    path, marks, places = {}, {}, {}
    while (begun := len(places)) < 120 * SECOND:
        game = Playthrough(OneCoast(start_pyxel()[0]), begun, Tuning(lives=9))
        world, bot = game.world, None if style == "mash" else Bot(style, begun)
        tracker, places[begun] = Tracker(world, 3, SCORING), world.pip.place
        while len(places) < 120 * SECOND and not world.over:
            if chance.random() < 0.25:
                command = Command(chance.choice(DIRECTIONS), chance.random() < 0.8)
            game.tick(bot.command(world) if bot else command)
            tracker.follow_tick()
            places.setdefault(begun + world.ticks, world.pip.place)
        ghost = tracker.ghost(False)
        for whole, rows in ((path, ghost.path), (marks, ghost.marks)):
            whole |= {begun + row.tick: row._replace(tick=begun + row.tick) for row in rows}
    return replace(ghost, path=(*path.values(),), marks=(*marks.values(),)), places


def furthest_off(ghost, places):
    return max(
        abs(a - b) for t, p in places.items() for a, b in zip(ghost.place_at(t), p, strict=True)
    )


@pytest.mark.slow
@pytest.mark.parametrize("style", ["zipper", "walls", "novice", "mash"])
def test_two_twitchy_minutes_fit_in_a_link(style):
    ghost, places = two_minutes(style)
    code = to_ghost_code(ghost)
    assert ghost.ticks == 120 * SECOND - 1
    assert len(A_PAGE + code) <= 1500
    assert furthest_off(ghost, places) == 0
    assert furthest_off(from_ghost_code(code), places) <= 8
    assert from_ghost_code(code).marks[-1] == ghost.marks[-1]


def test_the_wildest_game_fits_and_keeps_its_result():
    dice = random.Random(1).randrange
    path = tuple(Footstep(t * 99, dice(256), dice(208)) for t in range(2000))
    marks = tuple(Mark(t * 99, dice(100), dice(10**6)) for t in range(2000))
    ghost = Ghost(1, 2, 100, False, path, marks, SCORING)
    assert from_ghost_code(to_ghost_code(ghost)).merit == ghost.merit


def test_the_sample_that_names_its_scoring_opens(start):
    ghost = start(ghost=str(SAMPLES / "ghost-with-rules.txt")).play.race.rival
    assert (ghost.seed, ghost.rules, ghost.marks[-1]) == (1, 4, (478, 91, 79362))


def test_the_sample_opens_and_races(start):
    sample = SAMPLES / "ghost-1.txt"
    ghost = start(ghost=str(sample)).play.race.rival
    assert (ghost.seed, ghost.marks[-1], ghost.place_at(600)) == (4, (2004, 86, 28915), (160, 103))


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("100", "0"),
        TEXT.replace("128", "300"),
        TEXT.replace("0 60\n128", "0 0\n128"),
        TEXT.replace("0 60\n0 80", "0 61\n0 80"),
        TEXT + " 1",
        TEXT.replace("900", "0" * 4000 + "900").replace(" ", " " + "0" * 2000, 9),
    ],
    ids=range(6),
)
def test_a_false_ghost_is_refused(text):
    assert from_ghost_code(ANY_SIZE.pack(TEXT)).place_at(30) == (118, 180)
    with pytest.raises(PolderError, match="damaged"):
        from_ghost_code(ANY_SIZE.pack(text))


def test_newer_and_overlong_codes_say_so():
    for code, words in (("g2-abcd", "newer"), ("g1-" + "a" * 1301, "too long")):
        with pytest.raises(PolderError, match=words):
            from_ghost_code(code)


def test_fuzzed_codes_are_refused_or_can_be_played():
    chance, opened = random.Random(1), 0
    for _ in range(3000):
        inside = chance.random() < 0.8
        letters = list(TEXT if inside else ANY_SIZE.pack(TEXT))
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(letters))
            letters[at : at + chance.randint(0, 2)] = chance.choice([*"0159- \né_", "", "9" * 30])
        try:
            ghost = from_ghost_code(ANY_SIZE.pack("".join(letters)) if inside else "".join(letters))
        except PolderError:
            continue
        opened += 1
        for tick in (0, 31, ghost.ticks, 10**6):
            x, y = ghost.place_at(tick)
            assert 0 <= x < 256 and 0 <= y < 208 and ghost.mark_at(tick, 125).points >= 0
    assert opened > 20


def test_a_win_is_kept_shared_and_raced(start, screen, capsys):
    coast = shared()
    driver = start(coast=to_code(coast), seed=1)
    win(driver)
    points = driver.world.scoring.points
    assert "kept as a ghost" in screen.words
    driver.choose("share-ghost")
    link = capsys.readouterr().out
    assert link == f"polder --ghost {best(driver, coast)} --coast {to_code(coast)}\n"

    driver = start(coast=to_code(replace(coast, name="Renamed", region=2)), seed=1)
    driver.run(1)
    assert f"Your ghost: {points}" in screen.words
    win(driver)
    assert "A tie with your ghost" in screen.words
    assert not best(driver, shared(pace=51))

    driver = start()
    driver.scene.paste("\n".join(link[at : at + 70] for at in range(0, len(link), 70)))
    driver.run(1)
    assert f"Friend's ghost: {points}" in screen.words


def test_a_friends_ghost_never_replaces_your_own(start, screen):
    coast = shared()
    driver = start(coast=to_code(coast), ghost=code_of(coast, 900_000))
    driver.run(40, pyxel.KEY_LEFT)
    assert "Behind by 450000" in screen.words
    win(driver)
    points = driver.world.scoring.points
    assert f"Your friend wins by {900_000 - points}" in screen.words
    assert from_ghost_code(best(driver, coast)).marks[-1].points == points


@pytest.mark.parametrize(
    "form", ["{}", "https://a.org/p?ghost={}&utm_x=1#top", "polder --ghost {}"]
)
def test_a_link_races_on_a_locked_coast(start, form):
    driver = start()
    coast = driver.stage.coasts[6]
    driver.scene.paste(form.format(code_of(coast, 500)))
    assert isinstance(driver.scene, Play)
    assert (driver.world.coast, driver.play.game.seed) == (coast, 7)
    assert driver.play.race.rival.ticks == 600
    assert not driver.stage.store.save.ghosts


def test_it_can_be_turned_off(start, screen):
    pictures = []
    for shown in (True, False):
        driver = start(ghost=code_of(start_pyxel()[0], 500), show_ghost=shown)
        driver.run(50, pyxel.KEY_LEFT)
        assert ("Behind by 250" in screen.words) is shown
        x, y = driver.play.race.rival.place_at(driver.world.ticks)
        pictures.append(driver.picture().crop((x - 8, y - 8, x + 8, y + 6)).tobytes())
    assert pictures[0] != pictures[1]


def test_a_ghost_for_another_coast_says_so(start, refused):
    code = code_of(shared(), 500)
    assert "is for another coast" in refused("--ghost", code)
    assert 'not for this "Mine"' in refused("--ghost", code, "--coast", to_code(shared(60)))
    assert "is for another coast" in start(ghost=code).stage.notices.waiting[0]


def test_the_chart_shares_by_pad_and_by_mouse(start, screen, capsys):
    driver = start(mode="voyage")
    driver.tap(pyxel.GAMEPAD1_BUTTON_Y)
    assert "ghost" not in screen.words
    code = code_of(driver.stage.coasts[0], 500)
    keep_ghost(driver.stage.store, code, 1, "Eel Bay", True)
    driver.scene.enter()
    driver.run(10, pyxel.GAMEPAD1_BUTTON_Y)
    assert "(Y): share ghost" in screen.words
    driver.run(30)
    driver.click(*SHARE_BUTTON.middle)
    assert capsys.readouterr().out == f"polder --ghost {code}\n" * 2


def test_only_a_better_game_replaces_the_best(start):
    driver, coast = start(), shared()
    games = [
        (900, True, 100),
        (500, False, 100),
        (999, True, 100),
        (900, False, 200),
        (501, False, 100),
    ]
    codes = [code_of(coast, *game) for game in games]
    for code, kept in zip(codes, (0, 1, 1, 1, 4), strict=True):
        keep_ghost(driver.stage.store, code, 1, "Mine", False)
        assert best(driver, coast) == codes[kept]
    assert not best_code(driver.stage.store.save, coast, 2)


def test_only_shared_coasts_make_room(start):
    driver = start()
    store, stock = driver.stage.store, driver.stage.coasts[0]
    keep_ghost(store, code_of(stock, 5), 1, stock.name, True)
    dropped = []
    for pace in range(10, 12 + MOST_SHARED):
        dropped += keep_ghost(store, code_of(shared(pace), 5), 1, f"Pace {pace}", False)
    assert dropped == ["Pace 10", "Pace 11"]
    assert len(store.save.ghosts) == MOST_SHARED + 1
    assert best(start(), stock)


@pytest.mark.parametrize(
    "form", ["https://a.org/?ghost={}&coast={}", "polder --ghost {} --coast {}"]
)
def test_a_whole_link_is_a_value_or_a_file(start, tmp_path, form):
    link = form.format(code_of(shared(), 500), to_code(shared()))
    assert start(**read_setting("ghost", link)).world.coast == shared()
    (tmp_path / "race.txt").write_text(link)
    driver = start()
    driver.scene.drop(tmp_path / "race.txt")
    assert (driver.world.coast, driver.play.race.rival.ticks) == (shared(), 600)


def test_the_workshop_shares_a_coasts_best(start, capsys):
    driver, code = start(), code_of(shared(), 500)
    keep_ghost(driver.stage.store, code, 1, "Mine", False)
    driver.stage.open(CoastSharing(driver.stage, shared()))
    driver.choose("share-ghost")
    assert capsys.readouterr().out == f"polder --ghost {code} --coast {to_code(shared())}\n"


def to_the_last_menu(driver):
    driver.run(40)
    if driver.scene.initials:
        driver.tap(pyxel.KEY_ESCAPE, pyxel.KEY_ESCAPE)
    driver.run(30)


def test_a_won_race_ends_by_sharing_your_ghost(start, screen, capsys):
    coast = shared()
    driver = start(coast=to_code(coast), ghost=code_of(coast, 10))
    win(driver)
    driver.choose("sail-on")
    to_the_last_menu(driver)
    assert "You beat your friend by" in screen.words
    driver.choose("print-a-command")
    link = f"polder --ghost {best(driver, coast)} --coast {to_code(coast)}\n"
    assert capsys.readouterr().out == link


def test_a_lost_race_has_a_result_and_shares_the_friends_ghost(start, screen, capsys):
    coast = shared()
    driver = start(coast=to_code(coast), ghost=code_of(coast, 500), lives=9)
    end_game(driver)
    to_the_last_menu(driver)
    assert "Your friend wins with 500" in screen.words
    driver.choose("print-a-command")
    link = f"polder --ghost {code_of(coast, 500)} --coast {to_code(coast)} --lives 9\n"
    assert capsys.readouterr().out == link
