"""A refusal names its real cause."""

from dataclasses import replace

import pytest
import pyxel
from hands import drop

from game.scenes.menus.save_options import SaveOptions
from game.system.files import PolderError
from game.workshop.draft import Draft
from game.workshop.screens.coast_details import CoastDetails
from game.workshop.screens.coast_editor import CoastEditor

NOT_A_SAVE = "that is not a copy of a Polder save"


def test_an_odd_stack_is_refused_for_being_odd(start):
    driver = start()
    draft = Draft(driver.stage.coasts[0])
    driver.stage.open(CoastDetails(driver.stage, draft, lambda: None, more=True))
    driver.select("stack")
    driver.write("33")
    driver.tap(pyxel.KEY_RETURN)
    assert [*driver.stage.notices.waiting] == ["Stack must be an even number from 0 to 4096"]


@pytest.mark.parametrize("content", [b"Dear diary", b"ff0000\n00ff00\n0000ff\n", b"\0\1\2", b""])
def test_a_wrong_file_for_a_merge_is_not_a_save_and_changes_nothing(start, tmp_path, content):
    driver = start()
    driver.stage.open(SaveOptions(driver.stage))
    colours = driver.stage.live.colours
    (path := tmp_path / "wrong.txt").write_bytes(content)
    drop(driver, path)
    assert ([*driver.stage.notices.waiting], driver.stage.live.colours) == ([NOT_A_SAVE], colours)
    with pytest.raises(PolderError, match=NOT_A_SAVE):
        driver.scene.paste(content.decode())


def test_a_pond_with_only_a_jellyfish_says_that_it_is_no_fish(start, screen):
    driver = start()
    bay = driver.stage.coasts[0]
    pond = replace(bay, tiles=tuple(row.replace("E", "J") for row in bay.tiles))
    driver.stage.open(CoastEditor(driver.stage, "", pond))
    driver.run(40)
    assert "only a jellyfish, which is not a fish" in screen.words
