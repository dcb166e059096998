"""Undo and redo, which put back each file's very bytes."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from publish.sources.problems import Fault
from publish.updating.saving import ChangedMeanwhile, save
from publish.updating.source_files import Change

_MOST_STEPS = 200


@dataclass(frozen=True)
class _Step:
    label: str
    changes: Sequence[Change]
    run: str

    def backwards(self) -> "_Step":
        return _Step(self.label, [Change(each.path, each.after, each.before) for each in self.changes], "")


class History:
    def __init__(self) -> None:
        self._done: deque[_Step] = deque(maxlen=_MOST_STEPS)
        self._undone: deque[_Step] = deque(maxlen=_MOST_STEPS)

    @property
    def labels(self) -> dict[str, str]:
        return {name: steps[-1].label for name, steps in (("undo", self._done), ("redo", self._undone)) if steps}

    def do(self, label: str, changes: Sequence[Change], run: str = "") -> None:
        """Save the changes as a step. Steps of one `run`, such as the keystrokes in a field, are undone as one."""
        if not (changes := [each for each in changes if each.before != each.after]):
            return
        save(changes)
        self._undone.clear()
        if run and self._done and self._done[-1].run == run and _follow_on(self._done[-1].changes, changes):
            earlier = self._done.pop().changes
            changes = [Change(new.path, old.before, new.after) for old, new in zip(earlier, changes, strict=True)]
        self._done.append(_Step(label, changes, run))

    def before_run(self, run: str, path: Path, now: bytes | None) -> bytes | None:
        """A file as it was before this run began, if the run is the last thing that changed it."""
        changes = self._done[-1].changes if run and self._done and self._done[-1].run == run else ()
        return next((each.before for each in changes if (each.path, each.after) == (path, now)), None)

    def undo(self) -> Sequence[Change]:
        return _take_back(self._done, self._undone)

    def redo(self) -> Sequence[Change]:
        return _take_back(self._undone, self._done)


def _follow_on(earlier: Sequence[Change], later: Sequence[Change]) -> bool:
    return [(each.path, each.after) for each in earlier] == [(each.path, each.before) for each in later]


def _take_back(steps: deque[_Step], taken_back: deque[_Step]) -> Sequence[Change]:
    if not steps:
        return ()
    step = steps[-1].backwards()
    try:
        save(step.changes)
    except ChangedMeanwhile as refusal:
        steps.pop()  # or it would stand in the way of the steps in other files
        raise Fault(refusal.code, f'"{step.label}" cannot be taken back: {refusal.message}') from None
    steps.pop()
    taken_back.append(step)
    return step.changes
