"""What the class, or one pupil, has to do now; and the teacher's ways to change that."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache

from eduboard.core.errors import EduboardError
from eduboard.games import registry
from eduboard.i18n.words import Message
from eduboard.lessons import outline
from eduboard.lessons.model import Lesson, Step
from eduboard.live import errands, givings, offers, votes, works
from eduboard.live.class_file import ClassFile
from eduboard.live.givings import Giving
from eduboard.live.offers import Offer
from eduboard.playing.keeping.keeper import key_of


@dataclass(frozen=True, eq=False)
class Assignment:
    """A giving, with its lesson in the form that was set; or else a game for free play."""

    giving: Giving | None = None
    form: Lesson | None = None
    free_play: Offer | None = None
    # One pupil has it in place of the class's.
    is_errand: bool = False

    @property
    def title(self) -> Message:
        if self.free_play:
            return Message("Free play: {game}", game=Message(registry.engine(self.free_play.game).title))
        return outline.title(self.form) if self.form else Message("No lesson yet")

    def offer_at(self, step: Step) -> Offer | None:
        offer = offers.offer_of(self.giving.id, step) if self.giving else None
        return offer and replace(offer, is_alone=self.is_errand)

    def offers(self) -> list[Offer]:
        if self.form is None:
            return [self.free_play] if self.free_play else []
        return list(filter(None, map(self.offer_at, self.form.steps)))

    def group_offer(self) -> Offer | None:
        """The first game for more than one person."""
        return next((offer for offer in self.offers() if offer.most_people > 1), None)


def current(file: ClassFile, lang: str, errand: int | None = None) -> Assignment:
    """The same object for as long as the same is set."""
    state = file.state
    if giving := errand or state.giving:
        return _with_lesson(givings.by_id(file, giving), lang, errand is not None)
    return _without_lesson(state.free_game, bool(state.is_short_game))


@lru_cache(maxsize=64)
def _with_lesson(giving: Giving, lang: str, is_errand: bool) -> Assignment:
    return Assignment(giving, giving.form(lang), is_errand=is_errand)


@lru_cache
def _without_lesson(game: str | None, is_short: bool) -> Assignment:
    return Assignment(free_play=offers.free_play(game, is_short) if game else None)


def give(file: ClassFile, text: str, form: Lesson) -> None:
    """Afresh, even if the class has had it."""
    with file.change():
        _set(file, giving=givings.add(file, "class", text, form))


def earlier_giving(file: ClassFile, lesson: Lesson) -> Giving | None:
    """The last time that the class had this lesson, or another edit of it."""
    found = [each for each in givings.all_given(file) if each.purpose == "class" and each.is_edition_of(lesson)]
    return found[-1] if found else None


def carry_on(file: ClassFile, giving: Giving, text: str, form: Lesson) -> None:
    """With the answers so far, though the text may have gained questions and the form may be another."""
    text = givings.text_for(text, form)
    with file.change():
        edited = giving._replace(text=text, steps=givings.steps_of(form), marked=givings.marked_in(form))
        if lost := works.lost_by(file, giving, edited, form.lang):
            raise EduboardError(
                "Pupils have worked on “{what}”, which this lesson has changed or dropped. Put that back as it was, "
                "or give the lesson afresh: their work then stays under the earlier one.",
                what=lost,
            )
        sql = "UPDATE givings SET text = ?, steps = ?, marked = ? WHERE id = ?"
        file.run(sql, edited.text, edited.steps, edited.marked, giving.id)
        works.mark_again(file, edited)
        _set(file, giving=giving.id)


def set_at_start(file: ClassFile, text: str, form: Lesson) -> bool:
    """False for the same command again, as after a crash: the class stays at whatever the teacher has set since.

    The lesson that the class has carries on, also in another form or with more questions. Any other is given afresh.
    """
    asked = key_of(text, *(step.id for step in form.steps))
    if file.value("SELECT asked_at_start FROM class") == asked:
        return False
    with file.change():
        earlier = earlier_giving(file, form)
        if earlier and earlier.id == file.state.giving and _is_continued_by(file, earlier, text, form):
            carry_on(file, earlier, text, form)
        else:
            give(file, text, form)
        file.set_state(asked_at_start=asked)
    return True


def _is_continued_by(file: ClassFile, giving: Giving, text: str, form: Lesson) -> bool:
    """The same questions in another text are more likely a second test than a mended explainer."""
    text = givings.text_for(text, form)
    is_second_test = form.number is None and text != giving.text and giving.whole("en").fingerprint == form.fingerprint
    return not (is_second_test or works.lost_by(file, giving, giving._replace(text=text), "en"))


def set_free_play(file: ClassFile, game: str, is_short: bool) -> None:
    _set(file, free_game=registry.engine(game).name, is_short_game=is_short)


def _set(file: ClassFile, **fields: object) -> None:
    with file.change():
        works.note_who_was_there(file)
        file.set_state(**{"giving": None, "free_game": None, "called_step": None, **fields})
        votes.end(file)
        errands.make_way(file, is_called=False)


def call_to_step(file: ClassFile, step_id: str) -> None:
    with file.change():
        file.set_state(called_step=step_id, calls=file.state.calls + 1)
        errands.make_way(file, is_called=True)
