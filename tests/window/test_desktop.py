"""Languages, what is remembered, and the windows that tell of the program."""

import json
from pathlib import Path

from case import WindowCase, ball
from driver import Window

SCREEN_WIDTH = 1024


class Languages(WindowCase):
    def test_each_language_reaches_the_controls_and_the_scenes_and_fits(self):
        for locale, stage, gravity in (("de_DE", "Bühne", "Ortsfaktor"), ("es_ES", "Escenario", "Gravedad"),
                                       ("fr_FR", "Plateau", "Pesanteur")):
            environment = self.desktop.locale(locale, language=locale)
            with Window(self.desktop, environment=environment, stage_name=stage) as window:
                window.start_paused("bouncing-ball")
                self.assertNotIn("Bouncing", window.title)
                self.assertEqual(window.field_text(gravity), "9,81")
                window.start_paused("seesaw")
                self.assertRegex(window.stage.description, "Brett|tablón|planche")
                window.set_state("win.presenting", True)
                window.act("win.scene", "hookes-law")
                window.act("win.lesson-next")
                window.wait(lambda: window.bounds(window.stage)[1] < 10, "the header to go")
                self.assertLessEqual(window.bounds(window.frame)[2], SCREEN_WIDTH)

    def test_a_scene_file_is_the_same_in_every_locale(self):
        for locale, mark in (("de_DE", ","), ("ps_AF", "\u066b")):
            path = self.write_scene(gravity=9.81, balls=[ball(1, 1)])
            with Window(self.desktop, path, environment=self.desktop.locale(locale)) as window:
                self.assertEqual(window.field_text("Gravity"), f"9{mark}81")
                # No key of the test's keyboard has Pashto's mark.
                field = window.find("text", within=window.slider("Gravity").parent)
                window.click(window.centre(field))
                field.queryEditableText().setTextContents(f"1{mark}625")
                window.keys("Return")
                window.wait(lambda: window.value("Gravity") < 2, "the Moon")
                window.act("win.save")
                self.assertEqual(json.loads(path.read_text())["gravity"], 1.625)


class Desktop(WindowCase):
    def test_the_window_comes_back_as_it_was_left(self):
        remembering = self.desktop.settings() | {"GSETTINGS_BACKEND": "keyfile",
                                                 "GSETTINGS_SCHEMA_DIR": str(Path("data").resolve())}
        with Window(self.desktop, environment=remembering) as window:
            window.set_state("win.show-error", True)
            window.xdotool("windowsize", window.x_window(), 990, 640)
            window.wait(lambda: window.bounds(window.frame)[3] <= 640, "the new size")
            size = window.bounds(window.frame)[2:]
        window = self.launch(environment=remembering)
        self.assertEqual((window.bounds(window.frame)[2:], window.state("win.show-error")), (size, True))

    def test_settings_of_the_first_release_are_taken(self):
        environment = self.desktop.settings() | {"GSETTINGS_BACKEND": "keyfile",
                                                 "GSETTINGS_SCHEMA_DIR": str(Path("data").resolve())}
        store = Path(environment["XDG_CONFIG_HOME"], "glib-2.0", "settings", "keyfile")
        store.parent.mkdir(parents=True)
        store.write_text("[local/carom/Carom]\ncolor-scheme='force-dark'\ngraph-floats=true\n"
                         "show-error=true\n"
                         "show-tools=true\nwindow-width=900\nwindow-height=650\n")
        window = self.launch(environment=environment)
        states = [window.state(name) for name in ("app.color-scheme", "win.show-error", "win.results")]
        self.assertEqual(states, ["force-dark", True, "graphs"])
        self.assertAlmostEqual(window.bounds(window.frame)[2], 900, delta=10)

    def test_the_keys_are_listed(self):
        window = self.launch()
        window.keys("ctrl+question")
        window.find("label", "F11", window.dialog("Keyboard Shortcuts"))
        window.escape("Keyboard Shortcuts")

    def test_about_gives_the_version(self):
        window = self.launch()
        version = self.desktop.run(Path("src/app/carom").resolve(), "--version").split()[1].decode()
        window.act("win.about")
        window.find("label", version)
