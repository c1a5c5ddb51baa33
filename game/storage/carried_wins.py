"""What was won on a coast stays with it when it is renamed, or when its campaign changes.

Wins are saved under the names that `modes/drawn.py` gives. They are copied, and the old ones stay.
"""

import re
from collections.abc import Callable

from ..coasts.campaign import UNTITLED, Campaign
from ..coasts.keys import UNNAMED
from ..ghosts import coast_print
from ..modes.locks import ahead
from .save import Save

_AHEAD = f"^((?:{re.escape(ahead(''))})?)"
_IN_CAMPAIGN = re.compile(
    _AHEAD + "(?P<name>.*) #(?P<print>[0-9a-f]{8}) in (?P<campaign>[0-9a-f]{8})"
)


def carry_to_new_name(save: Save, old: str, new: str) -> None:
    start = re.compile(f"^{re.escape(old.title())}(?= #)")
    _carry(save, lambda name: start.sub(lambda _: new.title(), name))


def carry_to_campaign(save: Save, campaign: Campaign, any_title: bool = False) -> None:
    """Take over the wins of earlier editions, which are untitled campaigns that share a won coast.

    With `any_title` an earlier edition may have had a title, as the Workshop's may.
    """
    key, names = campaign.key, [coast.name.title() for coast in campaign.coasts]
    prints = [f"{coast_print(coast):08x}" for coast in campaign.coasts]
    chosen_names = {*names} - {UNNAMED.title()}
    editions = {key} | {
        won["campaign"]
        for won in filter(None, map(_IN_CAMPAIGN.match, save.medals))
        if (won["print"] in prints or won["name"] in chosen_names)
        and (any_title or save.titles.get(won["campaign"], UNTITLED) == UNTITLED)
    }

    def in_this_edition(won: re.Match[str]) -> str:
        mark, name, tiles, edition = won.groups()
        if name not in names and prints.count(tiles) == 1:  # it has been renamed
            name = names[prints.index(tiles)]
        return f"{mark}{name} #{tiles} in {key}" if edition in editions else won[0]

    _carry(save, lambda name: _IN_CAMPAIGN.sub(in_this_edition, name))


def _carry(save: Save, renamed: Callable[[str], str]) -> None:
    for name in [*save.medals]:
        save.take_medals(renamed(name), save, name)
    for name, record in [*save.records.items()]:
        save.take_record(renamed(name), record)
    for name, kind in [*save.finds.items()]:
        save.finds.setdefault(renamed(name), kind)
