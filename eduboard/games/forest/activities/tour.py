"""The tour of Forest Guardian: how a game goes, with the cards' own stops in the middle."""

from __future__ import annotations

from eduboard.activities.tours import Stop, Task
from eduboard.core.timeline import Timeline, dealt
from eduboard.games.forest.activities.layouts import table, tree
from eduboard.games.forest.activities.tour_cards import CARD_STOPS
from eduboard.games.forest.rules.engine import ENGINE
from eduboard.i18n.words import N_, Message


def _dealt() -> Timeline:
    return dealt(ENGINE, players=2, seed=7, house_rules={})


def _drawn() -> Timeline:
    game = _dealt()
    game.play("draw")
    return game


STOPS = (
    Stop(
        "deal",
        "F2",
        N_("The deal"),
        _dealt,
        (Task(N_("You are Ada, and the cards have just been dealt. Start the game: draw your cards."), "draw"),),
        Message("Everyone starts with 5 secret cards and no trees. The player in seat A goes first."),
        also=("set-up", "setup", "start"),
    ),
    Stop(
        "cards",
        "F1",
        N_("Every card has two sides"),
        _drawn,
        (Task(N_("The back of every card is a piece of tree. Pick any card and plant it as a new tree."), "plant *"),),
        Message("Each of the 114 cards can be a piece of tree or do what its face shows, but never both."),
        also=("card", "deck"),
    ),
    Stop(
        "grow",
        "F4",
        N_("Plant, grow, stop"),
        table("fire poacher deer", theirs=[tree(2)]),
        (
            Task(N_("Pick a card and plant a new tree."), "plant *"),
            Task(N_("Pick another card and use its tree side to make tree A1 taller."), "grow * A1"),
            Task(N_("You could play a third card. Keep it for later, and end your turn."), "end"),
        ),
        Message("On your turn you play 1, 2 or 3 cards. Any card can start a tree or make one of yours taller."),
        also=("plant", "play", "turn", "tree"),
    ),
    Stop(
        "draw",
        "F3",
        N_("An empty hand"),
        table("", [tree(3)], [tree(2)], phase="draw"),
        (Task(N_("You played all your cards last turn. Draw, and count how many you get."), "draw"),),
        Message(
            "A turn starts with 2 new cards. End a turn with none, and you get 5. Using up your cards can pay off!"
        ),
        also=("empty-hand",),
    ),
    Stop(
        "hand-limit",
        "F5",
        N_("Too many cards"),
        table("sun deer poacher poacher fire wilt bear-l rain", [tree(1)], [tree(2)], plays=1),
        (
            Task(N_("You have played one card and still hold 8. End your turn."), "end"),
            Task(N_("That is one too many. Choose a card to discard."), "discard *"),
        ),
        Message("You may keep only 7 cards after your turn. A card that you throw away could have been a tree."),
        also=("discard", "hand"),
    ),
    Stop(
        "perch",
        "F6",
        N_("A home for an animal"),
        table("bear-l fire deer", [tree(1)], [tree(4, "pangolin-l", "woodpecker-r")]),
        (
            Task(N_("Try to give your bear a home on little tree A1."), "bear-l A1", refused=True),
            Task(N_("It is too short! Grow tree A1 with the tree side of the fire card."), "grow fire A1"),
            Task(N_("Now there is a perch. Give the bear its home."), "bear-l A1"),
        ),
        Message("A tree has one perch for every 2 cards of height. Each animal on your trees scores 1 point."),
        also=("animal", "animals"),
    ),
    *CARD_STOPS,
    Stop(
        "end",
        "F21",
        N_("The last card"),
        table("", [tree(4, "bear-l")], [tree(3), tree(2, "pangolin-r")], deck="deer", phase="draw"),
        (
            Task(N_("Only one card is left in the deck. Draw it."), "draw"),
            Task(N_("Ben is level with you, and this is the last turn. Grow tree A1."), "grow * A1"),
        ),
        Message("When the deck is used up, that turn is played to its end. Then the highest score wins."),
        also=("ending",),
    ),
    Stop(
        "score",
        "F22",
        N_("Where does a card score most?"),
        table("poacher", [tree(1), tree(4), tree(2)], [tree(5, "bear-r"), tree(1)], deck="", plays=2),
        (
            Task(
                N_("This is the last card of the game. Grow the tree that gains the most points from it."), "grow * A2"
            ),
        ),
        Message(
            "Trees of height 1 to 5 score 1, 2, 4, 6 and 9 points, and each card above that adds 3. "
            "An animal adds 1, and a wilt costs 3."
        ),
        # The last two are its former title, which gave the answer away.
        also=("points", "scoring"),
    ),
    Stop(
        "simple",
        "F23",
        N_("The simple game"),
        table("poacher", [tree(4, "bear-l")], [tree(3), tree(2)], deck="", plays=2, rules={"variant": "simple"}),
        (Task(N_("This is the simple game. Grow tree A1 with your last card, and watch your score."), "grow * A1"),),
        Message(
            "In the simple game each trunk card and each animal scores 1 point. "
            "It has no macaques, leopard cats or squirrels."
        ),
    ),
)
