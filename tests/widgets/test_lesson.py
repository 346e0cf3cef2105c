import base64
import json
from contextlib import closing

import ipycanvas  # noqa: F401 (Its import makes one widget, which must not count as a leak.)
import ipywidgets
import pytest
from ipywidgets.widgets.widget import _instances
from lesson_work import OWN_LESSON
from table.sitter import hear, make, pictures, press, shown, tap, widgets_in

import eduboard as eb
from eduboard.i18n.words import languages
from eduboard.lessons import course


@pytest.fixture
def lesson():
    made = []
    yield lambda which=OWN_LESSON, **options: made.append(eb.lesson(which, **options)) or made[-1]
    for each in made:
        each.close()


def card(panel):
    return panel.page.cards[panel.progress.page.question.id]


def turn_to(panel, step, question=None):
    pages = [(page.step and page.step.id, page.question and page.question.id) for page in panel.progress.pages]
    panel.progress.go(pages.index((step, question)))


def handed_in(panel):
    desk = eb.collect(OWN_LESSON, panel.code())
    desk.close()
    assert desk.problems == []
    return desk.rows[0]


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize("number", course.FILES)
def test_every_page_of_every_lesson_opens_and_all_of_it_closes(lesson, number, lang):
    alive, panel = len(_instances), lesson(number, lang=lang)
    for step, question, is_why in panel.progress.pages[1:]:
        panel.next.click()
        assert panel.progress.page == (step, question, is_why)
        assert (question.text if question else step.title if step else "") in shown(panel)
        assert not [each for each in widgets_in(panel) if "eb-notice" in getattr(each, "_dom_classes", ())]
    assert panel.progress.is_at_hand_in
    panel.close()
    assert len(_instances) == alive


def test_a_step_shows_its_words_and_hides_the_teachers_notes(lesson):
    panel = lesson()
    panel.next.click()
    for words in ("Birds fly round lakes", "Step 1 of 3"):
        assert words in shown(panel)
    assert "with a finger" not in shown(panel)


def test_a_prediction_can_change_until_its_activity_is_seen_and_is_never_marked(lesson):
    panel = lesson()
    panel.next.click()
    assert (panel.page.activity, panel.next.description) == (None, "Skip")
    tap(card(panel), "hex:a1", "hex:b1")
    assert panel.next.description == "Next"
    assert "Tap your answer" in shown(panel)
    panel.next.click()
    assert "Your guess: b1" in shown(panel)
    panel.back.click()
    assert "Tap your answer" not in shown(panel)
    tap(card(panel), "hex:c1")
    assert panel.progress.answers == {"step-1-1": "b1"}
    assert "Not this time" not in shown(panel)
    assert "✗" not in card(panel).screen.look.marks.values()


def test_the_keyboard_can_give_a_place(lesson):
    panel = lesson()
    panel.next.click()
    stage = card(panel).stage
    stage.picker.value = next(choice for choice in stage.screen.choices if choice.target == "hex:e2")
    stage.confirm.click()
    assert panel.progress.answers == {"step-1-1": "e2"}


def test_an_answer_can_change_until_it_is_checked(lesson):
    panel = lesson()
    turn_to(panel, "step-2", "step-2-1")
    press(panel, "1 energy")
    press(panel, "Nothing")
    assert "Not this time" not in shown(panel)
    press(panel, "Check")
    assert "Not this time. The answer: 1 energy." in shown(panel)
    press(panel, "1 energy")
    assert panel.progress.answers["step-2-1"] == "1"
    assert handed_in(panel)["right"] == 0


def test_bad_typing_is_named_and_never_leaves_an_older_answer_standing(lesson):
    panel = lesson()
    turn_to(panel, "step-1", "step-1-2")
    for typed, kept in (("４", "4"), ("4<b>", None)):
        card(panel).field.value = typed
        assert panel.progress.answers.get("step-1-2") == kept
    assert "'4<b>' is not a number" in shown(panel)
    turn_to(panel, "step-2", "step-2-2")
    card(panel).field.value = "x" * 301
    assert (panel.progress.answers["step-2-2"], "first 300 characters" in shown(panel)) == ("x" * 300, True)


