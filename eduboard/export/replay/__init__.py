"""A game as a page that needs no kernel."""
