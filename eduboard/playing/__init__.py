"""All that a screen decides, with no widgets: matches, viewers, votes, puzzles and kept work."""
