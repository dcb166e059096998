"""The languages that a game can be printed in.

An expansion has only its own. With just its base's translation, none of its cards would be translated."""

from typing import TYPE_CHECKING

from publish.sources.language_files import is_a_code, own_language, po_files
from publish.sources.problems import Problems
from publish.sources.workspace import Workspace

if TYPE_CHECKING:
    from publish.model.design import Design


def translations_of(workspace: Workspace, game: str, design: "Design | None" = None) -> list[str]:
    """The languages that a game has a PO file or card columns for. It is read, unless its design is given."""
    codes = {*_in_files(workspace, game), *(_in_columns(workspace, game, design) or ())}
    return sorted(codes - {own_language(workspace, game)})


def wanted_by(workspace: Workspace, game: str, code: str) -> str | None:
    """The edition that a code asks for: "" if the game is written in it, and None if it has no such translation."""
    own = own_language(workspace, game)
    if code == own:
        return ""
    serving = {code, code.partition("-")[0]}  # a region can do with its language's words
    if serving & _in_files(workspace, game):
        return code
    columns = _in_columns(workspace, game)
    # A game that cannot be read is let through, so that its own errors are told.
    return code if columns is None or serving & columns else None


def _in_files(workspace: Workspace, game: str) -> set[str]:
    return set(po_files(workspace, workspace.root / "rulebooks" / game))


def _in_columns(workspace: Workspace, game: str, design: "Design | None" = None) -> set[str] | None:
    """The languages of the cards' columns that have something in them. None if the cards cannot be read."""
    from publish.model.design import read_design

    design = design or read_design(workspace, game, Problems())
    if design is None:
        return None
    codes = {code for entry in design.own_entries for code, cells in entry.translations.items() if cells}
    return set(filter(is_a_code, codes)) if codes or not design.writer.names.incomplete else None
