"""Tallies, heat maps and small boards, as HTML. None holds a secret, since the room may see the teacher's screen."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from html import escape

from eduboard.core.engine import View
from eduboard.games import registry
from eduboard.i18n.words import Words
from eduboard.lessons.boards import LessonBoard
from eduboard.lessons.question_screen import words_on
from eduboard.lessons.questions import Question
from eduboard.results.answers import Tally
from eduboard.scene import parts
from eduboard.scene.palette import GO, MARK, WHITE
from eduboard.scene.presenter import Look
from eduboard.scene.shapes import Rectangle
from eduboard.scene.svg import to_svg

HEAT = "#ff6a00"
MOST_BARS = 8
SMALL_BOARD = 600, 420


def tally(counts: Counter[str], question: Question | None, right: Collection[str], say: Words) -> str:
    """``counts`` are by an answer's words. ``right`` is empty while the answer is held back."""
    listed = question.choices if question and question.kind == "choose" else ()
    common = [answer for answer, _ in counts.most_common(MOST_BARS)]
    shown = listed or [*dict.fromkeys((*common, *sorted(right)))]
    rows = [(answer, counts[answer]) for answer in shown]
    if others := counts.total() - sum(count for _, count in rows):
        rows.append((say("Other answers"), others))
    most = max([1, *(count for _, count in rows)])
    bars = "".join(
        f'<div class="{"eb-is-right" if answer in right else ""}">'
        f"<span>{escape(_ticked(answer, answer in right))}</span>"
        f'<span><i style="width:{count / most:.0%}"></i></span><b>{count}</b></div>'
        for answer, count in rows
    )
    board = question.board if question else None
    tapped = counts if question and question.kind == "tap" else Counter()
    picture = f"<figure>{heat_map(board, tapped, right, say)}</figure>" if board else ""
    return f'<div class="eb-tally"><div class="eb-tally-bars">{bars}</div>{picture}</div>'


def asked_tally(asked: Tally, with_answer: bool, say: Words) -> str:
    count = say("{count} of {pupils} have answered.", count=len(asked.given), pupils=len(asked.answers))
    bars = tally(asked.counts, asked.asked.question, asked.right_replies if with_answer else (), say)
    return f"<h2>{escape(asked.asked.text)}</h2><p>{escape(count)}</p>{bars}"


def _ticked(text: str, is_right: bool) -> str:
    return f"✓ {text}" if is_right else text


def heat_map(board: LessonBoard, counts: Counter[str], right: Collection[str], say: Words) -> str:
    """The more taps a place has had, the stronger its colour. Its count is written on it too."""
    places = board.places()
    marked = {name: places[name] for name in (*counts, *right) if name in places}
    look = Look(helps=False, sums=False, marks=dict.fromkeys(marked.values(), ""))
    scene = registry.spec(board.game).presenter.scene(board.view(), look, words_on(board, say.lang))
    hits = {name: hit for name, target in marked.items() if (hit := scene.area(target))}
    for name, hit in hits.items():
        strength = round(110 * counts[name] / max([1, *counts.values()]))
        scene.add(Rectangle(hit.x, hit.y, hit.width, hit.height, f"{HEAT}{strength:02x}", radius=14))
    for name, hit in hits.items():
        label = _ticked(f"×{counts[name]}", name in right) if counts[name] else "✓"
        parts.pill(scene, label, *hit.centre, GO if name in right else MARK, WHITE, 20)
    return to_svg(scene, say("The board, with the number of taps on each place"))


def small_board(game: str, view: View, say: Words, title: str) -> str:
    """Its page must hold the game's ``sprite_defs``."""
    scene = registry.spec(game).presenter.scene(view, Look(size=SMALL_BOARD), say)
    return to_svg(scene, title, with_sprites=False)
