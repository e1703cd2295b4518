"""figures.py FOLDER [NAME]...: takes the help's pictures from the real window. Run it in the build folder."""

import json
import math
import re
import sys
from collections.abc import Callable
from pathlib import Path

from PIL import Image

from desktop import Desktop
from driver import Window, descendants

SCENES = Path(__file__).parents[2] / "data" / "scenes"
COLOURS = 128  # which keeps a lesson's picture small
STEP = 0.02  # s, by which "win.step" goes on at normal speed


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
    # Presenting asks for no name, so the unknowns are the file's own, as in the teacher's page.
    window.set_state("win.presenting", True)
    window.act("win.lesson-next")
    window.set_state("win.presenting", False)
    for _ in range(step - 1):
        window.act("win.lesson-next")
    window.move((0, 0))
    settled_screenshot(window)


def play(window: Window, until: float = math.inf) -> None:
    """Until that time, or until the step pauses by itself."""
    window.set_state("win.playing", True)
    window.wait(lambda: not window.state("win.playing")
                or (until < math.inf and window.reading().time >= until),
                "the pause")
    window.set_state("win.playing", False)


def press_on_stage(window: Window, *keys: str) -> None:
    left, top, _, _ = window.bounds(window.stage)
    window.click((left + 70, top + 10))
    window.keys(*keys)


def set_slider(window: Window, name: str, value: float) -> None:
    window.type_value(name, f"{value:g}")
    settled_screenshot(window)


def play_quickly(window: Window) -> None:
    window.set_state("win.speed", 10.0)
    play(window)
    window.set_state("win.speed", 1.0)


def step_on(window: Window, seconds: float) -> None:
    """By counted steps, since real instruments hide the clock."""
    count = math.ceil(seconds / (STEP * 10))
    window.set_state("win.speed", seconds / count / STEP)
    for _ in range(count):
        window.act("win.step")
    window.set_state("win.speed", 1.0)


def record(window: Window) -> None:
    settled_screenshot(window)
    window.press("Record")


def load_the_spring(window: Window) -> None:
    for load in (0.1, 0.2, 0.3, 0.4, 0.5):
        set_slider(window, "Load", load)
        play_quickly(window)
        # The ruler's end starts 0.1 m down, which is below the first load.
        press_on_stage(window, "r", "r", "shift+Up" if load == 0.1 else "shift+Down", "Escape")
        record(window)


def time_swings(window: Window, slider: str, periods: dict[float, float]) -> None:
    for value, period in periods.items():
        set_slider(window, slider, value)
        window.act("win.restart")
        window.act("win.stopwatch-start-stop")
        step_on(window, 10 * period)
        window.act("win.stopwatch-start-stop")
        record(window)


def time_the_spring(window: Window) -> None:
    time_swings(window, "Mass", {mass: math.tau * math.sqrt(mass / 25) for mass in (0.2, 0.4, 0.6, 0.8)})


def time_the_pendulum(window: Window) -> None:
    time_swings(window, "Length", {length: math.tau * math.sqrt(length / 9.81) for length in (0.2, 0.6, 1)})


def drop_the_ball(window: Window) -> None:
    for height in (0.2, 0.4, 0.6, 0.8, 1):
        set_slider(window, "Height", height)
        play_quickly(window)
        record(window)


def pull_the_cart(window: Window) -> None:
    for hanger in (0.02, 0.06, 0.1):
        set_slider(window, "Hanger", hanger)
        set_slider(window, "Cart", 1 - hanger)
        play_quickly(window)
        record(window)


def sweep(window: Window) -> None:
    window.press("Sweep")
    window.find("push button", "Cancel Sweep")
    window.wait(lambda: all(node.name != "Cancel Sweep" for node in descendants(window.frame)),
                "the sweep to end")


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
    "cradle-and-stacked-drop": (5, play),
    "damping": (2, play_and_measure),
    "bounce-heights": (1, play_and_measure),
    "rolling-race": (2, play_and_measure),
    "balls-to-a-gas": (1, lambda window: play(window, 3)),
    "hookes-law": (2, load_the_spring),
    "period-and-mass": (2, time_the_spring),
    "resonance": (3, sweep),
    "chain-modes": (4, sweep),
    "free-fall": (2, drop_the_ball),
    "projectiles": (2, play),
    "terminal-speed": (2, play_quickly),
    "force-and-acceleration": (2, pull_the_cart),
    "friction-on-a-slope": (3, play_and_measure),
    "moments": (4, play),
    "timing-a-pendulum": (2, time_the_pendulum),
    "going-round": (4, play),
    "sticking-and-recoil": (1, play),
    "speed-of-a-bullet": (3, play),
    "round-the-loop": (2, play),
    "squeezing-a-gas": (1, play_quickly),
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
        if name == "presenting":
            window.set_state("win.presenting", True)
            window.act("win.scene", "momentum-on-a-line")
            window.act("win.lesson-next")
            play(window)
        else:
            window.start_paused()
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
