"""Ctrl-C, in a process that is publish's alone: it stops the command once, and never shows a traceback."""

import _thread
import os
import signal
import sys
import time

_SECONDS_TO_TIDY_UP = 3


class CtrlC:
    """Handles Ctrl-C. Later presses are passed over while the first puts files back and ends other processes."""

    def __init__(self) -> None:
        self.was_pressed = False
        self._is_over = False
        self._deaf_until = 0.0

    def listen(self) -> None:
        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:  # a background job is told to ignore it
            sys.unraisablehook = self._lost
            signal.signal(signal.SIGINT, self._pressed)

    def command_is_over(self) -> None:
        """From now on let a press only end an exit that hangs, since nothing is left to catch it."""
        self._is_over = True
        self._deaf_until = time.monotonic() + _SECONDS_TO_TIDY_UP

    def _pressed(self, *_: object) -> None:
        if time.monotonic() < self._deaf_until:
            return
        self._deaf_until = time.monotonic() + _SECONDS_TO_TIDY_UP
        if self._is_over:
            os._exit(128 + signal.SIGINT)
        self.was_pressed = True
        raise KeyboardInterrupt

    def _lost(self, lost: "sys.UnraisableHookArgs") -> None:
        """Make a press again if it was raised in a finaliser, where Python would print it and drop it."""
        if not self.was_pressed:
            sys.__unraisablehook__(lost)
        elif isinstance(lost.exc_value, KeyboardInterrupt):
            _thread.start_new_thread(self._press_again, ())

    def _press_again(self) -> None:
        time.sleep(0.01)
        if not self._is_over:
            self._deaf_until = 0
            _thread.interrupt_main()
