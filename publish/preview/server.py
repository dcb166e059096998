"""HTTP on the loopback address, for this computer's own browser."""

import re
import socket
import socketserver
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from threading import Thread
from typing import Any

from publish.drawing.originals import PictureChanged
from publish.preview.live import Stopped
from publish.preview.routes import HEADERS, Reply, Site
from publish.sources import limits

# A web site can point its own name at 127.0.0.1, but cannot send one of these. A forwarded port may have any number.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]+)?", re.IGNORECASE)
_LARGEST_REQUEST = 2 * limits.FILE_BYTES  # a file grows by a third on its way


class Server(socketserver.ThreadingTCPServer):
    """The preview's web server. It is no HTTPServer, which looks its own name up in the DNS."""

    allow_reuse_address = sys.platform != "win32"  # there it would let two servers share a port
    request_queue_size = 64

    def __init__(self, site: Site, port: int) -> None:
        self.site = site
        self.connections: set[socket.socket] = set()
        super().__init__(("127.0.0.1", port), _Handler)

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.server_address[1]}/"

    @contextmanager
    def answering(self) -> Iterator[None]:
        """Serve during the block, then end every thread: one left inside pdfium could crash Python's exit."""
        Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield
        finally:
            self.site.live.stop()
            self.shutdown()
            for connection in self.connections.copy():
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)
            self.server_close()

    def process_request(self, request: Any, client_address: Any) -> None:
        self.connections.add(request)
        super().process_request(request, client_address)

    def shutdown_request(self, request: Any) -> None:
        self.connections.discard(request)
        super().shutdown_request(request)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(OSError, Stopped):  # browsers hang up whenever they like
            super().handle()

    def do_GET(self) -> None:
        self._send(self._reply(lambda: self.server.site.get(self.path)))

    do_HEAD = do_GET

    def do_POST(self) -> None:
        self.close_connection = True  # a body that is refused is left unread
        self._send(self._reply(self._post))

    def _post(self) -> Reply:
        headers = {name.lower(): value for name, value in self.headers.items()}
        if refusal := self.server.site.refusal(headers):
            return refusal
        length = headers.get("content-length", "")
        if not re.fullmatch("[0-9]{1,12}", length) or int(length) > _LARGEST_REQUEST:
            return Reply(b"This request is too large.\n", status=HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        return self.server.site.post(self.path, self.rfile.read(int(length)))

    def _send(self, reply: Reply) -> None:
        self.send_response(reply.status)
        headers = {**HEADERS, "Content-Type": reply.type, "Content-Length": str(len(reply.body)), **reply.headers}
        for name, value in (headers | ({"Connection": "close"} if self.close_connection else {})).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(reply.body)

    def _reply(self, answer: Callable[[], Reply]) -> Reply:
        hosts = self.headers.get_all("Host", [])
        if len(hosts) != 1 or not _OWN_HOST.fullmatch(hosts[0]):
            return Reply(f"The preview is at {self.server.address}\n".encode(), status=HTTPStatus.FORBIDDEN)
        try:
            return answer()
        except PictureChanged as error:  # the page is about to hear of the new one
            return Reply(f"{error.filename}: {error.strerror}\n".encode(errors="replace"), status=HTTPStatus.CONFLICT)
        except Exception as error:
            message = f"This is a fault in publish itself: {error!r}\n"
            return Reply(message.encode(errors="replace"), status=HTTPStatus.INTERNAL_SERVER_ERROR)

    def log_message(self, format: str, *args: Any) -> None:
        """Log nothing, since only the command line prints."""
