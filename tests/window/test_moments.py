"""Pausing at an exact moment, and the table of light gates."""

import csv
from math import sqrt

from case import SCENES, WindowCase, ball
from driver import descendants, number

# 1 m long, and let go from 60°: a quarter swing takes K(sin 30°)·√(L/g), and v² = gL at the foot.
QUARTER = 1.685750354812596 / sqrt(9.81)
PENDULUM = {"carom": 2, "gravity": 9.81, "anchors": [{"id": "hook", "position": [2, 2.5]}],
            "balls": [ball(2 + sqrt(0.75), 2, id="bob", radius=0.1)],
            "strings": [{"from": "hook", "to": "bob"}],
            "gates": [{"id": "<foot>", "from": [2, 1.2], "to": [2, 1.8]}]}


class Moments(WindowCase):
    def arm(self, text):
        """The form opens on the first ball's x."""
        self.window.keys("w")
        self.window.find("text", "Value to pause at")
        self.window.keys("Tab", "Tab")
        self.window.enter(text)

    def play_to(self, time):
        window = self.window
        window.set_state("win.playing", True)
        window.wait(lambda: not window.state("win.playing") and abs(window.reading().time - time) < 0.006,
                    f"a pause at {time} s")

    def names(self, role):
        return [node.name for node in descendants(self.window.frame) if node.getRoleName() == role]

    def test_play_goes_from_one_moment_to_the_next(self):
        window = self.launch_paused(**PENDULUM)
        self.arm("2 m")
        window.find("label", "bob: Position x = 2 m")
        self.play_to(QUARTER)
        self.play_to(3 * QUARTER)

        window.find("label", "Gates")
        window.keys("alt+4")
        window.find("label", "3.132")
        window.press("Copy data: Light gates")
        window.await_notice("Data copied")
        window.wait(lambda: "Speed (m/s)" in window.clipboard_text(), "the table to be copied")
        _, *rows = csv.reader(window.clipboard_text().splitlines(), delimiter="\t")
        self.assertEqual([row[:2] for row in rows], [["<foot>", "bob"]] * 2)
        for row, time in zip(rows, (QUARTER, 3 * QUARTER)):
            self.assertAlmostEqual(number(row[2]), time, delta=1e-7)
            self.assertAlmostEqual(number(row[3]), sqrt(9.81), delta=1e-7)

        window.press("Do not pause")
        window.find("label", "Pause when…")
        window.set_state("win.playing", True)
        window.wait(lambda: window.reading().time > 5.1 * QUARTER, "the clock to run on")

    def test_it_is_one_thing_with_pausing_at_impacts(self):
        window = self.launch_paused(balls=[ball(1, 1, velocity=[2, 0], radius=0.2)])
        self.arm("two")
        window.find("label", ".*number.*")
        window.keys("ctrl+a")
        window.enter("2")
        window.find("label", ".*: Position x = 2 m")
        window.set_state("win.pause-at-impacts", True)
        window.find("label", "Next impact")
        self.play_to(1.4)

    def test_only_a_scene_with_gates_has_their_tab(self):
        window = self.launch_paused(**PENDULUM)
        window.act("win.results", "gates")
        window.find("label", "When a ball’s centre crosses.*")
        self.arm("2")
        window.open_file(self.write_scene("other.carom", title="Other", balls=[ball(1, 1)]))
        window.find("label", "Pause when…")
        self.assertNotIn("Gates", self.names("label"))
        window.act("win.results", "gates")
        window.await_notice("This scene has no light gate")

    def test_a_sweep_can_read_each_run_at_the_pause(self):
        columns = [{"setting": "gravity"}, {"reading": "now", "quantity": "speed", "ball": "bob"}]
        window = self.launch_paused(notebook={"columns": columns, "sweep": {"from": 2, "to": 3, "points": 2}},
                                    **PENDULUM)
        self.arm("2")
        window.act("win.results", "notebook")
        window.press("Plan a Sweep")
        window.find("check box", "End each run at “bob: Position x = 2 m”")
        window.keys(*["Tab"] * 7, "space")
        window.press("Start Sweep")
        window.find("label", "1.414")
        window.find("label", "1.732")

    def go_to_step(self, scene, step):
        window = self.launch(SCENES / f"{scene}.carom")
        window.click(window.centre(window.find("check box", ".+")))
        for count in range(1, step + 1):
            window.act("win.lesson-next")
            window.find("label", f"{count} of .*")
        window.set_state("win.speed", 1.0)
        return window

    def test_nothing_past_a_steps_pause_spoils_its_reading(self):
        """The sphere rolls down with 5/7·g·sin θ, and would reach the wall a moment later."""
        window = self.go_to_step("rolling-race", 2)
        self.play_to(1.25)
        timeline = window.slider("Timeline")
        window.wait(lambda: timeline.queryValue().maximumValue == 1.25, "the timeline to end")
        x, y, width, height = window.bounds(window.find("image", "Graphs"))
        self.drag((x + width * 2 // 5, y + height // 5), (x + width - 2, y + height // 5))
        window.find("label", "1.962 m/s²")

    def test_a_step_pauses_at_its_impact_and_then_at_its_time(self):
        window = self.go_to_step("momentum-on-a-line", 5)
        window.set_state("win.playing", True)
        window.find("label", "11.34")
        self.await_state("win.playing", False)
        self.play_to(1)
