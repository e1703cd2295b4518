"""A restless user, who does things to the window at random."""

import collections
import contextlib
import random
import re

from gi.repository import GLib

from case import SOURCE
from driver import QUESTION, Accessible, Point, Window, descendants, role_of

SCENES = sorted(path.stem for path in (SOURCE / "data" / "scenes").glob("*.carom"))
PAGES = ["graphs", "impacts", "notebook", "none"]
COMMANDS = """play-pause restart reset slower faster step step-back next-impact previous-impact keep-run
    span-start span-end zoom-in zoom-out zoom-fit stopwatch-start-stop stopwatch-zero start-here
    erase forward back""".split()
KEYS = "Return shift+Return Left Right Up Down shift+Left shift+Up Delete Escape ctrl+d b a s w".split()
TEXTS = ["0", "1", "2,5", "0.3", "-1", "12", "1e-9", "1e300", "nan", "", "3 kg", "<b>&%s", "größer"]
# Not check boxes: GTK 4.8 gives them no action, and leaks when asked for one. `switch` works their settings.
ROLES = {"push button", "slider", "text"}
FILE_BUTTONS = re.compile("Save|Export|Open|Print")


class Soak:
    """The seed fixes the dice, but not how far a playing scene gets between two actions."""

    def __init__(self, window: Window, seed: int, writes_files: bool) -> None:
        self.window = window
        self.dice = random.Random(seed)
        self.count = 0
        self.latest: collections.deque[str] = collections.deque(maxlen=30)
        self.switches = [name for name in window.switches() if name != "win.scenes"]
        self.weights = {
            self.command: 20, self.switch: 12, self.drag: 8, self.scroll: 2, self.seek: 4, self.undo: 6,
            self.change_scene: 3, self.follow_lesson: 4, self.edit: 4, self.work_controls: 3, self.resize: 2,
            self.touch: 4, self.browse: 1, self.copy: 1,
            self.preview_figure: 0.5, self.export: 3 * writes_files,
        }

    def run(self, count: int) -> None:
        """Goes on until it has done that many actions in all."""
        while self.count < count:
            self.dice.choices(list(self.weights), list(self.weights.values()))[0]()
            self.close_dialogs()

    def note(self, *words: object) -> None:
        self.count += 1
        self.latest.append(" ".join(map(str, (self.count, *words))))

    def act(self, action: str, target: str | None = None) -> None:
        self.note(action, target or "")
        self.window.act(action, target)

    def set_state(self, action: str, value: bool | str) -> None:
        self.note(action, value)
        self.window.set_state(action, value)

    def xdotool(self, *words: object) -> None:
        self.note(*words)
        self.window.xdotool(*words)

    def close_dialogs(self) -> None:
        self.window.state("win.playing")  # A window that hangs does not answer.
        for title in self.window.dialog_titles():
            if title == QUESTION:
                self.window.answer(title, "Discard")
            else:
                self.window.escape(title)

    def point_on_stage(self) -> Point:
        x, y, width, height = self.window.bounds(self.window.stage)
        return round(x + self.dice.random() * width), round(y + self.dice.random() * height)

    def command(self) -> None:
        self.act("win." + self.dice.choice(COMMANDS))

    def switch(self) -> None:
        self.act(self.dice.choice(self.switches))

    def undo(self) -> None:
        for _ in range(self.dice.randint(1, 3)):
            self.act(self.dice.choice(["win.undo", "win.undo", "win.redo"]))

    def follow_lesson(self) -> None:
        self.act(self.dice.choice(["win.lesson-next", "win.lesson-next", "win.lesson-previous"]))

    def change_scene(self) -> None:
        name = self.dice.choice([*SCENES, None])
        self.act("win.scene" if name else "win.new-scene", name or self.dice.choice(["side", "above"]))

    def drag(self) -> None:
        """Now and then, something else happens before the button is let go."""
        button = self.dice.choice([1, 1, 1, 2])
        self.xdotool("mousemove", *self.point_on_stage(), "mousedown", button, "sleep", 0.02,
                     "mousemove", *self.point_on_stage())
        if self.dice.random() < 0.3:
            self.dice.choice([self.command, self.undo, self.switch, self.follow_lesson])()
        self.window.xdotool("mousemove", *self.point_on_stage(), "mouseup", button)

    def touch(self) -> None:
        self.xdotool("mousemove", *self.point_on_stage(), "click", 1, "key", "m")

    def browse(self) -> None:
        self.set_state("win.scenes", True)
        self.dice.choice([self.command, self.undo, self.switch, self.change_scene])()
        self.close_dialogs()
        self.set_state("win.scenes", False)

    def scroll(self) -> None:
        self.xdotool("mousemove", *self.point_on_stage(), "click", self.dice.choice([4, 5]))

    def seek(self) -> None:
        self.set_state("win.presenting", False)
        self.slide(self.window.slider("Timeline"))

    def slide(self, slider: Accessible) -> None:
        value = slider.queryValue()
        share = self.dice.choice([0, 1, self.dice.random(), self.dice.random()])
        self.note("slide", slider.name, share)
        value.currentValue = value.minimumValue + share * (value.maximumValue - value.minimumValue)

    def edit(self) -> None:
        self.set_state("win.edit", True)
        self.xdotool("mousemove", *self.point_on_stage(), "click", 1)
        for _ in range(self.dice.randint(2, 8)):
            if self.dice.random() < 0.3:
                self.drag()
            else:
                self.xdotool("key", self.dice.choice(KEYS))
        if self.dice.random() < 0.3:
            self.work_some_of(self.controls())

    def work_controls(self) -> None:
        self.set_state("win.playing", False)  # A busy window is slow to list its controls.
        self.set_state("win.results", self.dice.choice(PAGES))
        controls = self.controls()
        self.set_state("win.playing", self.dice.random() < 0.3)
        self.work_some_of(controls)

    def controls(self) -> list[Accessible]:
        """Those below the header bar, whose menus and close button lead out of the test."""
        def collect() -> list[Accessible]:
            top = self.window.bounds(self.window.stage)[1]
            return [node for node in descendants(self.window.frame) if role_of(node) in ROLES
                    and self.window.bounds(node)[1] >= top and not FILE_BUTTONS.search(node.name)]

        with contextlib.suppress(GLib.Error):  # a widget went away while it was being read
            return collect()
        return []

    def work_some_of(self, controls: list[Accessible]) -> None:
        for control in self.dice.sample(controls, min(len(controls), 15)):
            with contextlib.suppress(GLib.Error, NotImplementedError):  # an earlier one removed it
                if self.window.is_usable(control) and self.is_in_reach(control):
                    self.work(control)
            self.close_dialogs()

    def is_in_reach(self, control: Accessible) -> bool:
        """GTK cannot place a list's pop-up beside a button that is scrolled off the screen."""
        if role_of(control.parent) != "combo box":
            return True
        x, y = self.window.centre(control)
        _, _, width, height = self.window.bounds(self.window.frame)
        return 0 < x < width and 0 < y < height

    def work(self, control: Accessible) -> None:
        role = role_of(control)
        if role == "slider":
            self.slide(control)
        elif role == "text":
            text = self.dice.choice(TEXTS)
            self.note("enter", control.name, text)
            control.queryEditableText().setTextContents(text)
            control.queryAction().doAction(0)
        elif role_of(control.parent) == "push button":
            self.work_form(control)
        elif control.queryAction().nActions:
            self.note("press", control.name)
            control.queryAction().doAction(0)
            if role_of(control.parent) == "combo box":
                self.xdotool("sleep", 0.3, "key", self.dice.choice(["Up", "Down"]), "Return", "Escape")

    def work_form(self, button: Accessible) -> None:
        self.note("open", button.name)
        button.queryAction().doAction(0)
        self.window.xdotool("sleep", 0.4)
        inside = [node for node in descendants(button.parent) if role_of(node) in ROLES
                  and node != button and not FILE_BUTTONS.search(node.name)]
        for control in self.dice.sample(inside, min(len(inside), 3)):
            if self.window.is_usable(control) and role_of(control.parent) != "combo box":
                self.work(control)
        self.window.keys("Escape")
        if inside:
            self.window.close_form(inside[0])

    def resize(self) -> None:
        self.xdotool("windowsize", self.window.x_window(), self.dice.randint(700, 1024),
                     self.dice.randint(500, 768))

    def copy(self) -> None:
        self.act("win.copy")

    def preview_figure(self) -> None:
        self.act("win.export")
        self.window.find("image", "Preview", self.window.dialog("Export Figure"))

    def export(self) -> None:
        path = self.window.desktop.home / f"soak-{self.count}.png"
        self.act("win.export-again")
        self.window.choose_file("Save Figure", path)
        self.window.wait(lambda: path.exists() and not self.window.dialog_titles(), "the picture")
        path.unlink()
        self.window.focus()
