"""One screen on a match: it follows the play, makes moves, and shows the point at which it is looking."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from math import inf

from eduboard.bots.ladder import MATE
from eduboard.core.engine import Move, View, notation_words
from eduboard.core.events import NOBODY
from eduboard.core.point import Point
from eduboard.games.named_bots import Bot
from eduboard.i18n.words import Message
from eduboard.playing.jobs import Job, Jobs
from eduboard.playing.screen import Remark, Screen
from eduboard.playing.table import match as matches
from eduboard.playing.table.match import Change, Match
from eduboard.playing.table.modes import Autoplaying, Mode, Playing, Previewing, Stepping, waits_for_bot
from eduboard.playing.table.news import News
from eduboard.playing.table.players import words_for
from eduboard.playing.table.viewpoint import Viewpoint
from eduboard.playing.table.vote import Vote, offer_spots, spot_at
from eduboard.scene.film import footage
from eduboard.scene.presenter import Look

LONGEST_TABLE_QUESTION = 120
# In seconds: by then the page has painted what was picked.
REHEARSAL_PAUSE = 0.15


def _raise(error: Exception) -> None:
    raise error


class Viewer(Viewpoint):
    def __init__(
        self, match: Match, lang: str = "en", large: bool = False, on_error: Callable[[Exception], None] = _raise
    ) -> None:
        super().__init__(match)
        self.previews_first, self.is_large = False, large
        # A child's table has few buttons and cites no rules.
        self.is_simple = False
        # For a projector: the board and one question, which stands in place of the prompt.
        self.is_projecting, self.question = False, ""
        teaching = replace(self.presenter, prompt=self._prompt)
        self.screen = Screen(teaching, words_for(match.game.name, {}, lang), self.attempt, self._on_target)
        self.on_change: Callable[[], None] = lambda: None
        self.on_heard: Callable[[Change], None] = lambda change: None
        self.on_tap: Callable[[], None] = lambda: None
        # What the owner does for targets that lead away from the match, such as "table:again".
        self.exits: dict[str, Callable[[], None]] = {}
        self.jobs, self._on_error = Jobs(self.fail), on_error
        self.screen.on_pick = lambda move: self.jobs.start("rehearse", self._rehearse(move))
        self._join()

    def switch_to(self, match: Match) -> None:
        """Look at another match of the same game."""
        self.close()
        self._turn_to(match)
        self._join()

    def _join(self) -> None:
        self.mode: Mode = Playing()
        self.vote: Vote | None = None
        # A note is being typed while bots play, so the screen stays with its move.
        self._is_writing = False
        self._live = self.match.live
        self._news = News()
        self._shown_mode: Mode = self.mode
        self.match.join(self)
        self.hear(Change())

    def pause(self) -> None:
        """Nobody is looking, so nothing may go on by itself for this screen's sake."""
        if self.match.listeners == [self]:
            self.match.pause()
        if isinstance(self.mode, Autoplaying):
            self.stay()

    def close(self) -> None:
        self.jobs.stop()
        self.match.leave(self)

    def hear(self, change: Change) -> None:
        """A screen that was on the live point goes with it. One that is looking elsewhere stays."""
        match, was_at = self.match, self.at
        is_held = self._is_writing or isinstance(self.mode, Stepping)
        if change.by_code or (was_at in (self._live, change.start) and not is_held):
            self._move_to(match.live)
        if not match.is_study:
            # A match has one line. From a try that was taken back, no button would lead to the play.
            self._move_to(self.at if self.at in match.live.path() else match.live)
            self._follow(match.live)
        if change.by_code or (self.mode == Autoplaying(once=True) and self.at is not was_at):
            self._stop()
        self._live, self._revision = match.live, match.revision
        self.screen.say = words_for(match.game.name, match.players, self.screen.say.lang)
        self._drop_curtain()
        try:
            self._show()
        finally:  # The picture comes first, but work is kept even if that fails.
            self.on_heard(change)
        if change.remark:
            self.screen.answer(change.remark)

    def catch_up(self) -> Job:
        return self.screen.wait_for_film()

    def fail(self, error: Exception) -> None:
        if isinstance(self.mode, Autoplaying):
            self.stay()
        self._on_error(error)

    def _move_to(self, point: Point) -> None:
        if point is not self.at:
            self.vote, self._is_writing = None, False
            self.mode = self.mode if isinstance(self.mode, Autoplaying) else Playing()
        self._follow(point)
        self.at = point

    def _stop(self) -> None:
        self.jobs.stop("autoplay")
        self.mode, self._is_writing = Playing(), False

    def enter(self, mode: Mode) -> None:
        self._stop()
        self.mode = mode
        self._show()

    def _show(self, has_lifted: bool = False) -> None:
        self.jobs.stop("rehearse")
        if isinstance(self.mode, Autoplaying) and not self._can_go_on():
            self.mode = Playing()
        if self.why_no_move():
            self.vote = self.vote if self.vote and self.vote.is_on_spots else None
            self.mode = Playing() if isinstance(self.mode, Previewing) else self.mode
        screen, vote, mode = self.screen, self.vote, self.mode
        screen.is_large = self.is_large or self.is_projecting
        film = self._news.to_film(self, has_lifted)
        if mode is not self._shown_mode and not (isinstance(mode, Playing) and isinstance(self._shown_mode, Playing)):
            film = film or []
        self._shown_mode = mode
        look = Look(sums=self.match.sums, marks=self.marks())
        if vote and isinstance(mode, Playing):
            look = Look(sums=look.sums, focus=screen.look.focus, marks=vote.marks(self.presenter, self.view()))
        if vote and vote.is_on_spots and isinstance(mode, Playing):
            offer_spots(screen, self.view(), look, Message("Tap each place that someone votes for."))
        else:
            mode.show(screen, self, look, film)
        if isinstance(mode, Playing):
            line = self._news.line(self, screen.say, screen.box[0] if screen.box else inf)
            screen.set_remark(Remark(line, quiet=True, note=self.at.note))
            screen.announce(*self._news.sentences(self), screen.prompt)
        self.on_change()

    def _prompt(self, view: View, look: Look) -> Message:
        """On the ladder a team-mate is introduced, and a first game teaches as it goes."""
        match, taught = self.match, None
        if match.rung and look.active and not match.is_study:
            made = sum(not match.can_step(point) for point in self.at.path()[:-1])
            mate = next((seat for seat, player in match.players.items() if player == Bot(MATE)), None)
            if mate and not (made or look.picked):
                taught = Message(
                    "{seat:who} ({letter}) is on your team, and you share one score.", seat=mate, letter=mate
                )
            elif match.rung.teaches:
                taught = self.spec.activities.first_game(view, look, made)
        return taught or self.presenter.prompt(view, look)

    def marks(self) -> dict[str, str]:
        """Badges that stay on the board while the game goes on."""
        return {}

    # Moving

    def attempt(self, notation: str) -> None:
        """A move that was made on the board: it is refused, put to the vote, previewed or played."""
        if refusal := self.why_no_move() or self.match.game_at(self.at).why_not(notation):
            self.screen.answer(refusal)
            return
        move = self.engine.read_move(self.at.state, notation_words(notation))
        if self.vote and not (self.vote.is_revealed or self.vote.is_on_spots):
            self.vote.nominate(move)
            self.stay()
        elif (self.previews_first and move != self.engine.automatic_move(self.at.state)) or self._loses_a_line(move):
            self.preview(move)
        else:
            self.play(move)

    def _rehearse(self, move: Move) -> Job:
        """The film of a picked move is made between its two taps, so that it starts sooner."""
        yield REHEARSAL_PAUSE
        if self.screen.box:
            self.screen.rehearse(footage(self.engine, self.at.state, move, self.eyes))

    def _loses_a_line(self, move: Move) -> bool:
        """A take-back that could not be taken back in its turn is shown first, and asks."""
        is_take_back = self.match.takes_back and self.is_looking_back and not self.match.is_study
        if not is_take_back or any(each.move == move for each in self.at.children):
            return False
        after, events = self.engine.apply(self.at.state, move, None)
        return self.engine.to_move(after) != self.eyes or any(event.type.reveals for event in events)

    def play(self, move: Move) -> None:
        self._stop()
        if refusal := self.match.submit(self.eyes, move, self._revision, self.at):
            self._show()
            self.screen.answer(refusal)
        elif not self.match.people and self.match.can_step(self.at):
            self.autoplay()

    def start(self) -> None:
        """A game that the table has dealt itself goes on until a person must decide."""
        if self.match.people:
            self.match.go_on()
        else:
            self.autoplay()

    def preview(self, move: Move) -> None:
        if problem := self.why_no_move():
            self.screen.answer(problem)
        else:
            self.enter(Previewing(move))

    def _on_target(self, target: str) -> bool:
        self.on_tap()
        if target == "table:yes" and isinstance(self.mode, Previewing):
            self.play(self.mode.move)
        elif target == "table:no":
            self.stay()
        elif isinstance(self.mode, Stepping):
            self.enter(self.mode.moved(1))
        elif self.vote and self.vote.is_on_spots:
            if not (spot := spot_at(self.screen, target)):
                return False
            self.vote.nominate(spot)
            self._show()
        elif target == "table:lift" and self.is_curtain_down:
            self._looking = self.to_move or NOBODY
            self._show(has_lifted=True)
        elif target in self.exits:
            self.exits[target]()
        elif waits_for_bot(self):
            self.match.go_on()
        else:
            return False
        return True

    # Looking

    def go(self, point: Point, is_filmed: bool = False) -> None:
        self._stop()
        if point is not self.at and not is_filmed:
            self._news.jump()
        self._step_to(point)

    def stay(self) -> None:
        """Stop whatever this screen is doing, and show the position as it stands."""
        self.go(self.at)

    def _step_to(self, point: Point) -> None:
        self._move_to(point)
        self.match.game.look_at(point)
        if not self.match.reach(point):
            self._show()

    def autoplay(self, once: bool = False) -> None:
        if self._can_go_on():
            self.mode, self._is_writing = Autoplaying(once), False
            self._show()
            self.jobs.start("autoplay", self._autoplay(once))
        elif self.to_move:
            self.screen.answer(Message("Nothing lies ahead yet: {seat:who} must decide first.", seat=self.to_move))
        else:
            self.screen.answer(Message("The game is over."))

    def _can_go_on(self) -> bool:
        return bool(self.ahead) or self.match.can_step(self.at)

    def _autoplay(self, once: bool) -> Job:
        while isinstance(self.mode, Autoplaying):
            if not once:
                yield from self.catch_up()
            yield None if once and not self.match.is_busy else matches.PAUSE
            if not isinstance(self.mode, Autoplaying):
                return
            if self.ahead:
                self._step_to(self.ahead)
            elif not self.match.is_busy:
                yield from self.match.step(self.at)

    # Settings and notes

    def toggle_previews(self) -> None:
        self.previews_first = not self.previews_first
        self.stay()
        self.screen.answer(
            Message("What if? is on. Make a move to see what it would do, before you decide.")
            if self.previews_first
            else Message("What if? is off. Moves are made at once.")
        )

    def toggle_large(self) -> None:
        self.is_large = not self.is_large
        self.stay()

    def toggle_projector(self) -> None:
        self.is_projecting = not self.is_projecting
        self.stay()

    def ask(self, question: str) -> None:
        self.question = " ".join(question.split())[:LONGEST_TABLE_QUESTION]
        self.on_change()

    def toggle_sums(self) -> None:
        self.match.show_sums(not self.match.sums)

    def look_through(self, eyes: str) -> None:
        self._chosen_eyes = eyes
        self._show()

    def open_hands(self) -> None:
        self.match.seat(list(self.match.players.values()), "study", self.match.sums)

    def annotate(self, note: str) -> None:
        self._stop()
        self._is_writing = self.match.is_busy
        self.match.annotate(self.at, note.strip())
