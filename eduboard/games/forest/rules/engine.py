"""Forest Guardian's rules, gathered into its engine."""

from eduboard.core.engine import Engine
from eduboard.games.forest.rules import house_rules, lab, legal, moves, position, score, state, turn, view
from eduboard.i18n.words import N_

ENGINE = Engine[state.State, moves.Move](
    name="forest",
    title=N_("Forest Guardian"),
    player_counts=state.PLAYER_COUNTS,
    options=house_rules.OPTIONS,
    deal=turn.deal,
    read_position=position.read_position,
    write_position=position.write_position,
    seats=state.seats,
    teams=lambda moment: tuple(state.seats(moment)),
    to_move=state.to_move,
    legal_moves=legal.legal_moves,
    read_move=moves.read_move,
    why_not=legal.why_not,
    apply=turn.apply,
    automatic_move=legal.automatic_move,
    view=view.view,
    scores=score.scores,
    version=position.VERSION,
    as_version_1=position.as_version_1,
    lab=lab.LAB_RULES,
)
