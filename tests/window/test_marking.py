"""A lesson handed out, handed in and marked."""

import json
import os
import subprocess
import tempfile
from pathlib import Path

from case import WITH_FILE_DIALOG, WindowCase, ball

LESSON = {
    "id": "weight",
    "for_marks": True,
    "explanation": "A secret explanation",
    "steps": [{"text": "Look.", "asks": [
        {"id": "weight", "kind": "number", "text": "Weight of 2 kg?", "unit": "N", "value": "2 * gravity"},
        {"id": "why", "kind": "sentence", "text": "Why?", "marks": 2, "model": "A secret sentence"},
    ]}],
}
WORK = {
    "name": "<b> & ../Zoë",
    "answers": [{"id": "weight", "text": "19.6"}, {"id": "why", "text": "The Earth pulls. " * 110}],
}
NOTEBOOK = {
    "columns": [{"reading": "typed", "label": "Load"}, {"reading": "typed", "label": "Pull"}],
    "rows": [[load, 1000 + load] for load in range(1, 61)],
}


class Marking(WindowCase):
    def test_a_lesson_goes_out_comes_back_and_is_marked(self):
        folder = Path(tempfile.mkdtemp(dir=self.desktop.home))
        lesson = self.write_scene(f"{folder.name}/lesson.carom", carom=2, gravity=9.81, balls=[ball(1, 1)],
                                  lesson=LESSON, work=WORK, notebook=NOTEBOOK)
        window = self.launch(lesson, environment=WITH_FILE_DIALOG)
        window.wait(lambda: window.title == "Trial", "the lesson")

        window.act("win.student-copy")
        window.choose_file("Save Copy for Students", folder / "copy.carom")
        window.wait((folder / "copy.carom").exists, "the copy")
        self.assertEqual(list(json.loads((folder / "copy.carom").read_text())), ["carom", "title", "sealed"])

        window.act("win.hand-in")
        window.choose_file("Hand In", folder / "zoe")
        self.assertIn("Give your teacher “zoe.handin”", window.dismiss("Ready to Hand In"))
        report = self.desktop.run("pdftotext", str(folder / "zoe.report.pdf"), "-").decode()
        for words in (WORK["name"], "19.6 N", "1001", "1060", "Gradient"):
            self.assertIn(words, report)
        self.assertEqual(report.split().count("pulls."), 110)
        self.assertGreater(report.count("\f"), 1)
        self.assertNotRegex(report, "secret|Right|19.62")

        window.act("win.mark")
        chooser = window.dialog("Choose the Folder of Hand-Ins")
        window.find("label", folder.name, chooser)
        window.press(".*(Open|Select)", chooser)
        marks = window.dialog("Trial (marks)")
        window.find("label", "1 / 3", marks)
        window.press("Give 2 marks", marks)
        window.find("label", "3 / 3", marks)
        window.press("Export CSV", marks)
        window.choose_file("Export CSV", folder / "marks.csv")
        window.wait((folder / "marks.csv").exists, "the table")

        table = "name,prediction,weight,why,total,out_of,to_mark,file\n<b> & ../Zoë,,1,2,3,3,0,zoe.handin\n"
        self.assertEqual((folder / "marks.csv").read_text("utf-8-sig"), table)
        printed = subprocess.check_output([os.environ["CAROM_CLI"], "mark", lesson, folder])
        self.assertEqual(printed.decode(), table)
