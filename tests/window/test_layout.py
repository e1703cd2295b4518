"""All fits: each lesson's steps, in a long language, and in a low window or under large text."""

from case import WindowCase, shipped_scenes
from driver import Window, descendants, role_of

SCREEN = (1024, 768)
GERMAN = {"stage": "Bühne", "next": "Weiter"}


class Layout(WindowCase):
    def open(self, height, type_size=11):
        environment = self.desktop.locale("de_DE", language="de_DE")
        environment |= self.desktop.settings(type_size=type_size)
        self.window = self.enterContext(
            Window(self.desktop, environment=environment, stage_name=GERMAN["stage"]))
        self.window.start_paused()
        self.window.xdotool("windowsize", self.window.x_window(), SCREEN[0], height)
        return self.window

    def await_column_in_view(self, scroller, what):
        """Nothing in the lesson's column reaches beyond what its scroller shows."""
        def fits():
            _, top, _, height = self.window.bounds(scroller)
            boxes = [self.window.bounds(node) for node in descendants(scroller)
                     if role_of(node) in ("label", "slider")]
            return all(box[3] > 0 and box[1] + box[3] <= top + height for box in boxes)

        self.window.wait(fits, f"{what} to fit")

    def test_no_part_of_a_lesson_needs_scrolling(self):
        window = self.open(SCREEN[1])
        window.set_state("win.presenting", True)  # which has the largest type, and asks for no prediction
        scroller = None
        for name, scene in shipped_scenes().items():
            if "lesson" not in scene:
                continue
            window.act("win.scene", name)
            scroller = scroller or window.find(
                "scroll pane", within=window.find("push button", GERMAN["next"]).parent.parent)
            for part in range(len(scene["lesson"]["steps"]) + 3):
                self.await_column_in_view(scroller, f"part {part} of {name}")
                window.act("win.lesson-next")

    def assert_window_keeps_its_size(self, height, type_size):
        window = self.open(height, type_size)
        for scene in ("two-balls", "hookes-law"):
            window.act("win.scene", scene)
            for action in ("win.scenes", "win.scenes", "win.edit", "win.edit"):
                window.act(action)
                window.screenshot()  # which gives it time to be laid out
                _, _, width, reached = window.bounds(window.frame)
                self.assertLessEqual(width, SCREEN[0], (scene, action))
                self.assertLessEqual(reached, height, (scene, action))

    def test_a_low_window(self):
        self.assert_window_keeps_its_size(600, 11)

    def test_text_at_twice_its_size(self):
        self.assert_window_keeps_its_size(SCREEN[1], 22)
