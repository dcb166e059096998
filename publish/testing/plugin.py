"""`pytest --rulebooks`. pytest loads this on every run of every project, so it imports nothing else until asked."""

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("publish").addoption(
        "--rulebooks", action="store_true", help="collect each example in rulebooks/<game>/*.md as a test"
    )


def pytest_configure(config: pytest.Config) -> None:
    if not config.getoption("rulebooks"):
        return
    from publish.testing.collecting import Rulebooks

    config.pluginmanager.register(Rulebooks(), "publish-rulebooks")
    # `testpaths` would keep pytest out of the rulebooks. Paths that were typed are left to mean what they say.
    books = config.rootpath / "rulebooks"
    searched = any(books.is_relative_to(config.rootpath / path) for path in config.args)
    if config.args_source == pytest.Config.ArgsSource.TESTPATHS and books.is_dir() and not searched:
        config.args = [*config.args, str(books)]
