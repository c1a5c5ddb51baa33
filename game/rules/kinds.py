"""Every kind of swimmer, found from its class."""

from typing import Any

from . import bosses  # noqa: F401 - its classes must exist before they can be found
from .swimmer import Swimmer


def _below(kind: Any) -> list[type[Swimmer]]:
    return [found for child in kind.__subclasses__() for found in (child, *_below(child))]


SWIMMERS = sorted(_below(Swimmer), key=lambda kind: kind.column)
BY_MARK = {kind.mark: kind for kind in SWIMMERS}
