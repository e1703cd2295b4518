"""Works the real window as a user would, and reads it as a screen reader would."""

import contextlib
import io
import mmap
import os
import re
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from gi.repository import Gio, GLib
from PIL import Image, ImageGrab

from desktop import PATIENCE, Desktop, wait_for
from pacing import stall_at_random
from tree import Accessible, Gone, Node, properties, role_of, walk, windows

T = TypeVar("T")
Point = tuple[float, float]

# Meson makes warnings fatal for every test, but the accessibility library warns about each GTK 4.8 program.
GLib.log_set_always_fatal(GLib.LogLevelFlags.LEVEL_ERROR)

PROGRAM = Path("src/app/carom").resolve()  # from the build folder
BORDER = 5  # pixels round a window, where there is no compositor
KEY_PATIENCE = 1.0  # s, after which a key is taken to have been lost
QUESTION = "Save Changes?"
NUMBER = r"[-−]?\d+(?:[.,]\d+)?(?:e[-+]?\d+)?"


def number(text: str) -> float:
    return float(text.replace(",", ".").replace("−", "-"))


@dataclass(frozen=True)
class Reading:
    """What the stage says of itself. Energies are in joules, by their names in lower case."""

    count: int
    time: float
    energies: dict[str, float]

    def __getitem__(self, name: str) -> float:
        return self.energies[name]


def descendants(top: Accessible) -> Iterator[Accessible]:
    """Those that are showing, nearest first."""
    for node in walk(top):
        with contextlib.suppress(Gone):
            yield node.accessible


