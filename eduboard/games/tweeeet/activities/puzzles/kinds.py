"""Tweeeet's kinds of puzzle."""

from eduboard.games.tweeeet.activities.puzzles.click import Cheapest, Fare
from eduboard.games.tweeeet.activities.puzzles.fly import BestMeal, BothHome, GetHome, ShareFood, StayInTouch

# Hand-ins name a kind by its place here, so new kinds go at the end.
KINDS = (Cheapest, BestMeal, ShareFood, GetHome, BothHome, Fare, StayInTouch)
