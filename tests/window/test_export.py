"""Pictures in files and on the clipboard."""

import subprocess

from PIL import Image, ImageSequence

from case import WITH_FILE_DIALOG, WindowCase, ball
from pictures import WHITE, commonest_colour, darkest, is_grey, magenta_disc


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
        graph = picture.crop((0, picture.height * 3 // 4, picture.width, picture.height))
        self.assertLess(darkest(graph), 60, "the graph has no dark ink")

    def test_a_png_is_on_white_paper_under_the_dark_theme(self):
        window = self.launch_paused(WITH_FILE_DIALOG, balls=[ball(1, 2)])
        window.set_state("app.color-scheme", "force-dark")
        window.export_as(self.desktop.home / "sheet")
        window.await_notice("Saved “sheet.png”")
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
        window.await_notice("Picture copied")
        self.check_picture(window.clipboard_picture())

    def open_dialog(self):
        self.window.act("win.export-figure")
        self.dialog = self.window.dialog("Export Figure")
        self.window.find("image", "Preview", self.dialog)
        self.focus("Export Figure")

    def focus(self, title):
        found = self.window.xdotool("search", "--sync", "--onlyvisible", "--name", f"^{title}$")
        self.window.xdotool("windowfocus", "--sync", found)

    def fill_in(self, name, text):
        self.window.find("text", name, self.dialog).queryEditableText().setTextContents(text)

    def save_as(self, title, name):
        chooser = self.window.dialog(title)
        path = self.desktop.home / name
        self.window.find("text", "Name.*", chooser).queryEditableText().setTextContents(str(path))
        self.window.press(".*Save", chooser)
        return path

    def export_figure_as(self, name):
        self.window.press(".*Export…", self.dialog)
        return self.save_as("Save Figure", name)

    def test_the_dialog_previews_and_writes_a_grey_figure_under_the_dark_theme(self):
        window = self.launch_paused(WITH_FILE_DIALOG, balls=[ball(1, 2)])
        window.set_state("app.color-scheme", "force-dark")
        self.open_dialog()
        window.wait(lambda: commonest_colour(window.screenshot()) == WHITE, "a preview on white")
        self.see_ball()
        window.keys("alt+g")
        window.wait(lambda: not magenta_disc(window.screenshot()), "the preview to turn grey")
        self.fill_in("Width", "99999")
        window.find("label", "Width: 99999 is out of range.*", self.dialog)
        self.fill_in("Width", "1,000 px")
        self.fill_in("Height", "700")
        path = self.export_figure_as("grey")
        window.await_notice("Saved “grey.png”")
        with Image.open(path.with_suffix(".png")) as picture:
            self.assertEqual(picture.size, (1000, 700))
            self.assertEqual(commonest_colour(picture), WHITE)
            self.assertTrue(is_grey(picture))
            self.assertLess(darkest(picture.crop((0, 550, 1000, 700))), 60)

    def test_a_gif_can_be_cancelled_and_puts_the_clock_back(self):
        window = self.launch_paused(WITH_FILE_DIALOG, balls=[ball(1, 2, velocity=[1, 0])])
        time = window.step_to(1).time
        self.open_dialog()
        window.keys("alt+f")
        window.find("label", "GIF animation")
        window.keys("End", "Return")
        self.fill_in("To", "300")
        cancel = window.find("push button", ".*Cancel", self.dialog)
        path = self.export_figure_as("long.gif")
        bar = window.find("progress bar", "Progress", self.dialog)
        window.wait(lambda: bar.queryValue().currentValue > 0, "some progress")
        cancel.queryAction().doAction(0)
        window.wait(lambda: window.reading().time == time, "the clock to go back")
        self.assertEqual(list(path.parent.glob("long*")), [])

        self.fill_in("From", "0,2")
        self.fill_in("To", "0.6")
        path = self.export_figure_as("short.gif")
        window.await_notice("Saved “short.gif”")
        self.assertEqual(window.reading().time, time)
        self.assertFalse(window.state("win.playing"))
        with Image.open(path) as gif:
            self.assertEqual([frame.info["duration"] for frame in ImageSequence.Iterator(gif)], [40] * 10)

        # A scene that is opened behind the dialog ends the export.
        self.open_dialog()
        self.fill_in("To", "300")
        self.export_figure_as("long.gif")
        window.open_file(self.write_scene(title="Another"))
        window.wait(lambda: window.frame.parent.childCount == 1, "the dialog to close")
        self.assertEqual(list(path.parent.glob("long*")), [])

    def test_a_picture_of_the_window_is_what_the_screen_shows(self):
        window = self.launch_paused(WITH_FILE_DIALOG, balls=[ball(1, 2)])
        seen = self.see_ball()
        x, y, _, _ = window.bounds(window.frame)
        window.act("win.export-window")
        path = self.save_as("Export Picture", "window.png")
        window.await_notice("Saved “window.png”")
        with Image.open(path) as picture:
            self.assertGreater(picture.width, window.bounds(window.stage)[2] + 200)
            saved = magenta_disc(picture)
        self.assertAlmostEqual(saved.radius, seen.radius, delta=1)
        self.assertAlmostEqual(saved.x, seen.x - x, delta=6)
        self.assertAlmostEqual(saved.y, seen.y - y, delta=6)

    def test_printing_gives_one_page(self):
        # This keeps GTK from looking for real printers.
        settings = self.desktop.home / "printing" / "gtk-4.0" / "settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text("[Settings]\ngtk-print-backends=file\ngtk-enable-animations=false\n")
        window = self.launch_paused(WITH_FILE_DIALOG | {"XDG_CONFIG_HOME": str(settings.parents[1])},
                                    balls=[ball(1, 2)])
        window.act("win.print")
        dialog = window.dialog("Print")
        self.focus("Print")
        window.find("table cell", within=dialog).parent.parent.querySelection().selectChild(0)
        window.find("label", ".*output.pdf.*", dialog)
        window.press(".*Print", dialog)
        pdf = self.desktop.home / "output.pdf"
        window.wait(lambda: pdf.exists() and b"%%EOF" in pdf.read_bytes(), "the page")
        subprocess.run(["pdftocairo", "-png", "-r", "50", pdf, pdf.with_name("page")], check=True)
        (page,) = self.desktop.home.glob("page*.png")
        with Image.open(page) as picture:
            self.assertLess(magenta_disc(picture).y, picture.height / 2)
