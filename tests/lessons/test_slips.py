"""A lesson as people really type it is read as the clean one is, or refused at the line of the slip."""

import re
import textwrap

import pytest
from lesson_work import OWN_LESSON, worked_through

import eduboard as eb
from eduboard.lessons import course, hand_in_code
from eduboard.lessons.reading.fields import TRANSLATION
from eduboard.lessons.reading.lesson import read, read_as_typed
from eduboard.lessons.reading.markup import LessonError
from eduboard.lessons.reading.sections import sections
from eduboard.lessons.reading.slips.mending import is_lesson, mended

CLEAN = OWN_LESSON.read_text(encoding="utf-8")
CHOOSE = "```question\nchoose: What does a step cost?\nchoice: Nothing\nright choice: 1 energy\n```"
NOTE = "```teacher\nHave them trace the way with a finger.\n```"
BILINGUAL = (
    "# Mine\nzh-TW: 我的\n```lesson\ngame: forest\nlanguages: en, zh-TW\n```\n## One\nzh-TW: 一\n"
    "Look.\nzh-TW: 看。\n```question\nreason: Why?\nzh-TW: 為什麼？\n```\n"
)
SAME = [
    *(
        ("```", marks)
        for marks in ("｀｀｀", "``", "`", "'''", "‘’‘", "´´´", "“”“", "~~~", "～～～", "~~", "···", "````")
    ),
    *(("\n```\n", f"\n{marks}\n") for marks in ("｀｀｀", "``", "~~~", "\t```", "```\u00a0", "\u200b```", "` ` `")),
    *((CHOOSE, textwrap.indent(CHOOSE, margin)) for margin in (" ", "\t", "    ", "\u3000", "\u00a0")),
    *(
        ("```lesson", start)
        for start in ("```Lesson", "``` LESSON:", "```\nlesson", "｀｀｀ｌｅｓｓｏｎ", "````lesson")
    ),
    *(("## Fly", start + "Fly") for start in ("##", "＃＃", "＃＃\u3000", "##\u00a0", "\ufeff## ", "\u3000## ")),
    *(("# Round", start + "Round") for start in ("#", "＃ ", "\ufeff# ", "\u200b# ")),
    *(
        ("right choice:", name)
        for name in (" right choice:", "\u3000Right Choice：", "right_choice︰", "right\u00a0choice :")
    ),
    *(("bot greedy", bot) for bot in ("Bot greedy", "BOT Greedy", "bot\u00a0greedy", "bot:greedy", "greedy bot")),
    ("bot greedy", "機器人 greedy"),
    ("## ", "### "),
    (NOTE, textwrap.indent(NOTE, "\t")),
    ("```question", "```\n\nQuestion"),
    ("choice: Nothing", " choice: Nothing"),
    ("look for:", " look for:"),
    ("answer: fare", " answer: fare"),
    ("sums: no", " sums: ｎｏ\u200b"),
    ("minutes: 5", "\u200bminutes：５"),
    ("fly e2", "fly\u3000ｅ２"),
    ("modular board", "modular\u00a0board"),
    ("\n", "\r\n"),
    (CLEAN, textwrap.indent(CLEAN, "    ")),
]
# The slip, how the line that is named starts, and the cause.
REFUSED = [
    (CHOOSE, CHOOSE.removeprefix("```question\n"), "choose:", "outside any block"),
    (CHOOSE, CHOOSE.replace("```", ""), "choose:", "outside any block"),
    (CHOOSE, CHOOSE.replace("```question", "``` "), "``` ", "looks like a block"),
    (CHOOSE, CHOOSE.replace("```question", "｀｀｀queston"), "｀｀｀queston", "Did you mean 'question'"),
    (CHOOSE, CHOOSE.replace("```question", "```Question")[:-3], "```Question", "not closed"),
    (CHOOSE, "Choose: Which?\nChoice: A\nChoice: B", "Choice: A", "outside any block"),
    (CHOOSE, CHOOSE + "\nChoice: Two", "Choice: Two", "outside any block"),
    (NOTE, "Trace it.\n``` ", "``` ", "no partner"),
    (NOTE, NOTE[:-3], "```teacher", "not closed"),
    (NOTE, "``` \nteacher\nTrace it.\n```", "``` ", "looks like a block"),
    (NOTE, ":::teacher\nTrace it.\n:::", ":::teacher", "three backticks"),
    ("sums: no\n```", "```\nsums: no", "sums:", "outside any block"),
    ("right choice: 1 energy\n```", "```\n\nRight choice: 1 energy", "Right", "outside any block"),
    ("right choice:", " right choise:", " right", "line of its own"),
    ("right choice:", " right choice", " right", "line of its own"),
    ("choice: Nothing", " chioce: Nothing at all", " chioce", "line of its own"),
    ("choice: Nothing", " 1. choice: Nothing", " 1.", "line of its own"),
    ("Nothing\n", "Nothing ", "choice:", "line of its own"),
    ("Nothing\n", "Nothing\v", "choice:", "line break"),
    ("cost?\nchoice", "cost\n choice", " choice", "line of its own"),
    *(("## Exit", start + "Exit", start + "Exit", "new step") for start in ("### ", "#", "\t## ")),
    ("## Exit ticket", "**Exit ticket**", "**Exit", "new step"),
    ("## How", "## Before\n\nRead this.\n\n### How", "### How", "new step"),
    *(
        ("## Exit", f"## More\n\n{line}\n\n## Exit", line, "outside any block")
        for line in (
            "Answer: 6",
            "**Answer:** B2",
            "How far? (Ans: 6)",
            "答案：大樹",
            "Right answer: it is the big one.",
        )
    ),
    ("## Exit", "## More\nQuestion: Why?\nAnswer: It is far away.\n## Exit", "Answer", "outside any block"),
    *(
        (CHOOSE, f"{CHOOSE}\n\n{line}\nC", line, "outside any block")
        for line in (
            *("Answer: it costs one energy.", "**Answer**", "Correct: B", "Correct answer: B", "Correct option: B"),
            *("Solution: B", "Answer key: B", "正確答案：B", "正確：B", "正確選項：B"),
            *("Fly home. Answer: 6", "1. Answer: 6", "Answer 1: 6", "Model answer: 6", "飛回家。答案：六"),
        )
    ),
    *((NOTE, line, line, "'teacher' block") for line in ("<!-- It is 6. -->", "Teacher's note: 6", "教師備註：六")),
    *((NOTE, f"Fly. {note}", "Fly. ", "'teacher' block") for note in ("<!-- It is 6. -->", "Teacher's note: 6")),
    ("## How", "### How", "### How", "new step"),
    ("## How", "## Before\n\nRead this.\n\nHow\n===\n```step\n```\n## How", "How", "new step"),
    ("## Exit ticket", "Exit ticket\n---", "Exit", "new step"),
    *(("bot greedy", bot, "players", "a bot?") for bot in ("bto greedy", "gredy", "Bot", "Bot gredy", "貪心機器人")),
]


