"""Taking a lesson, and writing one."""

from case import SCENES, WindowCase, ball
from driver import descendants


class Lessons(WindowCase):
    def click_on(self, role, name):
        widget = self.window.find(role, name)
        self.window.wait(lambda: self.window.bounds(widget)[3] > 15, f"{name} to be laid out")
        self.window.click(self.window.centre(widget))
        self.window.move((0, 0))  # or its tooltip would take the next click

    def type_in(self, name, text):
        self.click_on("text", name)
        self.window.xdotool("type", "--delay", 80, "--", text)  # so that each letter gets a frame
        self.await_text(name, text)

    def await_text(self, name, text):
        field = self.window.find("text", name).queryText()
        self.window.wait(lambda: field.getText(0, field.characterCount) == text, f"{name} to hold “{text}”")

    def labels(self):
        return [node.name for node in descendants(self.window.frame) if node.getRoleName() == "label"]

    def test_a_student_predicts_before_anything_moves(self):
        window = self.launch(SCENES / "crumple-zones.carom")
        window.set_state("win.playing", True)
        for action in ("win.step", "win.next-impact", "win.lesson-next"):
            window.act(action)
        self.assertEqual((window.state("win.playing"), window.reading().time), (False, 0))

        self.click_on("check box", "Both of them")
        window.keys("Page_Down")
        window.find("label", "1 of 4")
        place = window.bounds(window.find("push button", "Next"))
        self.assertEqual((window.state("win.results"), window.state("win.speed")), ("graphs", 0.1))
        window.set_state("win.speed", 1.0)
        window.keys("space")
        window.wait(lambda: window.reading().time == 0.4 and not window.state("win.playing"), "the pause")

        window.act("win.lesson-next")
        window.find("label", "2 of 4")
        self.assertEqual(window.reading().time, 0)
        for _ in range(3):
            window.act("win.lesson-next")
        window.find("label", "You predicted: Both of them")
        self.click_on("check box", "The greatest force")
        window.press("Next")
        window.find("label", "You are right: The greatest force")
        self.assertEqual(window.bounds(window.find("push button", "Next")), place)
        self.assertEqual(window.title, "• Crumple zones", "the prediction is work to be saved")

        window.press("Start Over")
        window.answer("Start Over?", "Over")
        window.find("check box", "Both of them")
        self.assertEqual(window.title, "Crumple zones")
        window.act("win.scene", "two-balls")
        self.assertEqual((window.state("win.playing"), window.state("win.speed")), (True, 1))

    def launch_asking(self, **lesson):
        ask = {"id": "g", "kind": "number", "text": "What is g", "unit": "m/s²", "value": "gravity",
               "mistakes": [{"value": "gravity / 2", "hint": "That is half"}]}
        lesson |= {"steps": [{"text": "Look"}, {"asks": [ask]}], "explanation": "Because."}
        self.path = self.write_scene(carom=2, gravity=4, balls=[ball(1, 1)], lesson=lesson,
                                     work={"name": "Ada", "step": 2})
        window = self.launch(self.path)
        window.find("label", "2 of 2")
        return window

    def answer(self, text):
        self.window.find("text", "What is g").queryEditableText().setTextContents(text)

    def test_practice_is_checked_at_once(self):
        window = self.launch_asking()
        self.answer("4 kg")
        window.find("label", ".*wrong kind of unit.*")
        for text, verdict in (("2", ".*That is half"), ("400 cm/s^2", ".*That is right.")):
            self.answer(text)
            window.press("Check")
            window.find("label", verdict)

    def test_work_for_marks_is_kept_and_not_judged(self):
        window = self.launch_asking(for_marks=True)
        window.find("label", "1 mark")
        self.assertNotIn("Check", self.labels())
        window.act("win.lesson-next")
        window.find("label", "1 question has no answer yet")
        self.assertNotIn("Because.", self.labels())
        window.press("Step 2.*")
        self.type_in("What is g", "37")
        window.act("win.save")
        window.wait(lambda: '"37"' in self.path.read_text(), "the answer to be saved")

    def test_a_teacher_writes_a_lesson_and_can_undo_it(self):
        window = self.launch_paused(gravity=5, balls=[ball(1, 1, id="<i>")])
        window.act("win.write-lesson")
        self.type_in("Question", "<b>Is 1 & 1 big, or not?")
        window.act("win.undo")
        self.await_text("Question", "")
        window.act("win.redo")
        self.type_in("Explanation", "Because.")

        window.press("Add a step")
        self.type_in("Instructions", "Look <up> [[B]]")
        window.set_value("Gravity", 2)
        window.set_state("win.speed", 0.5)
        window.press("Done")
        window.find("label", "<b>Is 1 & 1 big, or not.")

        self.type_in("Your words", "No <idea>")
        window.press("Next")
        window.find("label", r"Look <up> \sB\s")
        self.assertEqual((window.value("Gravity"), window.state("win.speed")), (2, 0.5))
        self.assertNotIn("Because.", self.labels())
        window.act("win.lesson-next")
        window.find("label", "You predicted: No <idea>")
        window.act("win.lesson-next")
        window.find("label", "Because.")

    def test_no_click_shows_a_student_the_answer(self):
        window = self.launch(SCENES / "resonance.carom")
        window.find("check box")
        self.assertFalse([node.name for node in descendants(window.frame) if "Write" in node.name])
        window.keys("space")
        window.await_notice("Make your prediction first")

        window.act("win.export")
        dialog = window.dialog("Export Figure")
        window.find("image", "Preview", dialog)
        found = window.xdotool("search", "--sync", "--onlyvisible", "--name", "^Export Figure$")
        window.xdotool("windowfocus", "--sync", found)
        window.keys("alt+f")
        window.find("label", "GIF animation")
        window.keys("End", "Return")
        window.find("label", "Make your prediction first", dialog)
        self.assertFalse(window.is_usable(window.find("push button", ".*Save…", dialog)))
        window.escape("Export Figure")

        window.act("win.write-lesson")
        dialog = window.dialog("Change This Lesson?")
        self.assertFalse(window.is_usable(window.find("push button", "Change the.*", dialog)))
        window.find("text", "Word", dialog).queryEditableText().setTextContents(" Teacher")
        window.answer("Change This Lesson?", "Lesson")
        window.find("text", "Explanation")
