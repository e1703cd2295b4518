"""Building and changing scenes, by pointer and by keyboard."""

import re

from case import WindowCase, ball


class Editor(WindowCase):
    def start_editing(self):
        self.window.keys("F2")
        self.await_words("Editing")

    def await_words(self, pattern):
        try:
            self.window.wait(lambda: re.search(pattern, self.window.stage.description), pattern)
        except AssertionError:
            self.fail(f"wanted “{pattern}”, but the stage says “{self.window.stage.description}”")

    def take_tool(self, name):
        self.window.click(self.window.centre(self.window.find("push button", name)))

    def drag(self, *points):
        self.window.move(points[0])
        self.window.xdotool("mousedown", 1)
        for point in points[1:]:
            self.window.move(point)
            self.window.xdotool("sleep", 0.05)
        self.window.xdotool("mouseup", 1)

    def type_field(self, name, text):
        self.window.click(self.window.centre(self.window.find("text", name)))
        self.window.keys("ctrl+a")
        self.window.enter(text)

    def test_a_cradle_and_a_ramp_by_pointer(self):
        window = self.launch_paused(balls=[ball(2, 2.5)])
        small = self.see_ball()
        self.start_editing()
        disc = self.see_ball(lambda seen: seen.radius > small.radius + 1)

        def at(x, y):
            return disc.x + (x - 2) * disc.radius / 0.25, disc.y - (y - 2.5) * disc.radius / 0.25

        self.take_tool("Ball")
        window.click(at(2.52, 2.48))
        self.await_words("Ball A, at x = 2.5 m, y = 2.5 m")
        window.click(at(1, 2.5))
        self.await_words("Ball B, at x = 1 m, y = 2.5 m")
        self.drag(at(1.18, 2.8), at(1.4, 2.6), at(1.45, 2.5))
        self.await_energy("kinetic", 0.5)
        self.type_field("Mass", "-2")
        window.find("label", "-2 is out of range.*")
        self.type_field("Mass", "1,5 kg")
        self.await_energy("kinetic", 0.75)
        window.keys("ctrl+z")
        self.await_energy("kinetic", 0.5)

        self.take_tool("Wall")
        self.drag(at(1.8, -0.1), at(1, 1), at(0.2, 1.2))
        self.await_words("Wall, at x = 1.8 m, y = 0 m")
        self.take_tool("Ball")
        self.drag(at(3, 1), at(2, 1), at(1.1, 0.8))
        self.await_words(r"Ball C, at x = 1\.")
        x, y = map(float, re.search(r"x = (\S+) m, y = (\S+) m", window.stage.description).groups())
        self.assertAlmostEqual(0.6 * (x - 1.8) + 0.8 * y, 0.25, delta=0.001)
        window.keys("ctrl+z")
        self.await_words("^3 balls")

        window.step_to(0.8)
        self.assertFalse(window.state("win.edit"))
        window.act("win.start-here")
        self.start_editing()
        window.keys("Return")
        self.await_words("Ball 1, at x = 2 m")
        window.keys("Return", "Return")
        self.await_words("Ball B, at x = 1.5 m")

    def test_a_mass_on_a_spring_by_keyboard(self):
        window = self.launch_paused(gravity=2)
        self.start_editing()
        window.keys("b", "a", "s", "Return", "s")
        self.await_words("Spring, at x = 2 m, y = 2.7 m")
        window.keys("shift+Return", "shift+Return", "Down", "Down", "shift+Right", "shift+Right")
        self.await_words("Ball A, at x = 2 m, y = 1.3 m")
        self.await_energy("kinetic", 0.5)
        self.await_energy("elastic", 10 * 0.2**2 / 2)
        self.await_energy("gravitational", 2 * 1.2)
        window.keys("ctrl+d")
        self.await_words("Ball B, at x = 2.2 m")
        window.keys("Delete")
        self.await_words("^1 ball ")
        window.keys("space")
        window.wait(lambda: not window.state("win.edit"), "Play to end editing")

    def test_a_pendulum_by_pointer_and_a_force_by_keyboard(self):
        window = self.launch_paused(balls=[ball(2, 1)], gravity=7.55)
        small = self.see_ball()
        self.start_editing()
        disc = self.see_ball(lambda seen: seen.radius > small.radius + 1)
        metre = disc.radius / 0.25
        self.take_tool("Rod")
        self.drag((disc.x, disc.y), (disc.x, disc.y - metre / 2), (disc.x, disc.y - metre))
        self.await_words("Rod, at x = 2 m, y = 2 m")
        self.type_field("Angle", "60")
        self.await_energy("gravitational", 7.55 * 1.25)
        self.type_field("Angle", "0")
        self.take_tool("Select")
        window.click((disc.x, disc.y))
        window.keys("f")
        self.await_words("Editing Force")
        self.type_field("Size", "7.55")
        # Weight and force together pull at 45°, so the bob swings to 90° in half a period of 2 s.
        window.step_to(1)
        self.await_energy("gravitational", 7.55 * 1.75, within=0.05)

    def test_swatches_by_pointer_and_by_keyboard(self):
        window = self.launch_paused(balls=[ball(2, 1)])
        self.start_editing()
        window.keys("Return")
        self.type_field("Mass", "2")
        self.see_ball()
        window.click(window.centre(window.find("push button", "Colour: #.*")))
        window.find("push button", "Automatic")
        window.keys("Down", "Right", "Return")
        window.find("push button", "Colour: Cyan")
        window.keys("Return")
        window.press("Automatic")
        window.find("push button", "Colour: Automatic")
        window.act("win.undo")
        window.act("win.undo")
        self.see_ball()

    def test_a_ring_and_its_folded_spin(self):
        window = self.launch_paused(carom=2, balls=[ball(2, 1, shape="ring")])
        self.start_editing()
        window.keys("Return")
        window.find("text", "Mass")
        window.click(window.centre(window.find("push button", "More values")))
        self.type_field("Direction", "0")
        # Past the shape, the colour, the fold, the name, the position and the velocity.
        window.keys(*["Tab"] * 9)
        window.enter("8")
        self.await_energy("rotational", 0.25**2 * 8**2 / 2)

    def test_the_palette_by_keyboard(self):
        window = self.launch_paused()
        self.start_editing()
        self.take_tool("Select")
        window.keys("Tab", "Return")
        window.find("label", "Click where a ball should go.*")
        window.keys("Tab", "Return")
        window.find("label", "Click on a floor, a ramp or a track to set a block.*")

    def test_deleting_from_a_running_graphed_chain_is_undone(self):
        window = self.launch_paused(
            balls=[ball(1, 1), ball(2, 1), ball(3, 1)],
            springs=[{"from": 0, "to": 1}, {"from": 1, "to": 2}],
            display={"graphs": [{"curves": [{"quantity": "x", "ball": 1},
                                            {"quantity": "length", "spring": 1}]}]})
        window.set_state("win.playing", True)
        window.wait(lambda: window.reading().time > 0, "the chain to run")
        self.start_editing()
        window.keys("Return", "Return", "Delete")
        self.await_words("^2 balls")
        self.await_energy("elastic", 0)
        window.keys("space", "ctrl+z")
        self.await_words("^3 balls")
        self.await_energy("total", 10)
        window.press("Choose graphs")
        window.find("label", ".*Length.*")

    def test_a_student_edits_the_step_until_reset(self):
        step = {"text": "Two", "setup": {"balls": [ball(1, 1), ball(2, 1)]}}
        window = self.launch_paused(balls=[ball(1, 1)], lesson={"steps": [step]})
        window.act("win.lesson-next")
        self.await_words("^2 balls")
        self.start_editing()
        window.keys("b")
        self.await_words("^3 balls")
        window.set_state("win.edit", False)
        window.act("win.reset")
        self.await_words("^2 balls")

    def test_a_lesson_can_forbid_editing(self):
        window = self.launch_paused(balls=[ball(1, 1)], lesson={"locked": ["editing"]})
        window.keys("F2")
        self.assertIn("does not allow", window.find("push button", "Edit").description)
        self.assertFalse(window.state("win.edit"))
