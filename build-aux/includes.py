#!/usr/bin/env python3
"""includes.py [SOURCES]: fails if the includes under that folder (src) go up a layer or round in a circle.

A module is NAME.c with NAME.h and NAME-private.h. Circles are sought among modules, and among folders.
"""
import re
import sys
from collections.abc import Callable, Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path, PurePath

LAYERS = ["physics", "scene", "lab", "draw", "cli", "app"]

Include = tuple[PurePath, PurePath]


def find_includes(top: Path) -> Iterator[Include]:
    for file in sorted(top.glob("*/**/*.[ch]")):
        for name in re.findall(r'^#include "(.*/.*)"', file.read_text(encoding="utf-8"), re.MULTILINE):
            yield file.relative_to(top), PurePath(name)


def module_of(file: PurePath) -> str:
    return str(file.with_suffix("")).removesuffix("-private")


def folder_of(file: PurePath) -> str:
    return f"{file.parent}/"


def find_circle(includes: list[Include], part_of: Callable[[PurePath], str]) -> list[Include]:
    """The includes that make one circle, in order; or none."""
    causes = {(part_of(file), part_of(header)): (file, header) for file, header in includes}
    graph: TopologicalSorter[str] = TopologicalSorter()
    for user, used in causes:
        if user != used:
            graph.add(used, user)
    try:
        graph.prepare()
    except CycleError as error:
        parts = error.args[1]
        return [causes[step] for step in zip(parts, parts[1:])]
    return []


def complaints(includes: list[Include]) -> Iterator[str]:
    for file, header in includes:
        if LAYERS.index(header.parts[0]) > LAYERS.index(file.parts[0]):
            yield f"{file} includes {header}, from a later layer"
    for layer in LAYERS:
        within = [(file, header) for file, header in includes if file.parts[0] == header.parts[0] == layer]
        for parts, part_of in ("modules", module_of), ("folders", folder_of):
            if circle := find_circle(within, part_of):
                yield f"A circle of {parts}:" + "".join(f"\n  {a} includes {b}" for a, b in circle)


def main() -> int:
    top = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "src"
    found = list(complaints(list(find_includes(top))))
    for complaint in found:
        print(complaint)
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
