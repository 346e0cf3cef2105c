"""What the games' tours, puzzles, editors and notes are made of."""
