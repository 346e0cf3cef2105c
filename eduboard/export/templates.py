"""The HTML templates of everything that is exported, by their path below this folder."""

import jinja2

TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("eduboard.export", "."),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
