"""What the tests of options share with others."""

from game.ui.focus import id_of


def open_page(start, page, **flags):
    driver = start(**flags)
    driver.choose("options")
    driver.run(30)  # the wipe
    driver.choose(id_of(page))
    return driver
