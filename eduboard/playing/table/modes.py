"""What a viewer is doing, which is always just one of these, and what its screen shows then.

``show`` gets the moves that are new to the screen, or None if a film that is running may run on.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from eduboard.bots.ladder import OPPONENTS
from eduboard.core.engine import Move
from eduboard.i18n.words import Message
from eduboard.playing.screen import Remark, Screen
from eduboard.playing.table.match import Match
from eduboard.playing.table.viewpoint import Viewpoint
from eduboard.scene import parts
from eduboard.scene.film import Footage
from eduboard.scene.presenter import Look
from eduboard.scene.shapes import Scene


@dataclass(frozen=True)
class Playing:
    """The position as it stands."""

    def show(self, screen: Screen, where: Viewpoint, look: Look, news: Sequence[Footage] | None) -> None:
        match, seat, say, problem = where.match, where.to_move, screen.say, where.why_no_move()
        is_busy = isinstance(self, Autoplaying) or (match.is_busy and not where.is_looking_back)
        prompt, targets = problem, None
        overlay: Callable[[Scene], None] | None = None
        if seat is None:
            (result, is_won), score, again = _result(where), say("See the score"), say.tell(_again(match))
            prompt = Message("The game is over. {result}", result=result)
            targets = {"table:score": score, "table:again": again}
            overlay = partial(parts.ending, heading=say.tell(result), ways=targets, has_trophy=is_won)
        elif where.is_curtain_down:
            prompt = Message("Pass the screen to {seat:who}. No peeking!", seat=seat)
            targets = {"table:lift": say("I am {seat:who}: show me", seat=seat)}
            overlay = partial(parts.curtain, heading=say.tell(prompt), action=targets["table:lift"])
        elif is_busy and match.bot_at(where.at):
            prompt = Message("{seat:who} is thinking…", seat=seat)
        elif waits_for_bot(where):
            prompt = Message("{seat:who} is next. Tap the board to go on.", seat=seat)
            targets = {"table:bot": say("Go on")}
        elif problem is None and match.bot_at(where.at):
            prompt = Message("{seat:who} is next. Press Forward, or move for it.", seat=seat)
        elif problem and where.is_looking_back and not match.is_study:
            prompt = Message("You are looking back at step {step}.", step=where.at.step)
        elif where.is_looking_back and not match.is_study and match.takes_back:
            prompt = Message("You are looking back. A move here replaces what you played.")
        event = None if look.marks else where.presenter.headline(where.events(where.at))
        look = replace(look, active=problem is None and not is_busy, event=event)
        screen.show(where.view(), look, prompt, overlay, targets, news)


@dataclass(frozen=True)
class Autoplaying(Playing):
    """The line, and then the bots, go on by themselves: until a person must decide, or ``once``."""

    once: bool = False


@dataclass(frozen=True)
class Previewing:
    """A move before it is made."""

    move: Move
    can_be_played: bool = True

    def show(self, screen: Screen, where: Viewpoint, look: Look, news: Sequence[Footage] | None) -> None:
        say, preview = screen.say, where.imagine(self.move)
        ways = {"table:no": say("Go back")} | ({"table:yes": say("Play it")} if self.can_be_played else {})
        played = preview.footage
        words = where.presenter.move_words(played.before, self.move)
        if where.is_looking_back and self.can_be_played and not where.match.is_study:
            prompt = Message("This replaces what you played, for the rest of the game.")
        elif where.keeps_names(played):
            prompt = Message("What if: {move}?", move=words)
        else:
            prompt = Message("What if you do this?")
        screen.show(
            played.after,
            replace(look, event=where.presenter.headline(preview.events)),
            prompt,
            lambda scene: parts.question(scene, say.tell(preview.summary), ways),
            dict(reversed(ways.items())),
            None if news is None else [played],
        )
        screen.set_remark(Remark([*where.presenter.retell(played), preview.summary]))


@dataclass(frozen=True)
class Stepping:
    """The last move, one rule at a time."""

    parts: int
    index: int = 0

    def moved(self, by: int) -> Mode:
        """Past either end lies the position as it stands."""
        return replace(self, index=self.index + by) if 0 <= self.index + by < self.parts else Playing()

    def show(self, screen: Screen, where: Viewpoint, look: Look, news: Sequence[Footage] | None) -> None:
        part = where.footage(where.at).part(self.index)
        event, view = part.moments[0]
        prompt = Message(
            "Inside the last move: part {part} of {parts}. Tap the board to go on.",
            part=self.index + 1,
            parts=self.parts,
        )
        targets = {"table:on": screen.say("Go on")}
        screen.show(view, replace(look, event=event), prompt, None, targets, None if news is None else [part])
        screen.answer(event)


Mode = Playing | Previewing | Stepping


def waits_for_bot(where: Viewpoint) -> bool:
    """Bots never start after code, nor in a game that was just opened. In a match, a tap sets them going."""
    match = where.match
    return bool(match.bot_at(where.at)) and not (match.is_study or match.is_busy or where.is_looking_back)


def _result(where: Viewpoint) -> tuple[Message, bool]:
    """How the game ended, and whether that is worth a trophy: not for a tie, nor where only bots have won."""
    if defeat := where.presenter.defeat(where.view()):
        return defeat, False
    match, seats = where.match, where.match.winners(where.at)
    if sum(team[0] in seats for team in where.engine.teams(where.at.state)) > 1:
        if len(seats) == len(match.players):
            return Message("It is a tie!"), False
        return Message("A tie: {seats:who} share first place.", seats=seats), False
    is_won = not match.people or any(seat in match.people for seat in seats)
    if len(seats) > 1:
        return Message("The winners: {seats:who}!", seats=seats), is_won
    return Message("{seat:who} wins!", seat=seats[0]), is_won


def _again(match: Match) -> Message:
    if match.rung and match.is_rung_won and (above := match.rung.above):
        return Message("Next: {opponent}", opponent=Message(OPPONENTS[above].name))
    return Message("Play again")
