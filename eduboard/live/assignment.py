"""What the teacher has set, and the games that it offers."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial

from eduboard.core import checks
from eduboard.game import Game, new_game, scenario
from eduboard.games import registry
from eduboard.games.named_bots import Bot
from eduboard.i18n.words import Message
from eduboard.lessons import outline
from eduboard.lessons.activities import PlayActivity
from eduboard.lessons.model import Lesson, Step
from eduboard.lessons.reading.lesson import read
from eduboard.live.class_file import ClassFile
from eduboard.playing.keeping.keeper import key_of

FREE_PLAY = "free/"
FREE_PLAY_GROUP = 4


@dataclass(frozen=True)
class Offer:
    """A game that pupils can sit down to. ``deal`` takes one of the ``counts`` of seats."""

    key: str
    game: str
    counts: range
    usual_count: int
    deal: Callable[[int], Game] = field(compare=False)
    sums: bool = True
    # By seat: the lesson's own bots, and its names for people who share a tablet.
    bots: Mapping[str, str] = field(default_factory=dict)
    names: Mapping[str, str] = field(default_factory=dict)

    @property
    def most_people(self) -> int:
        return self.counts[-1] - len(self.bots)

    @property
    def usual_people(self) -> int:
        return self.usual_count - len(self.bots)


@dataclass(frozen=True)
class Assignment:
    """A lesson, whole and in the form that was set; or else a game for free play."""

    whole: Lesson | None = None
    form: Lesson | None = None
    free_play: Offer | None = None

    @property
    def title(self) -> Message:
        if self.free_play:
            return Message("Free play: {game}", game=Message(registry.engine(self.free_play.game).title))
        return outline.title(self.form) if self.form else Message("No lesson yet")

    def offers(self) -> list[Offer]:
        if self.form is None:
            return [self.free_play] if self.free_play else []
        return list(filter(None, (offer_of(self.form, step) for step in self.form.steps)))

    def group_offer(self) -> Offer | None:
        """The first game for more than one person."""
        return next((offer for offer in self.offers() if offer.most_people > 1), None)


def offer_of(lesson: Lesson, step: Step) -> Offer | None:
    """None unless the step has a game with a person in it."""
    activity = step.activity
    if not isinstance(activity, PlayActivity) or all(isinstance(each, Bot) for each in activity.players):
        return None
    board, count = activity.board, len(activity.players)
    seated = dict(zip(checks.SEATS, activity.players, strict=False))
    bots = {seat: player.name for seat, player in seated.items() if isinstance(player, Bot)}
    names = {seat: player for seat, player in seated.items() if isinstance(player, str)}
    counts, deal = range(count, count + 1), lambda _: board.open()
    if board.scenario and not bots:
        counts = registry.spec(board.game).activities.scenarios[board.scenario].player_counts
        deal = partial(scenario, board.game, board.scenario)
    return Offer(f"{lesson.fingerprint}/{step.id}", board.game, counts, count, deal, activity.sums, bots, names)


def _free_play(game: str, is_short: bool) -> Offer:
    spec = registry.spec(game)
    counts, rules = spec.engine.player_counts, spec.activities.short_game if is_short else {}
    key = f"{FREE_PLAY}{game}/{'short' if is_short else 'whole'}"
    return Offer(key, game, counts, min(FREE_PLAY_GROUP, counts[-1]), partial(new_game, game, **rules))


def set_lesson(file: ClassFile, text: str, form: Lesson) -> None:
    with file.change():
        steps = json.dumps([step.id for step in form.steps])
        file.run("REPLACE INTO lessons VALUES (?, ?, ?, ?)", form.fingerprint, form.number, text, steps)
        file.set_state(lesson=form.fingerprint, free_game=None, called_step=None)


def set_at_start(file: ClassFile, text: str, form: Lesson) -> None:
    """The same command again, as after a crash, leaves the class at whatever the teacher has set since."""
    asked = key_of(text, *(step.id for step in form.steps))
    if file.value("SELECT asked_at_start FROM class") != asked:
        with file.change():
            set_lesson(file, text, form)
            file.set_state(asked_at_start=asked)


def set_free_play(file: ClassFile, game: str, is_short: bool) -> None:
    file.set_state(lesson=None, free_game=registry.engine(game).name, is_short_game=is_short, called_step=None)


def call_to_step(file: ClassFile, step_id: str) -> None:
    with file.change():
        file.set_state(called_step=step_id, calls=file.state.calls + 1)


def current(file: ClassFile, lang: str) -> Assignment:
    """The same object for as long as the same is set."""
    state = file.state
    if state.lesson:
        (row,) = file.rows("SELECT text, number, steps FROM lessons WHERE fingerprint = ?", state.lesson)
        return _lesson(*row, lang=lang)
    return _without_lesson(state.free_game, bool(state.is_short_game))


def lessons(file: ClassFile, lang: str) -> Sequence[tuple[str, str, Assignment]]:
    """Each that the class has had: what it is filed under, its text, and itself."""
    rows = file.rows("SELECT fingerprint, text, number, steps FROM lessons")
    return [(key, text, _lesson(text, number, steps, lang=lang)) for key, text, number, steps in rows]


@cache
def _lesson(text: str, number: int | None, steps: str, *, lang: str) -> Assignment:
    whole = read(text, lang, number)
    return Assignment(whole, whole.without(step.id for step in whole.steps if step.id not in json.loads(steps)))


@cache
def _without_lesson(game: str | None, is_short: bool) -> Assignment:
    return Assignment(free_play=_free_play(game, is_short) if game else None)
