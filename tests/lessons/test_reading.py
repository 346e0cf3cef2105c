"""A lesson's file: what is read from it, and how its mistakes are named."""

import json
import pprint
from pathlib import Path
from random import Random

import pytest
from lesson_work import OWN_LESSON

import eduboard as eb
from eduboard.lessons import activities, course
from eduboard.lessons.reading.lesson import read
from eduboard.lessons.reading.markup import LessonError

SAMPLE = Path(__file__).parent.parent / "samples" / "lesson-v1.md"
HEAD = "# Mine\n```lesson\ngame: forest\n```\n## One\n"
BILINGUAL = (
    "# Mine\nzh-TW: 我的\n```lesson\ngame: forest\nlanguages: en, zh-TW\nfigures: most = 3\n```\n## One\nzh-TW: 一\n"
)


def block(kind, *lines):
    return "\n".join([f"```{kind}", *lines, "```\n"])


def step_with(*blocks):
    return course.from_text(HEAD + "".join(blocks)).steps[0]


def test_the_sample_of_version_1_opens_whole():
    lesson = course.from_file(SAMPLE)
    assert (lesson.title, lesson.game, lesson.goals, lesson.minutes) == (
        "Round the lake",
        "tweeeet",
        ("observation",),
        5,
    )
    assert lesson.fingerprint == "f2235acd"
    assert {name: (question.kind, question.right) for name, question in lesson.questions.items()} == {
        "step-1-1": ("tap", ("e2",)),
        "step-1-2": ("number", ("6",)),
        "step-2-1": ("choose", ("2",)),
        "step-2-2": ("reason", ()),
    }
    tour, play, puzzles = (step.activity for step in lesson.steps)
    assert tour == activities.TourActivity("tweeeet", ("lake",))
    assert (play.players, play.sums) == (("Mei", eb.bot("greedy")), False)
    assert play.board.open().position() == eb.scenario("tweeeet", "first-flight").position()
    assert puzzles.puzzles.kinds == ("fare", "best-meal")
    assert lesson.steps[0].notes.html == "<p>Have them trace the way with a finger.</p>\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp950"])
def test_a_chinese_teacher_writes_in_one_language(encoding):
    text = "# 我的課\r\n```lesson\r\ngame： forest\r\n```\r\n## 第一步\r\n```tour\r\nstops：閃電、石虎\r\n```\r\n"
    lesson = course.from_text(text.encode(encoding), "zh-TW")
    assert (lesson.title, lesson.steps[0].activity.stops) == ("我的課", ("lightning", "cat"))
    assert lesson.fingerprint == course.from_text(text).fingerprint


def test_activities_and_figures_are_stated_once_for_both_languages():
    text = BILINGUAL + "Play {most} {cards}.\n\nzh-TW: 出 {most} 張。\n" + block("play", "seed: 4")
    english, chinese = (course.from_text(text, lang) for lang in ("en", "zh-TW"))
    assert [one.steps[0].explainer.markdown for one in (english, chinese)] == ["Play 3 {cards}.", "出 3 張。"]
    assert chinese.steps[0].activity.players == ("小艾", "小班")
    assert english.fingerprint == chinese.fingerprint


def test_only_a_built_in_lesson_needs_every_translation():
    text = BILINGUAL + "Look.\n" + block("question", "choose: Which?", "zh-TW: 哪個？", "choice: 7", "choice: 8")
    (step,) = course.from_text(text, "zh-TW").steps
    assert (step.explainer.markdown, step.questions[0].text, step.questions[0].choices) == (
        "Look.",
        "哪個？",
        ("7", "8"),
    )
    with pytest.raises(LessonError, match="starts with 'zh-TW:'"):
        read(text, "zh-TW", number=1)


def test_each_choice_may_have_feedback_which_changes_no_hash():
    lines = ["choose: Which?", "choice: A", "zh-TW: 甲", "feedback: Count.", "zh-TW: 數數看。", "right choice: B"]
    told, bare = (BILINGUAL + block("question", *each) for each in (lines, lines[:3] + lines[5:]))
    english, chinese, without = course.from_text(told), course.from_text(told, "zh-TW"), course.from_text(bare)
    feedback = [each.steps[0].questions[0].feedback for each in (english, chinese, without)]
    assert feedback == [("Count.", ""), ("數數看。", ""), ("", "")]
    assert (english.fingerprint, english.signatures) == (without.fingerprint, without.signatures)


def test_moves_is_the_same_as_try():
    text = SAMPLE.read_text(encoding="utf-8")
    assert course.from_text(text.replace("try:", "moves:")) == course.from_text(text)


