"""bench_window.py LIBRARY: frame rates of the real window with one ball and with a gas, and its idle cost."""

import json
import math
import os
import sys
import time
from pathlib import Path

from desktop import Desktop
from driver import BORDER, Window

SIZE = (1280 + 2 * BORDER, 720 + 2 * BORDER)
WATCH = 3.0  # s


def open_gas(window: Window, count: int) -> None:
    """A fifth of the box is covered, and a ball moves half its radius in a frame."""
    radius = math.sqrt(0.2 * 16 * 9 / math.pi / max(count, 10000))
    path = window.desktop.home / "gas.carom"
    crowd = {"count": count, "radius": radius, "speed": 30 * radius}
    path.write_text(json.dumps({"carom": 1, "box": {"width": 16, "height": 9}, "crowd": crowd}))
    window.open_file(path)
    time.sleep(1)


def cpu_seconds(window: Window) -> float:
    fields = Path(f"/proc/{window._process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def main(library: Path) -> None:
    with Desktop(*SIZE) as desktop:
        log = desktop.home / "frames"
        with Window(desktop, environment={"LD_PRELOAD": str(library), "CAROM_FRAME_LOG": str(log)}) as window:
            window.xdotool("getwindowfocus", "windowsize", *SIZE)
            for count in [1, 10000, 20000] * 2:
                open_gas(window, count)
                clock, frames = window.reading().time, log.stat().st_size
                time.sleep(WATCH)
                print(f"{count:6} balls: {(log.stat().st_size - frames) / WATCH:.1f} frames a second, "
                      f"clock at {(window.reading().time - clock) / WATCH:.1f} times real")
            window.set_state("win.playing", False)
            time.sleep(1)
            used = cpu_seconds(window)
            time.sleep(WATCH)
            print(f"paused: {cpu_seconds(window) - used:.2f} s of CPU in {WATCH:g} s")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
