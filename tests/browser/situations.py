"""Every widget, in states from which taps reach all its controls; and a record of what the controls do."""

from functools import partial
from random import Random

from contexts import front_page
from forest.test_board import crowded
from handed_in import hand_in
from played_games import explored, play_on, played
from table import sitter

import eduboard as eb
from eduboard.context import APP, Context
from eduboard.games.forest.rules.engine import ENGINE
from eduboard.i18n.words import Message, Words
from eduboard.lessons import course
from eduboard.lessons.kept_lesson import KeptLesson
from eduboard.playing.keeping.keeper import SHELF, KeptWork, new_id
from eduboard.playing.table import kept_match
from eduboard.playing.table.match import Match
from eduboard.widgets.canvas.board import Board
from eduboard.widgets.controls import Button
from eduboard.widgets.lesson.cells import StepCell
from eduboard.widgets.lesson.lesson import LessonPanel
from eduboard.widgets.results.answer_replay import AnswerReplay
from eduboard.widgets.table.play import play


def record_acts(patch):
    """A list that gets the label of each button that acts, and the target of each tap on a board that counts."""
    acts, click, make_board = [], Button.click, Board.__init__

    def watched_board(board, sprites, on_tap, *more, **named):
        make_board(board, sprites, lambda target: (acts.append(target), on_tap(target)), *more, **named)

    patch.setattr(Button, "click", lambda button: (acts.append(button.description), click(button)))
    patch.setattr(Board, "__init__", watched_board)
    return acts


def offering():
    table = eb.play("forest", 2, seed=7)
    for moves in (2, 4):
        content = kept_match.write(Match(played(moves=moves), ["Ada", "Ben"]))
        table.keeper.add_found([KeptWork(new_id(), table.keeper.keys, content, 0).stored() | {"age": moves}])
    table.keeper.fail(Message("The game is over."))
    return table


def with_pasted_code():
    table = eb.play("forest", seed=7)
    sitter.control(table, "Paste a code here").value = played(moves=4).code()
    return table


def before_ending_a_turn(is_last=False):
    """A match of two children, one of whom has lifted the curtain and has only to end the turn."""
    game = eb.new_game("forest", 2, seed=7)
    while not game.is_over:
        game.play("end" if game.why_not("end") is None else game.legal_moves()[0])
        if not is_last and game.history()[-1] == "end":
            break
    assert game.history()[-1] == "end"
    game.undo()
    table = eb.play(eb.from_code(game.code()), ["Ada", "Ben"])
    sitter.tap(table, "table:lift")
    return table


def before_flying():
    table = eb.play("tweeeet", ["Ada", "Ben"], seed=7)
    sitter.tap(table, "table:lift", f"hex:{table.game.suggest('greedy').target}")
    return table


def before_ok():
    table = before_flying()
    table.stage.picker.index = 1
    return table


def lab(players=2, games=2):
    made = eb.experiment("tweeeet", players, games=games, seed=1)
    sitter.control(made, "Your prediction").index = 1
    return made


NAMES = ["Wilhelmina Margaretha", "歐陽小明和他的好朋友們大家一起玩", "Cleo", "Dan", "Eve", "小芳"]


def crowded_match(name):
    """Four crowded forests, or six birds, some moves into an open game."""
    if name == "forest":
        game = eb.from_position(ENGINE.write_position(crowded(hand="landslide woodpecker poacher deer")))
        play_on(game, Random(1), 3)
    else:
        game = played(name, 6, moves=9)
    return Match(game, NAMES[: len(game.seats)], "open")


def crowded_table(name, lang):
    table = eb.play(name, lang=lang)
    table.session.put_on(crowded_match(name))
    return table


def crowded_app(name, lang):
    front = front_page(f"game={name}&lang={lang}")
    front.opened.session.put_on(crowded_match(name))
    return front


