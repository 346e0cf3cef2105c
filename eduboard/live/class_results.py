"""A class file's work as hand-ins, for the reports and the exports."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from eduboard.games.puzzle_sets import puzzle_words
from eduboard.i18n.words import Words
from eduboard.lessons.work import PlayedGame, StepWork, work_of
from eduboard.live import games, givings, offers, roster, works
from eduboard.live.class_file import ClassFile
from eduboard.live.givings import Giving
from eduboard.results import habits
from eduboard.results.answers import Answer
from eduboard.results.hand_ins import ClassResults, Filing, HandIn, marked


def class_results(
    file: ClassFile, lang: str, chosen: Sequence[int] | None = None, with_free_play: bool = True
) -> ClassResults:
    """A hand-in for each pupil in each ``chosen`` giving that they worked in, and one for each free game."""
    say, every = puzzle_words(lang), givings.all_given(file)
    titles = givings.distinct_titles(every, say)
    wanted = [each for each in every if chosen is None or each.id in chosen]
    lessons = [hand_in for each in wanted for hand_in in _lesson(file, each, titles[each.id], say)]
    return ClassResults([*lessons, *(_free_games(file) if with_free_play else ())], say)


def _lesson(file: ClassFile, giving: Giving, title: str, say: Words) -> Iterator[HandIn]:
    stored, played = works.stored(file, giving.id), defaultdict[tuple[int, str], list[PlayedGame]](list)
    for game, offer in _dealt(file, f"{giving.id}/"):
        whole, by_pupil = games.played(file, game), games.moves_by_pupil(file, game)
        for maker, made in by_pupil.items():
            own = PlayedGame("".join(sorted({*made.values()})), tuple(whole.history()), whole, frozenset(made))
            played[maker, offer.partition("/")[2]].append(own)
    for pupil in (each for each in roster.everyone(file) if each.id in stored):
        work = work_of(works.progress_of(stored[pupil.id], giving, say.lang, pupil.label))
        steps = tuple(_with_games(step, played[pupil.id, step.step.signature]) for step in work.steps)
        hand_in = marked(pupil.label, work._replace(tag=f"{giving.id}/{pupil.id}", steps=steps), say)
        answers = [_timed(answer, stored[pupil.id]) for answer in hand_in.answers]
        yield replace(hand_in, answers=answers, filing=Filing(file.state.name, pupil.seat, pupil.name, title))


def _with_games(step: StepWork, played: list[PlayedGame]) -> StepWork:
    return step._replace(games=tuple(played))


def _timed(answer: Answer, work: works.StoredWork) -> Answer:
    asked = answer.asked
    step_key = f"{asked.step.signature}/{asked.key.partition('/')[2]}" if asked.step else ""
    key = asked.question.signature if asked.question else step_key
    times = (each.made for name, each in work.answers.items() if name == key or name.startswith(f"{key}/"))
    return answer._replace(made=max(times, default=None) or None)


def _dealt(file: ClassFile, prefix: str) -> list[tuple[int, str]]:
    sql = """SELECT id, offer FROM games WHERE offer GLOB ? AND EXISTS (SELECT 1 FROM moves WHERE game = games.id)
             ORDER BY id"""
    return file.rows(sql, f"{prefix}*")


def has_free_games(file: ClassFile) -> bool:
    return bool(_dealt(file, offers.FREE_PLAY))


def _free_games(file: ClassFile) -> Iterator[HandIn]:
    labels = {pupil.id: pupil.label for pupil in roster.everyone(file)}
    for game, _ in _dealt(file, offers.FREE_PLAY):
        whole, by_pupil = games.played(file, game), games.moves_by_pupil(file, game)
        seated = {(seat, pupil) for pupil, made in by_pupil.items() for seat in made.values()}
        seated |= {(each.seat, each.pupil) for each in games.seats(file, game) if each.pupil}
        # The reports give scores and choices by the seat's letter.
        alone = {labels[pupil] for _, pupil in seated}
        players = alone if len(alone) == 1 else [f"{labels[pupil]} ({seat})" for seat, pupil in sorted(seated)]
        steps = {step for made in by_pupil.values() for step in made}
        if players:
            yield HandIn(", ".join(players), whole, [], habits.counted([(whole, {seat for seat, _ in seated}, steps)]))
