"""Telling a designer why a sentence has no reading, or more than one."""

from collections.abc import Iterable, Sequence, Set

from publish.language.words import listed
from publish.phrases.describing import described
from publish.phrases.matching import Match, Stopped
from publish.phrases.patterns import Literal, Phrase
from publish.phrases.words import Sentence, stem, stems, typed_out
from publish.sources.problems import near_miss

_MOST_NEAREST = 3
_MOST_CHOICES = 6
_LONGEST_QUOTE = 160
_KIND_WORDS = {
    "counter": "a counter",
    "cards": "which cards",
    "zone": "a zone",
    "place": "where the cards are",
    "destination": "where they go",
    "number": "a number",
    "players": "a player",
    "condition": "a condition",
    "effect": "an effect",
}


def quoted(sentence: Sentence) -> str:
    text = typed_out(sentence)
    return f'"{text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"}"'


def unread_message(
    sentence: Sentence, stopped: Stopped, phrases: Sequence[Phrase], known: Set[str], shared_zones: Iterable[str]
) -> str:
    """Say where reading stopped and, if there are `phrases`, what was likely meant. `known` has the game's stems."""
    word = next((each.typed for each in sentence[stopped.at :] if each.typed), "")
    if stopped.at == len(sentence):
        why = "it ends too soon"
    elif stopped.at == 0:
        why = f'no phrase starts with "{word}"'
    else:
        why = f'"{word}" cannot follow "{typed_out(sentence[max(0, stopped.at - 4) : stopped.at])}"'
    parts = [f"{quoted(sentence)} cannot be read: {why}."]
    if phrases:
        rest = sentence[stopped.at :]
        parts.append(_a_shared_zone(rest, stopped, shared_zones) or _what_could_come(word, stopped, known))
        # Where an effect should start, the words before it say nothing about which was meant.
        if nearest := _nearest(rest if rest and "simple effect" in stopped.next_kinds else sentence, phrases):
            parts.append(f"Nearest phrases: {'; '.join(nearest)}")
    return " ".join(filter(None, parts)).removesuffix(".")


def _a_shared_zone(rest: Sentence, stopped: Stopped, shared_zones: Iterable[str]) -> str:
    ahead = tuple(word.stem for word in rest)
    for name in shared_zones if "player's zone" in stopped.next_kinds else ():
        if ahead[: len(stems(name))] == stems(name):
            return f'The {name} is shared, so write "the {name}", or give that zone "each: player".'
    return ""


def _what_could_come(word: str, stopped: Stopped, known: Set[str]) -> str:
    words = stopped.next_words
    by_first_word = {each.split()[0]: each for each in reversed(words) if each.strip()}
    is_misspelt = len(word) > 3 and not set(stems(word)) <= known
    if is_misspelt and (meant := near_miss(word, by_first_word)) and stem(meant) != stem(word):
        return f'Did you mean "{meant if stopped.at else meant.capitalize()}"?'
    if stopped.could_end:
        return "The words before it read as a sentence of their own."
    if word.isalpha() and "simple effect" in stopped.next_kinds:
        return f'If "{word}" is a word of this game, say what it means under "phrases" in rules.yaml.'
    if not stopped.at:
        return ""
    if len(words) <= _MOST_CHOICES and words:
        choices = [f'"{each}"' for each in words] + (["a number"] if "digits" in stopped.next_kinds else [])
    else:
        choices = [_KIND_WORDS[kind] for kind in stopped.next_kinds if kind in _KIND_WORDS][:_MOST_NEAREST]
    return f"Next should come {listed(choices, 'or')}." if choices else ""


def _nearest(sentence: Sentence, phrases: Sequence[Phrase]) -> list[str]:
    said = {word.stem for word in sentence if word.stem.isalpha()}
    starts = {word[:3] for word in said}

    def likeness(phrase: Phrase) -> float:
        own = {word for word in stems(phrase.shown_words) if word.isalpha()}
        first = phrase.wordings[0][0]
        same_start = isinstance(first, Literal) and first.stem[:2] == sentence[0].stem[:2]
        shared = sum(min(len(word), 5) * (1 if word in said else 0.6) for word in own if word[:3] in starts)
        if not (phrase.place or isinstance(first, Literal) or phrase.kind in ("lasting", "condition")):
            return 0
        return (shared + 3 * same_start) / (len(own) + 3) * (1.3 if phrase.place else 1)

    scores = {phrase.shown: likeness(phrase) for phrase in phrases}
    ranked = sorted(scores, key=lambda shown: -scores[shown])[:_MOST_NEAREST]
    return [f'"{shown}"' for shown in ranked if scores[shown] > 0 or len(scores) <= _MOST_NEAREST]


def two_readings_message(sentence: Sentence, matches: Sequence[Match]) -> str:
    first, second = (described(match.value) for match in matches[:2])
    if first == second:
        first, second = _phrases_of(matches[0], matches[1]), _phrases_of(matches[1], matches[0])
    return f"{quoted(sentence)} has two readings. One: {first}. The other: {second}. Reword it so that it has one"


def _phrases_of(match: Match, other: Match) -> str:
    """The phrases that one reading uses and the other does not, in words."""
    own = [use for use in match.uses if use not in other.uses]
    names = {"card name": "a card's name", "quality": "a type, tag or choice"}
    return "by " + listed(
        f'"{use.phrase.shown}"' if use.phrase.pattern else names.get(use.kind, use.kind) for use in own
    )
