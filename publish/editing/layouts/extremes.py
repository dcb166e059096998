"""The cards on which a layout is most likely to fail."""

from collections.abc import Callable, Sequence

from publish.model.card_text import shown
from publish.model.cards import CardEntry
from publish.preview.card_views import CardView


def _letters(entry: CardEntry, *, back: bool) -> int:
    lines = entry.back_text if back else [*entry.paragraphs, entry.flavor]
    return sum(len(str(line)) + 15 for line in lines if line)  # a paragraph ends part of the way along a line


def _figures(entry: CardEntry) -> list[str]:
    return [str(value) for where in ("cost", "stat") for _, _, value in shown(entry, where)]


def extremes(cards: Sequence[CardView]) -> dict[str, str]:
    """The key of each card that has the most or the least of something, with what that is."""
    measures: dict[tuple[str, str], Callable[[CardView], int]] = {
        ("longest text", "shortest text"): lambda card: _letters(card.entry, back=card.is_a_worded_back),
        ("longest name", "shortest name"): lambda card: len(card.name),
        ("most numbers", "fewest numbers"): lambda card: len(_figures(card.entry)),
        ("longest number", ""): lambda card: max(map(len, _figures(card.entry)), default=0),
    }
    reasons: dict[str, list[str]] = {}
    for labels, measure in measures.items():
        most, least = max(cards, key=measure), min(cards, key=measure)
        if measure(most) != measure(least) or not reasons:
            for label, card in zip(labels, (most, least), strict=True):
                if label:
                    reasons.setdefault(repr(card.key), []).append(label)
    return {key: ", ".join(labels).capitalize() for key, labels in reasons.items()}
