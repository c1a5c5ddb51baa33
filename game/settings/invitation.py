"""An invitation: a request to open one particular game, from a link, a paste or flags."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace

from ..rules.tuning import Pump
from ..system.files import PolderError
from .sources import Sources, only, without
from .table import RANDOM, TABLE, Settings, Values, settings_from

WHERE = ("mode", "seed", "level", "force", "coast", "ghost", "map", "page")
PUMP = tuple(part.name for part in fields(Pump))
RULES = ("players", "lives", "target", "game_speed", "algorithm", "leaky")  # a game keeps these
LEAK = ("flood", "stack_bytes")  # these are rules too, if the pump leaks
# What each kind of invitation can use of WHERE, and what a notice calls it.
USES = {
    "ghost": ("a ghost's race", "ghost", "coast"),
    "coast": ("a friend's coast", "coast", "seed", "level"),
    "lab": ("the Lab", "mode", "map", "page"),
    "title": ("a Voyage", "seed", "level"),
    "voyage": ("a Voyage", "mode", "seed", "level"),
    "expedition": ("an Expedition", "mode", "seed", "force"),
    "open-sea": ("Open Sea", "mode", "seed"),
    "harbour": ("the Harbour", "mode", "seed"),
    "daily": ("the Daily Sea", "mode"),
    "workshop": ("the Workshop", "mode"),
}


@dataclass(frozen=True)
class Invitation:
    where: Settings  # only those in WHERE count
    guest: Values = field(default_factory=dict)  # these hold for that game, and for nothing else
    link: Values = field(default_factory=dict)  # `where`, as a page's address says it


def from_link(values: Values, notify: Callable[[str], None]) -> tuple[Invitation | None, Values]:
    """Returns the link's invitation, or None and its settings if it names no game."""
    try:
        settings_from(values).check()
    except PolderError as error:
        notify(str(error))
        values = without(values, ["flood"])
    where = {
        name: value for name, value in only(values, WHERE).items() if value != TABLE[name].default
    }
    if where.keys() <= {"seed", "force"}:
        if not where or values.get("mode") == "title":
            return None, values
        where["mode"] = "expedition"
    what, *used = USES[_kind(settings_from(where))]
    if unused := without(where, used):
        notify(f"Ignored, as the link opens {what}: {', '.join(unused)}")
    where = only(where, used)
    return Invitation(settings_from(where), without(values, WHERE), where), {}


def _kind(where: Settings) -> str:
    if where.ghost or where.coast:
        return "ghost" if where.ghost else "coast"
    return "lab" if where.opens_lab else where.mode


def on_arrival(
    sources: Sources, link: Values, notify: Callable[[str], None]
) -> tuple[Invitation, Sources]:
    """Where the game opens, and the player's own settings. Typed flags override a link's."""
    typed = sources.flags
    invitation, held = from_link(link | only(typed, WHERE) if link else {}, notify)
    if invitation:
        guest = without(invitation.guest, typed)
        return replace(invitation, guest=guest), replace(sources, flags=without(typed, WHERE))
    return _from_flags(replace(sources, flags=held | typed))


def _from_flags(sources: Sources) -> tuple[Invitation, Sources]:
    """A desktop shares a game as flags. Typed flags also carry the player's own wishes, such as a
    volume, so only a game's rules and the Lab's pump go with the invitation."""
    flags, start = sources.flags, sources.settings()
    seeded = flags.get("seed", RANDOM) != RANDOM and start.mode != "title"
    if not (seeded or start.opens_lab or any(only(flags, ("level", "coast", "ghost")).values())):
        return Invitation(start), sources
    guests = PUMP if start.opens_lab else RULES + (LEAK if flags.get("leaky") else ())
    own = replace(sources, flags=without(flags, WHERE + guests))
    return Invitation(start, only(flags, guests)), own


def rules_of(settings: Settings) -> Values:
    return only(vars(settings), RULES + (LEAK if settings.leaky else ()))
