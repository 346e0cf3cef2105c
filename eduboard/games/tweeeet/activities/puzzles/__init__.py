"""The puzzles of Tweeeet."""
