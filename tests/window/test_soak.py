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

# By default ASan holds on to 256 MiB of freed memory, which would look like growth.
ASAN_OPTIONS = os.getenv("ASAN_OPTIONS", "") + ":quarantine_size_mb=16:allocator_release_to_os_interval_ms=99"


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

    def test_with_every_leak_counted(self):
        self.soak(COUNT * 3 // 4, writes_files=False)

    def test_with_exports_to_files(self):
        self.soak(COUNT // 4, writes_files=True)
