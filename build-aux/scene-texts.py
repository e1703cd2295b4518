"""Writes the texts of scene files, and their topics, as a gettext template: xgettext reads no JSON."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

TOPIC_MARK = "# "
LONGEST_TAG = 2  # a longer id is a word


def scene_texts(path: Path) -> Iterator[tuple[str | None, str]]:
    """Each with a note for the translator. They are those that src/scene/loading/translation.c looks up."""
    scene = json.loads(path.read_bytes())
    lesson = scene.get("lesson", {})
    for key in ("title", "description"):
        yield scene.get(key), f"A scene's {key}"
    yield lesson.get("question"), "A lesson's question"
    for choice in lesson.get("choices", []):
        yield choice, "An answer to choose"
    for number, step in enumerate(lesson.get("steps", []), 1):
        yield step.get("text"), f"Step {number} of a lesson"
        for ask in step.get("asks", []):
            yield ask.get("text"), f"A question at step {number} of a lesson"
            yield ask.get("model"), "A good answer to that question"
            for choice in ask.get("choices", []):
                yield choice, "A choice of answer to that question"
            for hinted in [ask, *ask.get("mistakes", [])]:
                yield hinted.get("hint"), "A hint after a wrong answer to that question"
    yield lesson.get("explanation"), "A lesson's explanation"
    for stage in [scene, *(step.get("setup", {}) for step in lesson.get("steps", []))]:
        for slider in stage.get("controls", {}).get("sliders", []):
            yield slider.get("label"), "The name of a slider"
    for column in scene.get("notebook", {}).get("columns", []):
        yield column.get("label"), "The heading of a column, in 60 characters at most"


def names(path: Path) -> Iterator[str]:
    """The ids that src/scene/text/tags.c looks up."""
    scene = json.loads(path.read_bytes())
    for stage in [scene, *(step.get("setup", {}) for step in scene.get("lesson", {}).get("steps", []))]:
        for things in stage.values():
            for thing in things if isinstance(things, list) else []:
                if len(name := str(thing.get("id", ""))) > LONGEST_TAG:
                    yield name


def topics(path: Path) -> Iterator[tuple[str | None, str]]:
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith(TOPIC_MARK):
            yield line.removeprefix(TOPIC_MARK), "The heading over a group of scenes"


def main() -> None:
    scenes = [Path(name) for name in sys.argv[2:]]
    index = scenes[0].with_name("index")
    places: dict[str, list[str]] = {}
    for path in [*scenes, index]:
        for text, note in topics(path) if path == index else scene_texts(path):
            if text:
                places.setdefault(text, []).append(f"#. {note}\n#: data/scenes/{path.name}\n")

    entries = ['msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n']
    for text, comments in places.items():
        entries.append(f'{"".join(comments)}msgid {json.dumps(text, ensure_ascii=False)}\nmsgstr ""\n')
    for name in sorted({name for path in scenes for name in names(path)}):
        entries.append(f'#. A thing in a scene\nmsgctxt "name"\nmsgid {json.dumps(name)}\nmsgstr ""\n')
    Path(sys.argv[1]).write_text("\n".join(entries), encoding="utf-8")


if __name__ == "__main__":
    main()
