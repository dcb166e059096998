"""Bringing a PO file up to date with what a game prints. No translation is ever dropped."""

import re
from collections import Counter
from copy import copy
from difflib import SequenceMatcher
from typing import Any, NamedTuple

import polib

from publish.translating import reporting, sentences
from publish.translating.catalogue import Key
from publish.translating.entries import Use
from publish.translating.numbers import UNSPACED
from publish.translating.translation import Translation

_MOST_PLACES = 6
_ALIKE = 0.6  # of their words, for a new text to be offered an old one's translation
_HINTS = {
    r"\{\{": "Keep each {{ value }}.",
    r"\| ?plural\b": "In plural(…), give each of your language's forms.",
    r"\| ?word\b": 'For another gender or case, give "word" a number in that form, as in word("une").',
    r"\{n\d\}": "Keep each blank, such as {n1}: it is a number.",
    r"\]\{": "In [words]{expression}, translate only the words.",
    r"\[\[": "[[Name]] may stay as it is, and prints its translation. [[Name|words]] prints your own words.",
}
_HEADING = """{title} in {language}.
Translate the words, and keep what is in braces: it prints a number or an icon.
An entry that is marked fuzzy ("needs work") is not printed."""


class Tally(NamedTuple):
    texts: int
    done: int
    to_check: int
    set_aside: int


def updated(old: "polib.POFile | None", translation: Translation, title: str) -> tuple[str, Tally]:
    """The file's new text. What the game no longer prints is set aside at its end, and comes back if it is needed."""
    po, language = polib.POFile(wrapwidth=0), translation.target
    po.header = old.header if old is not None else _HEADING.format(title=title, language=language.name)
    for_editors = dict.fromkeys(("PO-Revision-Date", "Last-Translator", "Language-Team"), "")  # gettext asks for them
    po.metadata = {"Project-Id-Version": title, **for_editors, **(old.metadata if old is not None else {})}
    po.metadata |= {"Language": language.code.replace("-", "_"), "MIME-Version": "1.0"}
    po.metadata |= {"Content-Type": "text/plain; charset=UTF-8", "Content-Transfer-Encoding": "8bit"}
    if not re.search(r"nplurals=\d", po.metadata.get("Plural-Forms", "")):
        po.metadata["Plural-Forms"] = language.plural_forms
    forms = int(re.findall(r"\d+", po.metadata["Plural-Forms"])[0])
    earlier: dict[Key, Any] = {}
    for entry in sorted(old or (), key=lambda entry: (entry.obsolete, not _is_filled(entry))):
        earlier.setdefault((entry.msgctxt or "", entry.msgid), entry)
    uses = _wanted(translation, earlier)
    unused = [entry for key, entry in earlier.items() if key not in uses and _is_filled(entry)]
    for key, use in uses.items():
        entry = _entry(key, use, forms)
        if kept := earlier.get(key):
            _carry_over(kept, entry)
        if not _is_filled(entry) and not use.by_phrases and (changed := _most_alike(entry, unused)):
            _carry_over(changed, entry)
            entry.tcomment = reporting.unchecked(entry.tcomment)
            entry.previous_msgid, entry.flags = changed.previous_msgid or changed.msgid, sorted({*entry.flags, "fuzzy"})
        po.append(entry)
    counts = Counter(_state(entry, uses) for entry in po)
    # An old entry that a note or a second translation is attached to is kept too.
    others = [entry for entry in old or () if not any(entry is each for each in earlier.values()) and _is_filled(entry)]
    noted = [entry for key, entry in earlier.items() if key not in uses and entry.tcomment and not _is_filled(entry)]
    for entry in map(copy, [*unused, *noted, *others]):
        entry.obsolete, entry.occurrences, entry.comment = True, [], ""
        po.append(entry)
    tally = Tally(counts.total() - counts["spare"], counts["done"], counts["to check"], len(unused))
    return str(po), tally


