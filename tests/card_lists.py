"""Starting a game from a designer's own file, as `publish init` does."""

import io
import json

import openpyxl
from PIL import Image
from support import Folder, publish

from publish.sources.workspace import Workspace


class Started(Folder):
    @classmethod
    def from_source(cls, root, *sources):
        result = publish("init", root, *(word for source in sources for word in ("--from", source)))
        assert result.status == 0, result.err
        [game] = Workspace(root).games()
        folder = cls(root, game)
        folder.said = result.out
        return folder

    def listed(self, *keys):
        """The cards as read, warnings or not."""
        cards = json.loads(self.run("cards", self.game, "--json").out)["cards"]
        return [card[keys[0]] if len(keys) == 1 else tuple(card[key] for key in keys) for card in cards]

    def printed(self):
        return self.build().pdf("cards").text()

    def doubt(self):
        """The one warning, and the setting on the line that it names."""
        problem = self.problem()
        assert (problem["severity"], problem["code"]) == ("warning", "unconfirmed-guess")
        return problem["message"], self.read(problem["file"]).splitlines()[problem["line"] - 1].split("#")[0].strip()


def workbook(tabs, merged=()):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in tabs.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    for cells in merged:
        book.worksheets[0].merge_cells(cells)
    book.save(data)
    return data.getvalue()


def picture(path, color="lime", size=(800, 800)):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, color).save(path)
