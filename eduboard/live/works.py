"""A pupil's progress in a giving as rows of answers, each under the visit that gave it, and back."""

from __future__ import annotations

import json
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from eduboard.formats.lesson_codes import LabRun
from eduboard.formats.puzzle_codes import Attempt, PuzzleWork
from eduboard.i18n.words import Message
from eduboard.lessons.activities import NatureActivity, PuzzlesActivity
from eduboard.lessons.model import Step
from eduboard.lessons.progress import LessonProgress
from eduboard.live.bell import TEACHER_ONLY
from eduboard.live.class_file import ClassFile
from eduboard.live.givings import Giving
from eduboard.playing.keeping.keeper import key_of
from eduboard.playing.puzzle_progress import PuzzleProgress


class ClassProgress(LessonProgress):
    """Its work is in the class's file already, and nothing is left to hand in."""

    most_games = most_runs = sys.maxsize

    @property
    def place(self) -> Message:
        return Message("Done") if self.is_at_hand_in else super().place


class Reply(NamedTuple):
    """The columns of the table ``answers`` that follow from a pupil's progress."""

    reply: str | None = None
    hints: int = 0
    is_final: bool = False
    mark: str | None = None
    goal: str | None = None


class StoredAnswer(NamedTuple):
    pupil: int
    giving: int
    key: str
    made: float
    given: Reply


class StoredWork(NamedTuple):
    """One pupil's in one giving."""

    page: str
    answers: Mapping[str, StoredAnswer]


def standing_answers(file: ClassFile, where: str, *values: object) -> Iterable[StoredAnswer]:
    """One for each pupil, giving and key: of that pupil's visits, the first that is final, or else the last."""
    sql = f"""SELECT owner, giving, key, made, {", ".join(Reply._fields)} FROM answers JOIN visits ON visits.id = visit
              WHERE owner IS NOT NULL AND {where} ORDER BY made, answers.rowid"""
    standing: dict[object, Any] = {}
    for row in file.rows(sql, *values):
        earlier = standing.get(row[:3])
        if not (earlier and earlier[4] and earlier[6]):
            standing[row[:3]] = row
    return (StoredAnswer(row[0], row[1], row[2], row[3], Reply._make(row[4:])) for row in standing.values())


def stored(file: ClassFile, giving: int, pupil: int | None = None) -> dict[int, StoredWork]:
    """By pupil, of all or of one. A pupil who was not there has none."""
    where, answers = "giving = ?1 AND owner = coalesce(?2, owner)", defaultdict[int, dict[str, StoredAnswer]](dict)
    for answer in standing_answers(file, where, giving, pupil):
        answers[answer.pupil][answer.key] = answer
    sql = f"SELECT owner, places.page FROM places JOIN visits ON visits.id = visit WHERE {where} ORDER BY turned"
    return {owner: StoredWork(page, answers[owner]) for owner, page in file.rows(sql, giving, pupil)}


def progress_of(work: StoredWork | None, giving: Giving, lang: str, name: str = "") -> LessonProgress:
    progress = ClassProgress(giving.whole(lang), giving.form(lang))
    progress.name = name
    if work:
        page, _, drafts = work.page.partition("\n")
        progress.index, progress.drafts = progress.index_of(page), json.loads(drafts or "{}")
        given = {key: answer.given for key, answer in work.answers.items()}
        for step in progress.whole.steps:
            _read_step(progress, step, given)
    return progress


def page_of(progress: LessonProgress) -> str:
    """Drafts go on a second line. Among the answers they would count as work, and stop the teacher editing a step."""
    return progress.page_id(progress.index) + (f"\n{json.dumps(progress.drafts)}" if progress.drafts else "")


def _read_step(progress: LessonProgress, step: Step, given: Mapping[str, Reply]) -> None:
    for question in step.questions:
        answer = given.get(question.signature, Reply())
        if answer.reply:
            progress.answers[question.id] = question.read(json.loads(answer.reply))
        if answer.is_final:
            progress.locked.add(question.id)
    own = {key.partition("/")[2]: each for key, each in given.items() if key.startswith(f"{step.signature}/")}
    replies = {part: json.loads(each.reply) for part, each in own.items() if each.reply}
    match step.activity:
        case _ if not own:
            pass
        case NatureActivity():
            progress.guesses[step.id] = replies
        case PuzzlesActivity(asked):
            numbers = [str(number) for number in range(1, len(asked.kinds) + 1)]
            attempts = tuple(Attempt(tuple(replies[n]), own[n].hints) if n in replies else None for n in numbers)
            hints = [own.get(number, Reply()).hints for number in numbers]
            progress.puzzles[step.id] = PuzzleProgress(replace(PuzzleWork.blank(asked), attempts=attempts), hints)
        case _:
            progress.runs[step.id] = tuple(LabRun(*run) for run in replies.values())


def replies_of(progress: LessonProgress) -> dict[str, Reply]:
    """By key, for all that the pupil has touched."""
    return {
        key: reply for step in progress.whole.steps for key, reply in _step_replies(progress, step) if any(reply[:3])
    }