@pytest.mark.parametrize(("old", "new"), SAME, ids=lambda text: text[:20])
def test_a_slip_with_one_meaning_is_read_as_the_clean_file(old, new):
    assert old in CLEAN
    text = CLEAN.replace(old, new)
    assert read(text, "en") == read(CLEAN, "en")
    assert is_lesson(text)
    assert mended(mended(text)) == mended(text)
    assert mended(text).count("\n") == text.count("\n")


@pytest.mark.parametrize(("old", "new", "start", "cause"), REFUSED, ids=lambda text: text[:20])
def test_any_other_is_refused_with_its_line(old, new, start, cause):
    text = CLEAN.replace(old, new)
    line = next(number for number, each in enumerate(text.split("\n"), 1) if each.startswith(start))
    with pytest.raises(LessonError, match=f"^Line {line}: .*{re.escape(cause)}"):
        course.from_text(text)
    assert is_lesson(text)


def test_an_answer_in_a_translation_is_refused_too():
    with pytest.raises(LessonError, match=r"^Line 16: .*outside any block"):
        read(BILINGUAL + "Go on.\nzh-TW: 正確答案：B\n", "en")


def test_no_fence_can_be_left_out_unnoticed():
    lines = CLEAN.split("\n")
    for at in (at for at, line in enumerate(lines) if line.startswith("```")):
        with pytest.raises(LessonError):
            course.from_text("\n".join(lines[:at] + lines[at + 1 :]))


@pytest.mark.parametrize("tag", ["zh_TW:", "zh-tw :", "ZHTW：", "ｚｈ－ＴＷ：", "zh–TW:", "\u200bzh-TW︰", "zh-TW;"])
def test_a_translations_tag_may_have_a_slip(tag):
    assert read(re.sub("(?m)^zh-TW:", tag, BILINGUAL), "zh-TW") == read(BILINGUAL, "zh-TW")


def test_a_heading_that_is_translated_as_a_title_may_be_a_step():
    with pytest.raises(LessonError, match=r"Line 9: .*new step"):
        read(BILINGUAL.replace("Look.", "### Look"), "en")
    assert read(BILINGUAL.replace("Look.\nzh-TW: ", "### Look\nzh-TW: ### "), "zh-TW")


def test_a_heading_under_a_steps_last_question_is_refused_except_in_the_first_format():
    text = "# Mine\n```lesson\nformat: 1\ngame: forest\n```\n## One\n```question\nreason: Why?\n```\n### End\nBye."
    assert read(text, "en") == read_as_typed(text, "en")
    with pytest.raises(LessonError, match=r"Line 10: .*new step"):
        read(text.replace("format: 1", "format: 2"), "en")


@pytest.mark.parametrize(
    "slip",
    [
        "\n中文：",
        "\n【中文】",
        "\nChinese: ",
        "\nzh: ",
        "\nzh-CN: ",
        "\nzh-WT: ",
        "\nzh-TW ",
        " zh-TW: ",
        "\n## zh-TW: ",
    ],
)
@pytest.mark.parametrize("text", ["一", "看", "為"])
def test_what_may_be_a_translation_is_pointed_out(slip, text):
    with pytest.raises(LessonError, match="looks like a translation"):
        read(BILINGUAL.replace(f"\nzh-TW: {text}", slip + text), "en")


