"""The window under Wayland. The compositor has no screen, pointer or keyboard."""

import subprocess

from PIL import Image

from case import WindowCase, ball
from desktop import PATIENCE, wait_for
from driver import Window

SOCKET = "wayland-carom"


class WaylandWindow(Window):
    def focus(self):
        """There is no keyboard to give it."""

    def screenshot(self):
        subprocess.run(["weston-screenshooter"], env=self._environment, cwd=self.desktop.home, check=True,
                       timeout=PATIENCE)
        (path,) = self.desktop.home.glob("wayland-screenshot*.png")
        with Image.open(path) as picture:
            path.unlink()
            return picture.convert("RGB")


class Wayland(WindowCase):
    def test_it_runs_draws_and_quits(self):
        # Weston allows screenshots only with --debug.
        self.desktop.start("weston", "--backend=headless-backend.so", "--use-pixman", "--no-config",
                           "--debug", "--width=1280", "--height=900", f"--socket={SOCKET}")
        wait_for((self.desktop.home / SOCKET).exists, "the compositor")
        scene = self.write_scene(balls=[ball(1, 1, velocity=[1, 0])])
        self.window = self.enterContext(WaylandWindow(
            self.desktop, scene, environment={"GDK_BACKEND": "wayland", "WAYLAND_DISPLAY": SOCKET}))
        first = self.see_ball()
        self.see_ball(lambda disc: abs(disc.x - first.x) > first.radius)
        self.await_energy("kinetic", 0.5)
