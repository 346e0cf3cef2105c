"""The other browser tests rest on these checks, so each must be able to fail."""

import pytest

BOARD = """
import ipycanvas, ipywidgets as w
canvas = ipycanvas.Canvas(width=400, height=200, layout=w.Layout(width="300px", height="auto"))
clicks, note = [], w.HTML()
def mark(x, y):
    clicks.append([round(x / 400, 2), round(y / 200, 2)])
    canvas.fill_style = "#ff0000"
    canvas.fill_rect(x - 10, y - 10, 20, 20)
canvas.on_touch_start(lambda fingers: mark(*fingers[0]))
w.VBox([canvas, note]).add_class("eduboard")
"""


def test_taps_land_where_aimed_and_faults_are_noticed(notebook):
    tab = notebook(BOARD, touch=True, pixel_ratio=2, dark=True)
    assert tab.page.evaluate("document.body.dataset.jpThemeLight") == "false"
    assert (tab.colours(), tab.pixel(0.75, 0.4)) == (1, None)
    with tab.repainting():
        tab.tap(tab.canvas(), 0.75, 0.4)
    assert (tab.value("clicks"), tab.pixel(0.75, 0.4)) == ([[0.75, 0.4]], "#ff0000")

    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        tab.value("1 / 0")
    tab.run("""note.value = '<button></button><p class="eb-error">Oh no</p>'""")
    with pytest.raises(AssertionError, match="Oh no"):
        tab.wait_for("False")
    with pytest.raises(AssertionError, match="button-name"):
        tab.check_accessibility()
    tab.expect_error("Oh no")

    tab.page.evaluate("setTimeout(() => { throw new Error('Broken script') })")
    with pytest.raises(AssertionError, match="Broken script"):
        tab.wait_for("False")
    tab.page_errors.clear()
