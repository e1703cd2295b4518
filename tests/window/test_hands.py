"""Dragging, throwing and leading, by pointer and by keyboard."""

from case import WindowCase, ball

RADIUS = 0.25
HOOKED = {"balls": [ball(2, 1.5, id="ball")], "springs": [{"from": "hook", "to": "ball"}],
          "spring_constant": 10}


class Hands(WindowCase):
    def take_hold(self):
        """Presses on the ball. Returns where it is, and the pixels in a metre."""
        disc = self.see_ball()
        self.window.move((disc.x, disc.y))
        self.window.xdotool("mousedown", 1)
        return disc, disc.radius / RADIUS

    def test_a_paused_ball_goes_where_it_is_put_but_not_out_of_the_box(self):
        window = self.launch_paused(gravity=10, balls=[ball(2, 1.25)])
        start, metre = self.take_hold()
        window.move((start.x + 50, start.y - metre))
        self.see_ball(lambda disc: abs(disc.x - start.x - 50) < 2 and abs(disc.y - start.y + metre) < 2)
        self.await_energy("gravitational", 10 * 2, within=0.5)
        window.move((start.x, 0))
        self.await_energy("gravitational", 10 * (3 - 2 * RADIUS))
        self.assertEqual(window.reading()["kinetic"], 0)

    def test_a_ball_let_go_in_motion_flies_on(self):
        window = self.launch_paused(balls=[ball(0.5, 1.5)])
        start, metre = self.take_hold()
        # So slow a clock keeps the ball from reaching the pointer, however long the machine takes.
        window.set_state("win.speed", 0.01)
        window.set_state("win.playing", True)
        window.move((start.x + 3 * metre, start.y))
        window.wait(lambda: window.reading()["kinetic"] > 0, "the ball to follow")
        window.xdotool("mouseup", 1)
        window.keys("space")
        window.wait(lambda: not window.state("win.playing"), "the pause")
        thrown = window.reading()
        self.assertGreater(thrown["kinetic"], 0)
        self.assertEqual(window.step_to(thrown.time + 1)["kinetic"], thrown["kinetic"])

    def test_restarting_by_keyboard_ends_a_drag(self):
        window = self.launch_paused(gravity=10, balls=[ball(2, 1.25)])
        first = window.reading()
        start, metre = self.take_hold()
        window.move((start.x, start.y - metre))
        self.await_energy("gravitational", 10 * 2, within=0.5)
        window.keys("ctrl+r")
        window.wait(lambda: window.reading() == first, "the first state")
        window.move((start.x, start.y - metre / 2))
        window.keys("period")
        window.wait(lambda: window.reading().time > 0, "a step")
        self.assertEqual(window.reading()["total"], first["total"])
        self.assertAlmostEqual(window.reading()["kinetic"], (10 * 0.02)**2 / 2)

    def test_the_keyboard_moves_a_ball_and_then_a_handle(self):
        window = self.launch_paused(anchors=[{"id": "hook", "position": [2, 1.5]}], **HOOKED)
        # Each press is a fiftieth of the box's width.
        window.keys("Return", *["Right"] * 5)
        self.await_energy("elastic", 10 * 0.4**2 / 2)
        window.keys("Return", *["Left"] * 5, "Escape")
        self.await_energy("elastic", 10 * 0.8**2 / 2)

    def test_a_handle_is_dragged(self):
        window = self.launch_paused(anchors=[{"id": "hook", "position": [3, 1.5]}], **HOOKED)
        disc = self.see_ball()
        metre = disc.radius / RADIUS
        window.move((disc.x + metre, disc.y))
        window.xdotool("mousedown", 1)
        window.move((disc.x + metre, disc.y - metre))
        self.await_energy("elastic", 10 * (1**2 + 1**2) / 2, within=0.5)

    def test_open_edges_keep_a_drag_in_view(self):
        window = self.launch_paused(gravity=10, box={"width": 4, "height": 3, "edges": "open"},
                                    balls=[ball(2, 1.25)])
        start, _ = self.take_hold()
        window.move((start.x, 0))
        window.wait(lambda: window.reading()["gravitational"] > 20, "the ball to rise")
        self.assertLessEqual(window.reading()["gravitational"], 10 * (3 - RADIUS))

    def test_an_anchor_follows_the_pointer(self):
        hook = {"id": "hook", "position": [2, 1.5], "follows_pointer": True}
        window = self.launch_paused(anchors=[hook], drag=6, **HOOKED)
        start = self.see_ball()
        window.set_state("win.playing", True)
        window.move((start.x + 100, start.y - 60))
        self.see_ball(lambda disc: abs(disc.x - start.x - 100) < 8 and abs(disc.y - start.y + 60) < 8)

    def test_a_click_on_empty_space_throws_where_the_scene_offers_it(self):
        window = self.launch_paused(balls=[ball(2, 1.5)], controls={"click_throws": True})
        disc = self.see_ball()
        window.set_state("win.playing", True)
        window.click((disc.x + 3 * disc.radius, disc.y))
        window.wait(lambda: window.reading()["kinetic"] > 0, "a throw")

    def test_a_click_opens_a_things_numbers_and_does_not_stop_it(self):
        window = self.launch_paused(balls=[ball(2, 1.5, velocity=[0.02, 0], id="puck")])
        disc = self.see_ball()
        window.set_state("win.playing", True)
        window.click((disc.x, disc.y))
        window.find("label", "puck")
        self.assertEqual(window.reading()["kinetic"], 0.02**2 / 2)
        window.set_state("win.playing", False)
        window.set_value("Mass", 3)
        self.await_energy("kinetic", 3 * 0.02**2 / 2, within=1e-9)

        window.press("Pin: Mass")
        window.wait(lambda: window.sliders().count("Mass") == 2, "a slider beside the stage")
        window.keys("Escape")
        window.wait(lambda: "Radius" not in window.sliders(), "the card to close")

    def test_the_keyboard_reaches_every_things_numbers(self):
        window = self.launch_paused(anchors=[{"id": "hook", "position": [3, 1.5]}], **HOOKED)
        window.keys("m")
        window.slider("Mass")
        window.keys("ctrl+a")
        window.enter("2")
        window.wait(lambda: round(window.value("Mass"), 6) == 2, "the typed mass")
        window.press("Next thing")
        window.find("label", "hook")
        window.press("Next thing")
        window.set_value("Stiffness", 4)
        self.await_energy("elastic", 4 * 1**2 / 2)

    def test_a_paused_balls_arrow_is_dragged(self):
        window = self.launch_paused(balls=[ball(1, 1, velocity=[1, 0])], show={"masses": False})
        disc = self.see_ball()
        x, y = round(disc.x), round(disc.y)
        row = window.screenshot().crop((x, y, x + 200, y + 1)).convert("L").tobytes()
        length = max(place for place, grey in enumerate(row) if grey < 150)
        self.drag((x + length, y), (x, y - 2 * length))
        self.await_energy("kinetic", 2**2 / 2, within=0.25)
        self.see_ball(lambda after: abs(after.x - disc.x) < 2)
        window.keys("Return")
        window.wait(lambda: "Direction: 90°" in window.stage.description, "the new direction")
