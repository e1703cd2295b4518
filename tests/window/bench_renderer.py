"""bench_renderer.py LIBRARY: what the opening scene costs with no GPU, by default and with each renderer."""

import sys
import time
from collections import Counter
from pathlib import Path

from desktop import Desktop
from renderers import cpu_seconds, launch_with_software_gl

RENDERERS = ("cairo", None, "gl")
ROUNDS = 4
WATCH = 3.0  # s
MOST = 1.2  # times Cairo's cost


def main(library: Path) -> None:
    used = dict.fromkeys(RENDERERS, 0.0)
    frames: Counter[str | None] = Counter()
    with Desktop() as desktop:
        log = desktop.home / "frames"
        for renderer in RENDERERS * ROUNDS:
            with launch_with_software_gl(desktop, renderer, LD_PRELOAD=str(library),
                                         CAROM_FRAME_LOG=str(log)) as window:
                time.sleep(1)
                seconds, count = cpu_seconds(window), log.stat().st_size
                time.sleep(WATCH)
                used[renderer] += cpu_seconds(window) - seconds
                frames[renderer] += log.stat().st_size - count
                assert renderer != "gl" or cpu_seconds(window, "llvmpipe") > 0, "there is no software OpenGL"
    cost = {renderer: used[renderer] / frames[renderer] for renderer in RENDERERS}
    for renderer in RENDERERS:
        print(f"{renderer or 'default':8}{1000 * cost[renderer]:5.1f} ms of CPU a frame, "
              f"{cost[renderer] / cost['cairo']:.2f} times Cairo's; "
              f"{frames[renderer] / ROUNDS / WATCH:.0f} frames a second")
    sys.exit(cost[None] > MOST * cost["cairo"])


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
