"""A game at a table: the match, its viewers, and what they do."""
