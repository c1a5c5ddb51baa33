"""Which wins set a coast's record."""

import pytest
from inputs import COASTS
from support import play

from game.modes import Playthrough, Voyage
from game.rules.tuning import Tuning
from game.storage import Store
from game.storage.autosave import Autosave
from game.system.save_places import SaveFile


@pytest.mark.parametrize("easier", [False, True])
def test_an_easier_win_earns_medals_but_sets_no_record(tmp_path, easier):
    game = Playthrough(Voyage(COASTS), 1, Tuning(target=10), 1)
    game.world.gifts.frost = 10**6
    play(game.world, "U200")
    assert game.world.won_at
    store = Store(SaveFile(tmp_path), pytest.fail)
    Autosave(store, game, easier).save()
    assert (len(store.save.medals), len(store.save.records)) == (1, 0 if easier else 1)
