"""The timeline, the graphs and the impact table."""

import csv

from case import WITH_FILE_DIALOG, WindowCase, ball
from driver import descendants, number

# They meet at 0.5 s, and the heavy one reaches the wall 1.5 s later.
PAIR = {"elasticity": 0.5,
        "balls": [ball(0.75, 1, id="=1+1", velocity=[2, 0]), ball(2.25, 1, id="<b>", mass=2)]}


class Results(WindowCase):
    def await_time(self, time, within=0.006):
        self.window.wait(lambda: abs(self.window.reading().time - time) < within, f"the clock to read {time}")

    def copied(self, subject, heading):
        """The rows of a table, by their first cells."""
        self.window.press(f"Copy data: {subject}")
        self.window.await_notice("Data copied")
        self.window.wait(lambda: heading in self.window.clipboard_text(), "the table to be copied")
        rows = csv.reader(self.window.clipboard_text().splitlines(), delimiter="\t")
        return {row[0]: row[1:] for row in rows}

    def test_the_timeline_goes_back_and_forth(self):
        window = self.launch_paused(**PAIR)
        window.keys("n", "n")
        self.await_time(2)
        window.keys("b", "comma")
        self.await_time(0.48)
        window.keys("i", "space")
        self.await_time(0.5)
        self.assertFalse(window.state("win.playing"))

        window.set_value("Timeline", 1)
        self.await_energy("kinetic", 1)
        window.set_value("Timeline", 0)
        self.await_energy("kinetic", 2)
        window.keys("b")
        window.await_notice("There is no earlier impact")

    def test_the_pointer_rewinds_and_measures(self):
        window = self.launch_paused(balls=[ball(1, 1, velocity=[0.2, 0])],
                                    display={"graphs": [{"curves": [{"quantity": "x", "ball": 0}]}]})
        window.step_to(9.5)
        x, y, _, height = window.bounds(window.find("image", "Graphs"))
        times = []
        for offset in (150, 250):
            window.click((x + offset, y + height - 15))
            window.wait(lambda: window.reading().time not in [9.6, *times], "a seek")
            times.append(window.reading().time)

        window.move((x + 150, y + 50))
        window.xdotool("mousedown", 1, "mousemove_relative", 50, 0, "mousemove_relative", 50, 0, "mouseup", 1)
        window.find("label", "0.2 m/s")
        window.press("Measure")
        facts = self.copied("Span", "Gradient")
        self.assertAlmostEqual(number(facts["Duration (s)"][0]), times[1] - times[0], delta=0.011)
        self.assertAlmostEqual(number(facts["Gradient (m/s)"][0]), 0.2)

    def test_a_new_graph_is_measured_in_hindsight_by_keyboard(self):
        window = self.launch_paused(**PAIR)
        window.keys("f", "n")
        self.await_time(0.5)
        window.press("Choose graphs")
        window.press("Of This")
        window.find("push button", "Remove Graph 2")
        window.press("Remove Graph 1")
        window.wait(lambda: "Kinetic" not in window.slider("Timeline").description, "the energy graph to go")
        window.press("Add")
        window.await_notice("The graph has that curve already")
        window.close_form(window.find("push button", "Of This"))
        window.keys("u", "k")
        window.await_notice("Run kept.*")
        window.press("Measure")
        facts = self.copied("Span", "Gradient")
        window.close_form(window.find("push button", "From Here"))
        window.press("Choose graphs")
        self.assertAlmostEqual(number(facts["Gradient (m/s)"][0]), 2)
        self.assertAlmostEqual(number(facts["Mean (m)"][0]), 1.25)
        rows = self.copied("Graph 1", "Position x (m)")
        self.assertEqual(rows["Time (s)"], ["'=1+1: Position x (m)"])
        self.assertAlmostEqual(number(rows["0.25"][0]), 1.25)

    def test_the_table_and_the_legend_agree_at_an_impact(self):
        window = self.launch_paused(**PAIR)
        window.keys("alt+2")
        window.press("Go to the Next Impact")
        self.await_time(0.5)
        window.press("Outcome")
        window.find("label", "Energy that will be lost.*")
        self.await_energy("thermal", 0)
        window.act("win.step")
        window.find("label", "Energy lost.*")
        self.await_energy("thermal", 1)  # μ·v²·(1 − e²)/2
        window.set_value("Timeline", 0.2)
        window.find("label", "It has not happened yet.")

    def test_the_impact_table_in_german(self):
        window = self.launch_paused(self.desktop.locale("de_DE") | WITH_FILE_DIALOG, **PAIR)
        window.keys("alt+2")
        window.press("Go to the Next Impact")
        window.find("label", "Impact 1 at 0,5 s: =1\\+1 and <b>")
        window.press("Outcome")
        window.find("label", "Measured elasticity")
        labels = [node.name for node in descendants(window.frame) if node.getRoleName() == "label"]
        self.assertEqual(labels[labels.index("Measured elasticity") + 1], "0,5")

        window.press("Next impact")
        window.find("label", "Impact 2 .* and a wall")
        self.assertAlmostEqual(number(self.copied("Impact", "wall")["Impulse from the wall, x (N·s)"][0]), -3)
        window.press("Previous impact")
        window.find("label", "Impact 1 .*")
        window.press("Save data: Impact")
        dialog = window.dialog("Save Data")
        name = window.find("text", "Name.*", dialog)
        name.queryEditableText().setTextContents(str(self.desktop.home / "hit"))
        window.press(".*Save", dialog)
        window.await_notice("Saved “hit.csv”")
        lines = (self.desktop.home / "hit.csv").read_text(encoding="utf-8-sig").splitlines()
        self.assertEqual(lines[:3], [";Mass;Velocity (m/s);;Momentum (kg·m/s);;Kinetic energy (J);",
                                     ";(kg);before;after;before;after;before;after",
                                     "'=1+1;1;2;0;2;0;2;0"])
        self.assertIn('Measured elasticity;"0,5";;;;;;', lines)

    def test_a_click_outside_closes_a_form_even_after_its_list_was_open(self):
        window = self.launch_paused(**PAIR)
        window.press("Choose graphs")
        window.press("Time shown")
        window.find("label", "2 s")
        window.keys("Up", "Return")

        def is_closed():
            x, y, _, _ = window.bounds(window.stage)
            window.click((x + 100, y + 20))
            return "Of This" not in [node.name for node in descendants(window.frame)]

        window.wait(is_closed, "the form to close")
