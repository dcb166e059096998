"""The languages that a command names."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace

from publish.cli.arguments import UsageError
from publish.language.grammar import code_for_name, grammar_of, tidy_code
from publish.language.words import listed
from publish.pipeline.editions import translations_of, wanted_by
from publish.sources.language_files import EVERY, is_a_code, own_language
from publish.sources.problems import Problem
from publish.sources.stray_translations import stray_translations
from publish.sources.workspace import Workspace


def language_code(typed: str) -> str:
    if is_a_code(typed):
        return tidy_code(typed)
    meant = code_for_name(typed.strip())
    raise UsageError(
        f'name a language by its code: "{meant}"'
        if meant
        else f'"{typed}" is not the code of a language, such as fr or pt-BR'
    )


def editions(workspace: Workspace, games: Sequence[str], typed: str | None) -> list[tuple[str, str]]:
    """Each game and language that --lang names, where "" is the game's own. It says which games it leaves out."""
    found = editions_if_any(workspace, games, typed)
    if skipped := [game for game in games if game not in dict(found)]:
        code = language_code(typed or "")
        if not found:
            raise UsageError(_why_not(workspace, games, code))
        print(f'Left out, with no "{code}" translation: {listed(skipped)}.', file=sys.stderr)
    return found


def editions_if_any(workspace: Workspace, games: Sequence[str], typed: str | None) -> list[tuple[str, str]]:
    if typed is None:
        return [(game, "") for game in games]
    if tidy_code(typed) == EVERY:
        return [(game, code) for game in games for code in ("", *translations_of(workspace, game))]
    code = language_code(typed)
    return [(game, language) for game in games if (language := wanted_by(workspace, game, code)) is not None]


def with_their_language(problems: Iterable[Problem], language: str, originals: Iterable[Problem]) -> list[Problem]:
    """Start each problem with "in French", say, unless it is among the `originals` or is plainly a translation's."""
    known = set(originals)
    return [
        replace(each, detail=f"in {grammar_of(language).name}, {each.detail}")
        if language and not (each in known or each.place.file.endswith(".po") or each.code == "missing-translation")
        else each
        for each in problems
    ]


def _why_not(workspace: Workspace, games: Sequence[str], code: str) -> str:
    has = (each for game in games for each in (own_language(workspace, game), *translations_of(workspace, game)))
    codes = listed(dict.fromkeys(has))
    strays = (each for game in games for each in stray_translations(workspace, game))
    unread = "".join(f"\n{workspace.place(path).file} is not read. {advice}" for path, advice in strays)
    if len(games) > 1:
        said, game = f'no game has a "{code}" translation. They are in {codes}', "GAME"
    else:
        said, game = f'{games[0]} has no "{code}" translation. It is in {codes}', games[0]
    return f"{said}. To start one: publish translate {game} {code}{unread}"
