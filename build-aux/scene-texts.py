"""Writes the titles and descriptions of scene files as a gettext template, since xgettext reads no JSON."""

import json
import sys
from pathlib import Path


def main() -> None:
    places: dict[str, list[str]] = {}
    for path in map(Path, sys.argv[2:]):
        scene = json.loads(path.read_bytes())
        for key in ("title", "description"):
            if scene.get(key):
                places.setdefault(scene[key], []).append(f"#. A scene's {key}\n#: data/scenes/{path.name}\n")

    entries = ['msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n']
    for text, comments in places.items():
        entries.append(f'{"".join(comments)}msgid {json.dumps(text, ensure_ascii=False)}\nmsgstr ""\n')
    Path(sys.argv[1]).write_text("\n".join(entries), encoding="utf-8")


if __name__ == "__main__":
    main()