def test_a_step_that_is_left_keeps_its_game_and_its_bot_waits(lesson, monkeypatch):
    panel = lesson()
    turn_to(panel, "step-2")
    table, started = panel.page.activity, []
    match = table.viewer.match
    # With no event loop a job would run to its end at once.
    monkeypatch.setattr(match._jobs, "start", lambda name, job: started.append(name))
    make(table, table.game.suggest("greedy"))
    assert match.is_busy
    turn_to(panel, "step-3")
    assert not match.is_busy
    turn_to(panel, "step-2")
    assert (panel.page.activity, match.live.step, match.is_busy, started) == (table, 1, True, ["bots", "bots"])


def test_after_a_reload_the_offer_names_the_work_and_brings_all_of_it_back(lesson):
    first, stored = lesson(), {}
    first.link.put = lambda entry: stored.update({entry["id"]: json.loads(json.dumps(entry))})
    first.page.name.value = "Mei <i>7"
    first.next.click()
    tap(card(first), "hex:b1")
    turn_to(first, "step-2")
    make(first.page.activity, first.page.activity.game.suggest("greedy"))
    turn_to(first, "step-3")
    tap(first.page.activity, *first.page.activity.progress.puzzle.solution)
    turn_to(first, "step-2", "step-2-2")
    card(first).field.value = "Too far"

    second = lesson()
    hear(second, event="found", entries=json.dumps([*stored.values()]))
    assert "Mei <i>7 · “Round the lake” · Step 2 of 3" in shown(second)
    press(second, "Resume it")
    assert (second.code(), card(second).field.value) == (first.code(), "Too far")
    assert second.page.activity.game.history() == first.page.activity.game.history() != []
    assert handed_in(second)["right"] == 1
    hear(another := lesson(2), event="found", entries=json.dumps([*stored.values()]))
    assert "Is this yours?" not in shown(another)


def test_the_hand_in_waits_for_a_name(lesson):
    panel = lesson()
    panel.progress.go(99)
    assert "EDUB1" not in shown(panel)
    panel.page.name.value = " 12 "
    assert panel.code() in shown(panel)
    assert handed_in(panel)["group"] == "12"


def test_the_short_form_and_steps_left_out(lesson):
    def steps(**options):
        return [step.id for step in lesson(**options).progress.lesson.steps]

    assert steps(short=True) == ["step-1"]
    assert steps(without=2) == steps(without=["step-2"]) == ["step-1", "step-3"]
    for options in ({"without": 4}, {"without": "exam"}, {"short": True, "without": 1}, {"short": "yes"}):
        with pytest.raises(eb.EduboardError):
            lesson(**options)


def test_a_lessons_text_stays_text(lesson, tmp_path):
    text = OWN_LESSON.read_text(encoding="utf-8")
    for words in ("Round the lake", "How far is", "Birds fly", "Which meal", "Nothing", "Which flight"):
        text = text.replace(words, f"<img src=x> {words}")
    (path := tmp_path / "mine.md").write_text(text, encoding="utf-8")
    panel = lesson(path)
    for index in range(len(panel.progress.pages)):
        panel.progress.go(index)
    pages = [each.value for each in widgets_in(panel, False) if isinstance(each, ipywidgets.HTML)]
    assert "&lt;img" in "".join(pages)
    assert "<img" not in "".join(pages)


def test_it_exports_as_words_and_a_picture(lesson):
    panel = lesson()
    title = panel._repr_mimebundle_()
    assert title["text/plain"] == "“Round the lake”\n1. How far is the beetle?\n2. Fly home\n3. Exit ticket"
    panel.next.click()
    board = panel._repr_mimebundle_()["image/png"]
    assert base64.b64decode(board).startswith(b"\x89PNG")
    assert board != title["image/png"]


