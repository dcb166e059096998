"""`publish serve` and `publish edit`: starting the page's server, and stopping it on Ctrl-C."""

import errno
from argparse import Namespace
from contextlib import suppress
from threading import Thread

from publish.cli.arguments import UsageError
from publish.cli.languages import editions
from publish.cli.workspaces import named_games, workspace_of
from publish.pipeline.requests import edition_folder
from publish.preview.live import Live
from publish.preview.routes import Site
from publish.preview.server import Server


def serve(options: Namespace) -> int:
    workspace = workspace_of(options)
    games = named_games(workspace, options)  # none means every game, including those added later
    if options.lang is not None:
        games = [edition_folder(*each) for each in editions(workspace, games or workspace.games(), options.lang)]
    live = Live(workspace, games)
    server = _server(Site(live), options.port)
    with suppress(KeyboardInterrupt), server.answering():
        print(f"Open {server.address} in your browser. It updates as you save. Ctrl-C stops it.", flush=True)
        live.follow()  # in this thread, so that Ctrl-C also stops an engine that never returns
    return 0


def edit(options: Namespace) -> int:
    import webbrowser

    from publish.editing.routes import EditingSite

    workspace = workspace_of(options)
    site = EditingSite(Live(workspace, named_games(workspace, options)))
    server = _server(site, options.port)
    address = f"{server.address}?secret={site.secret}"
    with suppress(KeyboardInterrupt), server.answering():
        print(f"Edit at {address} in your browser. Each change is saved at once. Ctrl-C stops it.", flush=True)
        if not options.no_browser:
            # Some browsers keep their caller waiting until they are closed.
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        site.live.follow()
    return 0


def _server(site: Site, port: int) -> Server:
    if not 0 <= port <= 65535:
        raise UsageError(f"--port must be from 0 to 65535, not {port}")
    try:
        return Server(site, port)
    except OSError as error:
        reason = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        raise UsageError(f"port {port} {reason}. Choose another with --port, or any free one with --port 0") from None
