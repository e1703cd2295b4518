"""Each slider has the effect that the textbook gives it."""

import math

from case import WindowCase, ball

WHEEL_DOWN = 5  # as a button


class Sliders(WindowCase):
    def test_elasticity(self):
        window = self.launch_paused(balls=[ball(1.5, 1, velocity=[1, 0]), ball(2.5, 1, velocity=[-1, 0])])
        window.set_value("Elasticity", 0.5)
        after = window.step_to(0.6)
        self.assertEqual((after["kinetic"], after["thermal"]), (0.5**2, 1 - 0.5**2))

    def test_play_takes_the_number_being_typed_and_gives_the_keys_back(self):
        window = self.launch_paused(balls=[ball(1, 1)])
        window.click(window.centre(window.find("text", within=window.slider("Gravity").parent)))
        window.keys("ctrl+a", "3")
        window.click(window.centre(window.find("push button", "Play")))
        window.wait(lambda: window.state("win.playing"), "the scene to play")
        self.assertEqual(window.value("Gravity"), 3)
        window.keys("space")
        window.wait(lambda: not window.state("win.playing"), "Space to pause")

    def test_spring_constant(self):
        window = self.launch_paused(balls=[ball(3, 1, id="ball")],
                                    anchors=[{"id": "hook", "position": [1, 1]}],
                                    springs=[{"from": "hook", "to": "ball"}])
        window.set_value("Spring constant", 30)
        self.assertEqual(window.reading()["elastic"], 30 * 2**2 / 2)
        self.assertEqual(window.value("Spring constant"), 30)

    def test_friction(self):
        window = self.launch_paused(gravity=10, balls=[ball(0.5, 0.25, velocity=[1.4, 0])])
        window.set_value("Friction", 0.5)
        # A sliding sphere ends by rolling at 5/7 of its speed, which here is 1 m/s.
        after = window.step_to(0.6)
        self.assertAlmostEqual(after["kinetic"], 1 / 2, delta=0.002)
        self.assertAlmostEqual(after["rotational"], 1 / 5, delta=0.002)

    def test_air_drag(self):
        window = self.launch_paused(balls=[ball(0.5, 1, velocity=[2, 0])])
        window.press("More")
        window.set_value("Air drag", 0.5)
        after = window.step_to(1)
        self.assertAlmostEqual(after["kinetic"], 2 * math.exp(-2 * 0.5 * after.time), delta=0.005)

    def test_gravity_stops_at_a_mark(self):
        window = self.launch_paused(balls=[ball(1, 2.25)])
        self.see_ball()
        x, y, width, height = window.bounds(window.slider("Gravity"))
        window.move((x + width / 2, y + 0.4 * height))
        window.xdotool("mousedown", 1, "mousemove_relative", 20, 0)  # A long press would slow the slider.
        window.wait(lambda: window.value("Gravity") > 0, "the slider to be held")
        # Near Earth's mark, a pixel is worth about 0.1 m/s².
        for _ in range(width // 2):
            if window.value("Gravity") < 9.7:
                window.xdotool("mousemove_relative", 1, 0, "sleep", 0.05)
        window.xdotool("mouseup", 1)
        self.await_energy("gravitational", 9.81 * 2, within=0)

    def test_ball_count_changes_without_a_restart(self):
        window = self.launch()
        window.start_paused()
        time = window.step_to(0.2).time
        for count in (1, 100, 1000, 0):
            window.set_value("Ball count", count)
            self.assertEqual((window.reading().count, window.reading().time), (count, time))
        self.assertEqual(window.reading()["kinetic"], 0)
        window.type_value("Ball count", "3")
        window.keys("Tab", "Right")
        window.wait(lambda: window.reading().count == 4, "an arrow key to add one ball")

    def test_the_wheel_leaves_a_slider_alone(self):
        window = self.launch_paused(gravity=5, balls=[ball(1, 2)])
        self.see_ball()
        window.move(window.centre(window.slider("Gravity")))
        window.xdotool("click", "--repeat", 3, WHEEL_DOWN)
        window.keys("period")
        window.wait(lambda: window.reading().time > 0, "a step")
        self.assertEqual(window.value("Gravity"), 5)

    def test_idle_sliders_fold_into_one_line_that_says_why(self):
        window = self.launch()
        window.start_paused("rubber-band")
        self.assertEqual(window.sliders(), ["Spring constant", "Air drag", "Rest length", "Mass"])
        window.press("Not used here: Elasticity, Friction, Ball count")
        window.find("label", ".*Friction: No surfaces touch.*")

    def test_a_slider_that_falls_idle_keeps_its_place(self):
        window = self.launch()
        window.start_paused()
        before = window.sliders()
        window.set_value("Ball count", 0)
        self.assertEqual((window.sliders(), window.is_live("Gravity")), (before, False))

    def test_a_scenes_own_slider_is_play_and_reset_puts_it_back(self):
        window = self.launch()
        window.start_paused("two-balls")
        first = window.reading()["kinetic"]
        window.set_value("Mass of Ball B", 4)
        self.await_energy("kinetic", first + (4 - 2) * (1.1**2 + 0.2**2) / 2)
        self.assertEqual(window.title, "Two balls")
        window.press("Reset")
        self.await_energy("kinetic", first)


class Typing(WindowCase):
    def check_separators(self, environment, shown):
        window = self.launch_paused(environment, balls=[ball(1, 2.25)])
        self.see_ball()
        for text in ("16,5", "16.5", "16.5 m/s²"):
            window.set_value("Gravity", 0)
            window.type_value("Gravity", text)
            self.await_energy("gravitational", 16.5 * 2, within=0)
            self.assertEqual(window.field_text("Gravity"), shown)
        self.assertFalse(window.state("win.playing"))

    def test_either_separator_in_english(self):
        self.check_separators(None, "16.5")

    def test_either_separator_in_german(self):
        self.check_separators(self.desktop.locale("de_DE"), "16,5")

    def test_nonsense_is_refused_and_space_then_plays(self):
        window = self.launch_paused(gravity=5, balls=[ball(1, 2)])
        self.see_ball()
        window.type_value("Gravity", "lots")
        window.await_notice("Gravity: .+")
        self.assertEqual((window.value("Gravity"), window.field_text("Gravity")), (5, "5"))
        window.keys("space")
        window.wait(lambda: window.state("win.playing"), "Space to play")

    def test_a_folded_slider_comes_out_while_it_takes_energy(self):
        window = self.launch_paused(wall_elasticity=0.5, quadratic_drag=0.1, balls=[ball(1, 1)])
        self.assertEqual(window.field_text("Wall elasticity"), "0.5")
        self.assertEqual(window.field_text("Quadratic drag"), "0.1")
        window.start_paused("two-balls")
        names = window.sliders()
        self.assertIn("Elasticity", names)
        self.assertFalse({"Wall elasticity", "Quadratic drag"} & set(names))