def _wanted(translation: Translation, earlier: dict[Key, Any]) -> dict[Key, Use]:
    """The texts to list: names and phrases first, since the rest uses them, and then in the order of their files."""
    uses = {key: use for key, use in translation.uses.items() if not use.is_inherited or _is_filled(earlier.get(key))}
    uses |= {key: Use(translation.uses["", key[1]].plural) for key in translation.entries.astray() if key in earlier}
    known = {sentences.family(text) for context, text in translation.uses if context == sentences.CONTEXT}
    for family, found in translation.unshared.items():
        if family not in known and len({place for _, _, place in found}) > 1:
            one = next((text for text, count, _ in found if count == 1), found[0][0])
            many = next((text for text, count, _ in found if count not in (None, 1)), one)
            places = {place._replace(column=1): "" for _, _, place in found}
            uses[sentences.CONTEXT, one] = Use(many if found[0][1] is not None else "", places)

    def position(key: Key) -> tuple[int, str, int]:
        place, what = next(iter(uses[key].places.items()), (None, ""))
        if not place:
            return 3, "", 0
        if key[0] == sentences.CONTEXT:
            return 1, place.file, place.line
        is_a_name = what.startswith(("a card's name", "a term", "the game's"))
        return 0 if is_a_name else 2, place.file, place.line

    return {key: uses[key] for key in sorted(uses, key=position)}


def _entry(key: Key, use: Use, forms: int) -> Any:
    context, text = key
    notes = [what[:1].upper() + what[1:] for what in dict.fromkeys(use.places.values()) if what][:3]
    if context == sentences.CONTEXT:
        slots = " Keep each <slot>." if sentences.SLOT.search(text) else ""
        notes.append(f"Translate this once, and every card that says it follows.{slots}")
    if use.by_phrases:
        notes.append("Its phrases are translated. Fill this in only to word it another way.")
    notes += [hint for pattern, hint in _HINTS.items() if re.search(pattern, text)]
    places = list(use.places)[:_MOST_PLACES]
    whence = "Its text is no longer at this line" if context else "Added by publish"
    entry = polib.POEntry(msgid=text, msgctxt=context or None, comment="\n".join(notes or ([] if places else [whence])))
    # A reference ends at a space.
    entry.occurrences = [(place.file.replace(" ", "\xa0"), str(place.line)) for place in places]
    if use.plural:
        entry.msgid_plural, entry.msgstr_plural = use.plural, dict.fromkeys(range(forms), "")
    return entry


def _forms(entry: Any) -> list[str]:
    return [entry.msgstr_plural[n] for n in sorted(entry.msgstr_plural)] or [entry.msgstr]


def _is_filled(entry: Any) -> bool:
    return entry is not None and any(form.strip() for form in _forms(entry))


def _carry_over(old: Any, new: Any) -> None:
    new.tcomment, new.flags = old.tcomment or new.tcomment, list(old.flags)
    new.previous_msgid = old.previous_msgid if old.fuzzy else None
    if old.msgid_plural and _is_filled(old):
        new.msgid_plural, new.msgstr_plural = old.msgid_plural, {**new.msgstr_plural, **old.msgstr_plural}
    elif _is_filled(old):
        new.msgid_plural, new.msgstr_plural, new.msgstr = "", {}, old.msgstr


def _words(text: str) -> list[str]:
    """A text's words, without their punctuation. Where a script has no spaces, each character counts as one."""
    spaced = UNSPACED.sub(r" \g<0> ", text.casefold())
    return [re.sub(r"\W", "", word) or word for word in spaced.split()]


def _most_alike(entry: Any, unused: list[Any]) -> Any:
    words, best, most = _words(entry.msgid), None, _ALIKE
    for other in (other for other in unused if other.msgctxt == entry.msgctxt):
        matcher = SequenceMatcher(None, _words(other.msgid), words, autojunk=False)
        if matcher.real_quick_ratio() >= most and matcher.quick_ratio() >= most and matcher.ratio() >= most:
            best, most = other, matcher.ratio()
    return best


def _state(entry: Any, uses: dict[Key, Use]) -> str:
    use = uses[entry.msgctxt or "", entry.msgid]
    if entry.fuzzy:
        return "to check"
    if _is_filled(entry) or use.by_phrases:
        return "done"
    return "spare" if entry.msgctxt else "to do"
