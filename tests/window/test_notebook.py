"""The notebook, as a student uses it."""

import contextlib
import csv
import math
import re
import subprocess

from case import WITH_FILE_DIALOG, WindowCase, ball
from driver import descendants, number

HOOKE = {
    "gravity": 9.81, "drag": 3, "spring_constant": 25,
    "balls": [ball(2, 1.5, id="load", mass=0.5)],
    "anchors": [{"id": "top", "position": [2, 2.5]}],
    "springs": [{"from": "top", "to": "load", "rest_length": 1}],
    "lesson": {"hidden": ["spring_constant"]},
    "notebook": {"columns": [{"setting": "mass", "ball": "load", "label": "Load"},
                             {"quantity": "extension", "spring": 0, "label": "Extension"},
                             {"setting": "stiffness", "spring": 0, "label": "<k>"},
                             {"reading": "stopwatch", "cycles": 2}]},
}

RESONANCE = {
    "drag": 1,
    "balls": [ball(2, 1.5, id="bob", guide="y")],
    "anchors": [{"id": "top", "position": [2, 2.5], "drive": {"amplitude": [0, 0.01], "frequency": 1}}],
    "springs": [{"from": "top", "to": "bob", "stiffness": 100, "rest_length": 1}],
    "notebook": {"columns": [{"setting": "drive.frequency", "anchor": 0},
                             {"reading": "amplitude", "quantity": "y", "ball": "bob"}],
                 "plot": {"line": "join"}, "sweep": {"from": 0.5, "to": 3, "points": 26}},
}


class Notebook(WindowCase):
    def open_notebook(self, scene, environment=None):
        window = self.launch_paused(environment, **scene)
        window.set_state("win.results", "notebook")
        return window

    def await_rows(self, count):
        def last():
            names = [node.name for node in descendants(self.window.frame)]
            return max((int(name.split()[-1]) for name in names if name.startswith("Delete row ")), default=0)

        self.window.wait(lambda: last() == count, f"{count} rows")

    def fill(self, field, text):
        self.window.click(self.window.centre(self.window.find("text", re.escape(field))))
        self.window.keys("ctrl+a")
        self.window.enter(text)

    def findings(self, pattern):
        plot = self.window.find("image", "Plot of the trials")
        return self.window.wait(lambda: re.match(pattern, plot.description), pattern)

    def copied_rows(self):
        self.window.press("Copy data: Notebook")

        def pasted():
            with contextlib.suppress(subprocess.CalledProcessError):
                return self.window.clipboard_text()

        return list(csv.reader(self.window.wait(pasted, "the table").splitlines(), delimiter="\t"))

    def test_hookes_law_by_hand(self):
        window = self.open_notebook(HOOKE, WITH_FILE_DIALOG)
        for count, load in enumerate(["0.1", "0,2", "0.3 kg", "0.4"], 1):
            self.fill("Load (kg)", load)
            window.wait(lambda: window.reading().time == 0, "a fresh start")
            if count == 4:
                window.act("win.stopwatch-start-stop")
            time = window.step_to(4).time
            window.press("Record")
            self.await_rows(count)
            self.assertEqual(window.reading().time, time)
        self.fill("Load (kg)", "-1")
        window.find("label", "Load: -1 is out of range.*")
        window.press("Delete row 1")
        self.await_rows(3)

        rows = self.copied_rows()
        self.assertEqual(rows[0], ["Load (kg)", "Extension (m)", "<k> (N/m)", "Stopwatch ÷ 2 (s)"])
        self.assertAlmostEqual(float(rows[-1][3]), time / 2, 2)
        self.assertEqual([(row[0], row[2]) for row in rows[1:]], [("0.2", ""), ("0.3", ""), ("0.4", "")])
        window.act("win.undo")
        self.await_rows(4)
        self.assertAlmostEqual(number(self.findings(r"Gradient (\S+) ± \S+ m/kg")[1]), 9.81 / 25, 4)

        window.press("Plot")
        window.press("Export plot")
        dialog = window.dialog("Export Plot")
        path = self.desktop.home / "plot.png"
        window.find("text", "Name.*", dialog).queryEditableText().setTextContents(str(path))
        window.press(".*Save", dialog)
        window.wait(path.exists, "the picture")
        self.assertEqual(path.read_bytes()[:4], b"\x89PNG")

    def test_typed_uncertainties_and_an_outlier(self):
        columns = [{"reading": "typed", "label": "x"}, {"reading": "typed", "label": "y"}]
        window = self.open_notebook({"carom": 2, "notebook": {
            "columns": columns, "rows": [[5, 30], [4, 8.6], [1, 2], [3, 6.1]], "set_aside": [0],
            "uncertainties": [[None, 0.1], [None, 0.5], [None, 0.1], [None, 0.2]]}})
        for field, text in [("x", "2"), ("y", "3.9"), ("Uncertainty: y", "0.1")]:
            window.find("text", field).queryEditableText().setTextContents(text)
        window.press("Record")
        self.findings(r"Gradient 2\.048 ± 0\.091")
        window.click(window.centre(window.find("check box", "Use row 1")))
        self.findings(r"Gradient [3-9]")
        window.keys("Tab", "Return")  # The click left the focus on the row.
        self.findings(r"Gradient 2\.048")
        window.act("win.undo")
        self.findings(r"Gradient [3-9]")

    def test_a_resonance_curve_is_swept(self):
        window = self.open_notebook(RESONANCE)
        window.press("Record")  # With no span marked, this adds no row.
        window.press("Sweep")
        self.findings(r"Peak at 1\.6 ± 0\.05 Hz")
        window.wait(lambda: window.title.startswith("•"), "the rows to be added")
        rows = self.copied_rows()[1:]
        self.assertEqual(len(rows), 26)
        for frequency, amplitude in rows:
            omega = 2 * math.pi * float(frequency)
            self.assertAlmostEqual(float(amplitude) * math.hypot(100 - omega**2, omega), 1, 3)

        window.press("Plan a Sweep")
        field = window.find("text", "Settle for")
        field.queryEditableText().setTextContents("1000000")
        window.press("Start Sweep")
        window.find("push button", "Cancel Sweep")
        window.set_value("Gravity", 1)
        window.act("win.save")  # It has to go on.
        window.press("Cancel Sweep")
        window.press("Plot")
        window.press("Enlarge plot")
        window.find("image", "Plot of the trials", window.dialog("Notebook Plot"))
