"""What a printer asks for: the command line's settings, over those under `press` in publish.yaml."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from publish.pipeline.options import PRESS_KEY, PrintOptions, read_options
from publish.prepress.inks import LEAST_LIMIT, MOST_LIMIT, Press, default_press, read_press
from publish.prepress.pdfx import STANDARDS, Standard
from publish.sources import limits
from publish.sources.nodes import Entries
from publish.sources.problems import Fault, Place, Problems, suggestion
from publish.sources.settings import Settings
from publish.sources.typed import MM, number_in, read_choice, read_flag, read_length
from publish.sources.workspace import Workspace

PROFILES = {"fogra39": "FOGRA39 (coated)", "swop": "SWOP (US web coated)"}
PAGE_ORDERS = {
    "back-last": "the fronts, then their one back",
    "separate": "the backs in a file of their own, in the order of the fronts",
    "front-first": "each front, then its back",
    "back-first": "each back, then its front",
}
_WIDEST_BLEED_MM = 20
_TYPED = Place("--profile")


@dataclass(frozen=True)
class Profile:
    name: str
    own: Press | None = None  # None for one that comes with the program
    place: Place = _TYPED


@dataclass(frozen=True)
class PressSettings:
    standard: Standard = "X-4"
    profile: Profile = Profile("fogra39")
    ink_limit: int | None = None
    bleed: float = 3 * MM
    page_order: str = "back-last"
    boxes: bool = True
    box_fit: PrintOptions = field(default_factory=PrintOptions)  # for its card thickness and sleeves

    @cached_property
    def inks(self) -> Press:
        press = self.profile.own or default_press(self.profile.name)
        return press if self.ink_limit is None else Press(press.profile, self.ink_limit)

    @property
    def profile_name(self) -> str:
        return self.profile.name if self.profile.own else PROFILES[self.profile.name]


def _read_standard(text: str, what: str) -> Standard:
    typed = text.lower().removeprefix("pdf").removesuffix(":2003").strip("/- ").replace("-", "")
    for name in STANDARDS:
        if typed == name.lower().replace("-", ""):
            return name
    raise Fault("unknown-choice", f'{what} cannot be "{text}". Choose from: {", ".join(STANDARDS)}')


def _read_ink_limit(text: str, what: str) -> int:
    limit = number_in(text.strip().removesuffix("%"))
    if not isinstance(limit, int) or not LEAST_LIMIT <= limit <= MOST_LIMIT:
        raise Fault("out-of-range", f'{what} should be a whole number from {LEAST_LIMIT} to {MOST_LIMIT}, not "{text}"')
    return limit


def _read_profile(workspace: Workspace | None, text: str, what: str) -> Profile:
    """A shipped profile, or an .icc file. A saved path must be inside the workspace; a typed one may be anywhere."""
    if text.lower() in PROFILES:
        return Profile(text.lower())
    path = (workspace.root if workspace else Path()) / text.replace("\\", "/")
    if path.suffix.lower() not in (".icc", ".icm"):
        message = f'{what} should be {", ".join(PROFILES)} or the printer\'s .icc file, not "{text}"'
        hint = suggestion(text, PROFILES)
        raise Fault("unknown-choice", message + (hint if hint.endswith("?") else ""))
    if workspace:
        workspace.require_inside(path, text)
    try:
        if path.stat().st_size > limits.FILE_BYTES:
            raise Fault("limit", f"it is larger than {limits.FILE_BYTES // 10**6} MB")
        return Profile(path.name, read_press(path.read_bytes()))
    except OSError as error:
        raise Fault("unreadable", f'{what} "{text}" cannot be read: {error.strerror}') from None
    except Fault as fault:
        raise Fault(fault.code, f'{what} "{text}" cannot be used: {fault.message}') from None


READERS: dict[str, Callable[[str, str], Any]] = {
    "standard": _read_standard,
    "profile": partial(_read_profile, None),
    "ink_limit": _read_ink_limit,
    "bleed": partial(read_length, least_mm=1, most_mm=_WIDEST_BLEED_MM),
    "page_order": partial(read_choice, options=PAGE_ORDERS),
    "boxes": read_flag,
}


def saved_readers(workspace: Workspace) -> dict[str, Callable[[str, str], Any]]:
    return READERS | {"profile": partial(_read_profile, workspace)}


def read_settings(workspace: Workspace, typed: Mapping[str, object], problems: Problems) -> PressSettings:
    """The saved settings, with the typed ones over them. A mistake in a typed one raises a Fault."""
    path = workspace.yaml_file(workspace.root, "publish")
    values: dict[str, Any] = {}
    root = workspace.read_yaml(path, problems) if path else None
    if isinstance(root, Entries) and (node := root.get(PRESS_KEY)):
        saved = Settings(node, READERS, PRESS_KEY, problems)
        readers = saved_readers(workspace)
        values = {key: value for key, reader in readers.items() if (value := saved.read(key, reader)) is not None}
        if "profile" in values:
            values["profile"] = replace(values["profile"], place=saved.place_of("profile"))
    for key, reader in READERS.items():
        if typed[key] is not None:
            values[key] = reader(str(typed[key]), f"--{key.replace('_', '-')}")
    return PressSettings(**values, box_fit=read_options(workspace, problems))
