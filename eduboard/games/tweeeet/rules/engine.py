"""Tweeeet's rules, gathered into its engine."""

from eduboard.core.engine import Engine
from eduboard.games.tweeeet.rules import house_rules, lab, legal, moves, position, score, state, turn, view
from eduboard.i18n.words import N_

ENGINE = Engine[state.State, moves.Move](
    name="tweeeet",
    title=N_("Tweeeet"),
    player_counts=state.PLAYER_COUNTS,
    options=house_rules.OPTIONS,
    deal=turn.deal,
    read_position=position.read_position,
    write_position=position.write_position,
    seats=state.seats,
    teams=state.teams,
    to_move=state.to_move,
    legal_moves=legal.legal_moves,
    read_move=moves.read_move,
    why_not=legal.why_not,
    apply=turn.apply,
    automatic_move=legal.automatic_move,
    view=view.view,
    scores=score.scores,
    lab=lab.LAB_RULES,
)
