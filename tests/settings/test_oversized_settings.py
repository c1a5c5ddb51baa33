"""A huge value is refused in one line, and a long paste is not read over and over."""

import re
import sys

import pytest

from game.settings.shared import read_shared
from game.settings.table import TABLE
from game.system.files import PolderError

HUGE = "0x" + "f" * 100_000


@pytest.mark.parametrize("name", TABLE)
def test_every_setting_refuses_a_huge_number_in_a_config(refused, tmp_path, name):
    config = tmp_path / "huge.toml"
    for value in (HUGE, f"[{HUGE}]"):
        config.write_text(f"{name} = {value}")
        assert f"{name} must be {TABLE[name].allowed}, not" in refused("--config", config)


@pytest.mark.parametrize(
    "value", ["0b" + "1" * 100_000, "0o" + "7" * 100_000, "9" * 100_000], ids=[2, 8, 10]
)
def test_a_huge_number_is_refused_briefly_in_any_base(refused, tmp_path, value):
    config = tmp_path / "huge.toml"
    config.write_text(f"seed = {value}")
    assert len(refused("--config", config)) < 400


def test_a_list_too_deep_to_spell_out_is_refused():
    value = []
    for _ in range(100_000):
        value = [value]
    with pytest.raises(PolderError, match="lives must be a whole number"):
        TABLE["lives"].read("lives", value)


def whole_text_searches(text):
    """How often a pattern is searched for while the text is read."""
    count = 0

    def watch(frame, event, called):
        nonlocal count
        if event == "c_call" and isinstance(getattr(called, "__self__", None), re.Pattern):
            count += called.__name__ in ("search", "findall", "finditer")

    sys.setprofile(watch)
    try:
        with pytest.raises(PolderError, match="no game number, code or link"):
            read_shared(text)
    finally:
        sys.setprofile(None)
    return count


@pytest.mark.parametrize("piece", ["--a ", "--no-a=b ", "&a=b"])
def test_a_longer_paste_is_searched_no_more_often(piece):
    assert whole_text_searches(piece * 500) == whole_text_searches(piece * 50) > 0
