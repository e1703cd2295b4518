"""Opening scenes, and the clock."""

import json

from case import SOURCE, WindowCase, ball
from pictures import commonest_colour

SLIDERS = ["Elasticity", "Spring constant", "Friction", "Air drag", "Gravity", "Ball count"]
SCENES = SOURCE / "data" / "scenes"


class Scenes(WindowCase):
    def test_the_first_launch_is_moving_with_every_slider_live(self):
        window = self.launch()
        self.assertEqual(window.title, "Soft balls")
        window.wait(lambda: window.reading().time > 0, "the clock to run")
        self.assertTrue(window.state("win.arrows") and window.state("win.graph"))
        for name in SLIDERS:
            self.assertTrue(window.is_live(name), name)

    def test_each_scene_opens_from_the_chooser_and_keeps_its_energy(self):
        window = self.launch()
        names = (SCENES / "index").read_text().split()
        self.assertEqual(len(names), 10)
        window.start_paused("two-balls")
        chooser = window.find("push button", "Scenes").parent
        for place, name in enumerate(names):
            window.keys("ctrl+l")
            card = window.find("push button", "Soft balls", chooser).parent[place]
            scene = json.loads((SCENES / f"{name}.carom").read_text())
            self.assertEqual((card.name, card.description), (scene["title"], scene["description"]))
            card.queryAction().doAction(0)
            window.wait(lambda: window.title == scene["title"], name)
            self.assertTrue(window.state("win.playing"), name)
            window.start_paused()
            first, later = window.reading(), window.step_to(1)
            self.assertEqual(later.count, len(scene.get("balls", [])) or scene["crowd"]["count"], name)
            self.assertAlmostEqual(later["total"] / first["total"], 1, delta=0.002, msg=name)
            _, top, _, height = window.bounds(window.slider("Ball count"))
            self.assertLess(top + height, 700, f"the sliders of {name} do not fit")

    def test_a_file_opens_from_the_command_line(self):
        window = self.launch(self.write_scene(title="<b>Salt & pepper", balls=[ball(1, 1)]))
        self.assertEqual(window.title, "<b>Salt & pepper")
        self.see_ball()

    def test_a_bad_file_leaves_the_open_scene_alone(self):
        window = self.launch_paused(balls=[ball(1, 1, velocity=[1, 0])])
        before = window.step_to(0.4)
        window.open_file(self.write_scene("<b>bad.carom", title="Bad", balls=[ball(1, 1, mass=-2)]))
        message = window.dismiss("Could Not Open the Scene")
        self.assertIn("<b>bad.carom", message)
        self.assertIn("balls[0].mass", message)
        self.assertEqual((window.title, window.reading()), ("Trial", before))

    def test_keys_work_the_clock_even_from_a_slider(self):
        window = self.launch_paused(balls=[ball(1, 1)])
        self.see_ball()
        window.click(window.centre(window.slider("Friction")))
        window.keys("period", "minus", "period")
        window.wait(lambda: window.reading().time == 0.03, "a whole step and a half one")
        window.keys(*["minus"] * 7)
        window.wait(lambda: window.state("win.speed") == 0.01, "the least speed")
        window.keys(*["plus"] * 11, "space")
        window.wait(lambda: window.state("win.playing"), "Space to play")
        self.assertEqual(window.state("win.speed"), 10)

    def test_restart_keeps_the_settings_and_reset_does_not(self):
        window = self.launch_paused(gravity=10, balls=[ball(1, 2.25)])
        window.set_value("Gravity", 3)
        window.step_to(0.4)
        window.press("Restart")
        self.await_energy("gravitational", 3 * 2)
        self.assertEqual(window.reading().time, 0)
        window.press("Reset")
        self.await_energy("gravitational", 10 * 2)
        self.assertEqual(window.value("Gravity"), 10)

    def test_the_stage_follows_the_theme(self):
        window = self.launch()
        x, y, width, height = window.bounds(window.stage)

        def brightness():
            return max(commonest_colour(window.screenshot().crop((x, y, x + width, y + height))))

        window.wait(lambda: brightness() > 200, "a light stage")
        window.set_state("app.color-scheme", "force-dark")
        window.wait(lambda: brightness() < 80, "a dark stage")

    def test_help_without_a_viewer_says_what_to_install(self):
        window = self.launch()
        window.keys("F1")
        self.assertIn("yelp", window.dismiss("Could Not Show the Help"))
