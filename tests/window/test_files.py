"""Saving, asking before anything is lost, and recovering after a crash."""

import json
import shutil
import tempfile
from pathlib import Path

from case import WITH_FILE_DIALOG, WindowCase, ball
from driver import QUESTION

OFFER = "Recover Unsaved Work?"


class Files(WindowCase):
    def setUp(self):
        super().setUp()
        self.folder = Path(tempfile.mkdtemp(dir=self.desktop.home))
        self.state = {"XDG_STATE_HOME": str(self.folder)}

    def await_title(self, title):
        self.window.wait(lambda: self.window.title == title, f"the title “{title}”")

    def copies(self):
        return [json.loads(path.read_text()) for path in self.folder.glob("carom/unsaved/*/unsaved.carom")]

    def test_a_built_in_scene_is_played_with_freely_and_saved_as_it_is_set(self):
        window = self.launch(environment=WITH_FILE_DIALOG)
        window.set_value("Gravity", 3)
        window.act("win.scene", "bouncing-ball")
        self.await_title("Bouncing ball")
        window.type_value("Gravity", "1.62")
        window.wait(lambda: window.value("Gravity") == 1.62, "the value")
        window.set_state("win.grid", True)
        self.assertEqual(window.title, "Bouncing ball")

        path = self.folder / "moon_1.carom"
        window.keys("ctrl+s")
        window.choose_file("Save Scene", path.with_suffix(""))
        window.wait(path.exists, "the file")
        self.assertIn('\n  "gravity": 1.62,\n', path.read_text())

        window.await_notice("Saved “moon_1.carom”")
        self.assertEqual((window.title, window.value("Gravity")), ("Bouncing ball", 1.62))

        window.act("win.new-scene", "side")
        self.await_title("Untitled")
        window.act("win.open-recent", path.as_uri())
        self.await_title("Bouncing ball")
        self.assertEqual((window.value("Gravity"), window.state("win.grid")), (1.62, True))

    def test_every_way_out_asks_first(self):
        path = self.write_scene(f"{self.folder}/mine.carom", title="<b>Mine &", balls=[ball(1, 1)])
        window = self.launch(path, environment=self.state)
        window.type_value("Gravity", "2")
        self.await_title("• <b>Mine &")
        for leave in (lambda: window.act("win.new-scene", "side"),
                      lambda: window.act("win.scene", "two-balls"),
                      lambda: window.launch_again(self.write_scene()), lambda: window.act("app.quit")):
            leave()
            self.assertIn("“<b>Mine &”", window.answer(QUESTION, "Cancel"))
            self.assertEqual(window.title, "• <b>Mine &")

        window.launch_again(path)
        window.answer(QUESTION, "Save")
        self.await_title("<b>Mine &")
        self.assertEqual(window.value("Gravity"), 2)

        window.type_value("Gravity", "4")
        window.wait(self.copies, "a spare copy")
        window.act("app.quit")
        window.end_with(".*Discard", window.dialog(QUESTION))
        self.assertEqual((json.loads(path.read_text())["gravity"], self.copies()), (2, []))

    def test_a_save_that_fails_keeps_the_scene_open(self):
        window = self.launch(self.write_scene(f"{self.folder}/mine.carom", balls=[ball(1, 1)]))
        window.type_value("Gravity", "2")
        self.await_title("• Trial")
        shutil.rmtree(self.folder)
        window.act("app.quit")
        window.answer(QUESTION, "Save")
        self.assertIn("no such folder", window.dismiss("Could Not Save the Scene"))
        self.assertEqual((window.title, window.value("Gravity")), ("• Trial", 2))

    def test_work_survives_a_crash(self):
        path = self.write_scene(f"{self.folder}/mine.carom", balls=[ball(1, 1)])
        window = self.launch(path, environment=self.state)
        window.type_value("Gravity", "2.5")
        window.wait(lambda: [copy for copy in self.copies() if copy["gravity"] == 2.5], "a spare copy")
        window.kill()

        window = self.launch(environment=self.state)
        window.answer(OFFER, "Later")
        window.close()

        window = self.launch(environment=self.state)
        self.assertIn("“mine.carom”", window.answer(OFFER, "Recover"))
        self.assertEqual((window.title, window.value("Gravity")), ("• Trial", 2.5))
        window.act("win.save")
        self.assertEqual((window.title, self.copies()), ("Trial", []))
        self.assertEqual(json.loads(path.read_text())["gravity"], 2.5)

    def test_save_takes_what_is_being_typed_and_then_only_writes(self):
        path = self.write_scene(f"{self.folder}/mine.carom", gravity=1, balls=[ball(1, 1), ball(2, 1)])
        window = self.launch(path)
        window.set_value("Ball count", 5)
        window.click(window.centre(window.find("text", within=window.slider("Gravity").parent)))
        window.keys("ctrl+a", "7", "ctrl+s")
        window.await_notice("Saved “mine.carom”")
        saved = path.read_text()
        self.assertEqual((json.loads(saved)["gravity"], len(json.loads(saved)["balls"])), (7, 5))

        window.keys("F2")
        window.wait(lambda: window.state("win.edit"), "editing")
        window.keys("F2")
        window.wait(lambda: not window.state("win.edit"), "editing to end")
        self.assertEqual(window.title, "Trial")
        window.act("win.save")
        self.assertEqual(path.read_text(), saved)

        window.click(window.centre(window.find("text", within=window.slider("Gravity").parent)))
        window.keys("ctrl+a", "x", "ctrl+s")
        window.await_notice("Saved “mine.carom”. Gravity: .*")
        window.act("win.reset")
        self.assertEqual((window.value("Gravity"), window.value("Ball count")), (1, 2))

    def test_save_asks_before_it_overwrites_another_programs_change(self):
        path = self.write_scene(f"{self.folder}/mine.carom", balls=[ball(1, 1)])
        window = self.launch(path)
        window.set_value("Gravity", 2)
        self.write_scene(path, title="Theirs")
        window.act("win.save")
        self.assertIn("“mine.carom”", window.answer("The File Has Changed", "Cancel"))
        self.assertEqual((json.loads(path.read_text())["title"], window.title), ("Theirs", "• Trial"))

        window.act("win.save")
        window.answer("The File Has Changed", "Overwrite")
        self.assertEqual((json.loads(path.read_text())["gravity"], window.title), (2, "Trial"))
        window.set_value("Gravity", 3)
        window.act("win.save")
        self.assertEqual(json.loads(path.read_text())["gravity"], 3)
