"""The save in a real browser's storage."""

import json

import pytest
from browser import browser_page, load, peek

from game.settings.table import Settings
from game.shell.export import export

pytestmark = pytest.mark.slow

MEDALS = "sorted(stage.store.save.medals)"


def win(page, coast):
    peek(page, "0", f"stage.store.change(lambda save: save.add_medals({coast!r}, 1))")


def test_a_cut_save_and_one_that_a_tab_wrote_over_come_back(runtime, tmp_path):
    html = export(Settings(), tmp_path)[1]
    with browser_page(runtime) as page:
        load(page, html)
        win(page, "Bay")
        theirs = json.dumps({"version": 4, "medals": {"Cove": 1}})
        page.evaluate("text => localStorage.polder = localStorage['polder.spare-1'] = text", theirs)
        win(page, "Dune")
        assert peek(page, MEDALS) == ["Bay", "Cove", "Dune"]
        assert page.evaluate("localStorage.length") == 3  # the save, its spare and its stamp
        page.evaluate("localStorage.polder = localStorage.polder.slice(0, -1)")
        load(page, html)
        assert peek(page, MEDALS) == ["Bay", "Cove", "Dune"]
        assert "its spare is used" in peek(page, "stage.notices.waiting[0]")
