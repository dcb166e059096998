"""A file at the top of a workspace, which is polled and not watched."""

from contextlib import closing
from threading import Event

from publish.preview.watching import ticks


def test_saving_publish_yaml_is_not_taken_for_a_change_to_everything(tmp_path):
    (tmp_path / "cards").mkdir()
    settings = tmp_path / "publish.yaml"
    with closing(ticks(tmp_path, Event())) as changes:
        assert next(changes) == {tmp_path}
        for change, told in [
            (lambda: settings.write_text("gap: 1\n", encoding="utf-8"), settings),
            (lambda: settings.write_text("gap: 12\n", encoding="utf-8"), settings),
            (settings.unlink, settings),
            ((tmp_path / "art").mkdir, tmp_path),
        ]:
            change()
            assert next(changes) == {told}
