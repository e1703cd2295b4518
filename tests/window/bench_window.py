"""bench_window.py LIBRARY [frames|KIND]...: the real window's frame rates, and what each kind of crowd costs.

A hold is one turn of the main loop, in the CPU time of its thread.
"""

import contextlib
import json
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from crowds import KINDS, crowd_scene
from desktop import Desktop
from driver import BORDER, Window
from renderers import cpu_seconds

SIZE = (1280 + 2 * BORDER, 720 + 2 * BORDER)
WATCH = 3.0  # s
AFTERMATH = 0.4  # s, in which what an action has set off is still laid to it
COUNT = 20000
TASKS = ("open", "play", "sliders", "count", "grab", "seek", "restart", "watch", "save",
         "edit", "delete", "undo")


class Bench:
    def __init__(self, desktop: Desktop, library: Path) -> None:
        self.frames, self.holds = desktop.home / "frames", desktop.home / "holds"
        logs = {"CAROM_FRAME_LOG": str(self.frames), "CAROM_HOLD_LOG": str(self.holds)}
        self.window = Window(desktop, environment={"LD_PRELOAD": str(library)} | logs)
        self.window.xdotool("getwindowfocus", "windowsize", *SIZE)
        self.longest: dict[str, float] = {}

    def write(self, scene: dict[str, Any]) -> Path:
        path = self.window.desktop.home / "crowd.carom"
        path.write_text(json.dumps(scene))
        return path

    @contextlib.contextmanager
    def timing(self, task: str) -> Iterator[None]:
        with self.holds.open() as log:
            log.seek(0, 2)
            yield
            time.sleep(AFTERMATH)
            self.window.state("win.playing")  # It answers only when the hold is over.
            holds = [int(line.split()[0]) / 1000 for line in log]
        self.longest[task] = max(self.longest.get(task, 0), *holds)

    def watch(self) -> str:
        clock, frames, start = self.paused_time(), self.frames.stat().st_size, time.monotonic()
        used = cpu_seconds(self.window)
        self.window.set_state("win.playing", True)
        time.sleep(WATCH)
        played = self.paused_time() - clock
        elapsed, drawn = time.monotonic() - start, self.frames.stat().st_size - frames
        return (f"{drawn / elapsed:4.1f} frames a second, clock at {played / elapsed:.2f} times real, "
                f"{1000 * (cpu_seconds(self.window) - used) / drawn:4.1f} ms of CPU a frame")

    def paused_time(self) -> float:
        self.window.set_state("win.playing", False)
        return self.window.reading().time

    def frame_rates(self) -> None:
        for count in [1, 10000, 20000] * 2:
            self.window.open_file(self.write(crowd_scene("gas", count)))
            time.sleep(1)
            print(f"{count:6} balls: {self.watch()}", flush=True)
        time.sleep(1)
        used = cpu_seconds(self.window)
        time.sleep(WATCH)
        print(f"paused: {cpu_seconds(self.window) - used:.2f} s of CPU in {WATCH:g} s")

    def slide(self, slider: Any, *shares: float) -> None:
        """To these shares of its travel, and back."""
        value = slider.queryValue()
        least, most, start = value.minimumValue, value.maximumValue, value.currentValue
        for place in [least + share * (most - least) for share in shares] + [start]:
            value.currentValue = place
            time.sleep(0.1)

    def drag(self) -> None:
        x, y = self.window.centre(self.window.stage)
        self.window.move((x, y))
        self.window.xdotool("mousedown", 1, "sleep", 0.3)
        for step in range(10):
            self.window.xdotool("mousemove", round(x + 5 * step), round(y), "sleep", 0.03)
        self.window.xdotool("mouseup", 1)

    def pause_when(self, place: str) -> None:
        """Plays for a while, watching the first ball's x."""
        self.window.act("win.focus-stage")
        self.window.keys("w")
        self.window.find("text", "Value to pause at")
        self.window.keys("Tab", "Tab")
        self.window.enter(place)
        self.watch()
        self.window.press("Do not pause")

    def handle(self, kind: str) -> None:
        window = self.window
        window.open_file(self.write(crowd_scene(kind, 2)))
        self.paused_time()
        scene = crowd_scene(kind, COUNT)
        scene["controls"]["opens_paused"] = True
        path, empty = self.write(scene), window.resident_mebibytes()
        with self.timing("open"):
            window.open_file(path)
            window.wait(lambda: window.reading().count > 2, "the crowd")
        sliders = [window.slider(name) for name in ("Elasticity", "Friction", "Gravity", "Air drag")]
        count, timeline = window.slider("Ball count"), window.slider("Timeline")
        with self.timing("count"):
            count.queryValue().currentValue = COUNT
        memory = ((window.resident_mebibytes() - empty) << 20) / COUNT
        with self.timing("play"):
            pace = self.watch()
        assert window.reading().count == COUNT
        window.set_state("win.playing", True)
        with self.timing("grab"):
            self.drag()
        with self.timing("sliders"):
            for slider in sliders:
                self.slide(slider, 0.6)
        with self.timing("count"):
            self.slide(count, 0.99, 0.1)
        with self.timing("seek"):
            self.slide(timeline, 0.7, 0.2)
            window.act("win.step-back")
            window.act("win.step")
        with self.timing("restart"):
            window.act("win.restart")
        with self.timing("watch"):
            self.pause_when("20")
        with self.timing("save"):
            window.act("win.save")
            window.await_notice("Saved.*")
        with self.timing("edit"):
            window.set_state("win.edit", True)
            window.wait(lambda: window.state("win.edit"), "the editor")
            window.act("win.focus-stage")
            window.keys("Return", "shift+Right", "shift+Right")
        with self.timing("delete"):
            window.keys("Delete")
        with self.timing("undo"):
            window.act("win.undo")
        with self.timing("edit"):
            window.set_state("win.edit", False)
        figures = [self.longest[task] for task in TASKS] + [round(memory, -1)]
        print(f"{kind:9}" + "".join(f"{figure:8.0f}" for figure in figures) + f"  {pace}", flush=True)


def main(library: Path, parts: list[str]) -> None:
    with Desktop(*SIZE) as desktop:
        for aid_to_tests in ("G_SLICE", "MALLOC_PERTURB_"):
            del desktop.environment[aid_to_tests]
        if "frames" in parts:
            bench = Bench(desktop, library)
            with bench.window:
                bench.frame_rates()
        print(f"With {COUNT} balls: the longest holds in ms, and the window's growth a ball on opening")
        print(" " * 9 + "".join(f"{heading:>8}" for heading in (*TASKS, "bytes")))
        for kind in [part for part in parts if part != "frames"]:
            bench = Bench(desktop, library)
            with bench.window:
                bench.handle(kind)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), sys.argv[2:] or ["frames", *KINDS])
