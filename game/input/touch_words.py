"""Prompts that were written for buttons, reworded for a player who has only fingers."""

import re

NAMES = {
    "move": "Swipe",
    "build": "Tap",
    "back": "Back",
    "pause": "Bottom bar",
    "stack": "a two-finger tap",
}
REWORDED = {
    "Left, right and {build}": "Tap",
    "Left, right:": "Tap:",
    "Hold {build} and step": "Swipe",
    "Hold {build} and steer": "Swipe",
    "{move} + {build}": "Swipe",
    "Press {build}": "Tap",
    "{pause} pauses": "Tap the bottom bar to pause",
}
# What a finger does by tapping the thing itself.
NEEDLESS = re.compile(r"{move}: move|{stack}: .*|{back}: (back|resume)|{pause}: (done|play)")
BETWEEN_CLAUSES = re.compile(" {3,}")


def for_fingers(words: str) -> str:
    for old, new in REWORDED.items():
        words = words.replace(old, new)
    clauses = [part for part in BETWEEN_CLAUSES.split(words) if not NEEDLESS.fullmatch(part)]
    return "    ".join(clauses).format_map(NAMES)
