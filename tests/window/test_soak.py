"""Random actions cause no crash, critical, hang or growth in memory.

CAROM_SOAK=SEED:COUNT asks for another run than the short one.
"""

import os
import sys

from case import WindowCase
from soak import Soak

SEED, COUNT = map(int, os.environ.get("CAROM_SOAK", "1:200").split(":"))
ROUNDS = 4
ALLOWANCE = 64  # MiB, for the caches of fonts, icons and styles and for gaps in the heap

ASAN_OPTIONS = ":".join([
    os.getenv("ASAN_OPTIONS", ""),
    # By default ASan holds on to 256 MiB of freed memory, which would look like growth.
    "quarantine_size_mb=16:allocator_release_to_os_interval_ms=99",
    # It cannot watch inside GTK, but memory that is spoilt when freed makes a later use there crash.
    "max_free_fill_size=512",
])


class Soaking(WindowCase):
    def soak(self, count, writes_files):
        # GTK's file dialog leaks by itself.
        options = f"{ASAN_OPTIONS}:detect_leaks={int(not writes_files)}"
        window = self.launch(environment={"ASAN_OPTIONS": options})
        soak = Soak(window, SEED + writes_files, writes_files)
        sizes = []
        try:
            for done in range(1, ROUNDS + 1):
                soak.run(count * done // ROUNDS)
                window.start_paused("two-balls")  # This empties the history.
                sizes.append(window.resident_mebibytes())
                print(f"# {soak.count} actions, {sizes[-1]} MiB", flush=True)
        except Exception:
            print(f"The last actions of CAROM_SOAK={SEED}:{COUNT}:", *soak.latest, sep="\n", file=sys.stderr)
            raise
        self.assertLess(sizes[-1], max(sizes[:ROUNDS // 2]) + ALLOWANCE, sizes)

    def test_notices_in_quick_succession(self):
        window = self.launch(environment={"ASAN_OPTIONS": ASAN_OPTIONS})
        window.start_paused("two-balls")
        for _ in range(20):
            window.act("win.previous-impact")
            window.xdotool("sleep", 0.05)
        window.act("win.copy")
        window.await_notice(".* copied")

    def test_a_late_click_on_a_curve_that_has_gone(self):
        window = self.launch()
        window.start_paused("two-balls")
        window.press("Choose graphs")
        window.press("Of This")
        window.press(r"Remove .*\(m\)")
        window.act("win.scene", "bouncing-ball")
        window.discard_if_asked()
        window.wait(lambda: window.reading().time > 1, "the scene to play on")

    def test_with_every_leak_counted(self):
        self.soak(COUNT * 3 // 4, writes_files=False)

    def test_with_exports_to_files(self):
        self.soak(COUNT // 4, writes_files=True)
