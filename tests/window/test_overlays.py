"""Overlays, zooming and the instruments, by pointer and by keyboard."""

from case import WindowCase, ball

RADIUS = 0.25


class Overlays(WindowCase):
    def await_words(self, words):
        try:
            self.window.wait(lambda: words in self.window.stage.description, words)
        except AssertionError:
            self.fail(f"wanted “{words}” in “{self.window.stage.description}”")

    def test_a_click_chooses_a_ball_and_leaves_the_run_alone(self):
        window = self.launch_paused(
            balls=[ball(1, 1.5, id="<b>", velocity=[0.3, 0.4]), ball(3, 2, color="blue", mass=4)],
            anchors=[{"id": "hook", "position": [3, 1], "follows_pointer": True}],
            springs=[{"from": "hook", "to": "1", "rest_length": 1}], controls={"click_throws": True})
        first = window.reading()
        disc = self.see_ball()
        window.click((disc.x, disc.y))
        self.await_words("Chosen ball: <b>, moving at 0.5 m/s")
        # The centre of mass has a fifth of its velocity.
        window.set_state("win.centre-frame", True)
        self.await_words("moving at 0.4 m/s")
        window.set_state("win.centre-frame", False)
        window.click((disc.x - disc.radius, disc.y + 4 * disc.radius))
        window.wait(lambda: "Chosen" not in window.stage.description, "the choice to clear")
        self.assertEqual(window.reading(), first)
        window.keys("Return", "Return")
        self.await_words("Chosen ball: 2,")

    def test_the_free_body_diagram_by_key_and_from_a_card(self):
        window = self.launch_paused(gravity=10, balls=[ball(1, 2, id="A", color="blue", mass=2),
                                                       ball(3, RADIUS, id="B", mass=3)])
        disc = self.see_ball()
        window.keys("g")
        self.await_words("Forces on Ball A. weight = 20 N. Direction: 270°. net = 20 N.")
        window.keys("g")
        window.wait(lambda: "Forces on" not in window.stage.description, "the diagram to go")
        self.see_ball(lambda now: now == disc)
        window.click((disc.x, disc.y))
        window.press("Free-body diagram of this ball")
        self.await_words("Forces on Ball B. weight = 30 N. Direction: 270°. "
                         "normal = 30 N. Direction: 90°. net = 0 N.")

    def test_real_instruments_are_switched_on_and_undone(self):
        window = self.launch_paused(balls=[ball(1, 1.5)], show={"ruler": True})
        self.await_words("Kinetic energy")
        window.press("Ideal or real")
        window.find("check box", "Real instruments")
        window.keys("space")
        self.await_words("1 ball. The instruments are real. The box")
        window.act("win.undo")
        self.await_words("1 ball at 0.00 s.")

    def test_zoom_pan_and_fit(self):
        window = self.launch_paused(balls=[ball(1.5, 1.5)])
        start = self.see_ball()
        window.move((start.x, start.y))
        window.xdotool("click", "--repeat", 4, "--delay", 30, 4)
        near = self.see_ball(lambda disc: abs(disc.radius - 2 * start.radius) < 2)
        self.assertAlmostEqual(near.x, start.x, delta=2)
        self.drag((near.x + 200, near.y), (near.x + 260, near.y + 30))
        self.see_ball(lambda disc: abs(disc.x - near.x - 60) < 2 and abs(disc.y - near.y - 30) < 2)
        window.keys(*["shift+Right"] * 15)
        self.see_ball(lambda disc: disc.x < 40 and disc.radius < 10)
        window.keys("ctrl+0")
        self.see_ball(lambda disc: disc == start)
        window.act("win.zoom-out")
        window.act("win.zoom-out")
        self.see_ball(lambda disc: abs(disc.radius - start.radius / 2) < 2)

    def test_a_ruler_appears_in_a_zoomed_view(self):
        window = self.launch_paused(balls=[ball(2, 1.5, radius=0.1)])
        for _ in range(4):
            window.act("win.zoom-in")
        window.set_state("win.ruler", True)
        # It is laid across a quarter of the metre that is in view.
        self.await_words("Ruler: 0.25 m")

    def test_instruments(self):
        window = self.launch_paused(
            balls=[ball(1, 1), ball(2.2, 1, color="blue"), ball(2.2, 2.6, color="blue")],
            show={"ruler": True},
            display={"ruler": {"from": [0.5, 2], "to": [1.5, 2]},
                     "protractor": {"corner": [0.5, 1], "from": [3, 1], "to": [3, 2.6]}})
        disc = self.see_ball()
        metre = disc.radius / RADIUS
        self.await_words("Ruler: 1 m")
        self.drag((disc.x - metre / 2, disc.y - metre), (disc.x + 4, disc.y - 4))
        window.keys("r", "r", "shift+Right")
        self.await_words("Ruler: 2 m")
        window.keys("p", "shift+Right", "p", "shift+Left", "p", "shift+Left", "Escape")
        self.await_words("Protractor: 53.1°")  # a 3-4-5 triangle

        # At quarter speed a step is 5 ms.
        window.set_state("win.speed", 0.25)
        window.act("win.step")
        window.keys("s")
        self.await_words("Stopwatch: 0.000 s")
        for _ in range(3):
            window.act("win.step")
        window.act("win.stopwatch-start-stop")
        window.act("win.step")
        self.await_words("Stopwatch: 0.015 s")
        window.keys("z")
        self.await_words("Stopwatch: 0.000 s")

    def test_the_pen_draws_by_pointer_and_keys_and_moves_nothing(self):
        window = self.launch_paused(balls=[ball(1, 1)])
        disc = self.see_ball()

        def is_inked(x, y):
            return min(window.screenshot().crop((x - 3, y - 3, x + 3, y + 3)).convert("L").tobytes()) < 70

        window.keys("d")
        self.await_state("win.pen", True)
        self.drag((disc.x, disc.y), (disc.x + 120, disc.y))
        window.keys(*["Up"] * 5)
        window.wait(lambda: is_inked(disc.x + 80, disc.y) and is_inked(disc.x + 120, disc.y - 40), "ink")
        window.keys("x", "Escape")
        window.wait(lambda: not is_inked(disc.x + 80, disc.y), "the ink to go")
        self.see_ball(lambda after: after == disc)
        self.await_state("win.pen", False)
