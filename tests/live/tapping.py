"""Where a pupil's page has its targets. A page runs no code of ours, so a twin of its table says where."""

from contextlib import closing

from table import sitter

from eduboard.live import roster
from eduboard.live.seat_viewer import SeatViewer
from eduboard.live.shared_match import SharedMatch


def places_for(file, game, pupil, box, lang="en"):
    """The taps for greedy's move, as shares of the board; none unless it is this pupil's turn. It writes nothing."""
    match = SharedMatch(file, game, roster.by_id(file, pupil))
    with closing(SeatViewer(match, lang, False, print)) as viewer:
        screen, places, made = viewer.screen, [], []
        viewer.play = made.append
        screen.fit(box["width"], box["height"])
        clicks = screen.look.active and screen.presenter.clicks_for(
            screen.view, match.game_at(match.live).suggest("greedy")
        )
        while clicks and not made:
            scene = screen.scene
            x, y = sitter.spot_towards(scene, clicks[min(len(screen.look.picked), len(clicks) - 1)])
            places.append((x / scene.width, y / scene.height))
            screen.tap(scene.target_at(x, y))
        return places
