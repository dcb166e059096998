"""`python -m bench [NAME…]` prints the figures of docs/performance.md."""

import shutil
import statistics
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2

from bench import previewing, workloads
from bench.real_art import real_art
from bench.timing import PUBLISH, apart, cold_build, cost_of, edited_build, median, megabytes_in_all
from publish.sources.lineage import base_games
from publish.sources.workspace import BUNDLED, Workspace

_ROUNDS = 5
_TYPST_OPTIONS = "font_paths=['fonts'], ignore_system_fonts=True, pdf_tags=False"
_TYPST = sys.executable, "-c", f"import typst; typst.compile('twin.typ', 'twin.pdf', {_TYPST_OPTIONS})"


def _pages(pdf: Path) -> int:
    return len(pypdfium2.PdfDocument(pdf.read_bytes()))


def against_typst(scratch: Path) -> Iterator[str]:
    for size in (54, 540, 5_400):
        apart(workloads.deck, root := scratch / str(size), size)
        workloads.add_typst_twin(root)
        rounds = [(cold_build(root), cost_of(_TYPST, root)) for _ in range(_ROUNDS)]
        if _pages(root / "twin.pdf") != _pages(root / "build" / workloads.GAME / "cards.pdf"):
            sys.exit("the two decks are not the same length")
        ours, theirs = map(median, zip(*rounds, strict=True))
        time, memory = (mine / other for mine, other in zip(ours, theirs, strict=True))
        yield f"{size:,} cards: {ours}. Typst: {theirs}. {time:.2f} of its time, {memory:.2f} of its memory"
        shutil.rmtree(root / "build")
        in_all = megabytes_in_all([*PUBLISH, "build"], root)
        yield f"{size:,} cards, all processes together: {in_all:.0f} MB, {in_all / theirs.megabytes:.2f} of Typst's"


def growth(scratch: Path) -> Iterator[str]:
    apart(workloads.deck, root := scratch / "deck", 54_000)
    yield f"54,000 cards: {cold_build(root)}"
    for chapters in (8, 90):
        workloads.book(root := scratch / str(chapters), chapters)
        cost = median(cold_build(root, "--only", "rulebook") for _ in range(_ROUNDS))
        yield f"a rulebook of {_pages(root / 'build' / workloads.GAME / 'rulebook.pdf')} pages: {cost}"


def editing(scratch: Path) -> Iterator[str]:
    apart(workloads.deck, scratch, 540)
    cold_build(scratch)
    yield f"540 cards, nothing changed: {median(cost_of([*PUBLISH, 'build'], scratch) for _ in range(_ROUNDS))}"
    yield f"540 cards, built again after a one-word edit: {median(edited_build(scratch) for _ in range(_ROUNDS))}"
    with previewing.editor(scratch) as page:
        for name, edit in previewing.edits(scratch, page).items():
            at_rest = statistics.median(page.delay_of(edit, pause=None) for _ in range(_ROUNDS))
            busy = statistics.median(page.delay_of(edit, pause=0.4 + 0.1 * each) for each in range(_ROUNDS))
            yield f"540 cards, {name}: {at_rest:.2f} s, or {busy:.2f} s while the edit before is being checked"


def bundled_games(scratch: Path) -> Iterator[str]:
    out = ("--out", str(scratch))
    games = base_games(Workspace(BUNDLED))
    yield f"building every base game: {cost_of([*PUBLISH, 'build', *games, *out], BUNDLED)}"
    for game in games:
        cost = cost_of([*PUBLISH, "simulate", game, "--bot", "random", "--games", "1000", *out], BUNDLED)
        yield f"1,000 random games of {game}: {cost}"


BENCHMARKS: dict[str, Callable[[Path], Iterator[str]]] = {
    each.__name__: each for each in (against_typst, growth, real_art, editing, bundled_games)
}

if __name__ == "__main__":
    if set(sys.argv[1:]) - set(BENCHMARKS):
        sys.exit(f"Choose from: {', '.join(BENCHMARKS)}")
    for name in sys.argv[1:] or BENCHMARKS:
        with TemporaryDirectory() as folder:
            for line in BENCHMARKS[name](Path(folder)):
                print(line, flush=True)
