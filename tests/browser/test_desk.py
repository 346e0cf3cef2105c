from handed_in import hand_in
from playwright.sync_api import expect


def test_a_teacher_changes_the_names_mends_a_code_and_watches(notebook):
    ada, ben = hand_in("+").code(), hand_in("-").code()
    tab = notebook("import eduboard as eb\ndesk = eb.collect()\ndesk")
    box, pasted = tab.page.get_by_label("Hand-in codes"), f"Ms Lin\n{ada}\nAda\n{ben}\nBen"
    box.fill(pasted.replace(ben, ben[:-9]))
    tab.press("Add to the table")
    tab.see("Part of this code is missing")
    box.fill(pasted)
    tab.press("Add to the table")
    tab.see("Hand-ins in the table: 2.")
    tab.see("The names could be above the codes or below them.")
    tab.check_accessibility()

    tab.page.get_by_label("Names from").select_option(label="the line below each code: Ada, Ben")
    expect(tab.page.locator(".eb-results tbody th")).to_have_text(["Ada", "Ben"])
    assert tab.value("desk.problems") == ["Line 1 (Ms Lin): There is no code on this line."]

    tab.press("Watch")
    tab.wait_painted()
    expect(tab.canvas()).to_be_in_viewport(ratio=0.8)


def test_a_double_tap_on_the_other_encoding_swaps_it_once(tab, tmp_path):
    (path := tmp_path / "5A.csv").write_bytes(f"Name,Code\n陳小明,{hand_in('+').code()}".encode("cp950"))
    tab.put_up("eb.collect()")
    tab.upload("Choose files", path)
    tab.see("so it was read as Big5.")
    tab.double_tap(tab.button("Read it as Windows-1252"), 0.7, gap=0.35, touch=False)
    tab.settle()
    tab.see("so it was read as Windows-1252.")
    tab.press("Read it as Big5")
    expect(tab.page.locator(".eb-results tbody th")).to_have_text(["陳小明"])


def test_what_was_pasted_and_chosen_comes_back_after_a_reload_with_a_new_kernel(notebook):
    tab = notebook("import eduboard as eb\neb.collect()")
    rows = tab.page.locator(".eb-results tbody th")
    pasted = f"Group,Name,Code\nOwls,Ada,{hand_in('+').code()}\nBears,Ben,lost it"
    tab.page.get_by_label("Hand-in codes").fill(pasted)
    tab.press("Add to the table")
    tab.page.get_by_label("Names from").select_option(label="the column “Name”: Ada")
    expect(rows).to_have_text(["Ada"])

    tab.restart_kernel()
    tab.reload()
    tab.run_all()
    tab.press("Resume it")
    expect(rows).to_have_text(["Ada"])
    expect(tab.page.get_by_label("Hand-in codes")).to_have_value(pasted)
    tab.check_accessibility()


def test_a_desk_that_resumes_gets_its_work_from_the_browser_until_it_starts_again(notebook):
    tab = notebook(
        "from handed_in import inbox\nfrom eduboard.context import Context\n"
        "from eduboard.widgets.results.desk import Desk\ndesk = Desk(Context(), inbox(), '5A', resumes=True)\ndesk"
    )

    def rows_after_a_reload():
        tab.settle()
        tab.reload()
        tab.run_all()
        tab.wait_for("desk.keeper.has_heard_page")
        tab.settle()
        return tab.value("[row['group'] for row in desk.rows]")

    tab.page.get_by_label("Hand-in codes").fill(f"Ada {hand_in('+').code()}")
    tab.press("Add to the table")
    assert rows_after_a_reload() == ["Ada"]
    tab.press("Start again")
    tab.press("Really empty the table?")
    assert rows_after_a_reload() == []
