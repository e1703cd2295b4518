"""Scenes that are too much for the computer, or large enough to be opened and saved in the background."""

import json
import re
import time

from case import WindowCase
from crowds import crowd_scene
from driver import NUMBER, number

COUNT = 2100  # just enough for the background
HASTE = 200
SLOWED = rf"Slowed to ({NUMBER})×"


class Crowds(WindowCase):
    def open_crowd(self, kind, count=COUNT, haste=1.0, **keys):
        path = self.write_scene(f"{kind}.carom", **crowd_scene(kind, count, haste) | keys, title=kind)
        self.window.open_file(path)
        self.window.wait(lambda: self.window.title == kind, "the crowd to open")
        return path

    def test_the_clock_says_how_slowly_each_kind_runs(self):
        window = self.launch()
        timeline = window.slider("Timeline")
        window.set_state("win.speed", 10.0)

        def claim():
            """At times the same note tells of other work."""
            return number(window.wait(lambda: re.fullmatch(SLOWED, note.name), "the clock's pace")[1])

        for kind in ("drag", "wall", "piston", "heap", "soft", "soft-rod", "gas"):
            with self.subTest(kind):
                self.open_crowd(kind, 6000 if kind == "heap" else COUNT, HASTE)  # A small heap soon sleeps.
                note = window.find("label", SLOWED, window.stage.parent)
                self.assertLess(claim(), 9)

        start, first, claims = time.monotonic(), timeline.queryValue().currentValue, []
        while time.monotonic() < start + 2:
            claims.append(claim())
        window.set_state("win.playing", False)
        pace = (timeline.queryValue().currentValue - first) / (time.monotonic() - start)
        # Each claim is for half a second, and the computer's load varies.
        self.assertTrue(min(claims) / 3 < pace < 3 * max(claims), f"{pace} is not among {set(claims)}")

    def test_the_note_is_clear_when_presenting_and_goes_when_the_clock_stops(self):
        window = self.launch()
        window.set_state("win.playing", False)
        window.set_state("win.presenting", True)
        clock = window.find("push button", "Play", window.stage.parent).parent
        window.set_state("win.speed", 10.0)
        self.open_crowd("gas", haste=HASTE)
        note = window.find("label", SLOWED, window.stage.parent)

        def is_clear():
            _, top, width, height = window.bounds(note)
            return width > 9 * len(note.name) and top + height <= window.bounds(clock)[1]

        window.wait(is_clear, "large letters above the clock")
        window.set_state("win.playing", False)
        window.wait(lambda: not window.is_visible(note), "the note to go")

    def test_a_long_step_is_finished_in_the_background(self):
        window = self.launch()
        timeline = window.slider("Timeline").queryValue()
        self.open_crowd("gas", haste=100, controls={"opens_paused": True})
        window.act("win.step")
        window.wait(lambda: abs(timeline.currentValue - 0.02) < 1e-9, "the whole step")

    def test_a_large_scene_is_on_disk_before_it_is_left(self):
        window = self.launch()
        path = self.open_crowd("listed", controls={"opens_paused": True, "sliders": [{"setting": "gravity"}]})
        self.assertEqual(window.reading().count, COUNT)
        window.set_value("Gravity", 3)
        window.act("win.save")
        window.act("app.quit")
        window.await_end()
        saved = json.loads(path.read_text())
        self.assertEqual((saved["gravity"], len(saved["balls"])), (3, COUNT))

    def test_a_change_during_a_save_is_still_unsaved(self):
        window = self.launch()
        path = self.open_crowd("listed", controls={"opens_paused": True, "sliders": [{"setting": "gravity"}]})
        gravity = window.slider("Gravity").queryValue()
        gravity.currentValue = 3
        window.act("win.save")
        gravity.currentValue = 5
        window.wait(lambda: json.loads(path.read_text()).get("gravity") == 3, "the file")
        self.assertEqual(window.title, "• listed")

    def test_a_large_scene_is_edited_and_undone(self):
        window = self.launch()
        path = self.open_crowd("listed", controls={"opens_paused": True, "sliders": [{"setting": "gravity"}]})
        balls = json.loads(path.read_text())["balls"]
        window.set_value("Gravity", 3)
        window.set_state("win.edit", True)
        self.await_state("win.edit", True)
        window.act("win.focus-stage")
        window.keys("Return", "Delete")
        window.wait(lambda: window.reading().count == COUNT - 1, "a ball to go")
        window.act("win.undo")
        window.act("win.save")
        window.wait(lambda: json.loads(path.read_text()).get("gravity") == 3, "the file")
        self.assertEqual(json.loads(path.read_text())["balls"], balls)

    def test_a_long_file_with_a_fault_leaves_the_scene_open(self):
        window = self.launch_paused(title="Kept")
        window.open_file(self.write_scene("faulty.carom", **crowd_scene("listed", COUNT), gravity="much"))
        self.assertIn("gravity: this must be a number", window.dismiss("Could Not Open the Scene"))
        self.assertEqual(window.title, "Kept")
