"""The icons and colours that the printed book and the web page share."""

from typing import TYPE_CHECKING

from publish.markup.spans import Span, Wording
from publish.sources.art import set_icon

if TYPE_CHECKING:
    from publish.book.nodes import Heading

MARK_ICONS = {"house": "mdi:home", "advice": "mdi:lightbulb-on-outline"}
MARK_WORDS = {"house": "house_rule", "advice": "advice"}  # keys of the theme's words
MARK_COLOR = "#94794a"
CHECKED_ICON, CHECKED_COLOR = "mdi:check-decagram", "#3f6b3a"
UNCHECKED_ICON = "mdi:alert"
TICK_ICONS = {False: "mdi:checkbox-blank-outline", True: "mdi:checkbox-marked"}
# An icon and a colour for each kind of alert.
ALERTS = {
    "note": ("mdi:information", "#2f5f8f"),
    "tip": ("mdi:star-four-points", "#2f6f4f"),
    "important": ("mdi:message-alert", "#6a4593"),
    "warning": ("mdi:alert", "#925a00"),
    "caution": ("mdi:alert-octagon", "#a92f28"),
}


def marked_title(heading: "Heading") -> Wording:
    """The heading's words, and then the icon of each of its marks."""
    spans = list(heading.title)
    for mark in sorted(heading.marks):
        spans += [Span("\xa0"), Span("", icon=set_icon(MARK_ICONS[mark]))]
    return Wording(spans)
