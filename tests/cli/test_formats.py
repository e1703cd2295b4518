"""What carom-cli render writes, as other programs read it; and its progress on a terminal."""

import json
import os
import pty
import re
import select
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageChops, ImageSequence, ImageStat

from pictures import MAGENTA, WHITE, commonest_colour, darkest, is_grey, magenta_disc

CLI = os.environ["CAROM_CLI"]
SCENES = Path(__file__).parents[2] / "data" / "scenes"
RADIUS = 0.25
BALL = {"position": [1, 2], "velocity": [1, 0], "radius": RADIUS, "color": MAGENTA}


def output_of(*command):
    done = subprocess.run(command, check=True, capture_output=True, text=True, timeout=120)
    assert done.stderr == "", done.stderr
    return done.stdout


def mean_difference(first, second):
    return max(ImageStat.Stat(ImageChops.difference(first.convert("RGB"), second.convert("RGB"))).mean)


class Formats(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.write_scene()

    def write_scene(self, **keys):
        self.scene = self.folder / "scene.carom"
        self.scene.write_text(json.dumps({"carom": 1, "show": {"arrows": False}, "balls": [BALL]} | keys))

    def render(self, name, options="", size="800x600"):
        output_of(CLI, "render", self.scene, "-o", self.folder / name, "--size", size, *options.split())
        return self.folder / name

    def picture(self, name, options=""):
        return self.enterContext(Image.open(self.render(name, options)))

    def test_svg_and_pdf_are_vectors_and_look_like_the_png(self):
        for name in ("spring-chain", "soft-balls", "bouncing-ball"):
            with self.subTest(name):
                self.scene = SCENES / f"{name}.carom"
                # A PNG puts letters on whole pixels, which is where they are at twice the layout's size.
                png, svg, pdf = (self.render(f"a.{end}", "--at 1 --caption", "1280x960")
                                 for end in ("png", "svg", "pdf"))
                tags = {element.tag.rpartition("}")[2] for element in ElementTree.parse(svg).iter()}
                self.assertIn("path", tags)
                self.assertNotIn("image", tags)
                self.assertEqual(output_of("pdfimages", "-list", pdf).splitlines()[2:], [])
                output_of("rsvg-convert", svg, "-o", self.folder / "svg.png")
                output_of("pdftocairo", "-png", "-r", "96", "-singlefile", pdf, self.folder / "pdf")
                for other in ("svg.png", "pdf.png"):
                    with Image.open(png) as wanted, Image.open(self.folder / other) as seen:
                        self.assertEqual(seen.size, (1280, 960))
                        self.assertLess(mean_difference(wanted, seen), 1)

    def test_the_caption_has_the_settings_that_matter_and_the_title_as_typed(self):
        title = '<b>=1+1</b> &amp; "%s" </svg>'
        self.write_scene(title=title, elasticity=0.75)
        pdf = self.render("a.pdf", "--caption --set gravity=1.62")
        words = " ".join(output_of("pdftotext", pdf, "-").split())
        for wanted in (title, "1 ball ", "Elasticity 0.75 ", "Gravity 1.62 m/s²"):
            self.assertIn(wanted, words)
        self.assertNotIn("Spring constant", words)
        self.assertNotIn("Elasticity", output_of("pdftotext", self.render("a.pdf"), "-"))
        self.assertTrue(ElementTree.parse(self.render("a.svg", "--caption")).getroot().tag.endswith("svg"))

    def test_parts(self):
        for graph, option, has_stage, has_graphs in (
            (True, "", True, True), (True, "--part stage", True, False), (False, "", True, False),
            (False, "--part graphs", False, True), (False, "--part both", True, True),
        ):
            with self.subTest(graph=graph, option=option):
                self.write_scene(show={"graph": graph})
                self.assertEqual(magenta_disc(self.picture("a.png", option)) is not None, has_stage)
                self.assertEqual("Kinetic" in output_of("pdftotext", self.render("a.pdf", option), "-"),
                                 has_graphs)

    def test_grey_has_no_colour_and_shows_a_pale_ball(self):
        self.write_scene(gravity=3)
        disc = magenta_disc(self.picture("a.png", "--at 0.5"))
        self.write_scene(gravity=3, balls=[BALL | {"color": "#ffffe0"}])
        for picture in (self.picture("a.png", "--at 0.5 --grey"),
                        self.picture("a.gif", "--at 0.5 --for 0.1 --grey")):
            self.assertTrue(is_grey(picture))
            self.assertEqual(commonest_colour(picture), WHITE)
            rim = picture.crop((disc.x - disc.radius - 3, disc.y - 3, disc.x - disc.radius + 3, disc.y + 3))
            self.assertLessEqual(darkest(rim), 148)  # a contrast of 3:1 with white

    def test_a_gif_keeps_time_with_the_ball(self):
        start = magenta_disc(self.picture("a.png", "--at 0.5"))
        for speed, seconds in ((1, 0.41), (0.25, 0.1), (1, 0.02)):
            gif = self.picture("a.gif", f"--at 0.5 --for {seconds} --speed {speed}")
            milliseconds = 0
            for frame in ImageSequence.Iterator(gif):
                pixels = speed * milliseconds / 1000 * start.radius / RADIUS
                self.assertAlmostEqual(magenta_disc(frame).x, start.x + pixels, delta=2)
                self.assertGreaterEqual(frame.info["duration"], 20)
                milliseconds += frame.info["duration"]
            self.assertEqual(milliseconds, round(1000 * seconds / speed))

    def test_a_gif_loops_and_keeps_its_colours_to_the_end(self):
        # A still picture would have more lettering than a frame.
        scene = json.loads((SCENES / "soft-balls.carom").read_text())
        self.write_scene(**scene | {"balls": scene.get("balls", []), "show": {"masses": False}})
        gif = self.picture("a.gif", "--for 1")
        self.assertEqual(gif.info["loop"], 0)
        gif.seek(24)
        still = self.picture("a.png", "--at 0.96")
        self.assertEqual(commonest_colour(gif), WHITE)
        self.assertLess(mean_difference(gif, still), 0.5)
        worst = max(ImageChops.difference(gif.convert("RGB"), still).tobytes())
        self.assertLess(worst, 48)

    def test_progress_shows_on_a_terminal(self):
        self.write_scene(crowd={"count": 200, "radius": 0.05})
        gif = self.folder / "a.gif"
        for words in (["run", "--for=1e7"], ["render", "--at=1e7", "-o", gif, "--for=1"],
                      ["render", "-o", gif, "--for=300"]):
            with self.subTest(words):
                terminal, line = pty.openpty()
                command = [CLI, *words, self.scene]
                with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=line) as cli:
                    ready = select.select([terminal], [], [], 20)[0]
                    cli.kill()
                shown = os.read(terminal, 1000) if ready else b""
                os.close(terminal)
                os.close(line)
                self.assertRegex(shown, rb": \d+%")
                self.assertFalse(gif.exists())


class Manual(unittest.TestCase):
    def test_the_examples_print_what_they_show(self):
        top = SCENES.parents[1]
        page = (top / "docs/command-line.md").read_text()
        examples = re.findall(r"^\$ carom-cli (.*)\n([^`]*)", page, re.MULTILINE)
        self.assertEqual(len(examples), 3)

        def rounded(table):
            return re.sub(r"\d+\.\d+", lambda number: f"{float(number[0]):.5g}", table)

        for command, shown in examples:
            words = [top / word if word.endswith(".carom") else word for word in shlex.split(command)]
            self.assertEqual(rounded(output_of(CLI, *words)), rounded(shown))
