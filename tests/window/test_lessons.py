"""Taking a lesson, and writing one."""

import json

from case import SOURCE, WindowCase, ball
from driver import descendants

SCENES = SOURCE / "data" / "scenes"


class Lessons(WindowCase):
    page = None  # searching only there is quicker

    def click_on(self, role, name):
        widget = self.window.find(role, name, self.page)
        self.window.wait(lambda: self.window.bounds(widget)[3] > 15, f"{name} to be laid out")
        self.window.click(self.window.centre(widget))
        self.window.move((0, 0))  # or its tooltip would take the next click

    def type_in(self, name, text):
        self.click_on("text", name)
        self.window.xdotool("type", "--delay", 80, "--", text)  # so that each letter gets a frame
        self.await_text(name, text)

    def await_text(self, name, text):
        field = self.window.find("text", name, self.page).queryText()
        self.window.wait(lambda: field.getText(0, field.characterCount) == text, f"{name} to hold “{text}”")

    def labels(self):
        return [node.name for node in descendants(self.page) if node.getRoleName() == "label"]

    def test_a_student_predicts_before_anything_moves(self):
        window = self.launch(SCENES / "crumple-zones.carom")
        self.assertEqual((window.state("win.tools"), window.state("win.tool-page")), (True, "lesson"))
        window.set_state("win.playing", True)
        for action in ("win.step", "win.next-impact", "win.lesson-next"):
            window.act(action)
        self.assertEqual((window.state("win.playing"), window.reading().time), (False, 0))

        self.click_on("check box", "Both of them")
        window.keys("Page_Down")
        window.find("label", "1 of 2")
        self.assertEqual((window.state("win.tool-page"), window.state("win.speed")), ("graphs", 0.1))
        window.set_state("win.speed", 1.0)
        window.keys("space")
        window.wait(lambda: window.reading().time == 0.45 and not window.state("win.playing"), "the pause")

        window.act("win.lesson-next")
        self.assertEqual((window.value("Spring constant"), window.reading().time), (250, 0))
        window.act("win.lesson-next")
        window.find("label", "You predicted: Both of them")
        window.find("label", "What happens: The greatest force")
        self.assertEqual(window.title, "Crumple zones", "taking a lesson is no change to its file")

        window.press("Start Over")
        window.find("push button", "Commit to It")
        window.act("win.scene", "two-balls")
        self.assertEqual((window.state("win.playing"), window.state("win.speed")), (True, 1))

    def test_a_teacher_writes_a_lesson_and_can_undo_it(self):
        window = self.launch_paused(gravity=5, balls=[ball(1, 1, id="<i>")])
        window.set_state("win.tools", True)
        window.set_state("win.tool-page", "lesson")
        self.page = window.find("push button", "Write a Lesson").parent.parent
        window.press("Write a Lesson", self.page)
        self.type_in("Question", "<b>Is 1 & 1 big, or not?")
        window.act("win.undo")
        self.await_text("Question", "")
        window.act("win.redo")
        self.type_in("Explanation", "Because.")

        window.press("Add a step", self.page)
        self.type_in("Instructions", "Look <up>")
        window.set_value("Gravity", 2)
        window.press("Use the Present Settings and Display", self.page)
        window.press("Done", self.page)
        window.find("label", "<b>Is 1 & 1 big, or not.", self.page)
        self.assertEqual(window.value("Gravity"), 5)

        self.type_in("Your prediction", "No <idea>")
        window.press("Commit to It", self.page)
        window.find("label", "Look <up>")
        self.assertEqual(window.value("Gravity"), 2)
        self.assertNotIn("Because.", self.labels())
        window.press("Show the Explanation", self.page)
        window.find("label", "Because.", self.page)
        window.find("label", "You predicted: No <idea>", self.page)

    def test_the_chooser_shows_every_lesson_on_a_small_screen(self):
        window = self.launch()
        window.start_paused()
        window.keys("ctrl+l")
        cards = {node.name: node for node in descendants(window.find("label", "Lessons on.*").parent.parent)
                 if node.getRoleName() == "push button"}
        names = [line for line in (SCENES / "lessons").read_text().splitlines() if not line.startswith("#")]
        self.assertEqual(len(names), 12)
        for name in names:
            card = cards[json.loads((SCENES / f"{name}.carom").read_text())["title"]]
            window.wait(lambda: window.bounds(card)[2], name)
            left, top, width, height = window.bounds(card)
            self.assertTrue(left + width < 1024 and top + height < 700, name)
