"""Trade-offs: each card is a tree or a face, so find the play that is worth most."""

from __future__ import annotations

from random import Random

from eduboard.activities.puzzles import Hint, MovePuzzle, NoPuzzle, PuzzleAnswer
from eduboard.core.chance import pick
from eduboard.games.forest.activities.puzzles.changes import changes
from eduboard.games.forest.activities.puzzles.sketch import DECK, GUARDS, UNSHOWN, hand, table, tree
from eduboard.games.forest.rules.engine import ENGINE
from eduboard.games.forest.rules.house_rules import MOST_IN_HAND
from eduboard.games.forest.rules.legal import legal_moves
from eduboard.games.forest.rules.moves import ACCEPT, DRAW, END, Move
from eduboard.games.forest.rules.score import forest_score
from eduboard.games.forest.rules.state import State, locate, seats
from eduboard.games.forest.rules.view import View
from eduboard.games.forest.scene.wording import move_words
from eduboard.i18n.words import N_, Message, Words

_PAIRS = ("bear", "beehive", "bear", "beehive", "pangolin")


class PlayPuzzle(MovePuzzle):
    """The last plays of a turn. The others hold no cards, so nothing hidden can matter."""

    engine = ENGINE
    goal = "trade-offs"
    how_to_answer = N_("Think first. Then tap a card, choose its tree side or its face, and tap where it goes.")
    unshown = UNSHOWN
    asked_twice = (END,)
    reminder: Message

    def __init__(self, state: State, plays: int = 1) -> None:
        if state.phase not in ("draw", "play") or not state.hands[state.turn]:
            raise NoPuzzle
        self.me = state.turn
        rules = state.rules._replace(hand_limit=MOST_IN_HAND)
        hands = tuple(held if seat == self.me else () for seat, held in enumerate(state.hands))
        super().__init__(state._replace(rules=rules, hands=hands, phase="play", plays=rules.max_plays - plays))

    def changes(self, built: State) -> list[Message]:
        return changes(built, self.state)

    def is_finished(self, state: State, made: int) -> bool:
        return state.phase in ("draw", "over")

    def forced(self, state: State) -> Move | None:
        return ACCEPT if state.hunt else ENGINE.automatic_move(state)

    def worth(self, state: State) -> int:
        return forest_score(state.forests[self.me], state.rules.variant)

    def tempting(self, state: State) -> Move:
        """Grow the tallest tree."""

        def height(move: Move) -> int:
            grows = move.action in ("grow", "place") and move.target
            return state.forests[self.me][locate(grows)[1]].height if grows else 0

        return max(sorted(legal_moves(state)), key=height)

    def comment(self, state: State) -> Message:
        facts = {"before": self.worth(self.state), "after": self.worth(state), "best": self.best.worth}
        if self.worth(state) == self.best.worth:
            return Message("You had {before:points} and now have {after}. Nothing gives more.", **facts)
        return Message("You had {before:points} and now have {after}. You could have {best}.", **facts)

    def aim(self) -> Message:
        now, best = self.worth(self.state), self.best.worth
        return Message("You have {now:points}. The best answer ends with {best}.", now=now, best=best)

    def tell(self, answer: PuzzleAnswer, say: Words) -> str:
        state, told = self.state, []
        for made, notation in enumerate(answer, 1):
            move = self.read(state, notation)
            told.append(say.tell(move_words(View(self.seat, state), move)))
            state = self.advance(state, move, made)[0]
        return " → ".join(told)

    def hints(self) -> list[Hint]:
        first = self.follow(self.solution[:1])[1][0]
        if first.action == "use":
            start = Hint(Message("Use the face of the {card:term} card.", card=first.card), (f"card:{first.card}",))
        elif first.action == "grow":
            start = Hint(Message("Make tree {tree} taller.", tree=first.target), (f"tree:{first.target}",))
        else:
            start = Hint(Message("Plant a new tree."))
        return [Hint(self.reminder), Hint(self.aim()), start]


def _scoring_reminder(state: State) -> Message:
    if state.rules.variant == "simple":
        return Message("In the simple game each trunk card and each animal scores 1 point.")
    return Message(
        "Trees of height 1 to 6 score 1, 2, 4, 6, 9 and 12. An animal scores 1, and a hive beside a bear 3 more."
    )


