"""Warnings about the texts that an edition has no translation of, and about translations that look wrong."""

import re
from collections.abc import Mapping

from publish.language.words import counted, listed
from publish.sources.nodes import Scalar
from publish.sources.problems import Place
from publish.translating.catalogue import Key
from publish.translating.entries import Entries, Use

_MOST_WARNINGS = 20
_LONGEST_QUOTE = 50
_CHECKED = re.compile(r"^\W*checked\b", re.IGNORECASE | re.MULTILINE)


def report_missing(entries: Entries, missing: Mapping[Key, Use], file: Place, cure: str) -> None:
    """Warn of each of the first few texts that have no translation, and once of all the rest."""
    warn = entries.problems.warning
    for key in list(missing)[:_MOST_WARNINGS]:
        quoted, message = _quoted(key[1]), entries.messages.get(key)
        if message and message.is_doubtful:
            advice = f'{quoted} prints untranslated while this is marked "fuzzy", or "needs work". Check it'
            warn(message.forms[0].place, "stale-translation", advice)
        else:
            advice = f"{quoted} has no {entries.language.name} translation, or has changed since it had one, "
            advice += f"so it prints as it is. {cure}"
            place = entries.defined_at.get(key[1]) or next(iter(missing[key].places), file)
            warn(place, "missing-translation", advice)
    if (rest := len(missing) - _MOST_WARNINGS) > 0:
        warn(file, "missing-translation", f"{counted(rest, 'more text')} will print untranslated. {cure}")


def report_astray(entries: Entries) -> None:
    """Warn of entries for a line that their text has left. Otherwise a word would change its meaning in silence."""
    for key, places in entries.astray().items():
        message = f"{_quoted(key[1])} is not at {key[0]}, so this translation does not print. "
        message += f"Correct its msgctxt: the text is at {listed(f'{each.file}:{each.line}' for each in places)}"
        entries.problems.warning(entries.messages[key].forms[0].place, "stale-translation", message)


def report_doubt(entries: Entries, key: Key, form: Scalar, doubt: str) -> None:
    """Warn of a doubt about a translation, unless its translator has settled it with the comment "# checked"."""
    if doubt and not _CHECKED.search(entries.messages[key].comment):
        message = f'this translation {doubt}. If that is right, give the entry the comment "# checked"'
        entries.problems.warning(form.place, "doubtful-translation", message)


def unchecked(comment: str) -> str:
    """A comment without its "# checked", for when the translation is offered for another text."""
    return "\n".join(line for line in comment.splitlines() if not _CHECKED.match(line))


def _quoted(text: str) -> str:
    line = " ".join(text.split())
    return f'"{line[:_LONGEST_QUOTE].rstrip()}…"' if len(line) > _LONGEST_QUOTE else f'"{line}"'
