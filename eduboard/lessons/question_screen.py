"""A board that a lesson shows or asks about. No move can be made on it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace

from eduboard.activities.tours import CAST
from eduboard.core.events import NOBODY
from eduboard.games import registry
from eduboard.i18n.words import Message, Words
from eduboard.lessons.boards import LessonBoard, Trial, place_name
from eduboard.playing.screen import Screen
from eduboard.scene.film import footage
from eduboard.scene.presenter import Look


def cast_words(lang: str) -> Words:
    """A lesson's boards have the same players as the tours."""
    plain = Words(lang)
    return Words(lang, {seat: plain(name) for seat, name in CAST.items()})


def words_on(board: LessonBoard, lang: str) -> Words:
    """A board that nobody's eyes see is from a class's own table, where a real Ben may sit."""
    return Words(lang) if board.eyes == NOBODY else cast_words(lang)


class QuestionScreen(Screen):
    """``on_place`` hears the name of each place that is tapped. Without it, a tap only says what is there."""

    def __init__(
        self, board: LessonBoard, lang: str, helps: bool, on_place: Callable[[str], None] | None = None
    ) -> None:
        super().__init__(registry.spec(board.game).presenter, words_on(board, lang), lambda move: None, self._take)
        self._board, self._places, self._on_place = board, board.places(), on_place
        self._plain = self.look = Look(helps=helps, sums=helps)
        self.is_played_out, self.is_asking = False, on_place is not None
        self.mark({})

    def mark(self, signs: Mapping[str, str]) -> None:
        """Put a sign on some places, by name."""
        view, self.is_played_out = self._board.view(), False
        look = replace(
            self._plain, focus=self.look.focus, marks={self._places[name]: sign for name, sign in signs.items()}
        )
        remarks = {target: self.presenter.click(view, look, target).remark for target in self._places.values()}
        labels = {target: self.say.tell(words) if words else place_name(target) for target, words in remarks.items()}
        prompt = Message("Tap your answer on the board.") if self.is_asking else Message("Look closely at the board.")
        self.show(view, look, prompt, targets=labels)

    def play_out(self, trial: Trial) -> None:
        """Film its moves, and stay on the board that they lead to, with its sums."""
        engine, state, eyes, films = registry.engine(self._board.game), self._board.state, self._board.eyes, []
        for move in trial.moves:
            films.append(footage(engine, state, move, eyes))
            state = engine.apply(state, move, None)[0]
        self.is_played_out = True
        look = Look(event=self.presenter.headline([moment.event for moment in films[-1].moments]))
        self.show(engine.view(state, eyes), look, Message("This is what happens."), targets={}, footage=films)

    def _take(self, target: str) -> bool:
        if self._on_place and not self.is_played_out and place_name(target) in self._places:
            self._on_place(place_name(target))
            return True
        reaction = self.presenter.click(self.view, self.look, target)
        # What to do on one's turn is no news here.
        return reaction.look == self.look and reaction.remark == self.presenter.prompt(self.view, self.look)
