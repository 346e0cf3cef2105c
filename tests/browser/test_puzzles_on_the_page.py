import csv
import io
import re

from handed_in import hand_in

import eduboard as eb


def test_a_puzzle_is_answered_wrongly_then_rightly_and_handed_in(notebook):
    tab = notebook("quiz = eb.puzzles('forest', ['unguarded', 'best-play'], count=2)\nquiz")
    tab.wait_painted()
    assert tab.fits(".eb-quiz")
    right, wrong = tab.value("quiz.stage.screen.puzzle.solution[0], quiz.stage.screen.puzzle.decoy()")
    with tab.repainting():
        tab.click_targets(wrong, on="quiz")
    tab.see("Not this time")
    tab.see("but the bear stopped it")
    tab.press("Try again")
    tab.press("Hint")
    tab.see("Each attack has one kind of animal")
    tab.click_targets(right, on="quiz")
    tab.see("That's right!")
    tab.check_accessibility()

    tab.button("Next").press("Enter")
    tab.see("Find the play that scores most")
    tab.settle()
    choices = tab.page.locator(".eb-keys select")
    choices.focus()
    for _ in range(1 + tab.value("quiz.stage.screen.view.legal_moves().index(quiz.stage.screen.puzzle.solution[0])")):
        tab.page.keyboard.press("ArrowDown")
    tab.page.keyboard.press("Tab")
    tab.page.keyboard.press("Enter")
    tab.see("That's right!")
    tab.press("Next")
    tab.see("Right first time: 1 of 2.")

    tab.see("2 of 2 answered")
    tab.shut_down_kernel()
    (row,) = eb.collect(tab.page.locator("b + .eb-puzzle-code").inner_text()).rows
    assert (row["answer_1"], row["correct_1"], row["correct_2"]) == (wrong.removeprefix("tree:"), False, True)


def test_a_teacher_pastes_and_uploads_hand_ins_and_gets_a_table_replays_and_a_csv(notebook, tmp_path):
    game = eb.new_game("tweeeet", seed=7)
    game.play(game.legal_moves()[0])
    tab = notebook("desk = eb.collect()\ndesk")
    pasted = f"Owls {hand_in('+-+').code()}\n\nBears {hand_in('+++').code()[:-9]}\n{game.code()} Robins"
    tab.page.get_by_label("Hand-in codes").fill(pasted)
    tab.press("Add to the table")
    tab.see("Line 3 (Bears): Part of this code is missing")

    form = tmp_path / "form.csv"
    form.write_bytes(f"時間;組別;代碼\r\n9:15;石虎隊;{hand_in('--+').code()}\r\n".encode("big5"))
    tab.upload("Choose files", form)
    tab.see("石虎隊")
    tab.see("2 wrong, 0 right, 0 not answered")
    tab.check_accessibility()

    with tab.page.expect_download() as download:
        tab.page.get_by_role("link", name="Download CSV").click()
    table = csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig")))
    assert [(row["Group"], row["Right first time"]) for row in table] == [
        ("Owls", "2"),
        ("Robins", ""),
        ("石虎隊", "1"),
    ]

    # More than Jupyter lets through in one message, a file over the limit, an empty one, and a folder.
    padded = {
        f"{name}.txt": hand_in("---", tag=name[0] * 5).code() + " " * 4_000_000 for name in ("Ants", "Cats", "Hens")
    }
    for name, text in {**padded, "huge.txt": "x" * 11_000_000, "empty.txt": ""}.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "folder").mkdir()
    dropped = [tmp_path / name for name in ("huge.txt", "empty.txt", "folder", *padded)]
    tab.drop(tab.page.get_by_label("Hand-in codes"), dropped)
    tab.see("huge.txt: This file was not sent, since it is larger than 5 MB")
    assert tab.value("[row['group'] for row in desk.rows[3:]]") == ["Ants", "Cats", "Hens"]
    assert [problem.partition(":")[0] for problem in tab.value("desk.problems[1:]")] == [
        "empty.txt",
        "folder",
        "huge.txt",
    ]

    tab.press("Watch")
    tab.wait_painted()
    tab.page.get_by_label("Go to a puzzle").select_option(index=1)
    tab.press("Play their answer")
    tab.see(re.compile("You could have"))
    tab.page.get_by_label("Replay", exact=True).select_option(index=1)
    tab.press("Watch")
    assert tab.wait_for("hasattr(desk.replay, 'game') and desk.replay.game.start.children[0].move") == game.history()[0]
    tab.wait_painted()
