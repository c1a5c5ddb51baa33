"""Ghosts: records of what happened on a coast, to be raced and shared. They need no rules."""

from .code_form import from_ghost_code, read_ghost, to_ghost_code
from .ghost import Ghost, coast_print
from .links import find_ghost, link_to, load_race, place_among
from .tracker import Tracker
