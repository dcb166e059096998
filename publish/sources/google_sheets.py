"""Downloading a shared Google Sheet as a workbook. Nothing else in the package uses the network."""

import io
import re
import time
import unicodedata
import zipfile
import zlib
from email.message import Message
from email.utils import collapse_rfc2231_value
from urllib.parse import parse_qsl, urlencode, urlsplit

from publish.sources import limits
from publish.sources.problems import Fault

SUFFIX = ".xlsx"

_SECONDS_OF_SILENCE = 60  # Google makes the whole workbook before it sends any
_SECONDS_IN_ALL = 600
_LONGEST_TITLE = 60
# An organisation's name (/a/…) and the number of the signed-in account (/u/0) mean nothing to a stranger.
_SHEET_PATH = re.compile(r"(?:/a/[^/]+)?(?:/u/\d+)?/spreadsheets(?:/u/\d+)?/d/(?P<published>e/)?(?P<key>[\w-]+)(/.*)?")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(?= *(\.|$))", re.IGNORECASE)
_SHARE = 'In Google Sheets, choose Share, and set General access to "Anyone with the link"'
_PUBLISH = 'In Google Sheets, choose File > Share > Publish to web, and publish the "Entire document"'
_CUT_SHORT = "the download stopped before the end of the sheet. Try again"


def is_address(text: str) -> bool:
    """Whether this was meant as a web address, and not as a file."""
    return "://" in text or text.strip().lower().startswith("docs.google.com/")


def workbook_address(address: str) -> str:
    """Where the whole sheet is served as xlsx, whichever of its links was given."""
    typed = address.strip()
    try:
        parts = urlsplit(typed if "://" in typed else f"https://{typed}")
        found = _SHEET_PATH.fullmatch(parts.path) if parts.scheme in ("http", "https") and parts.hostname else None
    except ValueError:
        found = None
    if not found:
        raise Fault(
            "bad-address",
            f'"{typed[:200]}" is not the address of a Google Sheet, which has /spreadsheets/d/ in it. '
            "Open the sheet, and copy the address from the top of the browser. Download any other file yourself",
        )
    # A gid would give one tab alone. Some older links do not open without their resourcekey.
    kept = [(key, value) for key, value in parse_qsl(parts.query) if key == "resourcekey"]
    site = f"{parts.scheme}://{parts.netloc}/spreadsheets/d"
    if found["published"] or found[3] in ("/pub", "/pubhtml"):
        return f"{site}/{found['published'] or ''}{found['key']}/pub?{urlencode([('output', 'xlsx'), *kept])}"
    return f"{site}/{found['key']}/export?{urlencode([('format', 'xlsx'), *kept])}"


def download_sheet(address: str) -> tuple[str, bytes]:
    """A file name made from the sheet's title, and the whole workbook."""
    import requests

    url = workbook_address(address)
    site, remedy = urlsplit(url).hostname, _PUBLISH if urlsplit(url).path.endswith("/pub") else _SHARE
    data, deadline = bytearray(), time.monotonic() + _SECONDS_IN_ALL
    answer = None
    try:
        with requests.get(url, stream=True, timeout=_SECONDS_OF_SILENCE) as answer:
            _require_success(answer.status_code, remedy)
            for chunk in answer.iter_content(1 << 16):
                data += chunk
                if len(data) > limits.FILE_BYTES:
                    size = f"{limits.FILE_BYTES // 10**6} MB"
                    raise Fault(
                        "limit", f"the sheet is larger than {size}. Take out any pictures that are pasted in it"
                    )
                if time.monotonic() > deadline:
                    raise Fault("download-failed", _CUT_SHORT)
    except requests.Timeout:
        raise Fault("download-failed", f"{site} did not answer in time. Try again") from None
    except requests.TooManyRedirects:
        raise _not_shared(remedy) from None
    except requests.exceptions.SSLError:
        message = f"the connection to {site} is not secure. Check the computer's date, or try another network"
        raise Fault("download-failed", message) from None
    except (requests.RequestException, ValueError):
        unreachable = f"{site} cannot be reached. Check the address, and your connection to the internet"
        raise Fault("download-failed", unreachable if answer is None else _CUT_SHORT) from None
    _require_workbook(bytes(data), remedy)
    return _file_name(answer.headers.get("Content-Disposition", "")), bytes(data)


def _not_shared(remedy: str) -> Fault:
    return Fault("sheet-not-shared", f"Google asks for a sign-in, so the sheet is not open to everyone. {remedy}")


def _require_success(status: int, remedy: str) -> None:
    if status in (401, 403):
        raise Fault("sheet-not-shared", f"{_not_shared(remedy).message}, and let viewers download it")
    if status in (404, 410):
        raise Fault("no-sheet", "there is no sheet at this address. Was it deleted, or is part of the address missing?")
    if status == 400:
        raise Fault("download-failed", f"Google will not give this sheet as a workbook. {remedy}")
    if status != 200:
        raise Fault("download-failed", f"Google could not send the sheet just now (error {status}). Try again later")


def _require_workbook(data: bytes, remedy: str) -> None:
    """Refuse a download that is no workbook. A sign-in page can come as a success, and so can half a file."""
    if data.lstrip().startswith(b"<"):
        raise _not_shared(remedy)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > limits.WORKBOOK_BYTES:
                raise Fault("limit", f"the sheet holds more than {limits.WORKBOOK_BYTES // 10**6} MB")
            if "xl/workbook.xml" in archive.namelist() and archive.testzip() is None:
                return
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError):
        pass
    raise Fault("download-failed", "what arrived is not a whole workbook. Try again")


def _file_name(disposition: str) -> str:
    """The title as a file name that every system allows, and that is not passed over as hidden."""
    header = Message()
    header["Content-Disposition"] = disposition
    # The plain name has lost its spaces and accents. The encoded one has not, and is listed last.
    names = [value for key, value in header.get_params([], "Content-Disposition") if key == "filename"]
    title = unicodedata.normalize("NFC", collapse_rfc2231_value(names[-1]) if names else "")
    while title.lower().endswith(SUFFIX):
        title = title[: -len(SUFFIX)]
    title = "".join(each if each.isprintable() and each not in '<>:"/\\|?*' else " " for each in title)
    title = " ".join(title.split()).lstrip(".~$ ")[:_LONGEST_TITLE].rstrip(". ")
    return (f"Sheet {title}" if _WINDOWS_DEVICE.match(title) else title or "Cards") + SUFFIX
