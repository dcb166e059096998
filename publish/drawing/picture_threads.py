"""Decoding large pictures on every core. Threads are enough, since Pillow lets go of Python's lock."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, TypeVar

from publish.drawing.originals import Original, Pixels, Quality, survey
from publish.drawing.picture_cache import current_use
from publish.drawing.pictures import Bitmap, is_large, load_picture, original_of
from publish.sources.art import PictureFile
from publish.sources.problems import Fault

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

T = TypeVar("T")

_CORES = os.cpu_count() or 1
# Only a JPEG can be decoded small. A PNG of twelve megapixels takes about 80 MB while it is being read.
_THREADS = {True: min(_CORES, 8), False: min(_CORES, 3)}
_AHEAD = 2 * _THREADS[True]


class Decoders:
    def __init__(self) -> None:
        self._pools: dict[bool, ThreadPoolExecutor] = {}

    def start(self, original: Original, work: Callable[..., T], *arguments: object) -> "Future[T]":
        from concurrent.futures import ThreadPoolExecutor

        if original.heading.is_jpeg not in self._pools:
            self._pools[original.heading.is_jpeg] = ThreadPoolExecutor(_THREADS[original.heading.is_jpeg])
        return self._pools[original.heading.is_jpeg].submit(work, *arguments)

    def close(self) -> None:
        for pool in self._pools.values():
            pool.shutdown(cancel_futures=True)


class _Queue:
    """The pictures of a deck's cards, in the order that they will be drawn."""

    def __init__(self, pictures: Iterable[PictureFile], coming: Quality | None) -> None:
        self.coming = coming
        self.pictures = list({picture.path: picture for picture in pictures}.values())
        self.numbers = {picture.path: number for number, picture in enumerate(self.pictures)}
        self.started: dict[int, Future[Any] | None] = {}
        self.decoders = Decoders()

    def wait_for(self, picture: PictureFile, filling: tuple[float, float], finished: bool) -> None:
        """The next cards most likely have this one's layout, so their pictures are begun at the same size."""
        first = self.numbers.pop(picture.path, None)
        if first is None or not is_large(picture):
            return
        for number, each in enumerate(self.pictures[first : first + _AHEAD], first):
            if number not in self.started:
                zoom = each.zoom / picture.zoom
                self.started[number] = self._start(each, (filling[0] * zoom, filling[1] * zoom), finished)
        if work := self.started[first]:
            work.exception()  # any fault is met again by its card, and reported there

    def _start(self, picture: PictureFile, filling: tuple[float, float], finished: bool) -> "Future[Any] | None":
        with suppress(Fault):
            if original := original_of(picture, filling, finished=finished):
                return self.decoders.start(original, _survey, original, self.coming)
        return None


def _survey(original: Original, coming: Quality | None) -> None:
    survey(Pixels(original), coming)


_queue: ContextVar[_Queue | None] = ContextVar("queue", default=None)


@contextmanager
def reading_ahead(pictures: Iterable[object], quality: Quality) -> Iterator[None]:
    """While cards with these pictures are drawn. Whatever is not a picture file is passed over."""
    files = (each for each in pictures if isinstance(each, PictureFile))
    queue = _Queue(files, quality if current_use().will_show else None)
    token = _queue.set(queue)
    try:
        yield
    finally:
        _queue.reset(token)
        queue.decoders.close()


def load_in_turn(picture: PictureFile, filling: tuple[float, float], *, finished: bool = False) -> Bitmap:
    if queue := _queue.get():
        queue.wait_for(picture, filling, finished)
    return load_picture(picture, filling, finished=finished)
