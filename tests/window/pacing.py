"""Keeping a test in step with a program that the computer's other work holds up."""

import random
import select
import signal
import subprocess
import threading
import time

from Xlib import X
from Xlib.display import Display
from Xlib.error import BadWindow, CatchError
from Xlib.protocol.event import ClientMessage


class Pinger:
    """Keys and clicks reach the program through X, and all else through D-Bus, which may overtake them.

    A ping, as a window manager sends it, waits its turn behind the keys and clicks.
    """

    def __init__(self, display_name: str) -> None:
        self._display = Display(display_name)
        self._display.screen().root.change_attributes(event_mask=X.SubstructureNotifyMask)
        self._protocols = self._display.intern_atom("WM_PROTOCOLS")
        self._ping = self._display.intern_atom("_NET_WM_PING")
        self._count = 0

    def close(self) -> None:
        self._display.close()

    def ping(self, window: int, patience: float) -> None:
        """Returns when it has been answered, or the window has gone."""
        self._count += 1
        words = [self._ping, self._count, window, 0, 0]
        message = ClientMessage(window=window, client_type=self._protocols, data=(32, words))
        gone = CatchError(BadWindow)
        self._display.send_event(window, message, onerror=gone)
        self._display.sync()
        while not gone.get_error():
            if not self._display.pending_events():
                assert select.select([self._display], [], [], patience)[0], "gave up waiting for a ping"
                continue
            event = self._display.next_event()
            if (event.type == X.ClientMessage and list(event.data[1]) == words
                    or event.type == X.DestroyNotify and event.window.id == window):
                return


def stall_at_random(process: "subprocess.Popen[bytes]", longest: float) -> None:
    """For up to so many seconds at a time, as a very busy computer would, until it ends."""
    def stall() -> None:
        while process.returncode is None:
            time.sleep(random.uniform(0, 2 * longest) * random.random())
            process.send_signal(signal.SIGSTOP)
            time.sleep(random.uniform(0, longest) * random.random())
            process.send_signal(signal.SIGCONT)

    threading.Thread(target=stall, daemon=True).start()