class BestPlay(PlayPuzzle):
    kind = "best-play"
    title = N_("The best play")

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.question = Message("You have one play left. Find the play that scores most.")
        self.reminder = _scoring_reminder(state)

    @classmethod
    def sketch(cls, rng: Random, level: int) -> State:
        heights = range(1, 5 + level // 2 * level)
        cards: tuple[str, ...] = ("bear", "beehive", "pangolin", "woodpecker", "deer", "fire", "macaque", "cat")
        cards = cards[:5] if level == 1 else (*cards, "sun") if rng.random() < 0.15 else cards
        mine = [tree(rng, heights, _PAIRS, wilt=0.25 * (level == 3)) for _ in range(2 + level)]
        return table([mine, [tree(rng, heights) for _ in range(2)]], hand(rng, cards, 1 + level))


class BestTurn(PlayPuzzle):
    kind = "best-turn"
    title = N_("The best turn")

    def __init__(self, state: State) -> None:
        held = len(state.hands[state.turn])
        # Three plays from a big hand are too many to weigh, for a pupil and for the search.
        plays = min(state.rules.max_plays - state.plays, held, 3 if held <= 3 else 2)
        if plays < 2:
            raise NoPuzzle
        super().__init__(state, plays)
        self.question = Message("You have {plays:plays} left. End your turn with the most points.", plays=plays)
        self.reminder = _scoring_reminder(state)

    @classmethod
    def sketch(cls, rng: Random, level: int) -> State:
        mine = [tree(rng, range(1, 4 + level), _PAIRS, full=0.7) for _ in range(2 if level == 1 else 3)]
        cards = hand(rng, ("bear", "beehive", "pangolin", "deer", "woodpecker"), 2 if level == 1 else 3)
        return table([mine, [tree(rng, range(2, 6))]], cards, plays=0 if level == 3 else 1)

    def suits(self, level: int) -> bool:
        """On the hardest level a perch must be grown before its animal can come."""
        if not super().suits(level):
            return False
        moves = self.follow(self.solution)[1]
        return level < 3 or any(move.action == "use" and ENGINE.why_not(self.state, move) for move in moves)


class BiggestLead(PlayPuzzle):
    kind = "biggest-lead"
    title = N_("Grow or attack?")
    prints_first_hint = True

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.question = Message("You have one play left. Do as well as you can against your strongest rival.")
        self.reminder = Message(
            "Your lead is your score minus your rival's. A point that they lose is as good as one that you gain."
        )

    @classmethod
    def sketch(cls, rng: Random, level: int) -> State:
        heights = range(2, 5 + level)
        mine = [tree(rng, heights) for _ in range(2 if level == 1 else 3)]
        theirs = [tree(rng, heights, GUARDS, full=0.7) for _ in range(1 + level)]
        cards = ("logger", "termite", "wilt", "lightning", "landslide", "fire")[: 2 + 2 * min(level, 2)]
        return table([mine, theirs], hand(rng, cards, 1 + level))

    def _rival(self, state: State) -> int:
        return max(forest_score(f, state.rules.variant) for seat, f in enumerate(state.forests) if seat != self.me)

    def worth(self, state: State) -> int:
        return super().worth(state) - self._rival(state)

    def tempting(self, state: State) -> Move:
        """Attack the tallest tree that a card can be aimed at."""
        aimed = [move for move in sorted(legal_moves(state)) if move.action == "use" and move.target]

        def height(move: Move) -> int:
            owner, index, _ = locate(move.target or "")
            return state.forests[owner][index].height

        return max(aimed, key=height) if aimed else super().tempting(state)

    def aim(self) -> Message:
        gain = self.best.worth - self.worth(self.state)
        return Message("The best play changes the gap by {gain:points} in your favour.", gain=gain)

    def comment(self, state: State) -> Message:
        short = self.best.worth - self.worth(state)
        facts = {"mine": super().worth(state), "theirs": self._rival(state), "short": short}
        if short:
            return Message("You have {mine:points} to their {theirs}. Another play is {short:points} better.", **facts)
        return Message("You have {mine:points} to their {theirs}. No play does better.", **facts)


class Storm(PlayPuzzle):
    kind = "storm"
    title = N_("Trouble ahead")
    tricky_from = 1
    THREATS = ("logger", "landslide", "lightning")

    def __init__(self, state: State) -> None:
        super().__init__(state)
        rival = (self.me + 1) % len(state.hands)
        threats = [card for card in state.hands[rival] if card in self.THREATS]
        if not threats:
            raise NoPuzzle
        self.threat = threats[0]
        hands = tuple((self.threat,) if seat == rival else held for seat, held in enumerate(self.state.hands))
        self.state = self.state._replace(hands=hands, deck=DECK)
        self.question = Message(
            "Next turn {seat:who} will play the {card:term} card, to hurt you as much as it can. "
            "Make the one play that leaves you the most points after that.",
            seat=seats(state)[rival],
            card=self.threat,
        )
        self.reminder = {
            "logger": Message("The logger cuts one tree down to 1 card, unless a bear guards it."),
            "landslide": Message("A landslide takes every tree of height 2 or less, with its animals."),
            "lightning": Message("Lightning takes half of the tallest tree on the table, whoever owns it."),
        }[self.threat]

    @classmethod
    def sketch(cls, rng: Random, level: int) -> State:
        threat = pick(cls.THREATS[: level + 1], rng)
        heights = range(2 if threat != "lightning" else 3, 5 + level)
        mine = [tree(rng, heights, _PAIRS, full=0.4) for _ in range(1 + level)]
        cards = hand(rng, ("bear", "pangolin", "woodpecker", "beehive"), 2 if level == 1 else 3)
        return table([mine, [tree(rng, heights) for _ in range(2)]], cards, (threat,))

    def suits(self, level: int) -> bool:
        """The threat must matter: the best play is not the one that would score most in peace."""
        if not super().suits(level):
            return False
        return self.worth(self.follow(self.solution)[0]) < BestPlay(self.state).best.worth

    def sequel(self, state: State) -> list[Move]:
        drawn = ENGINE.apply(state, DRAW, None)[0]
        attacks = [move for move in legal_moves(drawn) if (move.action, move.card) == ("use", self.threat)]
        return [DRAW, *sorted(attacks, key=lambda move: (self.worth(ENGINE.apply(drawn, move, None)[0]), move))[:1]]
