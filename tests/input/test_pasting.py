"""Pyxel cannot read a desktop's clipboard."""

import pyxel
from hands import drop

from game.scenes.entry import SharedEntry


def test_ctrl_v_says_how_to_bring_a_link_in_and_that_way_works(start, screen, tmp_path):
    driver = start()
    driver.stage.open(SharedEntry(driver.stage, "Code or link", driver.scene.paste), wipe=False)
    driver.run(3, pyxel.KEY_CTRL)
    driver.run(10, pyxel.KEY_CTRL, pyxel.KEY_V)
    driver.run(1)
    assert (driver.scene.words, "drop that here" in screen.words) == ("", True)
    (tmp_path / "link.txt").write_text("https://example.org/?mode=open-sea&seed=3")
    drop(driver, tmp_path / "link.txt")
    assert driver.play.game.seed == 3