@pytest.mark.parametrize("game", ["forest", "tweeeet"])
def test_a_position_may_be_pasted_from_python(game):
    position = eb.scenario(game, {"forest": "spot-the-danger", "tweeeet": "first-flight"}[game]).position()
    pretty = pprint.pformat(position)
    flush = "\n".join(line.strip() for line in pretty.split("\n"))
    for text in (repr(position), pretty, flush, pretty[:-1] + ",\n}", repr(position).replace("'", "’")):
        assert step_with(block("board", f"position: {text}")).activity.board.open().position() == position


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("**「繞過」**湖泊", "<strong>「繞過」</strong>湖泊"),
        ("要**「繞」**和**（飛）**2次", "要<strong>「繞」</strong>和<strong>（飛）</strong>2次"),
        ("**注意：**湖*“泊”*旁", "<strong>注意：</strong>湖<em>“泊”</em>旁"),
        ("3*（2+1）*4，長 * 寬 * 高，`**「a」**b`", "3*（2+1）*4，長 * 寬 * 高，<code>**「a」**b</code>"),
    ],
)
def test_bold_works_beside_chinese_punctuation(typed, html):
    assert step_with(typed).explainer.html == f"<p>{html}</p>\n"


def test_text_stays_text():
    html = step_with(
        '<script>alert(1)</script> <img src="x"> [a](https://example.org/"x)\n\n```\n<b>\n```'
    ).explainer.html
    assert "<script" not in html and "<img" not in html and "<b>" not in html
    assert 'href="https://example.org/%22x"' in html


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        ("Hello", 1, "A lesson starts with"),
        (HEAD.replace("game: forest", "format: 3\nnew: thing"), 3, "newer eduboard"),
        (HEAD.replace("forest", "chess"), 3, "'chess' is unknown"),
        (HEAD.replace("## One\n", ""), 1, "1 to 30 steps"),
        (HEAD + "## More\n" * 30, 35, "1 to 30 steps"),
        (HEAD + "# Again", 6, "Start a step with ##"),
        (HEAD + "\nOne\n![x](https://example.org/x.png)", 8, "cannot hold pictures"),
        (HEAD + "[x](javascript:alert(1))", 6, "must start with https://"),
        (HEAD + block("teacher", "Look.", "<JavaScript:alert(1)>"), 8, "must start with https://"),
        (HEAD + "x" * 5001, 6, "5000 characters"),
        (HEAD + block("python", "print(1)"), 6, "runs no code"),
        (HEAD + block("queston"), 6, "Did you mean 'question'"),
        (HEAD + "```tour\nstops: fire\n" + block("question"), 6, "not closed"),
        (HEAD + "```tour\nstops: fire", 6, "not closed"),
        (HEAD + block("tour", "stops: fire, lightening"), 7, "Did you mean 'lightning'"),
        (HEAD + block("tour") + block("editor"), 8, "already a 'tour' block"),
        (HEAD + block("step", "minutes: ten"), 7, "whole number"),
        (HEAD + block("step", "minutes 10"), 7, "name: value"),
        (HEAD + block("step", "minutes: 1", "minutes: 2"), 8, "twice"),
        (HEAD + block("step", "id: a") + "## Two\n" + block("step", "id: a"), 11, "twice"),
        (HEAD + block("play"), 6, "Name one board"),
        (HEAD + block("play", "seed: 1", "rules: colour = red"), 8, "colour"),
        (HEAD + block("play", "seed: 1", "players: Mei, bot nobody"), 8, "nobody"),
        (HEAD + block("board", "position: {"), 7, "damaged"),
        (HEAD + block("board", "stop: fire", "after: landslide"), 8, "landslide"),
        (HEAD + block("experiment", "games: 20", "change: cards.dragon = 2"), 8, "dragon"),
        (HEAD + block("question", "tap: Where?"), 6, "Name one board"),
        (HEAD + block("question", "tap: Where?", "stop: fire", "answer: B9"), 9, "not a place"),
        (HEAD + block("question", "number: How many?", "stop: fire", "try: fier"), 9, "fier"),
        (HEAD + block("question", "number: How many?", "stop: fire", "try: lightning *"), 9, "No legal move"),
        (HEAD + block("question", "choose: Which?", "choice: This"), 6, "two or more"),
        (HEAD + "Hello\nzh-TW: 你好", 6, "under 'languages'"),
        (HEAD + block("question", "reason: Why?", "feedback: No."), 8, "straight after the choice"),
        (HEAD + block("question", "choose: ?", "choice: A", "feedback: a", "feedback: b", "choice: B"), 10, "straight"),
        (HEAD + block("board", "position: {'game': str('forest')}"), 7, "damaged"),
        (HEAD + block("board", "position: " + "(" * 50_000), 7, "damaged"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_mistake_is_named_with_its_line(text, line, says):
    with pytest.raises(LessonError) as caught:
        course.from_text(text)
    assert str(caught.value).startswith(f"Line {line}: ")
    assert says in str(caught.value)


def test_any_slip_of_the_pen_gives_a_lesson_or_a_named_mistake():
    rng, lines = Random(1), SAMPLE.read_text(encoding="utf-8").split("\n")
    refused = 0
    for _ in range(300):
        changed, at = lines.copy(), rng.randrange(len(lines))
        changed[at] = rng.choice(["", rng.choice(lines), changed[at][: rng.randrange(12)], changed[at] + ", 9"])
        try:
            course.from_text("\n".join(changed))
        except LessonError:
            refused += 1
    assert 50 < refused < 250


@pytest.mark.parametrize(
    ("lines", "right"),
    [
        (("tap: ?", "stop: lightning", "try: lightning *", "answer: legal"), ("B2",)),
        (("tap: ?", "stop: lightning", "answer: lightning"), ("B2",)),
        (("tap: ?", "stop: score", "try: grow *", "answer: best"), ("A2",)),
        (("tap: ?", "stop: score", "answer: a1, B2"), ("A1", "B2")),
        (("number: ?", "stop: score", "try: grow poacher A2", "answer: gain of A"), ("3",)),
        (("number: ?", "answer: 2.5"), ("5/2",)),
        (("number: ?", "answer: .5"), ("1/2",)),
    ],
)
def test_right_answers_come_from_the_engine(lines, right):
    (question,) = step_with(block("question", *lines)).questions
    assert question.right == right
    assert (question.mark(right[0]), question.mark("0")) == (True, False)
    assert step_with(block("predict", *lines)).questions[0].mark("0") is None


def test_answers_are_read_as_pupils_give_them():
    tap, number, choice, reason = course.from_file(SAMPLE).questions.values()
    assert [tap.read("hex:e2"), number.read(" ６ "), number.read("−0.50"), choice.read(2)] == ["e2", "6", "-1/2", "2"]
    for question, given in ((tap, "hex:e40"), (number, "six"), (number, "1/0"), (choice, "3"), (reason, "x" * 301)):
        with pytest.raises(eb.EduboardError):
            question.read(given)


def test_boards_and_puzzles_come_from_the_editors_codes_and_positions():
    game = eb.scenario("forest", "spot-the-danger")
    game.play("draw")
    for line in (f"code: {game.code()}", f"position: {json.dumps(game.position(), indent=1)}"):
        assert step_with(block("board", line)).activity.board.open().position() == game.position()
    quiz = eb.puzzles("forest", "lightning", count=2, seed=5)
    shared = step_with(block("puzzles", f"code: {quiz.share_code()}")).activity.puzzles
    assert (shared.kinds, shared.seed) == (("lightning",) * 2, 5)


def test_the_fingerprint_follows_questions_and_activities_only():
    text = SAMPLE.read_text(encoding="utf-8")
    lesson = course.from_text(text)
    for old, new, is_same in (
        ("minutes: 5", "minutes: 6", True),
        ("never over them", "always", True),
        ("Nothing", "2 energy", False),
        ("first-flight", "energy-budget", False),
        ("kinds: fare", "kinds: cheapest", False),
    ):
        assert (course.from_text(text.replace(old, new)).fingerprint == lesson.fingerprint) == is_same
    assert lesson.short().fingerprint == lesson.fingerprint


def test_steps_can_be_left_out():
    lesson = course.from_file(SAMPLE)
    assert [step.id for step in lesson.short().steps] == ["step-1"]
    assert [step.id for step in lesson.without(["step-2"]).steps] == ["step-1", "step-3"]
    for left_out in (["step-9"], ["step-1", "step-2", "step-3"]):
        with pytest.raises(eb.EduboardError):
            lesson.without(left_out)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("goal: trade-offs\n", "", "needs a line such as 'goal"),
        ("about: lab", "about: later", "'later' is unknown"),
        ("about: lab", "about: lab, game", "one earlier game, or earlier experiments"),
        ("id: lab\n", "id: lab\nabout: game\n", "a step with no activity"),
        ("marked: no", "marked: maybe", "yes, no"),
    ],
)
def test_a_mistake_in_what_format_2_added_is_named(old, new, cause):
    text = OWN_LESSON.with_name("lesson-v2.md").read_text(encoding="utf-8")
    with pytest.raises(eb.EduboardError, match=f"^Line .*{cause}"):
        course.from_text(text.replace(old, new))
