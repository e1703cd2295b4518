"""What the window meets outside itself: renderers, keyboard layouts, other programs and their lists."""

import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from case import SOURCE, WITH_FILE_DIALOG, WindowCase, ball
from desktop import PATIENCE
from driver import PROGRAM
from renderers import cpu_seconds, launch_with_software_gl

SEVERAL = "One Scene at a Time"

# As Carom 0.1.0 wrote it.
OLDER_LIST = """<xbel version="1.0" xmlns:bookmark="http://www.freedesktop.org/standards/desktop-bookmarks"
    xmlns:mime="http://www.freedesktop.org/standards/shared-mime-info">
  <bookmark href="{uri}" modified="2026-01-01T00:00:00Z"><info><metadata owner="http://freedesktop.org">
    <mime:mime-type type="application/x-carom-scene"/>
    <bookmark:groups><bookmark:group>application/x-carom-scene</bookmark:group></bookmark:groups>
    <bookmark:applications><bookmark:application name="carom" exec="carom %f"/></bookmark:applications>
  </metadata></info></bookmark>
</xbel>"""


class Renderer(WindowCase):
    def play(self, renderer, **environment):
        window = self.enterContext(launch_with_software_gl(self.desktop, renderer, **environment))
        window.wait(lambda: window.reading().time > 1, "a second of the opening scene")
        return window

    def test_by_default_no_frame_goes_through_software_opengl_and_no_child_hears_of_it(self):
        data = Path(tempfile.mkdtemp(dir=self.desktop.home))
        (data / "applications").mkdir()
        (data / "applications" / "viewer.desktop").write_text(
            f"[Desktop Entry]\nType=Application\nName=Viewer\nExec=sh -c 'env >{data}/found'\n")
        (data / "applications" / "mimeapps.list").write_text(
            "[Default Applications]\nx-scheme-handler/help=viewer.desktop\n")
        window = self.play(None, XDG_DATA_HOME=str(data))
        self.assertEqual(cpu_seconds(window, "llvmpipe"), 0)
        window.act("win.help")
        found = data / "found"
        window.wait(lambda: found.exists() and "DISPLAY=" in found.read_text(), "the help viewer")
        self.assertNotIn("GSK_RENDERER", found.read_text())

    def test_the_user_s_own_choice_wins(self):
        window = self.play("gl")
        window.wait(lambda: cpu_seconds(window, "llvmpipe") > 0, "OpenGL to draw")


class Layouts(WindowCase):
    def test_letter_keys_work_on_a_cyrillic_layout(self):
        # The server's first key from xdotool would bring back the usual layout.
        self.desktop.run("xdotool", "key", "shift")
        self.desktop.run("setxkbmap", "ru,us")
        self.addCleanup(self.desktop.run, "setxkbmap", "us")
        window = self.launch_paused(balls=[ball(1, 1)])
        for key, action in (("Cyrillic_ka", "win.ruler"), ("Cyrillic_ZE", "win.protractor"),
                            ("Cyrillic_sha", "win.pause-at-impacts"), ("Cyrillic_ve", "win.pen")):
            self.assertFalse(window.state(action))
            window.keys(key)
            window.wait(lambda: window.state(action), action)
        window.keys("Escape", "F2", "Cyrillic_i")
        window.wait(lambda: "Editing Ball" in window.stage.description, "a new ball")
        window.keys("F2", "ctrl+Cyrillic_de")
        self.await_state("win.scenes", True)
        window.wait(lambda: not window.state("win.edit"), "editing to end")
        window.set_state("win.scenes", False)
        self.assertEqual(window.reading().count, 2)


class Files(WindowCase):
    def scenes(self, *titles):
        return [self.write_scene(f"{title}.carom", title=title) for title in titles]

    def drop(self, *paths):
        window = self.window
        command = [sys.executable, "-B", Path(__file__).with_name("drag_source.py")]
        source = self.enterContext(subprocess.Popen(command + [path.as_uri() for path in paths],
                                                    env=self.desktop.environment))
        self.addCleanup(source.kill)
        window.xdotool("search", "--sync", "--onlyvisible", "--name", "^Source$")
        window.xdotool("mousemove", 20, 20, "sleep", 0.3, "mousedown", 1)
        for step in range(1, 6):
            window.xdotool("mousemove", 20 + 50 * step, 20 + 50 * step, "sleep", 0.1)
        window.xdotool("mouseup", 1)
        source.wait(PATIENCE)

    def test_any_number_of_files_can_be_dropped(self):
        window = self.launch_paused(WITH_FILE_DIALOG)  # GTK leaks each drop on X11, as it does that dialog
        self.drop()
        self.assertEqual(window.title, "Trial")
        self.drop(*self.scenes("One"))
        window.wait(lambda: window.title == "One", "the dropped scene")
        self.assertEqual(window.dialog_titles(), [])
        self.drop(*self.scenes("Two", "Three"))
        self.assertIn("took “Two.carom”, and left 1 other file unopened", window.dismiss(SEVERAL))
        self.assertEqual(window.title, "Two")

    def test_further_files_on_the_command_line_are_not_passed_over_in_silence(self):
        window = self.launch_paused()
        self.desktop.run(PROGRAM, *self.scenes("One", "Two", "Three"))
        self.assertIn("took “One.carom”, and left 2 other files unopened", window.dismiss(SEVERAL))
        self.assertEqual(window.title, "One")

    def test_recent_files_have_the_registered_type_and_older_entries_are_still_listed(self):
        old, new = self.scenes("Old", "New")
        store = Path(tempfile.mkdtemp(dir=self.desktop.home)) / "recently-used.xbel"
        store.write_text(OLDER_LIST.format(uri=old.as_uri()))
        window = self.launch(new, environment={"XDG_DATA_HOME": str(store.parent)})
        window.wait(lambda: new.as_uri() in store.read_text(), "the list to be written")
        written = ElementTree.parse(store).find(f"bookmark[@href='{new.as_uri()}']//{{*}}mime-type")
        registered = ElementTree.parse(SOURCE / "data/desktop/carom.mime.xml.in").getroot()[0].get("type")
        self.assertEqual(written.get("type"), registered)

        window.keys("ctrl+l")
        window.find("push button", new.name)
        window.press(old.name)
        window.wait(lambda: window.title == "Old", "the older scene")
