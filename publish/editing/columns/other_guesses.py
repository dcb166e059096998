"""The reasons for init's doubts, and its guesses about rows, markup, pictures and the file itself."""

import re
from typing import NamedTuple

from publish.editing.columns.card_types import settle_types
from publish.editing.columns.definitions import fit_every_field
from publish.editing.columns.draft import Draft
from publish.editing.columns.meanings import sentence
from publish.editing.columns.rules_file import Route, RulesFile
from publish.editing.game_files import node_at
from publish.sources.decoding import ENCODINGS
from publish.sources.nodes import Scalar
from publish.sources.problems import Fault
from publish.sources.settings import items_of
from publish.sources.typed import CARD_SIZES

_ADVICE_FOR_YAML = re.compile(r"[^\"]*(\b[Ww]rite\b|[Dd]elete|make it a field|change its field|add \"language)")
_REMOVE = "remove"


class Choices(NamedTuple):
    options: dict[str, str]  # the words for each
    is_typed: bool = False  # whether any text will do


def reason_in(doubt: str) -> str:
    """One of init's doubts for the page: without its advice on what to type, but with when that advice applies."""
    reason, *rest = re.split(r"\. (?=[A-Z])", doubt)
    kept = [reason]
    for each in rest:
        if not _ADVICE_FOR_YAML.match(each):
            kept.append(each)
        elif case := re.match(r"If (?!not,)([^,]+),", each):
            kept.append(f"Correct it if {case[1]}")
    return sentence(". ".join(kept))


def choices_for(rules: RulesFile, route: Route) -> Choices:
    match route:
        case ("import", "skip", int()):
            return Choices({_REMOVE: "They are cards"})
        case ("import", "pictures"):
            return Choices({_REMOVE: "Do not use them"})
        case ("import", "unnamed"):
            return Choices({"print": "They are cards"})
        case ("import", "sections"):
            return Choices({title: f'"{title}" is a card' for title in _sections(rules)})
        case ("import", "encoding"):
            return Choices({name: f"Read it as {name}" for name in ENCODINGS})
        case ("import", "replace", str()):
            return Choices({}, is_typed=True)
        case ("card_size",):
            return Choices({name: f"{name.capitalize()}: {size}" for name, size in CARD_SIZES.items()})
    return Choices({})


def _sections(rules: RulesFile) -> list[str]:
    return [each.text for each in items_of(node_at(rules.root, "import", "sections")) if isinstance(each, Scalar)]


def correct_guess(draft: Draft, line: int, choice: str) -> None:
    route = draft.rules.route_on(line)
    choices = choices_for(draft.rules, route)
    if line not in draft.rules.doubts or not (choices.is_typed or choice in choices.options):
        raise Fault("cannot-edit", "that guess is no longer in rules.yaml")
    if route == ("import", "sections"):  # the other titles are still in doubt
        draft.remove((*route, _sections(draft.rules).index(choice)))
    else:
        draft.confirm([line])
        if choice == _REMOVE and not choices.is_typed:
            draft.remove(route)
        else:
            draft.set(route, choice)
    if route[:2] in (("import", "sections"), ("import", "skip"), ("import", "unnamed")):
        settle_types(draft, draft.before)
        fit_every_field(draft)
