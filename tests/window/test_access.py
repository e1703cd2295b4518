"""For those who use a screen reader, only the keyboard, or the desktop's aids to seeing."""

import re

from case import WindowCase, ball
from driver import descendants, role_of
from pictures import WHITE, commonest_colour

CONTROLS = {"push button", "check box", "switch", "slider", "spin button", "text", "entry", "combo box",
            "page tab", "menu item", "check menu item", "radio menu item"}


class Access(WindowCase):
    def assert_all_named(self, root, least):
        """GTK builds some controls from others. An inner one needs a name too if it takes the focus."""
        import pyatspi

        def is_heard(node):
            return role_of(node.parent) not in CONTROLS or node.getState().contains(pyatspi.STATE_FOCUSABLE)

        def survey():
            controls = [node for node in descendants(root) if role_of(node) in CONTROLS]
            return len(controls) >= least and [[
                f"{role_of(node)} at {self.window.bounds(node)}" for node in controls
                if re.fullmatch(r"\W*|(Gtk|Adw|Carom)[A-Z]\w+", node.name)
                and is_heard(node) and self.window.bounds(node)[2] > 0]]

        self.assertEqual(self.window.wait(survey, f"{least} controls")[0], [])

    def assert_form_named(self, name):
        button = self.window.find("push button", name)
        self.window.press(name)
        self.assert_all_named(button, 3)
        self.window.close_form(self.window.find("scroll pane", within=button))

    def test_every_control_for_playing_has_a_name(self):
        window = self.launch()
        window.start_paused("two-balls")
        window.press("More")
        window.keys("m")
        self.assert_all_named(window.frame, 50)
        for page, forms in (("graphs", ("Show", "Measure", "Choose graphs")), ("impacts", ("Outcome",))):
            window.set_state("win.results", page)
            window.act("win.next-impact")
            for form in forms:
                self.assert_form_named(form)
        window.act("win.scenes")
        self.assert_all_named(window.find("push button", "Oscillations").parent.parent.parent.parent, 30)

    def test_every_control_of_a_lesson_has_a_name(self):
        window = self.launch()
        window.act("win.scene", "hookes-law")
        window.set_state("win.presenting", True)
        self.assert_all_named(window.frame, 15)
        window.act("win.lesson-next")
        window.set_state("win.presenting", False)
        for form in ("Columns", "Plot", "Plan a Sweep"):
            self.assert_form_named(form)

    def test_every_control_of_the_editor_has_a_name(self):
        window = self.launch_paused(balls=[ball(1, 1, id="ball")], walls=[{"from": [2, 1], "to": [3, 1]}],
                                    anchors=[{"id": "hook", "position": [2, 2]}],
                                    springs=[{"from": "hook", "to": "ball"}])
        window.set_state("win.edit", True)
        for _ in range(5):
            self.assert_all_named(window.frame, 15)
            before = window.stage.description
            window.keys("Return")
            window.wait(lambda: window.stage.description != before, "the next thing to be selected")

    def test_every_control_for_export_has_a_name(self):
        window = self.launch_paused()
        window.act("win.export")
        self.assert_all_named(window.dialog("Export Figure"), 8)
        window.escape("Export Figure")

    def test_a_ball_is_picked_and_thrown_by_keyboard(self):
        window = self.launch_paused(balls=[ball(2, 1.5)], box={"width": 400, "height": 300})
        window.set_state("win.speed", 0.01)
        window.keys("Tab", "F6", "Return")
        window.wait(lambda: "Holding the ball" in window.stage.description, "the ball to be taken")
        window.keys("ctrl+Right")
        window.wait(lambda: "Direction: 0°" in window.stage.description, "the throw")
        window.set_state("win.playing", False)
        self.assertNotIn("Holding", window.stage.description)
        speed = float(re.search(r"moving at (\S+) m/s", window.stage.description)[1])
        self.assertAlmostEqual(window.reading()["kinetic"] / (speed ** 2 / 2), 1, delta=0.01)

    def test_with_animations_off_every_scene_opens_paused(self):
        window = self.launch(environment=self.desktop.settings(animations=False))
        self.assertEqual((window.state("win.playing"), window.reading().time), (False, 0))
        window.keys("space")
        window.wait(lambda: window.reading().time > 0, "the clock to run")
        window.act("win.scene", "two-balls")
        self.assertEqual((window.state("win.playing"), window.reading().time), (False, 0))

    def test_high_contrast_reaches_the_stage(self):
        window = self.launch_paused(environment={"GTK_THEME": "HighContrast", "ADW_DEBUG_HIGH_CONTRAST": "1"},
                                    balls=[ball(2, 1.5)])
        disc = self.see_ball()
        picture = window.screenshot()
        x, y, _, _ = window.bounds(window.stage)
        self.assertEqual(commonest_colour(picture.crop((x, y + 200, x + 12, y + 240))), WHITE)
        rim = picture.crop((disc.x + disc.radius - 1, disc.y, disc.x + disc.radius + 3, disc.y + 1))
        self.assertLess(min(rim.convert("L").tobytes()), 40)

    def test_a_ball_follows_the_pointer_under_large_text(self):
        window = self.launch_paused(environment=self.desktop.settings(type_size=14), balls=[ball(1, 1)])
        start = self.see_ball()
        window.xdotool("mousemove", round(start.x), round(start.y), "mousedown", 1)
        window.move((start.x + 120, start.y - 60))
        self.see_ball(lambda disc: abs(disc.x - start.x - 120) < 2 and abs(disc.y - start.y + 60) < 2)
