"""A desktop as a school computer has it: OpenGL is there, but in software, and no renderer is named."""

import os
from pathlib import Path
from unittest import mock

from desktop import Desktop
from driver import Window


def launch_with_software_gl(desktop: Desktop, renderer: str | None, **environment: str) -> Window:
    with mock.patch.dict(desktop.environment, LIBGL_ALWAYS_SOFTWARE="1", LP_NUM_THREADS="2"):
        for name in ("GDK_DEBUG", "GDK_DISABLE", "GSK_RENDERER", "MALLOC_PERTURB_"):
            desktop.environment.pop(name, None)
        # The OpenGL drivers leak.
        environment["ASAN_OPTIONS"] = desktop.environment.get("ASAN_OPTIONS", "") + ":detect_leaks=0"
        return Window(desktop, environment=environment | ({"GSK_RENDERER": renderer} if renderer else {}))


def cpu_seconds(window: Window, threads: str = "") -> float:
    """Of the threads whose names start so."""
    ticks = 0
    for task in Path(f"/proc/{window._process.pid}/task").iterdir():
        try:
            head, _, tail = (task / "stat").read_text().rpartition(")")
        except OSError:  # the thread has ended
            continue
        if head.partition("(")[2].startswith(threads):
            ticks += sum(map(int, tail.split()[11:13]))
    return ticks / os.sysconf("SC_CLK_TCK")
