"""The brackets and address of a link, read by Python-Markdown."""

import re

from markdown.inlinepatterns import LINK_RE, LinkInlineProcessor

from publish.markup.html_tags import without_entities


class LinkSyntax(LinkInlineProcessor):
    """Finds the parts of links in one text. `masked` is that text with whatever hides a bracket blanked out."""

    def __init__(self, text: str, masked: str) -> None:
        super().__init__(LINK_RE)
        self.text = text
        self.masked = masked

    def closing_bracket(self, start: int) -> int | None:
        _, after, found = self.getText(self.masked, start)
        return after - 1 if found else None

    def address(self, start: int, end: int) -> tuple[str, int] | None:
        """The address in the round brackets that open here, without its title, and where they end."""
        if not self.text.startswith("(", start) or self.text.find(")", start, end) < 0:
            return None
        address, _, after, found = self.getLink(self.text, start)
        return (address, after) if found and start < after <= end else None

    def unescape(self, text: str) -> str:
        return unescaped(text)


def unescaped(address: str) -> str:
    """An address without its escapes and entities. The backslashes round `..` in a Windows path are kept."""
    return without_entities(re.sub(r"(?<!\.\.)\\(?!\.\.)([!-/:-@\[-`{-~])", r"\1", address))
