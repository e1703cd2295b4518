"""Presenting. With no window manager, the window keeps its size."""

from case import WindowCase, ball
from driver import descendants

FINGER = 44  # pixels: the least that a target should measure on a whiteboard


class Presenting(WindowCase):
    def area(self, widget):
        _, _, width, height = self.window.bounds(widget)
        return width * height

    def test_the_stage_takes_the_room_and_the_controls_grow(self):
        window = self.launch_paused(balls=[ball(1, 1), ball(3, 1)])
        window.keys("F11")
        self.await_state("win.presenting", True)
        self.assertEqual(window.sliders(), [])
        ruler, watch = (window.find("push button", name) for name in ("Ruler", "Stopwatch"))
        window.wait(lambda: window.centre(watch)[1] - window.centre(ruler)[1] >= FINGER,
                    "the buttons to grow")
        window.press("Sliders")
        window.wait(lambda: "Elasticity" in window.sliders(), "the sliders")
        inside = window.find("panel", within=window.frame)  # Newer versions count a border in the frame.
        for page in ("graphs", "impacts", "notebook"):
            window.set_state("win.results", page)
            window.wait(lambda: 2 * self.area(window.stage) >= self.area(inside), "half of the window")
        window.keys("Escape")
        self.await_state("win.presenting", False)
        self.assertIn("Elasticity", window.sliders())

    def test_a_mass_is_changed_by_a_click_on_its_body(self):
        window = self.launch_paused(balls=[ball(1, 1, velocity=[-1, 0])])
        small = self.see_ball()
        window.keys("F5")
        window.wait(lambda: window.bounds(window.find("push button", "Ruler"))[3] > 40, "the large controls")
        disc = self.see_ball(lambda disc: disc != small)
        window.click((disc.x, disc.y))
        window.set_value("Mass", 4)
        self.await_energy("kinetic", 4 / 2)
        self.assertTrue(window.state("win.presenting"))

    def test_a_clicker_plays_pauses_and_rewinds(self):
        window = self.launch_paused(balls=[ball(1, 1, velocity=[1, 0])])
        window.keys("F5", "Page_Down")
        window.wait(lambda: window.reading().time > 0, "the clock to run")
        window.keys("Page_Down")
        self.await_state("win.playing", False)
        window.keys("Page_Up")
        window.wait(lambda: window.reading().time == 0, "the start")

    def test_three_clicks_and_a_clicker_show_that_momentum_is_kept(self):
        window = self.launch()
        for name in ("Scenes", "Momentum on a line", "Present"):
            button = window.find("push button", name)
            window.wait(lambda: window.bounds(button)[2], name)
            window.click(window.centre(button))
        self.await_state("win.presenting", True)
        window.keys("Page_Down")
        window.find("label", "1 of 5")
        for outcome in (0.4, 1):
            window.keys("Page_Down")
            window.wait(lambda: window.reading().time == outcome and not window.state("win.playing"),
                        "a pause")
            window.find("label", "1 of 5")
        cells = list(descendants(window.find("label", "Total").parent))
        totals = [cell for cell in cells if cell.name == "12"]  # 3 kg at 4 m/s
        self.assertEqual(len(totals), 3)
        # A line of this type is 1.4 times as high as its size.
        row = window.centre(totals[-1])[1] - window.centre(window.find("label", "Ball B"))[1]
        self.assertGreaterEqual(row, 24 * 1.3)
        window.keys("Page_Down")
        window.find("label", "2 of 5")
        window.keys("Page_Up")
        window.find("label", "1 of 5")

    def test_a_clicker_puts_a_steps_questions_after_its_outcome(self):
        asks = [{"id": text, "kind": "sentence", "text": text} for text in ("Why", "How")]
        steps = [{"text": "Look", "pause_at": 0.01, "asks": asks}, {"text": "Last"}]
        window = self.launch_paused(carom=2, balls=[ball(1, 1)], lesson={"steps": steps})
        window.set_state("win.presenting", True)
        window.act("win.forward")
        window.act("win.forward")
        window.wait(lambda: window.reading().time == 0.01 and not window.state("win.playing"), "the pause")
        for action, text in (("forward", "Why"), ("back", "Look"), ("forward", "Why"), ("forward", "How"),
                             ("forward", "Last")):
            window.act(f"win.{action}")
            window.find("label", text)

    def test_editing_ends_it_without_a_critical_however_small_the_window(self):
        window = self.launch()
        window.start_paused("bouncing-ball")
        ruler = window.find("push button", "Ruler")
        usual = window.bounds(ruler)[3]
        for width in (1000, 600, 600):
            window.xdotool("windowsize", window.x_window(), width, 300)
            window.set_state("win.presenting", True)
            window.wait(lambda: window.bounds(ruler)[3] > usual, "the buttons to grow")
            window.set_state("win.edit", True)
            window.wait(lambda: window.bounds(ruler)[3] == usual, "the buttons to shrink")
            self.assertFalse(window.state("win.presenting"))
            window.set_state("win.edit", False)
