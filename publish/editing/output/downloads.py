"""The files of one export, as one file to download."""

import io
import secrets
from collections.abc import Sequence
from http import HTTPStatus
from pathlib import Path
from urllib.parse import quote
from zipfile import ZIP_DEFLATED, ZipFile

from publish.preview.routes import Reply
from publish.preview.watching import stamp_of

_GONE = Reply(b"These files have been changed or removed since they were made. Export again.\n", status=HTTPStatus.GONE)


class Download:
    def __init__(self, folder: Path, paths: Sequence[Path], stem: str) -> None:
        self.address = f"/edit/download/{secrets.token_urlsafe(16)}"
        self.name = paths[0].name if len(paths) == 1 else f"{stem}.zip"
        self.files = {path.relative_to(folder).as_posix(): path for path in paths}
        self._stamps = list(map(stamp_of, paths))
        self.size = sum(stamp[-1] for stamp in self._stamps if stamp)

    def reply(self) -> Reply:
        try:
            data = self._zipped() if len(self.files) > 1 else next(iter(self.files.values())).read_bytes()
        except OSError:
            return _GONE
        if list(map(stamp_of, self.files.values())) != self._stamps:
            return _GONE
        headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(self.name, safe='')}"}
        return Reply(data, "application/octet-stream", headers=headers)

    def _zipped(self) -> bytes:
        data = io.BytesIO()
        with ZipFile(data, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
            for name, path in self.files.items():
                archive.write(path, name)
        return data.getvalue()
