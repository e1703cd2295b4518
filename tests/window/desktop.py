"""A private X display and session bus, which share nothing with the user's own."""

import contextlib
import os
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from pacing import Pinger

T = TypeVar("T")

PATIENCE = 30  # s; only a failure takes this long
REGISTRY = "/usr/libexec/at-spi2-registryd"
INHERITED = ("PATH", "ASAN_OPTIONS", "LSAN_OPTIONS", "UBSAN_OPTIONS", "GSETTINGS_SCHEMA_DIR")

# It names no services, so no portal, file manager or help viewer can be started through it.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:dir={folder}</listen>
  <policy context="default">
    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
  </policy>
</busconfig>"""


def wait_for(probe: Callable[[], T | None], what: str) -> T:
    """The first true value that `probe` gives."""
    deadline = time.monotonic() + PATIENCE
    while not (value := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.02)
    return value


class Desktop(contextlib.ExitStack):
    """There can be only one in a process, since the accessibility library connects once."""

    def __init__(self, width: int = 1024, height: int = 768) -> None:
        super().__init__()
        self.home = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="carom-")))
        self.environment = {name: os.environ[name] for name in INHERITED if name in os.environ} | {
            "HOME": str(self.home),
            "XDG_RUNTIME_DIR": str(self.home),
            "LC_ALL": "C.UTF-8",
            "GDK_BACKEND": "x11",
            "GDK_DEBUG": "gl-disable",  # GTK loads the drivers whatever the renderer, and they leak
            "GDK_DISABLE": "gl,vulkan",  # the same, since GTK 4.16
            "GIO_USE_VFS": "local",
            "GSETTINGS_BACKEND": "memory",
            "G_SLICE": "always-malloc",
            "MALLOC_PERTURB_": "85",
        }
        self.environment["XDG_DATA_DIRS"] = str(self._link_system_data())
        self.environment |= self.settings()
        screen = f"{width}x{height}x24"
        display = self._serve("Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp",
                              "-noreset")
        self.environment["DISPLAY"] = f":{display}"
        self.pinger = self.enter_context(contextlib.closing(Pinger(f":{display}")))

        config = self.home / "bus.conf"
        config.write_text(BUS_CONFIG.format(folder=self.home))
        self.bus_address = self._serve("dbus-daemon", f"--config-file={config}", "--print-address")
        for name in ("DBUS_SESSION_BUS_ADDRESS", "AT_SPI_BUS_ADDRESS"):
            os.environ[name] = self.environment[name] = self.bus_address
        os.environ["DISPLAY"] = self.environment["DISPLAY"]
        self.start(REGISTRY)
        self.run("gdbus", "wait", "--session", f"--timeout={PATIENCE}", "org.a11y.atspi.Registry")

    def settings(self, animations: bool = True, type_size: int = 11) -> dict[str, str]:
        """The environment for a user with these preferences."""
        folder = Path(tempfile.mkdtemp(dir=self.home)) / "gtk-4.0"
        folder.mkdir()
        (folder / "settings.ini").write_text(
            f"[Settings]\ngtk-enable-animations={int(animations)}\ngtk-cursor-blink=false\n"
            f"gtk-font-name=Cantarell {type_size}\n"
            "gtk-recent-files-max-age=-1\n")  # GTK 4.8 leaks whenever it looks for old ones
        return {"XDG_CONFIG_HOME": str(folder.parent)}

    def start(self, *command: str) -> "subprocess.Popen[str]":
        process = self.enter_context(subprocess.Popen(
            command, env=self.environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True))
        self.callback(process.terminate)
        return process

    def _serve(self, *command: str) -> str:
        """Starts a server, and returns the address that it prints once it is ready."""
        output = self.start(*command).stdout
        assert output
        address = output.readline().strip()
        assert address, f"{command[0]} did not start"
        return address

    def run(self, *command: Any) -> bytes:
        return subprocess.run([str(word) for word in command], env=self.environment, check=True,
                              stdout=subprocess.PIPE, timeout=PATIENCE).stdout

    def _link_system_data(self) -> Path:
        """A data folder with what GTK needs from the system's, but no programs to open things with."""
        folder = self.home / "share"
        folder.mkdir()
        for name in ("glib-2.0", "icons", "mime"):
            (folder / name).symlink_to(Path("/usr/share") / name)
        return folder

    def locale(self, name: str, language: str = "en") -> dict[str, str]:
        """The environment for a locale such as de_DE, which the system need not have."""
        folder = self.home / f"{name}.UTF-8"
        if not folder.exists():
            self.run("localedef", "-i", name, "-f", "UTF-8", folder)
        return {"LOCPATH": str(self.home), "LC_ALL": folder.name, "LANGUAGE": language,
                "CAROM_LOCALE_DIR": str(Path("po").resolve())}
