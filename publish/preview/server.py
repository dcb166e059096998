"""HTTP on the loopback address, for this computer's own browser."""

import re
import socket
import socketserver
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from threading import Thread
from typing import Any

from publish.preview.live import Live, Stopped
from publish.preview.routes import HEADERS, Reply, reply_to

# A web site can point its own name at 127.0.0.1, but cannot send one of these. A forwarded port may have any number.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]+)?", re.IGNORECASE)


class Server(socketserver.ThreadingTCPServer):
    """The preview's web server. It is no HTTPServer, which looks its own name up in the DNS."""

    allow_reuse_address = sys.platform != "win32"  # there it would let two servers share a port
    request_queue_size = 64

    def __init__(self, live: Live, port: int) -> None:
        self.live = live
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
            self.live.stop()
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
        reply = self._reply()
        self.send_response(reply.status)
        headers = {**HEADERS, "Content-Type": reply.type, "Content-Length": str(len(reply.body)), **reply.headers}
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(reply.body)

    do_HEAD = do_GET

    def _reply(self) -> Reply:
        hosts = self.headers.get_all("Host", [])
        if len(hosts) != 1 or not _OWN_HOST.fullmatch(hosts[0]):
            return Reply(f"The preview is at {self.server.address}\n".encode(), status=HTTPStatus.FORBIDDEN)
        try:
            return reply_to(self.path, self.server.live)
        except Exception as error:
            message = f"This is a fault in publish itself: {error!r}\n"
            return Reply(message.encode(errors="replace"), status=HTTPStatus.INTERNAL_SERVER_ERROR)

    def log_message(self, format: str, *args: Any) -> None:
        """Log nothing, since only the command line prints."""
