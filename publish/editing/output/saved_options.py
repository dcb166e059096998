"""The options in publish.yaml, as a form; and changing one of them."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from math import isclose
from typing import Any

from publish.editing.game_files import print_options_path
from publish.editing.output.controls import PRESS, PRINTING, Control
from publish.editing.requests import Answer, Request
from publish.exports.press.settings import PressSettings, saved_readers
from publish.pipeline.options import PRESS_KEY, READERS, PrintOptions, read_options
from publish.sources import limits
from publish.sources.problems import Fault, Problems
from publish.sources.typed import MM
from publish.sources.yaml_reader import read_yaml
from publish.updating import yaml_edits
from publish.updating.source_files import Change, SourceFile
from publish.updating.splicing.values import Meaning, reading

# Saved, this default also ends the warning that what is on the backs is left out. So it is a choice of its own.
_NO_REMINDER = {"value": "none", "label": "Not printed, and do not remind me"}
_EMPTY_MAPPING = re.compile(r"^(\ufeff?)\{\}[ \t]*(\r\n?|\n)?", re.MULTILINE)


@dataclass(frozen=True)
class _Option:
    keys: tuple[str, ...]
    control: Control
    reader: Callable[[str, str], Any]
    default: object

    def read(self, text: str) -> Any:
        return self.reader(text, self.control.label.lower())

    def is_default(self, text: str) -> bool:
        return not text or (_same(self.read(text), self.default) and self.keys != ("backs",))

    def text_in(self, saved: Meaning | None) -> str:
        for key in self.keys:
            saved = saved.get(key) if isinstance(saved, dict) else None
        return (", ".join(map(str, saved)) if isinstance(saved, list) else str(saved or "")).strip()


def _same(one: object, other: object) -> bool:
    """Whether two values are equal, in whatever units their lengths were typed."""
    if isinstance(one, tuple) and isinstance(other, tuple):
        return all(map(_same, one, other))
    return isclose(one, other) if isinstance(one, float) and isinstance(other, float) else one == other


def _options(request: Request) -> dict[str, _Option]:
    home, press, readers = PrintOptions(), PressSettings(), saved_readers(request.workspace)
    options = [
        *(
            _Option((key,), control, READERS[key], getattr(home, key))
            for group in PRINTING.values()
            for key, control in group.items()
        ),
        *(_Option((PRESS_KEY, key), control, readers[key], getattr(press, key)) for key, control in PRESS.items()),
    ]
    return {".".join(option.keys): option for option in options}


def _file(request: Request) -> SourceFile:
    return request.read(print_options_path(request.workspace))


def form(request: Request) -> Answer:
    saved = reading(_file(request).text, read_yaml)[0]
    fields = {name: _field(option, option.text_in(saved)) for name, option in _options(request).items()}
    fields["card_thickness"]["example"] = _in_mm(read_options(request.workspace, Problems()).thickness)
    is_reminded = any(problem.code == "backs-not-printed" for problem in request.view.problems)
    if is_reminded or fields["backs"]["choice"] == _NO_REMINDER["value"]:
        fields["backs"]["choices"].insert(1, _NO_REMINDER)
    return {
        "fields": fields,
        "groups": [{"heading": heading, "fields": [*group]} for heading, group in PRINTING.items()],
    }


def _in_mm(points: float) -> str:
    return f"{round(points / MM, 3):g}"


def _field(option: _Option, text: str) -> dict[str, Any]:
    """An option for the page. A list's default choice has the value "". `choice` is None if the text is no choice."""
    control, value, mistake = option.control, option.default, ""
    try:
        value = option.read(text) if text else value
    except Fault as fault:
        mistake = fault.message
    meanings = {each: option.read(each) for each in control.choices}
    names = {each: "" if _same(meaning, option.default) else each for each, meaning in meanings.items()}
    chosen = next((each for each, meaning in meanings.items() if _same(meaning, value) and not mistake), None)
    field = control._asdict() | {
        "choices": [{"value": names[each], "label": words} for each, words in control.choices.items()],
        "choice": chosen and ("" if option.is_default(text) else chosen),
        "text": text,
        "on": value is True,
        "mistake": mistake,
    }
    if control.shape == "offset" and isinstance(value, tuple):
        field["pair"] = [_in_mm(each) for each in value]
    if control.shape == "length" and isinstance(option.default, int | float):
        field["example"] = _in_mm(option.default)
    return field


def set_option(request: Request) -> Answer:
    return _save(request, request.get("option", str), request.get("text", str).strip())


def select_cards(request: Request) -> Answer:
    ids = [str(each) for each in request.get("ids", list)]
    return _save(request, "select", f"card.id in {json.dumps(ids, ensure_ascii=False)}" if ids else "")


def _save(request: Request, name: str, text: str) -> Answer:
    """Save one option. If it has a mistake nothing is saved, and the answer has it, to show beside its control."""
    if (option := _options(request).get(name)) is None:
        raise Fault("bad-request", f'there is no option "{name}". Reload the page')
    if len(text) > limits.TEXT_LENGTH:
        raise Fault("limit", f"an option holds {limits.TEXT_LENGTH:,} characters at most. Choose fewer cards")
    try:
        is_default = option.is_default(text)
    except Fault as fault:
        return {"mistake": fault.message}
    file = _file(request)
    if is_default:
        change = _without(file, option)
    else:
        change = file.changed_to(yaml_edits.set_value(file.text, option.keys, text))
    request.save(f"Change “{option.control.label}”", [change])
    return {}


def _without(file: SourceFile, option: _Option) -> Change:
    """The change that removes an option. With the last one the file goes too, unless it has comments."""
    text = yaml_edits.remove(file.text, option.keys, prune=True)
    if text == file.text:
        return Change(file.path, file.data, file.data)
    text = _EMPTY_MAPPING.sub(r"\1", text)
    return file.changed_to(text) if text.strip() or file.path.is_symlink() else Change(file.path, file.data, None)
