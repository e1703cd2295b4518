"""Opens a scene with the installed program as a double click would, and exports a picture of it."""

import json
import subprocess

from PIL import Image

from desktop import Desktop, wait_for


def main() -> None:
    with Desktop() as desktop:
        desktop.environment["XDG_DATA_DIRS"] = "/usr/share"
        scene = desktop.home / "trial.carom"
        scene.write_text(json.dumps({"carom": 1, "title": "Trial", "balls": [{"position": [1, 1]}]}))
        assert b"application/x-carom" in desktop.run("gio", "info", "-a", "standard::content-type", scene)

        def focus(title: str) -> None:
            found = desktop.run("xdotool", "search", "--sync", "--onlyvisible", "--name", title)
            desktop.run("xdotool", "windowfocus", "--sync", found.split()[0].decode())

        # The program inherits the launcher's output, so that must not be a pipe that is waited on.
        subprocess.run(["gio", "open", scene], env=desktop.environment, cwd=desktop.home, check=True)
        focus("Trial")
        desktop.run("xdotool", "key", "ctrl+shift+e")
        focus("Save Figure")
        picture = desktop.home / "picture.png"
        desktop.run("xdotool", "key", "ctrl+a", "type", picture)
        desktop.run("xdotool", "sleep", "0.5", "key", "Return")
        wait_for(picture.exists, "the picture")
        assert len(Image.open(picture).convert("RGB").getcolors(1 << 24)) > 100
        focus("Trial")
        desktop.run("xdotool", "key", "ctrl+q")
    print("The installed program opened a scene and exported a picture.")


if __name__ == "__main__":
    main()
