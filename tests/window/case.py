"""What the window's test cases share. They run in the build folder."""

import atexit
import functools
import json
import os
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any

from desktop import Desktop
from driver import Point, Window
from pictures import MAGENTA, Disc, magenta_disc

SOURCE = Path(__file__).parents[2]
SCENES = SOURCE / "data" / "scenes"

# GTK's file dialog leaks by itself.
WITH_FILE_DIALOG = {"ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":detect_leaks=0"}


@functools.cache
def shared_desktop() -> Desktop:
    desktop = Desktop()
    atexit.register(desktop.close)
    return desktop


def shipped_scenes() -> dict[str, Any]:
    names = [line for line in (SCENES / "index").read_text().splitlines() if not line.startswith("#")]
    return {name: json.loads((SCENES / f"{name}.carom").read_text()) for name in names}


def ball(x: float, y: float, **keys: Any) -> dict[str, Any]:
    """Of 1 kg."""
    return {"position": [x, y], "radius": 0.25, "color": MAGENTA} | keys


class WindowCase(unittest.TestCase):
    """Each test has a run of the program to itself, which must end cleanly."""

    def setUp(self) -> None:
        self.desktop = shared_desktop()

    def launch(self, *arguments: Path, environment: dict[str, str] | None = None) -> Window:
        self.window = self.enterContext(Window(self.desktop, *arguments, environment=environment))
        return self.window

    def write_scene(self, name: str = "trial.carom", **scene: Any) -> Path:
        path = self.desktop.home / name
        path.write_text(json.dumps({"carom": 1, "title": "Trial"} | scene))
        return path

    def launch_paused(self, environment: dict[str, str] | None = None, **scene: Any) -> Window:
        """On a scene with these keys, in a walled box of 4 by 3 m unless they say otherwise."""
        window = self.launch(environment=environment)
        controls = scene.pop("controls", {}) | {"opens_paused": True}
        window.open_file(self.write_scene(controls=controls, **scene))
        return window

    def see_ball(self, where: Callable[[Disc], bool] = lambda disc: True) -> Disc:
        """Waits until the screen shows the magenta ball in such a place."""
        def look() -> Disc | None:
            disc = magenta_disc(self.window.screenshot())
            return disc if disc and where(disc) else None

        return self.window.wait(look, "the ball to be drawn in its place")

    def await_energy(self, name: str, joules: float, within: float = 0.01) -> None:
        try:
            self.window.wait(lambda: abs(self.window.reading()[name] - joules) <= within, name)
        except AssertionError:
            self.fail(f"wanted {joules} J of {name} energy, but read {self.window.reading()}")

    def await_state(self, action: str, value: Any) -> None:
        self.window.wait(lambda: self.window.state(action) == value, f"{action} to be {value}")

    def drag(self, start: Point, end: Point) -> None:
        self.window.move(start)
        self.window.xdotool("mousedown", 1)
        self.window.move(end)
        self.window.xdotool("mouseup", 1)
