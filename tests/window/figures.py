"""figures.py FOLDER [NAME]...: takes the help's pictures from the real window. Run it in the build folder."""

import json
import math
import re
import sys
from collections.abc import Callable
from pathlib import Path

from PIL import Image

from desktop import Desktop
from driver import Window

SCENES = Path(__file__).parents[2] / "data" / "scenes"
COLOURS = 128  # which keeps a lesson's picture small


def settled_screenshot(window: Window) -> Image.Image:
    """The window without its border, once several looks in a row have found it the same."""
    x, y, width, height = window.bounds(window.frame)
    shots: list[Image.Image] = []

    def look() -> bool:
        shots.append(window.screenshot().crop((x, y, x + width, y + height)))
        return shots[-10:].count(shots[-1]) == 10

    window.wait(look, "the window to settle")
    return shots[-1]


def open_step(window: Window, lesson: str, step: int) -> None:
    window.act("win.scene", lesson)
    text = json.loads((SCENES / f"{lesson}.carom").read_text())["lesson"]
    choice = window.find("check box", re.escape(text["choices"][0]))
    settled_screenshot(window)
    window.click(window.centre(choice))
    settled_screenshot(window)
    for _ in range(step):
        window.act("win.lesson-next")
    window.move((0, 0))


def play(window: Window, until: float = math.inf) -> None:
    """Until that time, or until the step pauses by itself."""
    window.set_state("win.playing", True)
    window.wait(lambda: not window.state("win.playing") or window.reading().time >= until, "the pause")
    window.set_state("win.playing", False)


def press_on_stage(window: Window, *keys: str) -> None:
    left, top, _, _ = window.bounds(window.stage)
    window.click((left + 30, top + 60))
    window.keys(*keys)


def show_view(window: Window, name: str) -> None:
    window.click(window.centre(window.find("page tab", name)))
    window.move((0, 0))


def load_the_spring(window: Window) -> None:
    for load in ("0.1", "0.2", "0.3", "0.4", "0.5"):
        window.click(window.centre(window.find("text", "Load.*")))
        window.keys("ctrl+a")
        window.enter(load)
        settled_screenshot(window)
        window.step_to(4)
        press_on_stage(window, "r", "r", "shift+Left" if load == "0.1" else "shift+Down", "Escape")
        settled_screenshot(window)
        window.press("Record")
    window.set_state("win.speed", 1.0)
    show_view(window, "Plot")


def time_the_swings(window: Window) -> None:
    press_on_stage(window, "s")  # The stopwatch runs on from zero at each step.
    for mass in (0.1, 0.25, 0.5):
        settled_screenshot(window)
        ten_swings = 20 * math.pi * math.sqrt(mass / 25)
        window.step_to(ten_swings - 0.2)
        window.set_state("win.speed", 1.0)
        while window.reading().time < ten_swings - 0.01:
            window.act("win.step")
        window.press("Record")
        settled_screenshot(window)
        if mass < 0.5:
            window.act("win.lesson-next")
    show_view(window, "Plot")


def sweep(window: Window) -> None:
    show_view(window, "Sweep")
    window.press("Start Sweep")
    window.wait(lambda: window.title.startswith("•"), "the sweep to add its rows")


def play_and_measure(window: Window) -> None:
    play(window)
    window.act("win.span-end")


def compare_with_next(window: Window) -> None:
    play(window)
    window.act("win.lesson-next")
    play_and_measure(window)


def measure_the_angle(window: Window) -> None:
    play(window)
    press_on_stage(window, "p", "p", "shift+Down", "p", "shift+Left", "Escape")


# The step of each lesson to show, and what to do there.
LESSONS: dict[str, tuple[int, Callable[[Window], None]]] = {
    "momentum-on-a-line": (2, play),
    "glancing-collision": (1, measure_the_angle),
    "crumple-zones": (1, compare_with_next),
    "cradle-and-stacked-drop": (4, play),
    "damping": (2, play_and_measure),
    "bounce-heights": (1, play_and_measure),
    "rolling-race": (2, play_and_measure),
    "balls-to-a-gas": (1, lambda window: play(window, 3)),
    "hookes-law": (1, load_the_spring),
    "period-and-mass": (1, time_the_swings),
    "resonance": (3, sweep),
    "chain-modes": (4, sweep),
}


def take_lesson(desktop: Desktop, lesson: str, folder: Path) -> None:
    step, work = LESSONS[lesson]
    with Window(desktop) as window:
        open_step(window, lesson, step)
        work(window)
        window.move((0, 0))
        picture = settled_screenshot(window).quantize(COLOURS, Image.Quantize.FASTOCTREE)
        picture.save(folder / f"{lesson}.png", optimize=True)


def take_window(desktop: Desktop, name: str, folder: Path) -> None:
    with Window(desktop) as window:
        window.start_paused()
        window.set_state("win.presenting", name == "presenting")
        # A little friction turns the balls, and gives every curve something to show.
        window.set_value("Friction", 0.01)
        window.step_to(9.6)
        window.set_state("win.speed", 1.0)
        settled_screenshot(window).save(folder / f"{name}.png", optimize=True)


def main(folder: Path, names: list[str]) -> None:
    with Desktop() as desktop:
        for name in names or ["window", "presenting", *LESSONS]:
            (take_lesson if name in LESSONS else take_window)(desktop, name, folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
