"""What was won on a coast stays with it when it is renamed, or when its campaign changes.

Wins are saved under the names that `modes/drawn.py` gives. They are copied, and the old ones stay.
"""

import re
from collections.abc import Callable

from ..coasts.campaign import UNTITLED, Campaign
from ..ghosts import coast_print
from .save import Save

_IN_CAMPAIGN = re.compile(r"#(?P<coast>[0-9a-f]{8}) in (?P<campaign>[0-9a-f]{8})")


def carry_to_new_name(save: Save, old: str, new: str) -> None:
    _carry(save, lambda name: _with_start(name, f"{old.title()} #", f"{new.title()} #"))


def carry_to_campaign(save: Save, campaign: Campaign, any_title: bool = False) -> None:
    """Take over the wins of earlier editions: the untitled campaigns that share a won coast.

    With `any_title` an earlier edition may have had a title, as the Workshop's may.
    """
    prints = {f"{coast_print(coast):08x}" for coast in campaign.coasts}
    won = filter(None, map(_IN_CAMPAIGN.search, save.medals))
    sharing = {found["campaign"] for found in won if found["coast"] in prints}
    earlier = {key for key in sharing if any_title or save.titles.get(key, UNTITLED) == UNTITLED}
    key = campaign.key

    def moved(found: re.Match[str]) -> str:
        return f"#{found['coast']} in {key}" if found["campaign"] in earlier else found[0]

    _carry(save, lambda name: _IN_CAMPAIGN.sub(moved, name))


def _with_start(name: str, old: str, new: str) -> str:
    return new + name.removeprefix(old) if name.startswith(old) else name


def _carry(save: Save, renamed: Callable[[str], str]) -> None:
    for name in [*save.medals]:
        save.take_medals(renamed(name), save, name)
    for name, record in [*save.records.items()]:
        save.take_record(renamed(name), record)
    for name, kind in [*save.finds.items()]:
        save.finds.setdefault(renamed(name), kind)
