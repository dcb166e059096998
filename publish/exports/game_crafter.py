"""The Game Crafter: cards, components and booklets on its templates, and copies named for its batch upload."""

from collections import Counter
from collections.abc import Sequence

from publish.drawing.pdf import write_pdf
from publish.exports.card_files import COLUMNS, QUANTITIES, PartPictures
from publish.exports.contents import Part
from publish.exports.file_names import FileNames
from publish.exports.game_crafter_products import BOOKLETS, CARDS, DOCUMENT, MOST_PAGES, PIECES
from publish.exports.job import PRINT_DPI, Files, Job
from publish.exports.pictures import as_pngs, in_the_middle
from publish.exports.shops import BLEED, Product, Shop, nearest_named
from publish.exports.sizes import form_name, size_name
from publish.exports.spreadsheets import Row, spreadsheet
from publish.language.words import counted
from publish.pipeline.sheet_work import Output

SHOP = Shop("The Game Crafter", BLEED * PRINT_DPI / 72, CARDS, PIECES)
BATCH = "batch"


def game_crafter_files(job: Job) -> Files:
    pictures = SHOP.pictures(job)
    files = pictures.files()
    if job.problems.error_count:
        return {}
    sets = {pile.stem: job.contents.parts(pile) for pile in job.contents.piles()}
    for stem, parts in (sets | {"components": job.contents.components()}).items():
        files |= {f"{BATCH}/{stem}/{name}": files[path] for name, path in _batches(parts, pictures).items()}
    names = FileNames()
    for book in job.contents.books():
        files |= _book(job, book, f"books/{names.claim(book.stem)}")
    return files


def _batches(parts: Sequence[Part], pictures: PartPictures) -> dict[str, str]:
    """The picture to copy for each file name that the upload reads. Each product has a folder."""
    by_product: dict[str, Counter[Part]] = {}
    for part in (part for part in parts if part in pictures.faces):
        product = SHOP.product(part)
        by_product.setdefault(product.name if product else form_name(part.cut), Counter())[part] += 1
    copies, folders = {}, FileNames()
    for product_name, counts in by_product.items():
        folder, names = folders.claim(product_name), FileNames()
        shares_a_back = len({pictures.backs.get(part) for part in counts}) == 1
        for part, count in counts.items():
            name = f"{folder}/{names.claim(part.id)}"
            copies[f"{name}[face,{count}].png"] = pictures.faces[part]
            if part.back:  # inside the folder, a shared one would be uploaded as one more card
                copies[f"{folder}.back.png" if shares_a_back else f"{name}[back].png"] = pictures.backs[part]
    return copies


def _book(job: Job, book: Output, stem: str) -> Files:
    document = book.document
    width, height = (side - 2 * document.trimmed_by for side in (document.pages[0].width, document.pages[0].height))
    # A book that is wider than it is tall would be stapled along its top.
    upright = [each for each in (*BOOKLETS, DOCUMENT) if width < height and each.fits((width, height))]
    if not upright:
        size = size_name((width, height)) + (" on its side" if width > height else "")
        message = (
            f'{SHOP.name} is not known to print "{book.label}" at {size}, so it is left out. Change its theme\'s '
            f"page_size. The nearest are {nearest_named([*BOOKLETS, DOCUMENT], (width, height))}"
        )
        job.advice.warning(job.design.model.place, "unknown-size", message)
        return {}
    if upright[0] is DOCUMENT:
        return {f"{stem}.pdf": write_pdf(document, job.laid_out.title, language=job.laid_out.language)}
    return _booklet(job, book, upright[0], stem)


def _booklet(job: Job, book: Output, product: Product, folder: str) -> Files:
    document, place = book.document, job.design.model.place
    if (count := len(document.pages)) % 4 or count > MOST_PAGES:
        cure = "Shorten it, or give it larger pages" if count > MOST_PAGES else 'Put "multiple_of: 4" in its theme'
        message = f'"{book.label}" has {counted(count, "page")}, and a booklet has a multiple of 4, up to {MOST_PAGES}'
        job.advice.warning(place, "booklet-pages", f"{message}. {cure}")
    if document.trimmed_by < BLEED - 0.5:  # 3 mm is near enough
        message = f'"{book.label}" has less than the shop\'s 1/8 in of bleed. Take "bleed" out of its theme'
        job.advice.warning(place, "too-little-bleed", message)
    # The shop staples on the left, so a book that is read from the right goes in from its end.
    pages = [*reversed(document.pages)] if document.from_the_right else document.pages
    canvases = [in_the_middle(page, SHOP.with_bleed(product.size), PRINT_DPI / 72) for page in pages]
    names = [f"page-{number:02}.png" for number in range(1, count + 1)]
    files = dict(zip(job.counting(names, book.stem), as_pngs(canvases, PRINT_DPI), strict=True))
    rows: list[Row] = [COLUMNS, *([book.label, name, "", product.name, 1] for name in names)]
    return {f"{folder}/{name}": data for name, data in (files | {QUANTITIES: spreadsheet(rows)}).items()}
