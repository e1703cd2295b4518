"""Opening scenes, and the clock."""

from case import SCENES, WindowCase, ball, shipped_scenes
from driver import descendants, role_of
from pictures import commonest_colour

SLIDERS = ["Elasticity", "Spring constant", "Friction", "Gravity", "Ball count"]


class Scenes(WindowCase):
    def test_the_first_launch_is_moving_with_every_slider_live(self):
        window = self.launch()
        self.assertEqual(window.title, "Soft balls")
        window.wait(lambda: window.reading().time > 0, "the clock to run")
        self.assertTrue(window.state("win.arrows") and window.state("win.graph"))
        window.set_state("win.playing", False)
        self.assertEqual(window.sliders(), SLIDERS)
        for name in SLIDERS:
            self.assertTrue(window.is_live(name), name)

    def tiles(self):
        titles = {scene["title"] for scene in shipped_scenes().values()}
        return {node.name: node for node in descendants(self.window.frame)
                if role_of(node) == "push button" and node.name in titles}

    def test_each_scene_opens_from_the_gallery_and_keeps_its_energy(self):
        window = self.launch()
        scenes = shipped_scenes()
        self.assertEqual(set(scenes), {path.stem for path in SCENES.glob("*.carom")})
        window.act("win.scenes")
        tiles = self.tiles()
        for name, scene in scenes.items():
            tile = tiles[scene["title"]]
            window.set_state("win.scenes", True)
            self.assertEqual(tile.description, scene.get("lesson", {}).get("question", scene["description"]))
            if "lesson" in scene:
                continue
            tile.queryAction().doAction(0)
            self.await_state("win.scenes", False)
            plays = not scene.get("controls", {}).get("opens_paused")
            self.assertEqual((window.title, window.state("win.playing")), (scene["title"], plays))
            window.start_paused()
            first, later = window.reading(), window.step_to(1)
            count = len(scene.get("balls", [])) + scene.get("crowd", {}).get("count", 0)
            self.assertEqual(later.count, count, name)
            self.assertAlmostEqual(later["total"] / first["total"], 1, delta=0.002, msg=name)

    def test_a_lesson_is_found_by_topic_or_search(self):
        window = self.launch()
        window.keys("ctrl+l")
        self.await_state("win.playing", False)
        window.press("Oscillations")
        window.wait(lambda: "Resonance" in self.tiles() and "Two balls" not in self.tiles(), "one topic")
        window.find("label", r"Lesson · \w+ · \d+ min")
        window.keys("Escape")
        self.await_state("win.playing", True)

        window.keys("ctrl+l")
        self.await_state("win.scenes", True)
        window.xdotool("type", "RESON nb")  # No key is taken for a command.
        window.find("label", "No scene has those words.")
        window.keys(*["BackSpace"] * 3, "Return")
        window.wait(lambda: window.title == "Resonance", "the lesson")

    def test_new_asks_for_a_side_view_or_a_table(self):
        window = self.launch()
        for answer, gravity in (("Side View", "9.81"), ("Table From Above", "0")):
            window.act("win.new")
            window.answer("New Scene", answer)
            self.await_state("win.edit", True)
            window.keys("b")
            window.wait(lambda: window.reading().count == 1, "a ball")
            window.set_state("win.edit", False)
            self.assertEqual(window.field_text("Gravity"), gravity)
            window.start_paused("two-balls")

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
        self.assertNotIn("Reset", [node.name for node in descendants(window.frame)])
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
