"""The view's actions, and the addresses of its pictures and files. None is ever made into a path."""

from collections.abc import Callable

from publish.editing.output import saved_options
from publish.editing.output.exporter import Exporter, kinds, languages
from publish.editing.output.sheets import Sheets, calibration_pdf, cards_to_choose, pdf_list
from publish.editing.requests import Answer, Request
from publish.preview.live import Live
from publish.preview.routes import PICTURE_SIZES, Reply


def _form(request: Request) -> Answer:
    return saved_options.form(request) | {"pdfs": pdf_list(request), "kinds": kinds(), "languages": languages(request)}


class OutputDesk:
    def __init__(self, live: Live) -> None:
        self._live, self._sheets, self._exporter = live, Sheets(), Exporter()
        self.actions: dict[str, Callable[[Request], Answer]] = {
            "/edit/output/form": _form,
            "/edit/output/set": saved_options.set_option,
            "/edit/output/cards": cards_to_choose,
            "/edit/output/select": saved_options.select_cards,
            "/edit/output/sheet": self._sheets.sheet,
            "/edit/output/export": self._exporter.start,
            "/edit/output/progress": self._exporter.state,
            "/edit/output/stop": self._exporter.stop,
        }

    def get(self, target: str) -> Reply | None:
        sheets = self._sheets.pictures
        match target.split("/"):
            case ["", "edit", "calibration.pdf"]:
                return calibration_pdf(self._live.workspace)
            case ["", "edit", "sheet", key, size] if size in PICTURE_SIZES and (sheet := sheets.get(key)):
                with self._live.hurrying():
                    return Reply(sheet.png(PICTURE_SIZES[size]), "image/png")
        download = self._exporter.downloads.get(target)
        return download.reply() if download else None
