"""Textbook problems, built from New by rough clicks and drags, with the answer read off the screen."""

import re

from PIL import Image, ImageChops

from case import WindowCase

MOST_ACTS = 20
MOST_ACTS_WITH_BLOCKS = 25
TABLE = (0xF9, 0xFB, 0xFD)


class Building(WindowCase):
    """Each click, drag, key and typed value is counted, and so is the click that enters a field."""

    def start_anew(self, most_acts=MOST_ACTS):
        self.launch()
        self.acts = 0
        self.most_acts = most_acts
        self.key("ctrl+n")
        self.acts += 1
        self.window.answer("New Scene", "Side View")
        self.await_words("^0 balls.*Editing")
        self.find_box()

    def tearDown(self):
        print(f"# {self.acts} acts")
        self.assertLessEqual(self.acts, self.most_acts)

    def find_box(self):
        """It is the pale part of the stage."""

        def look():
            bounds = x, y, width, height = self.window.bounds(self.window.stage)
            stage = self.window.screenshot().convert("RGB").crop((x, y, x + width, y + height))
            difference = ImageChops.difference(stage, Image.new("RGB", stage.size, TABLE)).convert("L")
            pale = difference.point([255] + [0] * 255).reduce(4).point([0] * 255 + [255]).getbbox()
            is_box = pale and abs((pale[2] - pale[0]) / (pale[3] - pale[1]) - 4 / 3) < 0.04
            # The stage may have been laid out afresh meanwhile.
            return (x, y, *pale) if is_box and self.window.bounds(self.window.stage) == bounds else None

        x, y, left, top, right, bottom = self.window.wait(look, "the box to be drawn")
        self.scale = right - left + 1
        self.middle = x + 2 * (left + right), y + 2 * (top + bottom)

    def near(self, x, y):
        """As a hand would, it misses by a few pixels."""
        return self.middle[0] + (x - 2) * self.scale + 2, self.middle[1] - (y - 1.5) * self.scale - 2

    def await_words(self, pattern):
        try:
            self.window.wait(lambda: re.search(pattern, self.window.stage.description), pattern)
        except AssertionError:
            self.fail(f"wanted “{pattern}”, but the stage says “{self.window.stage.description}”")

    def key(self, *names):
        self.acts += len(names)
        self.window.keys(*names)

    def click(self, point):
        self.acts += 1
        self.window.click(point)

    def click_on(self, role, name):
        self.click(self.window.centre(self.window.find(role, name)))

    def take(self, tool):
        self.click_on("push button", tool)

    def sweep(self, *places):
        self.acts += 1
        self.window.move(self.near(*places[0]))
        self.window.xdotool("mousedown", 1)
        for place in places[1:]:
            self.window.move(self.near(*place))
            self.window.xdotool("sleep", 0.05)
        self.window.xdotool("mouseup", 1)

    def type_field(self, name, text):
        self.click_on("text", name)
        self.acts += 1
        self.window.keys("ctrl+a")
        self.window.enter(text)

    def show_diagram(self):
        self.key("F2")
        self.await_state("win.edit", False)
        self.click_on("push button", "Free-body diagram")

    def test_an_atwood_machine(self):
        self.start_anew()
        self.take("Pulley")
        self.click(self.near(2, 2.5))
        self.take("Ball")
        self.click(self.near(1.8, 1.4))
        self.await_words("Ball A")
        self.type_field("Mass", "3")
        self.click(self.near(2.2, 1.1))
        self.await_words("Ball B")
        self.type_field("Mass", "2")
        self.take("String")
        self.sweep((1.8, 1.4), (1.8, 2.5), (2.2, 2.5), (2.2, 1.1))
        self.await_words("1 string")
        self.show_diagram()
        self.await_words(r"tension = 23\.54 N.*net = 5\.886 N")

    def test_a_pendulum(self):
        self.start_anew()
        self.take("Ball")
        self.click(self.near(2, 1.2))
        self.take("String")
        self.sweep((2, 1.2), (2, 2), (2, 2.5))
        self.await_words("Editing String")
        self.type_field("Length", "1")
        self.type_field("Angle", "60")
        self.take("Gate")
        self.sweep((2, 1.2), (2, 1.5), (2, 1.8))
        self.await_words("1 light gate")
        self.show_diagram()
        self.click_on("push button", "Pause when…")
        self.window.find("text", "Value to pause at")
        # By pointer this is a click on the list, one on its last row, and one on the button.
        self.acts += 3
        self.window.keys("space")
        self.window.find("label", "String")
        self.window.keys("End", "Return")
        self.window.find("label", "Angle.*")
        self.window.press("Pause There")
        self.window.find("label", "String: Angle = 0°")
        self.click_on("push button", "Play")
        self.await_words(r"at 0\.54 s.*tension = 19\.62 N")
        self.click_on("push button", "Gates")
        self.window.find("label", "3.132")

    def test_a_seesaw(self):
        self.start_anew(MOST_ACTS_WITH_BLOCKS)
        self.take("Bar")
        self.sweep((0.4, 0.5), (2, 0.52), (3.6, 0.52))
        self.await_words("1 bar")
        self.take("Pivot")
        self.click(self.near(2, 0.5))
        self.await_words("1 joint")
        self.take("Block")
        for place, name, mass, arm in (1, "A", "30", "1.2"), (3.2, "B", "40", "0.9"):
            self.click(self.near(place, 0.65))
            self.await_words(f"Block {name}")
            self.type_field("Mass", mass)
            self.type_field("From the pivot", arm)
        self.key("F2")
        self.await_state("win.edit", False)
        self.find_box()
        self.click(self.near(1.5, 0.5))
        self.await_words("Chosen bar")
        self.click_on("push button", "Free-body diagram")
        self.await_words(r"\(Block A\) = 294\.3 N.*joint = 696\.5 N.*Torque = 0 N·m")
        self.window.step_to(0.3)
        self.await_words("Angle: 0°")

    def test_a_ladder_stands_on_a_rough_floor(self):
        self.start_anew()
        self.type_field("Friction", "1")
        self.take("Bar")
        self.sweep((1.5, 0.02), (1, 1), (0.02, 2))
        self.await_words("1 bar")
        self.type_field("Angle", "120")
        self.type_field("Length", "2")
        self.show_diagram()
        self.await_words(r"weight = 9\.81 N.*Torque = 0 N·m")

    def test_a_pinned_bar_by_keyboard(self):
        self.start_anew()
        self.key("l", "v")
        self.await_words("Editing Pivot, at x = 2 m")
        self.key("Left", "Left", "F2", "Return")
        self.await_words("Chosen bar.*Holding the bar")
        self.key("Down", "Down")
        self.await_words(r"Angle: −\d+°")

    def test_a_hanging_sign(self):
        self.start_anew()
        self.take("Ball")
        self.click(self.near(2, 1.5))
        self.await_words("Ball A")
        self.type_field("Mass", "10")
        self.take("String")
        self.sweep((2, 1.5), (1.5, 1.8), (0.8, 2.2))
        self.sweep((2, 1.5), (2.5, 1.8), (3.4, 2.3))
        self.await_words("2 strings")
        self.show_diagram()
        self.await_words(r"tension.* = 98\.1 N\. Direction: 150°.*tension.* = 98\.1 N\. Direction: 30°")

    def test_a_trolley_over_the_edge_of_a_table(self):
        self.start_anew()
        self.take("Wall")
        self.sweep((0, 1.5), (1, 1.5), (2.5, 1.5))
        self.take("Pulley")
        self.click(self.near(2.5, 1.5))
        self.take("Ball")
        self.click(self.near(0.6, 1.6))
        self.click(self.near(2.95, 0.9))
        self.take("String")
        for place in (0.6, 1.6), (2.75, 1.4), (2.95, 0.9):
            self.click(self.near(*place))
        self.await_words("1 string")
        self.show_diagram()
        self.await_words(r"tension = 4\.905 N\. Direction: 0°")

    def test_blocks_on_a_rough_slope(self):
        self.start_anew(MOST_ACTS_WITH_BLOCKS)
        self.type_field("Friction", "0.2")
        self.take("Wall")
        self.sweep((0.5, 0), (2, 0.8), (3.5, 1.5))
        self.await_words("Editing Wall")
        self.type_field("Slope", "30")
        self.take("Block")
        self.click(self.near(2.8, 1.4))
        self.await_words("Block A")
        self.type_field("Mass", "2")
        self.show_diagram()
        self.await_words(r"normal.* = 16\.99 N")
        self.await_words(r"net = 6\.412 N")

    def test_blocks_over_the_edge_of_a_rough_table(self):
        self.start_anew(MOST_ACTS_WITH_BLOCKS)
        self.type_field("Friction", "0.25")
        self.take("Wall")
        self.sweep((0, 1.5), (1, 1.5), (2.5, 1.5))
        self.take("Pulley")
        self.click(self.near(2.5, 1.5))
        self.take("Block")
        self.click(self.near(0.6, 1.6))
        self.await_words("Block A")
        self.type_field("Mass", "3")
        self.click(self.near(2.95, 0.9))
        self.await_words("Block B")
        self.type_field("Mass", "2")
        self.take("String")
        for place in (0.6, 1.6), (2.75, 1.4), (2.95, 0.9):
            self.click(self.near(*place))
        self.await_words("1 string")
        self.show_diagram()
        self.await_words(r"tension = 14\.7[12] N")
        self.await_words(r"net = 7\.35[78] N")

    def scroll_panel(self, wheel):
        self.acts += 1
        self.window.move(self.window.centre(self.window.find("check box", "Snap")))
        self.window.xdotool("click", "--repeat", 3, wheel, "sleep", 0.5)

    def make_sticky(self):
        self.scroll_panel(5)
        self.click_on("check box", "Bodies stick")
        self.scroll_panel(4)

    def play_until(self, time):
        """Playing and pausing are a click each."""
        self.key("F2")
        self.await_state("win.edit", False)
        self.acts += 2
        self.window.step_to(time)

    def test_blocks_on_wheels_stick(self):
        self.start_anew(MOST_ACTS_WITH_BLOCKS)
        self.make_sticky()
        self.take("Cart")
        self.click(self.near(1.2, 0.1))
        self.click(self.near(0.5, 0.1))
        self.await_words("Cart B")
        self.type_field("Mass", "2")
        self.type_field("Speed", "3")
        self.play_until(0.3)
        self.await_energy("thermal", 3)
        self.await_energy("kinetic", 3 * 2 ** 2 / 2)

    def test_blocks_as_a_ballistic_pendulum(self):
        self.start_anew(MOST_ACTS_WITH_BLOCKS)
        self.make_sticky()
        self.take("Block")
        self.click(self.near(2, 1))
        self.await_words("Block A")
        self.type_field("Mass", "2")
        self.take("String")
        self.sweep((2, 1), (2, 1.5), (2, 2))
        self.take("Ball")
        self.click(self.near(1.5, 1))
        self.await_words("Ball B")
        self.type_field("Mass", "0.02")
        self.type_field("Speed", "200")
        self.await_energy("gravitational", 2.02 * 9.81 * 0.9)
        self.play_until(0.4)
        self.window.set_state("win.speed", 1.0)
        while self.window.reading().time < 0.51:  # a quarter of a swing
            self.window.act("win.step")
        self.await_energy("gravitational", 2.02 * 9.81 * (0.9 + 0.2), within=0.02)

    def test_blocks_just_get_round_a_loop(self):
        """The block's centre goes round at 0.4 m, so 2.5 radii are 1 m, and at the top v² = gr."""
        self.start_anew(MOST_ACTS_WITH_BLOCKS)
        self.take("Track")
        self.sweep((0.2, 1.8), (1, 1), (1.7, 0.3))
        for piece in "Add Curve", "Add Straight", "Add Loop", "Add Straight":
            self.window.move(self.near(2, 2))  # or the last button's tooltip would lie over this one
            self.click_on("push button", piece)
        self.take("Block")
        self.click(self.near(0.55, 1.55))
        self.await_words("Block A")
        self.type_field("Height on slope", "1")
        self.take("Gate")
        self.sweep((2.9, 1), (2.9, 1.2), (2.9, 1.4))
        self.await_words("1 light gate")
        self.play_until(1.5)
        self.await_energy("thermal", 0)
        self.click_on("push button", "Gates")
        self.window.find("label", "1.981")

    def test_blocks_and_a_track_by_keyboard(self):
        self.start_anew()
        self.key("r", "c", "k", "x", "shift+Return", "x")
        self.await_words("Editing Explosion.*1 track.*1 explosion")
        self.type_field("Energy", "2")
        self.await_energy("elastic", 2)

    def test_a_pulley_is_put_under_a_string_and_taken_away(self):
        self.start_anew()
        self.take("Pulley")
        self.click(self.near(2, 2.5))
        self.take("Ball")
        self.click(self.near(2.2, 1))
        self.take("String")
        self.sweep((2.2, 1), (1.5, 1), (0.5, 1))
        over = self.window.find("text", "Runs over").queryText()
        for names in "W1", "":
            self.click(self.near(2, 2.5))
            self.window.wait(lambda: over.getText(0, over.characterCount) == names, f"the route “{names}”")

    def test_a_pulley_and_a_gate_by_keyboard(self):
        self.start_anew()
        self.key("g", "p", "b", "Left", "Left", "b", "Right", "Right", "t", "Return", "t", "Return", "t")
        self.await_words("Editing String")
        self.type_field("Cut at", "0.2")
        self.await_words("1 pulley.*1 string.*1 light gate")
        self.window.step_to(0.4)
        fall = self.window.reading().time - 0.2
        self.await_energy("kinetic", 2 * (9.81 * fall) ** 2 / 2, within=0.01)
