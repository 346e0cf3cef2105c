"""The class vote: a few lettered moves, or spots of the board, and the hands raised for each."""

from __future__ import annotations

from functools import partial
from inspect import isgeneratorfunction
from random import Random

from eduboard.core.chance import shuffled
from eduboard.core.engine import Move, View
from eduboard.game import Game
from eduboard.games.named_bots import strategies
from eduboard.i18n.words import Message
from eduboard.playing.screen import Screen
from eduboard.scene.presenter import Look, Presenter

# Not A to F, which are seats and trees.
LETTERS = "WXYZUV"
OFFERED_AT_FIRST = 3
MOST_HANDS = 60


def worth_arguing_about(game: Game, rng: Random) -> list[Move]:
    """What bots with different ideas would play."""
    quick = [name for name, bot in strategies(game.name).items() if not isgeneratorfunction(bot.function)]
    offered = [game.suggest(name) for name in quick if name != "random"] + shuffled(game.legal_moves(), rng)
    return shuffled(list(dict.fromkeys(offered))[:OFFERED_AT_FIRST], rng)


class Vote:
    """With no moves to start from, it is on spots: targets such as "tree:B1". Each has a letter."""

    def __init__(self, moves: list[Move]) -> None:
        self.options: dict[str, Move] = dict(zip(LETTERS, moves, strict=False))
        self.hands = dict.fromkeys(self.options, 0)
        self.is_on_spots, self.is_revealed = not moves, False

    @property
    def leaders(self) -> list[str]:
        """The letters with the most hands."""
        return [letter for letter, hands in self.hands.items() if hands == max(self.hands.values())]

    @property
    def result(self) -> Message:
        letters = self.leaders
        if len(letters) > 1:
            return Message("It is a tie: {letters}. Talk it over, and count again.", letters=letters)
        return Message("{letter} has the most hands.", letter=letters[0])

    def nominate(self, option: Move) -> None:
        """Another option joins the vote. If that is full, it takes the letter that has fewest hands."""
        if option not in self.options.values():
            letter = min(LETTERS, key=lambda letter: self.hands.get(letter, -1))
            self.options[letter], self.hands[letter] = option, 0

    def marks(self, presenter: Presenter, view: View) -> dict[str, str]:
        """The letters, on each spot, or on the targets at which each move starts and ends."""
        marks: dict[str, str] = {}
        for letter, option in self.options.items():
            clicks = [option] if self.is_on_spots else presenter.clicks_for(view, option)
            for target in dict.fromkeys((clicks[0], clicks[-1])):
                marks[target] = f"{marks.get(target, '')} {letter}".strip()
        return marks


def offer_spots(screen: Screen, view: View, look: Look, prompt: Message) -> None:
    """The board takes no move, and no banner covers it."""
    screen.show(view, look, prompt, targets=partial(_within_reach, screen))


def spot_at(screen: Screen, target: str) -> str | None:
    """The spot that a target is, or is a part of, as "animal:B1.2" is of "tree:B1"."""
    name, dot, _ = target.partition(":")[2].partition(".")
    spots = (f"{kind}:{name}" for kind in screen.presenter.spots)
    return next((spot for spot in spots if spot == target or (dot and screen.scene.area(spot))), None)


def _within_reach(screen: Screen) -> dict[str, str]:
    """For the keyboard: the spots in sight, and then what brings others into sight."""
    hits, look = screen.scene.hits, screen.look
    spots = [hit for hit in hits if hit.target == spot_at(screen, hit.target)]
    ways = [hit for hit in hits if screen.presenter.click(screen.view, look, hit.target).look.focus != look.focus]
    return {hit.target: hit.label for hit in (*spots, *ways)}
