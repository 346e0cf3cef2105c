"""Game or nature? Cards on which a pupil first guesses, then reads what is true."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from html import escape

from eduboard.core import checks
from eduboard.game import Game
from eduboard.games import registry
from eduboard.i18n.words import Words
from eduboard.scene import sprites
from eduboard.widgets.controls import Button, group, html, set_class, show
from eduboard.widgets.panel import Panel


class NatureCards(Panel):
    """``guesses`` holds, by piece, whether the pupil took its claim to be true in nature.

    A lesson brings its own, and hears of each through ``on_work``. They are handed in, so they cannot be started again.
    """

    def __init__(
        self,
        game: str,
        pieces: list[str],
        say: Words,
        guesses: dict[str, bool] | None = None,
        on_work: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(say, "eb-nature")
        self._notes = registry.spec(game).activities.nature
        self._pieces = pieces
        self.guesses, self._on_work = {} if guesses is None else guesses, on_work
        self.piece = next((piece for piece in pieces if piece not in self.guesses), pieces[0])

        self._card, self._answer, self._tally = html(), html(), html(classes="eb-nature-tally")
        self.true = Button(say("True in nature"), self.guarded(partial(self._guess, True)))
        self.untrue = Button(say("Not true in nature"), self.guarded(partial(self._guess, False)))
        self.back = Button(say("Previous card"), self.guarded(partial(self._turn, -1)))
        self.next = Button(say("Next card"), self.guarded(partial(self._turn, 1)))
        self.again = Button(say("Start again"), self.guarded(self._start_again))
        guessing = group((self.true, self.untrue), "eb-row eb-nature-guess")
        turning = group((self._tally, self.again, self.back, self.next), "eb-row")
        show(turning, len(pieces) > 1)
        self.set_body(self._card, guessing, self._answer, turning)
        self._show()

    def caption(self) -> str:
        claims = (self.say(self._notes[piece].claim) for piece in self._pieces[:4])
        return "\n".join((self.say("Guess first: is it true in nature?"), *claims))

    def _guess(self, is_true: bool) -> None:
        self.guesses.setdefault(self.piece, is_true)
        self._show()
        if self._on_work:
            self._on_work()

    def _turn(self, by: int) -> None:
        self.piece = self._pieces[(self._pieces.index(self.piece) + by) % len(self._pieces)]
        self._show()

    def _start_again(self) -> None:
        self.guesses.clear()
        self.piece = self._pieces[0]
        self._show()
        self.true.focus()

    def _show(self) -> None:
        say, note, guess = self.say, self._notes[self.piece], self.guesses.get(self.piece)
        self._card.value = (
            f'<div class="eb-nature-card">{sprites.icon(note.sprite, 132)}<div aria-live="polite">'
            f"<small>{escape(say('Game or nature?'))}</small><h2>{escape(say.term(self.piece))}</h2>"
            f"<p>{escape(say(note.claim))}</p></div></div>"
        )
        self._answer.value = self._face_down() if guess is None else self._face_up(guess)
        # They stay enabled, since a disabled button drops the keyboard's focus.
        set_class(self.true, "eb-on", guess is True)
        set_class(self.untrue, "eb-on", guess is False)
        set_class(self.next, "eb-main", guess is not None)
        show(self.again, len(self.guesses) == len(self._pieces) and not self._on_work)
        tally = say(
            "Card {number} of {count}. Right so far: {right} of {guessed}.",
            number=self._pieces.index(self.piece) + 1,
            count=len(self._pieces),
            right=sum(self._notes[piece].claim_is_true == guessed for piece, guessed in self.guesses.items()),
            guessed=len(self.guesses),
        )
        self._tally.value = escape(tally)

    def _face_down(self) -> str:
        hint = self.say("Is that true in real life? Make your guess to turn the card over.")
        return f'<div class="eb-nature-answer eb-nature-down">{escape(hint)}</div>'

    def _face_up(self, guess: bool) -> str:
        say, note = self.say, self._notes[self.piece]
        if note.claim_is_true:
            verdict = (
                say("Right! That is true in nature.") if guess else say("Surprise: that really is true in nature.")
            )
        else:
            verdict = say("Surprise: nature is different.") if guess else say("Right! Nature is different.")
        sides = ((say("In nature"), note.in_nature), (say("Only in the game"), note.in_the_game))
        boxes = "".join(f"<div><h3>{escape(title)}</h3><p>{escape(say(text))}</p></div>" for title, text in sides)
        return f'<div class="eb-nature-answer" role="alert"><strong>{escape(verdict)}</strong>{boxes}</div>'


def nature(game: str | Game, piece: str | list[str] | None = None, lang: str = "en") -> NatureCards:
    """Guess, then read what a game gets right and wrong about nature: for one piece, a list of them, or all."""
    say = Words(checks.language(lang))
    name = game.name if isinstance(game, Game) else game
    known = registry.spec(name).activities.nature
    asked = list(known) if piece is None else piece if isinstance(piece, list | tuple) and piece else [piece]
    return NatureCards(name, list(dict.fromkeys(checks.one_of(one, "piece", known) for one in asked)), say)
