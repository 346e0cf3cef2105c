"""The built-in bots."""

from eduboard.core.bots import RANDOM

BOTS = {"random": RANDOM}
