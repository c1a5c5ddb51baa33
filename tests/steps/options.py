"""What the tests of options share with others."""


def open_page(start, page, **flags):
    driver = start(**flags)
    driver.choose("Options")
    driver.run(30)  # the wipe
    driver.choose(page)
    return driver
