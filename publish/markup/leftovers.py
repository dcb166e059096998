"""Markup that is still in a chapter's words once they have been read."""

import re
from collections.abc import Iterator

# Some program gives each of these a meaning. Here it would print as typed, which is unlikely to be meant.
_UNSUPPORTED = {
    r"(?:\*\*|~~)\w+|\b\w++(?:\*\*|~~)": "Its partner is missing, or has a space on the wrong side",
    r"^#{2,6}[^\s#]+": "A heading needs a space after its # marks",
    r"%%.+?%%": "Write a comment as <!-- words -->",
    r"(?<![\w=])==\w[^=]*==": "There is no highlighting. Use **bold**",
    r"\$\$.+?\$\$|\$[^$]*\\[a-z]{2,}[^$]*\$|(?<!\S)\\[a-z]{3,}\b": "There is no LaTeX. Type the signs themselves",
    r"(?<!\S):[a-z][a-z_]{2,}:(?![\w:])": "Type the emoji itself, or {name} for an icon",
    r"\[![A-Za-z]+\]": "An alert is the first line of a quote: > [!NOTE]",
    r"\^\[\w": "Write a footnote as [^1], and its text on a line that starts [^1]:",
    r"-->(?:$|\n)": "It ends a comment that did not start in this paragraph",
}
_UNSUPPORTED_PATTERNS = {re.compile(pattern): advice for pattern, advice in _UNSUPPORTED.items()}


def leftovers(words: str) -> Iterator[tuple[str, str]]:
    """The first leftover of each kind as it was typed, with the warning to give about it."""
    for pattern, advice in _UNSUPPORTED_PATTERNS.items():
        if found := pattern.search(words):
            yield found[0], f"{found[0][:40]} will print as typed. {advice}"
