"""What a saved run is stamped with. tests/pinned_games.py says when one must be raised."""

PLAY = 3  # a recording plays back only under the rules that it was made under
GENERATOR = 3  # and only on the sea that its seed gave then
SCORING = 4  # scores made under different rules of scoring are never ranked together