@pytest.mark.parametrize(
    "text",
    [
        "Goal: get home.\nRules: no talking.\nLook for: the tallest tree\nAnswer: in a full sentence.",
        "For example, two steps and then four.\n\nAnswer: 6",
        "### 例題\n\n飛兩步要多少能量？\n\n答：2\n\n答案：（\u3000）",
        "Answer: ____ steps\n\nAnswer: near or far?\n\nTeacher: What do you see?\n\n中文：穿山甲",
        "**A hint**\n\nCount.\n\n```step\nminutes: 2\n```",
        "### A subtitle\n\n```step\nminutes: 2\n```",
        "```tour\n```\n\n**Look closely!**\n\n**Now you:**\n\n**Tall** or **wide**",
        "Correct: any sum that is wrong.\n\nCorrect: ____\n\n**Correct!** Go on.",
        "Think first. Answer: in a full sentence.\n\nA comment starts with `<!--`.",
        "Problem: loggers\n\nSolution: bears",
        "Think before you give your\nanswer: it counts.",
        "goal: get every bird home\n\nanswer: ______",
        "- tap: touch a tree\n- choose: pick one",
        "#1 is the best.\n\n#birds\n\n#####",
        "### A hint\n\nCount.\n\n---",
        "```\nscore: 5\nanswer: 7\n```",
        "```\nplay\ndraw\n## count\n```",
        "- ```\n  fly e2\n  ```",
        "````\n```question\nreason: Why?\n```\n````",
        "~~~\nfly e2\n~~~\n\n～～～\n\n'''\n\n“Why”\n\n`play`\n\n~~play~~",
        "````teacher\nanswer: 6\n```\nfly e2\n```\n## Later\n````",
        "\u3000\u3000湖泊（\u3000）要繞過。",
        "```question\nreason: Think of this\n  game: what would you do?\nlook for: A\n  reason: fares.\n```",
        "```question\nreason: Make your\n  choice: near or far?\n```",
        "```question\nchoose: 5\u00a0m\u3000or\u200b６？\nchoice: （\u3000）\nchoice: 👩\u200d🏫\n```",
        "```play\nseed: 1\nplayers: Abbot, Guardians, Robot, Brandon\n```",
    ],
)
def test_a_teachers_text_stays_text(text):
    lesson = f"# Mine\n```lesson\ngame: forest\n```\n## One\n{text}\n\n```question\nreason: Why?\n```\n"
    assert read(lesson, "en") == read_as_typed(lesson, "en")


@pytest.mark.parametrize(
    "path",
    [*course.FILES.values(), *sorted(course.RELEASED.iterdir()), *sorted(OWN_LESSON.parent.rglob("*.md"))],
    ids=lambda path: path.stem,
)
def test_a_released_file_has_nothing_to_mend(path):
    text = path.read_text(encoding="utf-8")
    assert mended(text) == text


def test_odd_spaces_in_a_question_keep_the_hashes_that_hand_ins_hold():
    lesson = course.from_text(CLEAN.replace("step cost", "step\u00a0cost").replace("1 energy", "1\u3000energy"))
    question = lesson.questions["step-2-1"]
    assert (lesson.fingerprint, question.signature) == ("ba8401a2", "69f8a7b0-1")
    assert (question.text, question.choices[1]) == ("What does a step cost?", "1\u3000energy")


def test_a_block_knows_its_lines_in_the_file_as_given():
    text = "#Mine\n｀｀｀\nlesson\n game: forest\n｀｀｀\n##One\n\t```tour\n\t```\n"
    head, step = sections(text, TRANSLATION)
    assert [(each.kind, each.line, each.end) for each in head.blocks + step.blocks] == [
        ("lesson", 2, 5),
        ("tour", 7, 8),
    ]
    assert (step.line, head.blocks[0].lines[-1]) == (6, (4, "game: forest"))


@pytest.mark.parametrize("text", ["lesson\ngame: forest", '"lesson"\n"Mei"', "Name,Lesson\nMei,2", "''lesson\nMei"])
def test_a_list_is_no_lesson(text):
    assert not is_lesson(text)


@pytest.mark.parametrize(
    ("old", "new", "reader", "problems"),
    [
        ("```lesson", "```Lesson", read, 0),
        ("```", "｀｀｀", read, 0),
        ("right choice", " choice: Two\nright choice", read_as_typed, 0),
        ("## Exit", "Exit\n\nsums: no\n## Exit", read_as_typed, 1),
        (CHOOSE, f"{CHOOSE}\n\nCorrect: B", read_as_typed, 1),
    ],
)
def test_the_desk_marks_against_a_file_as_the_class_had_it(old, new, reader, problems):
    text = CLEAN.replace(old, new)
    desk = eb.collect(hand_in_code.write(worked_through(reader(text, "en"), most_moves=2)), text.encode())
    assert (len(desk.rows), len(desk.problems)) == (1, problems)
    desk.close()
