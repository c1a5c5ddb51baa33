"""What a saved run is stamped with. tests/pinned_games.py says when one must be raised."""

PLAY = 4  # a recording plays back only under the rules that it was made under
GENERATOR = 4  # and only on the sea that its seed gave then
SCORING = 5  # scores made under different rules of scoring are never ranked together