def views_of(table):
    """Shows each page of the drawer, a look back, the projector view and a vote, and ends where it began."""

    def press(*labels):
        return pressed(table, *map(table.say, labels))

    yield "the board"
    if table.viewer.is_simple:
        for labels in (["Hint"], ["Menu"], ["Help"], ["Close", "Menu", "Story"]):
            press(*labels)
            yield f"a child's {labels[-1]}"
        press("Close", "Menu", "All tools")
    for label in ("Story", "Explore", "Coach", "More", "Help", "Teacher"):
        press(label)
        yield label
    table.viewer.ask("Which of these would you choose, and what do you think will happen next?")
    press("Projector view")
    yield "the projector view"
    press("Vote on a move", "Reveal")
    yield "a vote"
    press("Cancel", "Leave projector view", "Back")
    yield "a look back"
    press("Back to now")


def returning_child():
    """With a name, a win, and two games to carry on."""
    page = front_page()
    sitter.hear(page, event="views", count=1)
    sitter.hear(page, event="notes", notes={"first:name": NAMES[0][:18], "1:name": NAMES[1], "first:forest:hop": "1"})
    for moves in (2, 4):
        content = kept_match.write(Match(played(moves=moves), NAMES[:2]))
        page.keeper.add_found([KeptWork(new_id(), [SHELF], content, 0, place="").stored() | {"age": moves}])
    return page


def child_at_a_table():
    return play(Context(notebook=APP), "tweeeet", seed=7, length=3)


def own_question():
    asked = eb.ask(sitter.forest("fire"), number="How many?", moves="plant fire", answer="gain of A")
    asked.card.field.value = "1"
    return asked


def covered_step():
    whole = course.built_in(6)
    return StepCell(Context(), KeptLesson(whole, whole), Words(), "share", None)


def taken_back():
    table = eb.play(sitter.forest("fire rain sun"), ["Ada", eb.bot("greedy")])
    sitter.tap(table, "card:fire", "plant")
    sitter.tap(pressed(table, "Back"), "card:sun", "plant")
    return table


def lesson_with_a_way_out():
    whole = course.built_in(2, "en")
    return LessonPanel(Context(), whole, whole, "en", large=False, on_leave=lambda: None)


def pressed(widget, *labels):
    for label in labels:
        sitter.press(widget, label)
    return widget


SITUATIONS = {
    "set-up": with_pasted_code,
    "offer": offering,
    "match": before_ending_a_turn,
    "flight": before_flying,
    "study": lambda: eb.play(explored(), mode="study"),
    "finished game": lambda: eb.play(played("tweeeet", length=5)),
    "tour": partial(eb.tour, "forest", ["lightning", "bear"]),
    "puzzles": partial(eb.puzzles, "forest", ["unguarded", "best-play"], count=2),
    "forest editor": lambda: eb.edit(played(moves=12)),
    "tweeeet editor": partial(eb.edit, "tweeeet"),
    "nature": lambda: pressed(eb.nature("forest", ["bear", "deer"]), "True", "Next"),
    "forest family": partial(eb.family, "forest"),
    "tweeeet family": partial(eb.family, "tweeeet"),
    "lesson": lesson_with_a_way_out,
    "own question": own_question,
    "covered step": covered_step,
    "lab": lab,
    "faulty bot": partial(lab, [lambda view: 1 / 0, "random"]),
    "desk": lambda: eb.collect(hand_in("+-").code(), played(moves=4)),
    "names in doubt": lambda: eb.collect(f"Owls\n{hand_in('+-').code()}\nBears"),
    "answer replay": lambda: AnswerReplay(hand_in("+-"), Words()),
    "front page": returning_child,
    "child's table": child_at_a_table,
    "take-back": taken_back,
    "code box": partial(front_page, "page=code"),
    "all lessons": partial(front_page, "page=lessons"),
    "leaving a page": partial(front_page, "game=forest&page=editor", keeps_work=False),
}