def test_an_offer_must_be_answered_first_and_starting_afresh_leads_to_the_first_page(lesson):
    first, stored = lesson(5), []
    first.link.put = stored.append
    first.page.name.value = "Mei"
    turn_to(first, "look-back", "dive")
    # The address brings a page that is loaded again back to its step.
    second = lesson(5)
    second.progress.go(first.progress.index)
    hear(second, event="found", entries=json.dumps(stored[-1:]))
    assert "Is this yours?" in shown(second)
    assert [
        each.description for each in widgets_in(second) if isinstance(each, ipywidgets.Button | ipywidgets.Textarea)
    ] == [
        "Resume it",
        "Start afresh",
    ]
    press(second, "Start afresh")
    assert (second.progress.index, second.progress.locked, second.page.name in widgets_in(second)) == (0, set(), True)


def test_a_skipped_prediction_cannot_be_made_once_its_answer_is_seen(lesson):
    panel = lesson()
    panel.next.click()
    press(panel, "Skip")
    again = panel.progress.resumed(json.loads(json.dumps(panel.progress.kept())))
    panel.back.click()
    assert "You skipped this guess." in shown(panel)
    tap(card(panel), "hex:b1")
    assert (panel.progress.answers, again.locked, panel.next.description) == ({}, {"step-1-1"}, "Next")


@pytest.mark.parametrize(("guess", "words"), [("tree:A1", "Surprise: it is “B2”"), ("tree:B2", "and so it is")])
def test_a_guess_is_held_against_what_happened_and_gets_no_praise(lesson, guess, words):
    panel = lesson(2)
    panel.next.click()
    tap(card(panel), guess)
    panel.next.click()
    assert words not in shown(panel)
    press(panel, "Show me")
    assert words in shown(panel) and "Well done" not in shown(panel)


def test_a_why_comes_after_its_step_beside_the_board(lesson):
    panel = lesson(6)
    turn_to(panel, "voices")
    assert "unspoken understanding" not in shown(panel)
    panel.next.click()
    assert "Why this trains teamwork" in shown(panel) and "unspoken understanding" in shown(panel)
    assert pictures(panel)
    assert panel.progress.resumed(panel.progress.kept()).page.is_why


def test_a_step_that_looks_back_has_the_game_on_its_page_and_goes_with_it(lesson):
    panel = lesson(5)
    turn_to(panel, "game")
    table = panel.page.activity
    turn_to(panel, "look-back", "dive")
    assert table in widgets_in(panel) and "Why birds need stopovers" in shown(panel)
    press(panel, "Explore")
    assert "look-back" not in [step.id for step in lesson(5, without="game").progress.lesson.steps]


def test_the_labs_prediction_reason_and_figures_are_at_hand_for_the_claim_and_are_handed_in(lesson):
    panel = lesson(7)
    turn_to(panel, "claim", "finding")
    assert "once you have run the lab in “A fair test”" in shown(panel)
    turn_to(panel, "fair-test")
    form = panel.page.activity.form
    form.prediction.index, form.reason.value = 2, "<b>more strikes"
    press(panel, "Run")
    turn_to(panel, "claim", "finding")
    told = "Prediction: It will go down. Because: “<b>more strikes” After 20 games: "
    assert told in shown(panel) and told in handed_in(panel)["reply_7/fair-test/lab"]
    assert panel.progress.resumed(json.loads(json.dumps(panel.progress.kept()))).runs == panel.progress.runs


def test_an_answer_after_hints_is_not_right_first_time(lesson):
    panel = lesson()
    turn_to(panel, "step-3")
    quiz = panel.page.activity
    press(quiz, "Hint")
    press(quiz, "Hint")
    tap(quiz, *quiz.progress.puzzle.solution)
    panel.progress.go(99)
    assert "Right first time: 0 of 2. Right after hints: 1." in shown(panel)
    row = handed_in(panel)
    assert (row["right"], row["helped"], row["answered"], row["solved_observation"]) == (0, 1, 1, 0)
    assert [value for key, value in row.items() if key.startswith("hints_")] == [2, None]
    with closing(eb.collect(OWN_LESSON, panel.code())) as desk:
        assert "1 right after hints" in shown(desk)
        assert all(heading in desk.csv().decode() for heading in ("Right after hints", "(hints)"))
