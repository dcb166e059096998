"""`publish serve` and `publish edit` as real processes."""

import base64
import http.client
import io
import json
import re
import signal
import subprocess
import sys
import time
from contextlib import closing, contextmanager

import pypdf
import pytest
from support import ROOT

PATIENCE = 60  # seconds; only a failing test waits this long
# A background job inherits "ignore Ctrl-C" from its shell, so the handler is put back first.
COMMAND = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler);from publish.cli import run; run()"
DROP = """(target, [name, data]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(data), (each) => each.charCodeAt(0))], name));
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


class Preview:
    def __init__(self, root, port, address):
        self.root = root
        self.port = port
        self.address = address

    def get(self, path, **headers):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            connection.request("GET", path, headers=headers)
            reply = connection.getresponse()
            return reply.status, reply.headers, reply.read()

    def post(self, path, fields=(), **headers):
        """As the editor's own page would, unless the headers say otherwise. Gives the status and the body."""
        headers = {"Origin": f"http://127.0.0.1:{self.port}", "X-Secret": self.address.partition("=")[2], **headers}
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            connection.request("POST", path, json.dumps(dict(fields)), headers)
            reply = connection.getresponse()
            body = reply.read()
            return reply.status, json.loads(body) if reply.headers["Content-Type"] == "application/json" else body

    def state(self, wanted=lambda state: True):
        """The first finished state that is as wanted."""
        seen, deadline = "", time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            if state := json.loads(self.get(f"/state?seen={seen}")[2]):
                if not state["updating"] and wanted(state):
                    return state
                seen = state["version"]
        pytest.fail("the preview never came to the wanted state")

    def wait_for_cards(self, count):
        return self.state(lambda state: len(state["cards"]) == count)

    def pdf_text(self, path):
        status, headers, body = self.get(path)
        assert (status, headers["Content-Type"]) == (200, "application/pdf")
        return " ".join(page.extract_text() for page in pypdf.PdfReader(io.BytesIO(body)).pages)


@contextmanager
def serving(folder, *arguments, command="serve", port=0):
    """Every use also shows that Ctrl-C stops it quietly."""
    words = [sys.executable, "-c", COMMAND, "-C", folder.root, command, *arguments, "--port", str(port)]
    with subprocess.Popen(words, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        try:
            line = process.stdout.readline()
            found = re.search(r"http://127\.0\.0\.1:(\d+)/\S*", line)
            assert found, line
            yield Preview(folder.root, int(found[1]), found[0])
            process.send_signal(signal.SIGINT)
            assert (process.communicate(timeout=PATIENCE)[0], process.returncode) == ("", 0)
        finally:
            process.kill()


def editing(folder):
    return serving(folder, "--no-browser", command="edit")


def drop(target, name, data):
    """Drop a file on a part of the page."""
    target.evaluate(DROP, [name, base64.b64encode(data).decode()])