class Window:
    """One run of the program. Closing it checks that it ends cleanly."""

    def __init__(self, desktop: Desktop, *arguments: str | Path,
                 environment: dict[str, str] | None = None, stage_name: str = "Stage") -> None:
        self.desktop = desktop
        # With state of its own, a run is not offered the unsaved work of one that failed.
        own = {"G_DEBUG": "fatal-criticals", "XDG_STATE_HOME": tempfile.mkdtemp(dir=desktop.home)}
        self._environment = desktop.environment | own | (environment or {})
        self._was_killed = False
        self._x_window = ""
        self._process = subprocess.Popen([PROGRAM, *arguments], env=self._environment, cwd=desktop.home)
        if longest := os.environ.get("CAROM_STALL"):
            stall_at_random(self._process, float(longest))
        try:
            self._application = self.wait(self._find_application, "the program to start")[0]
            self._connect_actions()
            # A busy window is slow to answer.
            was_playing = self.state("win.playing")
            self.set_state("win.playing", False)
            self.stage = self.find("image", stage_name)
            self.frame = windows(self._application)[0].accessible
            self.focus()
            self.wait(lambda: self.bounds(self.stage)[2], "the window to be laid out")
            self.move((0, 0))
            self.set_state("win.playing", was_playing)
        except BaseException:
            self.kill()
            raise

    def __enter__(self) -> "Window":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        if self._was_killed:
            return
        try:
            if self._process.poll() is None:
                self.xdotool("mouseup", 1)
                self.act("app.quit")
                wait_for(lambda: self._process.poll() is not None or self._is_asking(), "the program to quit")
            if self._process.poll() is None:
                self.end_with(".*Discard", self.dialog(QUESTION))
            self.await_end()
        finally:
            self.kill()

    def _is_asking(self) -> bool:
        with contextlib.suppress(GLib.Error):  # it has ended
            return any(window.name == QUESTION for window in windows(self._application))
        return False

    def end_with(self, button: str, within: Accessible) -> None:
        """Presses a button that ends the program, perhaps before it can answer."""
        with contextlib.suppress(GLib.Error):
            self.press(button, within)
        self.await_end()

    def await_end(self) -> None:
        status = self._process.wait(PATIENCE)
        assert status == 0, f"the program ended with status {status}"

    def kill(self) -> None:
        """Waits too, or the next run might hand itself over to this one."""
        self._was_killed = True
        self._process.kill()
        self._process.wait()

    def wait(self, probe: Callable[[], T | None], what: str) -> T:
        def attempt() -> T | None:
            assert self._process.poll() is None, f"the program ended with status {self._process.returncode}"
            while GLib.MainContext.default().iteration(False):
                pass
            try:
                return probe()
            except GLib.Error:  # a widget went away while it was being read
                return None

        return wait_for(attempt, what)

    def _find_application(self) -> list[Accessible]:
        import pyatspi  # It connects on import, so the desktop must be there first.

        pyatspi.setTimeout(PATIENCE * 1000, PATIENCE * 1000)
        for application in pyatspi.Registry.getDesktop(0):
            with contextlib.suppress(GLib.Error):  # an earlier run is still listed
                if application is not None and application.get_process_id() == self._process.pid:
                    application.set_cache_mask(pyatspi.cache.ROLE)
                    return [application]
        return []

    def _call(self, name: str, path: str, method: str, arguments: GLib.Variant | None = None) -> Any:
        interface, _, member = method.rpartition(".")
        return self._bus.call_sync(name, path, interface, member, arguments, None, Gio.DBusCallFlags.NONE,
                                   PATIENCE * 1000).unpack()

    def _connect_actions(self) -> None:
        self._bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        self._bus.set_exit_on_close(False)
        names = self._call("org.freedesktop.DBus", "/", "org.freedesktop.DBus.ListNames")[0]
        self._name = next(name for name in names if name.endswith(".Carom"))

    def _action_path(self, group: str) -> str:
        return "/" + self._name.replace(".", "/") + ("/window/1" if group == "win" else "")

    def _action_call(self, action: str, method: str, signature: str, *arguments: object) -> Any:
        group, name = action.split(".")
        return self._call(self._name, self._action_path(group), f"org.gtk.Actions.{method}",
                          GLib.Variant(signature, (name, *arguments)))

    def act(self, action: str, target: str | None = None) -> None:
        """Activates an action such as "win.restart", and returns when it is done."""
        self._action_call(action, "Activate", "(sava{sv})", [GLib.Variant("s", target)] if target else [], {})

    def state(self, action: str) -> Any:
        return self._action_call(action, "Describe", "(s)")[0][2][0]

    def set_state(self, action: str, value: bool | float | str) -> None:
        kind = "b" if isinstance(value, bool) else "s" if isinstance(value, str) else "d"
        self._action_call(action, "SetState", "(sva{sv})", GLib.Variant(kind, value), {})

    def switches(self) -> list[str]:
        """The window's actions that turn something on and off."""
        actions = self._call(self._name, self._action_path("win"), "org.gtk.Actions.DescribeAll")[0]
        return sorted(f"win.{name}" for name, (_, _, state) in actions.items()
                      if state and isinstance(state[0], bool))

    def resident_mebibytes(self) -> int:
        pages = int(Path(f"/proc/{self._process.pid}/statm").read_text().split()[1])
        return pages * mmap.PAGESIZE >> 20

    def launch_again(self, path: Path) -> None:
        """As a file manager would, while the window is open."""
        subprocess.run([PROGRAM, path], env=self._environment, check=True, timeout=PATIENCE)

    def discard_if_asked(self) -> None:
        """After something that leaves the scene."""
        if self._is_asking():
            self.answer(QUESTION, "Discard")

    def open_file(self, path: Path) -> None:
        self.launch_again(path)
        self.discard_if_asked()

    def start_paused(self, scene: str | None = None) -> None:
        """Leaves a shipped scene, or the open one, at its first instant."""
        if scene:
            self.act("win.scene", scene)
            self.discard_if_asked()
        self.set_state("win.playing", False)
        self.act("win.reset")

    def find(self, role: str, name: str = "", within: Accessible = None) -> Accessible:
        """The first widget with this role whose name matches a regular expression."""
        def search() -> list[Accessible]:
            for node in walk(self._application if within is None else within):
                if role_of(node) == role and (not name or re.fullmatch(name, node.name, re.DOTALL)):
                    return [node.accessible]
            return []

        return self.wait(search, f"a {role} called “{name}”")[0]

    def await_notice(self, text: str) -> None:
        """A notice soon goes, so this looks only where they appear."""
        self.find("label", text, self.stage.parent.parent)

    @property
    def title(self) -> str:
        return str(self.frame.name)

    def reading(self) -> Reading:
        text = self.stage.description
        head = re.match(rf"(\d+) balls? at ({NUMBER}) s", text)
        assert head, f"the stage says “{text}”"
        energies = re.findall(rf"(\w+) energy: ({NUMBER}) J", text)
        return Reading(int(head[1]), number(head[2]),
                       {name.lower(): number(value) for name, value in energies})

    def centre(self, widget: Accessible) -> Point:
        x, y, width, height = self.bounds(widget)
        return x + width / 2, y + height / 2

    def bounds(self, widget: Accessible) -> tuple[int, int, int, int]:
        """On the screen. With no window manager, the main window is at its corner."""
        import pyatspi

        x, y, width, height = widget.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        left, top, _, _ = self.frame.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        return x - left + BORDER, y - top + BORDER, width, height

    def press(self, button: str, within: Accessible = None) -> None:
        """A button that opens a form has its action on another inside it."""
        found = self.find("push button", button, within)
        if not found.queryAction().nActions:
            found = self.find("push button", button, found)
        found.queryAction().doAction(0)

    def _close_by_key(self, is_open: Callable[[], bool], send: Callable[[], None], what: str) -> None:
        """One key too many would go to what lies behind, so each is given time to work."""
        due = 0.0

        def is_closed() -> bool:
            nonlocal due
            if not is_open():
                return True
            if time.monotonic() > due:
                with contextlib.suppress(subprocess.CalledProcessError):  # not yet, or no longer, on screen
                    send()
                    due = time.monotonic() + KEY_PATIENCE
            return False

        self.wait(is_closed, f"{what} to close")

    def close_form(self, inside: Accessible) -> None:
        """Closes the pop-over that holds a widget."""
        self._close_by_key(lambda: self.is_visible(inside), lambda: self.keys("Escape"), "the form")

    def slider(self, name: str) -> Accessible:
        return self.find("slider", name)

    def sliders(self) -> list[str]:
        """The names of those in view, but for the timeline."""
        def names() -> list[list[str]]:
            return [[node.name for node in walk(self.frame) if role_of(node) == "slider"]]

        return [name for name in self.wait(names, "the sliders")[0] if name != "Timeline"]

    def value(self, name: str) -> float:
        return float(self.slider(name).queryValue().currentValue)

    def is_usable(self, widget: Accessible) -> bool:
        import pyatspi

        return bool(widget.getState().contains(pyatspi.STATE_SENSITIVE))

    def is_visible(self, widget: Accessible) -> bool:
        return any(node.path == widget.path for node in walk(self.frame))

    def is_live(self, name: str) -> bool:
        return self.is_usable(self.slider(name))

    def field_text(self, name: str) -> str:
        text = self.find("text", within=self.slider(name).parent).queryText()
        return str(text.getText(0, text.characterCount))

    def set_value(self, name: str, value: float) -> None:
        self.slider(name).queryValue().currentValue = value

    def type_value(self, name: str, text: str) -> None:
        """Clicks in a slider's field, and enters the text in place of what is there."""
        self.click(self.centre(self.find("text", within=self.slider(name).parent)))
        self.keys("ctrl+a")
        self.enter(text)

    def enter(self, text: str) -> None:
        """xdotool lends a key to a sign that has none, and takes it back before a busy program has looked."""
        for plain, sign in re.findall(r"([ -~]+)|(.)", text):
            if plain:
                self.xdotool("type", "--", plain)
            else:
                self.keys("ctrl+shift+u", *f"{ord(sign):x}", "space")
        self.keys("Return")

    def step_to(self, time: float) -> Reading:
        """Pauses, and steps until the clock has reached `time`."""
        self.set_state("win.speed", 10.0)
        while (reading := self.reading()).time < time:
            self.act("win.step")
        return reading

    def dialog(self, title: str) -> Accessible:
        def search() -> list[Accessible]:
            return [window.accessible for window in windows(self._application) if window.name == title]

        return self.wait(search, f"the dialog “{title}”")[0]

    def dialogs(self) -> list[Node]:
        return [window for window in windows(self._application) if window.path != self.frame.path]

    def dialog_titles(self) -> list[str]:
        def titles() -> list[list[str]]:
            names = properties(self.dialogs(), "Name")
            return [] if None in names else [names]

        return self.wait(titles, "the list of windows")[0]

    def escape(self, title: str) -> None:
        """Closes a dialog by keyboard."""
        def send() -> None:
            self.xdotool("search", "--onlyvisible", "--name", f"^{re.escape(title)}$", "windowfocus")
            self.keys("Escape")

        self._close_by_key(lambda: title in self.dialog_titles(), send, f"“{title}”")
        self.focus()

    def answer(self, title: str, button: str) -> str:
        """Waits for a message, presses one of its buttons, and returns its words."""
        dialog = self.dialog(title)
        words = " ".join(node.name for node in descendants(dialog) if node.getRoleName() == "label")
        self.press(f".*{button}", dialog)
        self.wait(lambda: all(other.path != dialog.path for other in self.dialogs()), "the message to close")
        self.focus()
        return words

    def dismiss(self, title: str) -> str:
        return self.answer(title, "Close")

    def choose_file(self, title: str, path: Path) -> None:
        """In a dialog for saving."""
        dialog = self.dialog(title)
        self.find("text", "Name.*", dialog).queryEditableText().setTextContents(str(path))
        self.press(".*Save", dialog)

    def export_as(self, path: Path) -> None:
        self.keys("ctrl+shift+e")
        self.choose_file("Save Figure", path)

    def xdotool(self, *words: object) -> str:
        """Returns when the program has taken in the keys and clicks."""
        output = self.desktop.run("xdotool", *words).decode().strip()
        if self._x_window:
            self.desktop.pinger.ping(int(self._x_window), PATIENCE)
        return output

    def x_window(self) -> str:
        """Found once, since a search fails if it meets a dialog that is just being destroyed."""
        if not self._x_window:
            self._x_window = self.xdotool("search", "--sync", "--all", "--onlyvisible", "--pid",
                                          self._process.pid, "--name", ".").split()[0]
        return self._x_window

    def focus(self) -> None:
        """Does a window manager's job of placing the window and giving it the keyboard."""
        self.xdotool("windowmove", self.x_window(), 0, 0, "windowfocus", "--sync", self.x_window())

    def keys(self, *names: str) -> None:
        self.xdotool("key", *names)

    def move(self, point: Point) -> None:
        self.xdotool("mousemove", round(point[0]), round(point[1]))

    def click(self, point: Point) -> None:
        self.xdotool("mousemove", round(point[0]), round(point[1]), "click", 1)

    def screenshot(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self.desktop.environment["DISPLAY"]).convert("RGB")

    def clipboard_text(self) -> str:
        return self.desktop.run("xclip", "-selection", "clipboard", "-out").decode()

    def clipboard_picture(self) -> Image.Image:
        png = self.desktop.run("xclip", "-selection", "clipboard", "-target", "image/png", "-out")
        return Image.open(io.BytesIO(png))
