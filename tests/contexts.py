"""Pages as a host opens them."""

from eduboard.context import APP, Context
from eduboard.pages.front.front_page import FrontPage


def front_page(query="", **told):
    return FrontPage(Context(query, notebook=APP, **told))
