"""Forest Guardian's kinds of puzzle."""

from eduboard.games.forest.activities.puzzles.click import Landslide, Lightning, ShakyPerch, Unguarded
from eduboard.games.forest.activities.puzzles.play import BestPlay, BestTurn, BiggestLead, Storm

# Hand-ins name a kind by its place here, so new kinds go at the end.
KINDS = (Lightning, BestPlay, Unguarded, Storm, Landslide, BestTurn, ShakyPerch, BiggestLead)
