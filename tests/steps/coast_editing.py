"""What the tests of coast editing share with others."""

from dataclasses import replace

from game.storage.own_coasts import own_coasts
from game.workshop.draft import Draft, empty_coast
from game.workshop.screens.coast_editor import CoastEditor
from steps.workshop import drag


def coast(*boxes, **values):
    """An empty sea with Pip, and these marks from corner to corner."""
    draft = Draft(replace(empty_coast(), **values))
    for mark, *corners in (("P", (16, 25)), *boxes):
        draft.rectangle(corners[0], corners[-1], mark)
        draft.commit()
    return draft.now


EEL = "E", (20, 5)
BAY = coast(EEL)


def edit(start, coast=BAY, key=""):
    driver = start(mode="workshop")
    driver.stage.open(CoastEditor(driver.stage, key, coast), wipe=False)
    driver.run(20)
    return driver, driver.scene


def islets(coast):
    return [(x, y) for _, x, y in coast.find("#") if 0 < x < 31 and 0 < y < 25]


def saved(start):
    return [*own_coasts(start().stage.store).values()]


def with_dabs(start, count=3):
    driver, editor = edit(start)
    for x in range(count):
        drag(driver, (2 + 2 * x, 3))
    editor.tile = 9, 9
    return driver, lambda: len(islets(editor.draft.now))


def chord(driver, *keys, frames=10):
    """Pressed one by one, and let go in the same order."""
    for count in range(1, len(keys) + 1):
        driver.run(frames, *keys[:count])
    for count in range(1, len(keys) + 1):
        driver.run(frames, *keys[count:])
