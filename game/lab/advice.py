"""What to change when seeds may be dropped, and yet no water was left."""

from ..fill import Grid
from ..fill.stack import MIN_BYTES
from ..rules.tuning import Pump
from .shapes import make_shape

LEAK_ON_THE_COMB = ("span", "pixel", "queue")
LEAST_COMB = 5  # cells each way


def why_no_leak(grid: Grid, pump: Pump, dropped: int) -> str:
    """Why nothing was lost, and which settings must still change for a leak."""
    size = grid.width, grid.height
    on_comb = min(size) >= LEAST_COMB and grid.cells == make_shape("comb", *size).cells
    missing = {
        "Paint flood": pump.paint == "wipe",
        "Flood span": pump.flood not in LEAK_ON_THE_COMB,
        f"Stack {MIN_BYTES}": pump.stack_bytes > MIN_BYTES,
        "the comb": not on_comb,
    }
    why = "Other seeds led to the same water" if dropped else "No seed was dropped"
    if pump.paint == "wipe":
        why = "A wipe has no seeds to drop"
    changes = ", ".join(change for change, needed in missing.items() if needed)
    return f"{why}: try {changes}." if changes else f"{why}."
