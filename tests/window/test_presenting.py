"""Presenting. With no window manager, the window keeps its size."""

from case import WindowCase, ball
from driver import descendants, role_of

FINGER = 44  # pixels: the least that a target should measure on a whiteboard


class Presenting(WindowCase):
    def sliders(self):
        return {node.name for node in descendants(self.window.frame) if role_of(node) == "slider"}

    def await_state(self, action, value):
        self.window.wait(lambda: self.window.state(action) == value, f"{action} to be {value}")

    def test_it_has_large_controls_and_only_those_that_act(self):
        window = self.launch_paused(balls=[ball(1, 1), ball(3, 1)])
        self.assertIn("Spring constant", self.sliders())
        window.keys("F11")
        self.await_state("win.presenting", True)
        self.assertNotIn("Spring constant", self.sliders())
        play, step = (window.find("push button", name) for name in ("Play", "Step.*"))
        window.wait(lambda: window.centre(step)[0] - window.centre(play)[0] >= FINGER, "the buttons to grow")
        window.keys("Escape")
        self.await_state("win.presenting", False)
        self.assertIn("Spring constant", self.sliders())

    def test_a_clicker_plays_pauses_and_rewinds(self):
        window = self.launch_paused(balls=[ball(1, 1, velocity=[1, 0])])
        window.keys("F5", "Page_Down")
        window.wait(lambda: window.reading().time > 0, "the clock to run")
        window.keys("Page_Down")
        self.await_state("win.playing", False)
        window.keys("Page_Up")
        window.wait(lambda: window.reading().time == 0, "the start")

    def test_a_clicker_goes_through_a_lesson(self):
        window = self.launch()
        window.act("win.scene", "crumple-zones")
        window.keys("F11", "Page_Down")
        window.find("label", "1 of 2")
        window.keys("Page_Down")
        window.wait(lambda: window.reading().time > 0, "the step to play")
        window.keys("Page_Down")
        window.find("label", "2 of 2")
        window.keys("Page_Up")
        window.find("label", "1 of 2")
