"""A tour's stop on a board of the user's own."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

from eduboard.activities.tours import Stop, Task, find_stop
from eduboard.core.engine import Move, RuleText
from eduboard.core.errors import EduboardError
from eduboard.core.timeline import Timeline
from eduboard.i18n.words import N_, Message
from eduboard.scene.presenter import Presenter

_ANY_MOVE = Task(N_("Make any move, and see what the rules do with it."), "*")


def stop_on(
    board: Timeline, topic: object, stops: Sequence[Stop], book: Mapping[str, RuleText], presenter: Presenter
) -> Stop:
    """``topic`` is a move, legal or refused by a rule; a stop's name, whose rule a legal move must show; or None."""
    engine, state = board.engine, board.here.state
    while forced := engine.automatic_move(state):
        state = engine.apply(state, forced, None)[0]
    opening = partial(Timeline, engine, state)
    game = opening()
    if game.to_move is None:
        raise EduboardError("The game is over, so there is no move to make.")
    if topic is None:
        return Stop("board", "", N_("Your board"), opening, (_ANY_MOVE,), Message("Start again to try another move."))
    refusal = game.why_not(topic)
    if refusal is not None and refusal.rule and " " in str(topic).strip():
        task = Task(N_("Try “{move}”, and read why it is not allowed."), str(topic), True, facts={"move": topic})
        rule = refusal.rule
    else:
        rule, move = _shown_by(game, topic, stops) if refusal else ("", topic)
        rule = rule or game.play(move)[0].rule
        move = game.here.move or move
        words = presenter.move_words(engine.view(state, engine.to_move(state) or ""), move)
        task = Task(N_("Make this move: {move}."), str(move), facts={"move": words})
    return Stop("board", rule, book[rule].title, opening, (task,), Message(book[rule].published))


def _shown_by(game: Timeline, topic: object, stops: Sequence[Stop]) -> tuple[str, Move]:
    """One rule may hold several pieces, so a move that names the topic comes first."""
    stop, state = find_stop(stops, topic), game.here.state
    for move in sorted(game.legal_moves(), key=lambda move: stop.topic not in move):
        if any(event.rule == stop.rule for event in game.engine.apply(state, move, None)[1]):
            return stop.rule, move
    raise EduboardError(
        "No legal move on this board shows '{topic}'. For a board that does, give the game's name: {name}.",
        topic=stop.topic,
        name=repr(game.name),
    )
