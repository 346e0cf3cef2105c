"""The rules page and aid card, to print."""
