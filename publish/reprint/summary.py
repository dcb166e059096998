"""A list of changes in one sentence."""

from publish.model.decks import DeckList
from publish.model.writer import Writer
from publish.reprint.changes import Changes


def summary_of(changes: Changes, since: str | None, deck: DeckList | None, writer: Writer) -> str:
    """What to print and remove. `since` is a git revision as it was typed, or None for the last printing."""
    then = since or writer.words("the last printing")
    if deck:
        then = writer.words("{then}, in {deck}", then=then, deck=writer.say(deck.deck.name, deck.place))
    if not changes:
        return writer.words("Nothing has changed since {then}.", then=then)

    def pieces(work: str) -> str:
        cards, others = (sum(getattr(each, work) for each in group) for group in (changes.cards, changes.components))
        counts = [writer.counted(cards, "{n} card", "{n} cards")] if cards else []
        counts += [writer.counted(others, "{n} component", "{n} components")] if others else []
        return writer.listed(counts) or writer.words("nothing")

    work = writer.words("print {new}; remove {old}", new=pieces("to_print"), old=pieces("to_remove"))
    if rules := len(changes.rules):
        work = writer.counted(rules, "{work}; {n} change to the rules", "{work}; {n} changes to the rules", work=work)
    return writer.words("Since {then}: {work}.", then=then, work=work)
