"""Finds the hand-ins in pastes and files, and whose each is."""
