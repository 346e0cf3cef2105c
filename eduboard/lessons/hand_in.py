"""A lesson's one hand-in: written from a group's progress, and marked against that very lesson."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from eduboard.core.errors import EduboardError
from eduboard.formats import codes, lesson_codes
from eduboard.formats.lesson_codes import GameBytes, LessonCode, StepAnswers
from eduboard.formats.puzzle_codes import PuzzleWork
from eduboard.game import Game
from eduboard.games import registry
from eduboard.i18n.words import Words
from eduboard.lessons.activities import NatureActivity, PlayActivity, PuzzlesActivity
from eduboard.lessons.model import Lesson, Step
from eduboard.lessons.progress import LessonProgress
from eduboard.playing.table.kept_match import is_begun
from eduboard.playing.table.match import Match

_GUESSES = {True: "y", False: "n", None: "-"}


def write(progress: LessonProgress) -> str:
    return to_code(progress).write()


def to_code(progress: LessonProgress) -> LessonCode:
    """A step that was left out is handed in only if there is work in it from another form of the lesson."""
    steps = tuple(
        _step_answers(progress, step) if step in progress.lesson.steps or progress.done(step)[0] else None
        for step in progress.whole.steps
    )
    whole = progress.whole
    return LessonCode(whole.number, whole.fingerprint, progress.tag, progress.edits, progress.name, steps)


def _step_answers(progress: LessonProgress, step: Step) -> StepAnswers:
    given = StepAnswers(tuple(progress.answers.get(question.id, "") for question in step.questions))
    match step.activity:
        case NatureActivity(_, pieces):
            guesses = progress.guesses.get(step.id, {})
            return given._replace(guesses="".join(_GUESSES[guesses.get(piece)] for piece in pieces))
        case PuzzlesActivity() as activity:
            answered = progress.puzzles_of(step, activity).hand_in
            return given._replace(puzzles=answered.fingerprint, attempts=answered.attempts)
        case PlayActivity() as activity:
            begun = filter(is_begun, progress.matches.get(step.id, ()))
            return given._replace(games=tuple(_game_bytes(match, activity) for match in begun))
    return given


def _game_bytes(match: Match, activity: PlayActivity) -> GameBytes:
    is_other = match.game.start.state != activity.board.state
    return GameBytes("".join(match.people), is_other, codes.to_payload(match.game, match.live, is_other))


class Item(NamedTuple):
    """One question, nature card or puzzle, with a group's answer. ``key`` is the same for every group."""

    key: str
    step: Step
    # "prediction", "guess" (a nature card), "question", "puzzle" or "reason".
    kind: str
    text: str
    goal: str | None
    # None if there is no answer.
    answer: str | None
    # Whether it counts towards "right first time". What is asked before it is taught never does.
    is_marked: bool
    # Whether the answer is the one expected; None if there is no answer, or none is expected.
    agrees: bool | None
    expected: str | None
    look_for: str = ""
    hints: int = 0


class PlayedGame(NamedTuple):
    step: Step
    game: Game
    # The seats that no bot had.
    people: str


@dataclass(frozen=True)
class MarkedLesson:
    """``items`` holds only what the group was set."""

    lesson: Lesson
    code: LessonCode
    items: tuple[Item, ...]
    puzzles: tuple[tuple[Step, PuzzleWork], ...]
    games: tuple[PlayedGame, ...]

    def right_of(self, goal: str | None = None) -> tuple[int, int]:
        marked = [item for item in self.items if item.is_marked and goal in (None, item.goal)]
        return sum(bool(item.agrees) for item in marked), len(marked)

    def continues(self, other: MarkedLesson) -> bool:
        """Whether this is the same group's work, handed in no earlier."""
        mine, theirs = self.code, other.code
        is_same = (mine.fingerprint, mine.tag) == (theirs.fingerprint, theirs.tag)
        return is_same and (mine.edits > theirs.edits or mine == theirs)


def mark(code: LessonCode, lesson: Lesson, say: Words) -> MarkedLesson:
    if code.fingerprint != lesson.fingerprint:
        raise EduboardError(
            "This hand-in answers another version of the lesson, so it is not marked. "
            "Open it with the eduboard that made it."
        )
    if len(code.steps) != len(lesson.steps):
        raise lesson_codes.damaged()
    items: list[Item] = []
    puzzles, games = [], []
    for step, given in zip(lesson.steps, code.steps, strict=True):
        if given is None:
            continue
        asked = list(_questions(step, given, say))
        items += [item for item in asked if item.kind == "prediction"]
        match step.activity:
            case NatureActivity() as cards:
                items += _guesses(step, cards, given.guesses, say)
            case PuzzlesActivity(puzzle_set):
                puzzles.append((step, PuzzleWork(puzzle_set, given.puzzles, "", given.attempts)))
                items += _puzzles(*puzzles[-1], say)
            case PlayActivity(board):
                games += [
                    PlayedGame(
                        step, Game.of(codes.from_payload(payload, None if has_opening else board.open())), people
                    )
                    for people, has_opening, payload in given.games
                ]
        items += [item for item in asked if item.kind != "prediction"]
    return MarkedLesson(lesson, code, tuple(items), tuple(puzzles), tuple(games))


def _questions(step: Step, given: StepAnswers, say: Words) -> Iterator[Item]:
    if len(given.answers) != len(step.questions):
        raise lesson_codes.damaged()
    for question, text in zip(step.questions, given.answers, strict=True):
        answer, right = text and question.read(text), question.right
        yield Item(
            question.id,
            step,
            "prediction" if question.is_prediction else "reason" if question.kind == "reason" else "question",
            question.text,
            question.goal,
            question.answer_words(answer) if answer else None,
            bool(right) and not question.is_prediction,
            answer in right if answer and right else None,
            say(", ").join(map(question.answer_words, right)) if right else None,
            question.look_for,
        )


def _guesses(step: Step, cards: NatureActivity, guesses: str, say: Words) -> Iterator[Item]:
    if len(guesses) != len(cards.pieces):
        raise lesson_codes.damaged()
    words = {"y": say("True in nature"), "n": say("Not true in nature")}
    for piece, guess in zip(cards.pieces, guesses, strict=True):
        note = registry.spec(cards.game).activities.nature[piece]
        truth = _GUESSES[note.claim_is_true]
        agrees = guess == truth if guess in words else None
        key, claim = f"{step.id}/{piece}", say(note.claim)
        yield Item(key, step, "guess", claim, step.goal, words.get(guess), False, agrees, words[truth])


def _puzzles(step: Step, hand_in: PuzzleWork, say: Words) -> Iterator[Item]:
    if len(hand_in.attempts) != len(hand_in.puzzles.kinds):
        raise lesson_codes.damaged()
    answered = zip(hand_in.puzzles.puzzles, hand_in.attempts, hand_in.verdicts(), strict=True)
    for number, (puzzle, attempt, verdict) in enumerate(answered, 1):
        yield Item(
            f"{step.id}/{number}",
            step,
            "puzzle",
            say(puzzle.title),
            puzzle.goal,
            puzzle.tell(attempt.answer, say) if attempt else None,
            True,
            verdict.right if verdict else None,
            puzzle.tell(puzzle.solution, say),
            hints=attempt.hints if attempt else 0,
        )
