"""The puzzles of Forest Guardian."""
