"""figures.py FOLDER: takes the help's pictures from the real window. Run it in the build folder."""

import sys
from pathlib import Path

from PIL import Image

from desktop import Desktop
from driver import Window


def settled_screenshot(window: Window) -> Image.Image:
    """The window without its border, once several looks in a row have found it the same."""
    x, y, width, height = window.bounds(window.frame)
    shots: list[Image.Image] = []

    def look() -> bool:
        shots.append(window.screenshot().crop((x, y, x + width, y + height)))
        return shots[-10:].count(shots[-1]) == 10

    window.wait(look, "the window to settle")
    return shots[-1]


def main(folder: Path) -> None:
    with Desktop() as desktop, Window(desktop) as window:
        window.start_paused()
        # A little friction turns the balls, and gives every curve something to show.
        window.set_value("Friction", 0.01)
        window.step_to(9.6)
        window.set_state("win.speed", 1.0)
        settled_screenshot(window).save(folder / "window.png", optimize=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
