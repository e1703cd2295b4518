"""Pictures in files and on the clipboard."""

import re
import subprocess

from PIL import Image, ImageChops, ImageSequence

from case import WITH_FILE_DIALOG, WindowCase, ball
from driver import Window, descendants, role_of
from pictures import WHITE, commonest_colour, darkest, is_grey, magenta_disc

PAIR = [ball(1, 1, id="A", velocity=[3, 0], color="#00f"), ball(2.5, 1, id="B", mass=3)]


class Export(WindowCase):
    def check_picture(self, picture):
        """It is on white with the graph under it, and asks to be printed 16 cm wide."""
        self.assertEqual(picture.width, 1600)
        self.assertAlmostEqual(picture.width / picture.info["dpi"][0] * 2.54, 16, delta=0.01)
        self.assertEqual(commonest_colour(picture), WHITE)
        self.assertGreater(magenta_disc(picture).radius, 50)
        graph = picture.crop((0, picture.height * 3 // 4, picture.width, picture.height))
        self.assertLess(darkest(graph), 60, "the graph has no dark ink")

    def save_again_as(self, name):
        self.window.act("win.export-again")
        return self.save_as("Save Figure", name)

    def test_a_png_is_on_white_paper_under_the_dark_theme(self):
        window = self.launch_paused(WITH_FILE_DIALOG, balls=[ball(1, 2)])
        window.set_state("app.color-scheme", "force-dark")
        self.save_again_as("sheet")
        window.await_notice("Saved “sheet.png”")
        with Image.open(self.desktop.home / "sheet.png") as picture:
            self.assertEqual(picture.format, "PNG")
            self.check_picture(picture)

    def test_a_failed_write_says_why(self):
        window = self.launch_paused(WITH_FILE_DIALOG)
        # The dialog lets this name pass, but its suffix takes it over the file system's limit.
        self.save_again_as("x" * 253)
        self.assertIn("too long", window.dismiss("Could Not Export the Figure"))

    def test_one_keystroke_copies_the_picture(self):
        window = self.launch_paused(balls=[ball(3, 1)])
        self.see_ball()
        window.keys("ctrl+c")
        window.await_notice("Picture copied")
        self.check_picture(window.clipboard_picture())

    def test_a_force_on_a_free_body_diagram_can_be_a_blank(self):
        window = self.launch_paused(gravity=10, balls=PAIR)
        self.open_dialog()
        window.keys("alt+y")
        window.click(window.centre(self.laid_out("Ball A: weight")))
        window.find("label", "Saving and printing also.*", self.dialog)
        question = self.copy("ctrl+c", "Picture copied")
        answers = self.copy("ctrl+shift+c", "Answers copied")
        self.assertTrue(ImageChops.difference(question, answers).getbbox())

    def test_a_question_and_its_answers_are_copied_and_saved(self):
        window = self.launch_paused(WITH_FILE_DIALOG, balls=PAIR)
        self.open_dialog()
        window.keys("alt+b")
        window.click(window.centre(self.laid_out("Ball B: velocity after")))
        window.find("label", "Saving and printing also.*", self.dialog)
        question = self.copy("ctrl+c", "Picture copied")
        answers = self.copy("ctrl+shift+c", "Answers copied")
        left, _, _, bottom = ImageChops.difference(question, answers).getbbox()
        self.assertGreater(left, 0.7 * question.width, "more than B's velocity after differs")
        self.assertLess(bottom, magenta_disc(question).y)

        window.keys("alt+f")
        window.find("label", "PDF document")
        window.keys("Down", "Down", "Return")
        path = self.export_figure_as("quiz.pdf")
        window.await_notice("Saved “quiz.pdf” and “quiz-answers.pdf”")
        self.assertEqual(window.reading().time, 0)
        # A rebounds at half of its 3 m/s, and B leaves at the same speed.
        self.assertEqual(self.words_of(path).count("1.5m/s"), 1)
        self.assertIn("v=?", self.words_of(path))
        self.assertEqual(self.words_of(path.with_name("quiz-answers.pdf")).count("1.5m/s"), 2)

        path.unlink()
        self.save_again_as("quiz.pdf")
        self.assertIn("would replace “quiz-answers.pdf”", window.dismiss("Could Not Export the Figure"))

    def test_the_keyboard_blanks_labels_and_crops(self):
        window = self.launch_paused(balls=PAIR)
        self.open_dialog()
        window.keys("alt+b")
        self.laid_out("Ball B: mass")
        plain = self.copy("ctrl+c", "Picture copied")

        self.fill_in("Text for a label", "Find <v>")
        window.press("Add Label", self.dialog)
        label = self.laid_out("Find <v>")
        start = window.centre(label)
        window.keys(*["Right"] * 10)
        window.wait(lambda: window.centre(label)[0] > start[0] + 50, "the label to move")
        window.keys("Delete")
        clear = window.find("push button", "Clear", self.dialog)
        window.wait(lambda: not window.is_usable(clear), "the label to go")

        window.keys("alt+b")
        for _ in range(40):
            window.keys("shift+Tab")
            if "value" in self.focused().description:
                break
        window.keys("space")
        window.find("label", "Saving and printing also.*", self.dialog)

        window.press("Crop", self.dialog)
        window.find("label", "Drag to crop, or.*", self.dialog)
        window.keys(*["Left"] * 30, *["shift+Right"] * 10)
        self.assertEqual(self.copy("ctrl+c", "Picture copied").width, plain.width // 2)
        window.press("Clear", self.dialog)
        window.find("label", "Click a value.*", self.dialog)
        self.assertIsNone(ImageChops.difference(self.copy("ctrl+c", "Picture copied"), plain).getbbox())
        window.escape("Export Figure")

    def test_a_scene_with_no_impact_says_so(self):
        window = self.launch_paused(balls=[ball(1, 2)])
        self.open_dialog()
        window.keys("alt+b")
        window.find("label", "No impact is near this time", self.dialog)
        self.assertFalse(window.is_usable(window.find("push button", "Copy", self.dialog)))
        window.escape("Export Figure")

    def test_the_dialog_fits_a_small_screen_in_german(self):
        window = self.enterContext(Window(self.desktop, stage_name="Bühne",
                                          environment=self.desktop.locale("de_DE", language="de_DE")))
        window.act("win.export")
        preview = window.find("image", "Vorschau")
        window.wait(lambda: window.bounds(preview)[2] > 500, "a large preview")
        dialog = window.dialogs()[0].accessible
        _, _, width, height = window.bounds(dialog)
        self.assertLessEqual(width, 1024)
        self.assertLessEqual(height, 600)
        window.escape(dialog.name)

    def words_of(self, pdf):
        return "".join(self.desktop.run("pdftotext", pdf, "-").decode().split())

    def focused(self):
        import pyatspi

        return self.window.wait(lambda: [node for node in descendants(self.dialog)
                                         if node.getState().contains(pyatspi.STATE_FOCUSED)], "the focus")[-1]

    def laid_out(self, name):
        button = self.window.find("push button", name, self.dialog)
        seen = []

        def is_still():
            self.window.screenshot()
            seen.append(self.window.bounds(button))
            return seen[-1][2] and seen[-3:] == [seen[-1]] * 3

        self.window.wait(is_still, f"“{name}” to be laid out")
        return button

    def copy(self, key, notice):
        self.window.keys(key)
        self.window.find("label", notice, self.dialog)
        return self.window.clipboard_picture()

    def open_dialog(self):
        self.window.act("win.export")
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
        self.window.press("Save…", self.dialog)
        return self.save_as("Save Figure", name)

    def test_the_dialog_previews_and_writes_a_grey_figure_under_the_dark_theme(self):
        window = self.launch_paused(WITH_FILE_DIALOG, balls=[ball(1, 2)])
        window.set_state("app.color-scheme", "force-dark")
        self.open_dialog()
        preview = window.find("image", "Preview", self.dialog)

        def is_white():
            x, y, width, height = window.bounds(preview)
            seen = window.screenshot().crop((x, y, x + width, y + height))
            return width and commonest_colour(seen) == WHITE

        window.wait(is_white, "a preview on white")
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
        path = self.export_figure_as("long.gif")
        saving = window.dialog("Saving the Figure")
        bar = window.find("progress bar", "Progress", saving)
        window.wait(lambda: bar.queryValue().currentValue > 0, "some progress")
        window.press("Cancel", saving)
        window.wait(lambda: "Saving the Figure" not in window.dialog_titles(), "the export to stop")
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
        window.dialog("Saving the Figure")
        window.open_file(self.write_scene(title="Another"))
        window.wait(lambda: not window.dialogs(), "the dialog to close")
        self.assertEqual(list(path.parent.glob("long*")), [])

    def test_a_picture_of_the_window_is_what_the_screen_shows(self):
        window = self.launch_paused(WITH_FILE_DIALOG, balls=[ball(1, 2)])
        seen = self.see_ball()
        x, y, _, _ = window.bounds(window.frame)
        self.open_dialog()
        window.keys("alt+i")
        path = self.export_figure_as("window.png")
        window.await_notice("Saved “window.png”")
        with Image.open(path) as picture:
            self.assertGreater(picture.width, window.bounds(window.stage)[2])
            saved = magenta_disc(picture)
        self.assertAlmostEqual(saved.radius, seen.radius, delta=1)
        self.assertAlmostEqual(saved.x, seen.x - x, delta=6)
        self.assertAlmostEqual(saved.y, seen.y - y, delta=6)

    def test_printing_gives_one_page_and_keeps_the_paper(self):
        # This keeps GTK from looking for real printers.
        settings = self.desktop.home / "printing" / "gtk-4.0" / "settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text("[Settings]\ngtk-print-backends=file\ngtk-enable-animations=false\n")
        window = self.launch_paused(WITH_FILE_DIALOG | {"XDG_CONFIG_HOME": str(settings.parents[1])},
                                    balls=[ball(1, 2)])
        pdf = self.desktop.home / "output.pdf"

        def is_open(choice):
            return any(role_of(node) == "list" for node in descendants(choice))

        def print_page(*changes):
            """Takes the next item of each list that is named. Returns the paper's size."""
            pdf.unlink(missing_ok=True)
            window.act("win.print")
            dialog = window.dialog("Print")
            self.focus("Print")
            window.find("table cell", within=dialog).parent.parent.querySelection().selectChild(0)
            window.find("label", ".*output.pdf.*", dialog)
            for name in changes:
                window.find("page tab", within=dialog).parent.querySelection().selectChild(1)
                choice = window.find("combo box", name, dialog)
                window.wait(lambda: window.bounds(choice)[2], "the page setup")
                window.press("", choice)
                window.wait(lambda: is_open(choice), "the list")
                window.keys("Down", "Return")
                window.wait(lambda: not is_open(choice), "the choice")
            window.press(".*Print", dialog)
            window.wait(lambda: pdf.exists() and b"%%EOF" in pdf.read_bytes(), "the page")
            window.wait(lambda: "Print" not in window.dialog_titles(), "the dialog to close")
            return re.search(rb"Page size:.*", self.desktop.run("pdfinfo", pdf))[0]

        usual = print_page()
        subprocess.run(["pdftocairo", "-png", "-r", "50", pdf, pdf.with_name("page")], check=True)
        (page,) = self.desktop.home.glob("page*.png")
        with Image.open(page) as picture:
            self.assertLess(magenta_disc(picture).y, picture.height / 2)
        chosen = print_page("Paper size.*", "Orientation.*")
        self.assertNotEqual(chosen, usual)
        self.assertEqual(print_page(), chosen)
