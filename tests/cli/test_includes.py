"""build-aux/includes.py, on small trees of sources."""

import subprocess
import tempfile
import unittest
from pathlib import Path

CHECK = Path(__file__).parents[2] / "build-aux" / "includes.py"


def check(includes):
    with tempfile.TemporaryDirectory() as top:
        for name, header in includes.items():
            Path(top, name).parent.mkdir(parents=True, exist_ok=True)
            Path(top, name).write_text(f'#include "{header}"\n', encoding="utf-8")
        result = subprocess.run([CHECK, top], capture_output=True, text=True)
    return result.returncode, result.stdout


class Includes(unittest.TestCase):
    def assert_refused(self, includes, words):
        status, output = check(includes)
        self.assertEqual(status, 1)
        self.assertIn(words, output)
        for name, header in includes.items():
            self.assertIn(f"{name} includes {header}", output)

    def test_one_way(self):
        includes = {"lab/a.c": "lab/a-private.h", "lab/a-private.h": "lab/a.h", "lab/a.h": "scene/b.h"}
        self.assertEqual(check(includes), (0, ""))

    def test_later_layer(self):
        self.assert_refused({"scene/a.c": "lab/b.h"}, "later layer")

    def test_circle_through_a_private_header(self):
        self.assert_refused({"lab/a-private.h": "lab/b.h", "lab/b.c": "lab/a.h"}, "circle of modules")

    def test_circle_of_folders(self):
        self.assert_refused({"draw/a.c": "draw/x/b.h", "draw/x/c.c": "draw/d.h"}, "circle of folders")

    def test_circle_in_the_window(self):
        self.assert_refused({"app/a.c": "app/b.h", "app/b.c": "app/a.h"}, "circle of modules")
