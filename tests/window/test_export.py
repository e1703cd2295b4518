"""Pictures in files and on the clipboard."""

import os

from PIL import Image

from case import WindowCase, ball
from pictures import WHITE, commonest_colour, magenta_disc

# GTK's file dialog leaks by itself.
WITH_FILE_DIALOG = {"ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":detect_leaks=0"}


class Export(WindowCase):
    def check_picture(self, picture):
        """It is the stage at twice the size, on white."""
        seen, printed = self.see_ball(), magenta_disc(picture)
        x, y, width, height = self.window.bounds(self.window.stage)
        self.assertEqual(picture.size, (2 * width, 2 * height))
        self.assertEqual(commonest_colour(picture), WHITE)
        self.assertAlmostEqual(printed.x, 2 * (seen.x - x), delta=2)
        self.assertAlmostEqual(printed.y, 2 * (seen.y - y), delta=2)
        self.assertAlmostEqual(printed.radius, 2 * seen.radius, delta=2)
        graph = picture.convert("L").crop((0, picture.height * 3 // 4, picture.width, picture.height))
        self.assertLess(graph.getextrema()[0], 60, "the graph has no dark ink")

    def test_a_png_is_on_white_paper_under_the_dark_theme(self):
        window = self.launch_paused(WITH_FILE_DIALOG, balls=[ball(1, 2)])
        window.set_state("app.color-scheme", "force-dark")
        window.export_as(self.desktop.home / "sheet")
        window.find("label", "Saved “sheet.png”")
        with Image.open(self.desktop.home / "sheet.png") as picture:
            self.assertEqual(picture.format, "PNG")
            self.check_picture(picture)

    def test_a_failed_write_says_why(self):
        window = self.launch_paused(WITH_FILE_DIALOG)
        # The dialog lets this name pass, but its suffix takes it over the file system's limit.
        window.export_as(self.desktop.home / ("x" * 253))
        self.assertIn("too long", window.dismiss("Could Not Export the Picture"))

    def test_one_keystroke_copies_the_picture(self):
        window = self.launch_paused(balls=[ball(3, 1)])
        self.see_ball()
        window.keys("ctrl+c")
        window.find("label", "Picture copied")
        self.check_picture(window.clipboard_picture())
