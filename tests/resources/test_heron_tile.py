"""The heron's tile came with the fourth layout."""

import pytest
from restext import write_document
from support import ROOT

from game.coasts import read_coasts
from game.coasts.code_form import from_code, to_code
from game.resources.document import SIDE, padded, read_document
from game.resources.migration import layout_of


@pytest.mark.parametrize(("layout", "mark"), [(1, "#"), (2, "#"), (3, "#"), (4, "H")])
def test_it_is_land_in_an_older_file(tmp_path, layout, mark):
    document = read_document(ROOT / f"tests/samples/layout-{layout}.pyxres")
    assert layout_of(document) == layout
    rows = document["tilemaps"][0]["data"]
    rows[14] = padded(rows[14], 2 * SIDE)
    rows[14][20:22] = 20, 0
    write_document(document, tmp_path / "edited.pyxres")
    coast = read_coasts(tmp_path / "edited.pyxres")[0]
    assert coast.tiles[14][10] == from_code(to_code(coast)).tiles[14][10] == mark