def _step_replies(progress: LessonProgress, step: Step) -> Iterator[tuple[str, Reply]]:
    for question in step.questions:
        answer = progress.answers.get(question.id)
        is_marked = step.is_marked and bool(question.right) and not question.is_prediction
        mark = _mark(question.mark(answer) if answer else None, 0) if is_marked else None
        reply = Reply(answer and json.dumps(answer), 0, question.id in progress.locked, mark, question.goal)
        yield question.signature, reply
    for piece, guess in progress.guesses.get(step.id, {}).items():
        yield f"{step.signature}/{piece}", Reply(json.dumps(guess), 0, True)
    if puzzles := progress.puzzles.get(step.id):
        tried = zip(puzzles.set.puzzles, puzzles.work.attempts, puzzles.solved, puzzles.hints_read(), strict=True)
        for number, (puzzle, attempt, is_solved, read) in enumerate(tried, 1):
            hints = attempt.hints if attempt else read
            mark = _mark(is_solved if attempt else None, hints) if step.is_marked else None
            reply = Reply(attempt and json.dumps(attempt.answer), hints, bool(attempt), mark, puzzle.goal)
            yield f"{step.signature}/{number}", reply
    alike: Counter[LabRun] = Counter()
    for run in progress.runs.get(step.id, ()):
        alike[run] += 1
        yield f"{step.signature}/lab/{key_of(*run)[:8]}-{alike[run]}", Reply(json.dumps(run), 0, True)


def _mark(is_right: bool | None, hints: int) -> str:
    return "blank" if is_right is None else "wrong" if not is_right else "helped" if hints else "right"


def changes(progress: LessonProgress, before: Mapping[str, Reply]) -> dict[str, Reply]:
    """An answer that was taken back is a change too."""
    now = replies_of(progress)
    taken_back = {
        key: Reply(mark=each.mark and "blank", goal=each.goal)
        for key, each in before.items()
        if each.reply and not each.is_final
    }
    return {key: reply for key, reply in (taken_back | now).items() if reply != before.get(key)}


def write(
    file: ClassFile, visit: int, giving: int, page: str, replies: Mapping[str, Reply], when: float | None = None
) -> None:
    when = time.time() if when is None else when
    with file.change(TEACHER_ONLY):
        file.run("REPLACE INTO places VALUES (?, ?, ?, ?)", visit, giving, page, when)
        for key, reply in replies.items():
            file.run("REPLACE INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", visit, giving, key, *reply, when)


def close_question(file: ClassFile, giving: int, key: str) -> None:
    """Its right answer is about to be shown to the room, so what the pupils there have chosen can no longer change."""
    with file.change():
        works = stored(file, giving)
        for pupil, visit in file.rows("SELECT id, visit FROM roll WHERE is_here"):
            answer = works[pupil].answers.get(key) if pupil in works else None
            if answer and answer.given.reply and not answer.given.is_final:
                write(file, visit, giving, works[pupil].page, {key: answer.given._replace(is_final=True)})


def closed_keys(file: ClassFile, giving: int, visit: int) -> set[str]:
    sql = "SELECT key FROM answers WHERE visit = ? AND giving = ? AND is_final"
    return {key for (key,) in file.rows(sql, visit, giving)}


def note_who_was_there(file: ClassFile) -> None:
    """When a lesson or a meeting ends. If the class has worked on the lesson today, nobody who is here was absent."""
    giving, here = file.state.giving, file.rows("SELECT id, visit FROM roll WHERE is_here AND status = 'in'")
    sql = """SELECT count(DISTINCT owner) FROM visits JOIN answers ON visit = visits.id
             WHERE giving = ? AND state IN ('in', 'left') AND reply IS NOT NULL"""
    if giving and 2 * file.value(sql, giving) >= len(here):
        begun = stored(file, giving)
        for visit in (visit for pupil, visit in here if pupil not in begun):
            write(file, visit, giving, "start", {})


def lost_by(file: ClassFile, giving: Giving, edited: Giving, lang: str) -> str | None:
    """The first question or step whose answers or games would have no place in this edit of the lesson."""
    sql = """SELECT key FROM answers WHERE giving = ?1 AND reply IS NOT NULL
             UNION SELECT substr(offer, length(?1) + 2) FROM games WHERE offer LIKE ?1 || '/%'"""
    lost = {key.partition("/")[0] for (key,) in file.rows(sql, giving.id)} - edited.whole(lang).signatures
    for step in giving.whole(lang).steps:
        for signature, words in ((step.signature, step.title), *((q.signature, q.text) for q in step.questions)):
            if signature in lost:
                return words
    return None


def mark_again(file: ClassFile, giving: Giving, only_visit: int | None = None) -> None:
    """An edit may have changed a right answer, a goal, or what is marked."""
    sql = f"SELECT visit, key, {', '.join(Reply._fields)} FROM answers WHERE giving = ? AND visit = coalesce(?, visit)"
    by_visit = defaultdict[int, dict[str, StoredAnswer]](dict)
    for visit, key, *reply in file.rows(sql, giving.id, only_visit):
        by_visit[visit][key] = StoredAnswer(0, giving.id, key, 0, Reply(*reply))
    for visit, answers in by_visit.items():
        for key, each in replies_of(progress_of(StoredWork("", answers), giving, "en")).items():
            sql = "UPDATE answers SET mark = ?, goal = ? WHERE visit = ? AND giving = ? AND key = ?"
            file.run(sql, each.mark, each.goal, visit, giving.id, key)


def answered_by_all(file: ClassFile, giving: int, pupils: Iterable[int]) -> set[str]:
    """The keys to which each of these pupils has given a final answer."""
    sql = """SELECT DISTINCT owner, key FROM answers JOIN visits ON visits.id = visit
             WHERE giving = ? AND is_final AND reply IS NOT NULL"""
    wanted = set(pupils)
    counts = Counter(key for owner, key in file.rows(sql, giving) if owner in wanted)
    return {key for key, count in counts.items() if count == len(wanted)}
