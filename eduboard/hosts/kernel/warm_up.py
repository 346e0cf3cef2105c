"""Imported by a kernel that has no page yet, to pay early for what a first page needs."""

import gc
from importlib import import_module

from eduboard.games import registry
from eduboard.hosts.kernel.messages import MESSENGER
from eduboard.i18n.words import Words, languages
from eduboard.lessons import course

MESSENGER.install()
import_module("eduboard.widgets.table.play")
for _game in registry.game_names():
    _spec = registry.spec(_game)
    _ = _spec.presenter, _spec.bots, _spec.activities
for _lang in languages():
    Words(_lang).ago(60)
    for _number in course.FILES:
        course.label(_number, _lang)
# Kernels that are forked from this process share its memory until they write to it, as the collector would.
gc.freeze()
