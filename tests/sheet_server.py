"""A server on this computer that answers for sheets as Google's does."""

import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, quote, urlsplit

SIGN_IN = b'<!DOCTYPE html><html lang="en"><title>Sign in</title><form></form></html>'


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def answer(self, status, body=b"", **headers):
        self.send_response(status)
        for name, value in {"Content_Length": len(body), "Content_Type": "text/html", **headers}.items():
            if value is not None:
                self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self):
        server, url = self.server, urlsplit(self.path)
        server.asked.append(self.path)
        query = parse_qs(url.query)
        shared = re.fullmatch(r"/spreadsheets/d/KEY/export", url.path) and query.get("format") == ["xlsx"]
        published = url.path == "/spreadsheets/d/e/2PACX-KEY/pub" and query.get("output") == ["xlsx"]
        if url.path == "/ServiceLogin":
            self.answer(200, SIGN_IN)
        elif url.path == "/content":
            plain = re.sub(r"[^A-Za-z0-9]", "", server.title)
            names = f"attachment; filename=\"{plain}.xlsx\"; filename*=UTF-8''{quote(server.title, safe='')}.xlsx"
            self.answer(200, server.workbook, Content_Type="application/octet-stream", Content_Disposition=names)
        elif not (shared or published):
            self.answer(404, b"<html>Sorry, the file you have requested does not exist.</html>")
        elif server.instead:
            server.instead(self)
        else:
            self.answer(307, Location=f"{server.site}/content")


@contextmanager
def serving(title, data):
    """Set `workbook` to edit the sheet, or `instead` to a function that answers for it."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.title, server.workbook, server.instead, server.asked = title, data, None, []
        server.site = f"http://127.0.0.1:{server.server_port}"
        server.address = f"{server.site}/spreadsheets/d/KEY/edit?usp=sharing"
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()
