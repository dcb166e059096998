"""What each address gives. Addresses are looked up in tables: none is ever made into a path."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from http import HTTPStatus
from importlib.resources import files
from urllib.parse import parse_qs, quote, unquote

from publish.preview.live import Live
from publish.preview.pictures import SIZES
from publish.sources.problems import Fault

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}

_KINDS = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "svg": "image/svg+xml",
}
_FONTS = {"/regular.ttf": "FiraSansCondensed-Regular.ttf", "/bold.ttf": "FiraSansCondensed-SemiBold.ttf"}
_KEEP_FOR_A_DAY = {"Cache-Control": "private, max-age=86400"}
PICTURE_SIZES = {f"{size}.png": size for size in SIZES}


@dataclass(frozen=True)
class Reply:
    body: bytes
    type: str = "text/plain; charset=utf-8"
    status: HTTPStatus = HTTPStatus.OK
    headers: dict[str, str] = field(default_factory=dict)


NOTHING_HERE = Reply(b"There is nothing at this address.\n", status=HTTPStatus.NOT_FOUND)


def page_files(package: str, prefix: str) -> dict[str, Reply]:
    """Each file in a package's `page` folder, by its address."""
    kinds = ((file, _KINDS.get(file.name.rpartition(".")[2])) for file in files(package).joinpath("page").iterdir())
    return {prefix + file.name: Reply(file.read_bytes(), kind) for file, kind in kinds if kind}


class Site:
    """The preview, which changes nothing."""

    def __init__(self, live: Live) -> None:
        self.live = live
        self.files = page_files("publish.preview", "/")
        self.files["/"] = self.files.pop("/index.html")
        for address, name in _FONTS.items():
            font = files("fontpkg_fira_sans_condensed").joinpath("files").joinpath(name)
            self.files[address] = Reply(font.read_bytes(), "font/ttf")

    def get(self, target: str) -> Reply:
        path, _, query = target.partition("?")
        asked = {key: values[0] for key, values in parse_qs(query).items()}
        match [unquote(part) for part in path.split("/")]:
            case ["", "state"]:
                state = self.live.state(asked.get("game", ""), asked.get("seen", ""), asked.get("left", ""))
                return Reply(json.dumps(state, separators=(",", ":")).encode("ascii"), "application/json")
            case ["", "in-sight"]:
                numbers = [int(each) for each in re.findall(r"[0-9]{1,6}", asked.get("cards", ""))]
                self.live.look_at(asked.get("game", ""), numbers)
                return Reply(b"")
            case ["", "picture", key, size] if size in PICTURE_SIZES and (picture := self.live.picture(key)):
                with self.live.hurrying():
                    return Reply(picture.png(PICTURE_SIZES[size]), "image/png", headers=_KEEP_FOR_A_DAY)
            case ["", "pdf", *edition, name] if name.endswith(".pdf"):
                try:
                    pdf = self.live.pdf("/".join(edition), name.removesuffix(".pdf"))
                except Fault as fault:
                    return Reply(f"{fault.message}\n".encode(errors="replace"), status=HTTPStatus.CONFLICT)
                return pdf_reply(*pdf) if pdf else NOTHING_HERE
        return self.files.get(path, NOTHING_HERE)

    def refusal(self, headers: Mapping[str, str]) -> Reply | None:
        """The reply that refuses a POST before its body is read, or None. The headers' names are in small letters."""
        message = b"The preview changes nothing. To edit, run publish edit.\n"
        return Reply(message, status=HTTPStatus.METHOD_NOT_ALLOWED, headers={"Allow": "GET, HEAD"})

    def post(self, target: str, body: bytes) -> Reply:
        return NOTHING_HERE


def pdf_reply(name: str, data: bytes) -> Reply:
    headers = {
        "Content-Disposition": f"inline; filename*=UTF-8''{quote(name, safe='')}",
        # Some browsers apply a PDF's policy to their own viewer, which then stays blank.
        "Content-Security-Policy": "frame-ancestors 'none'",
    }
    return Reply(data, "application/pdf", headers=headers)
