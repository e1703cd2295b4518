"""Plans clang-tidy's runs so that it reads GTK's and GLib's headers a few times, not once for every file.

The path analyser takes each file alone, with the headers precompiled. The other checks walk every
declaration, precompiled or not, so they take many files joined into one. A fault in a joined file is only a
hint: its parts are then checked alone, and that verdict stands.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

Command = list[str]
Flags = tuple[str, ...]

TIDY = ["clang-tidy", "--quiet", "--config-file=.clang-tidy", "--extra-arg=-fno-caret-diagnostics"]
WITHOUT_PATHS = "--checks=-clang-analyzer-*"
FEW = 4  # files, for which precompiling costs as much as it saves
LARGEST_BUNDLE = 24

# What a file declares for itself alone. The patterns rely on the layout that clang-format enforces.
PRIVATE_NAMES = re.compile(r"""
    ^static\b[^=;(\[]*?(\w+)\s*[=;(\[] | ^}\ (\w+) | ^typedef\b[^{;]*\(\*(\w+)
    | ^typedef\b[^{;(]*?\b([A-Z]\w*); | ^(?:typedef\ )?(?:struct|union)\ (\w+)\ {
    | ^int\ (main)\(""", re.MULTILINE | re.VERBOSE)
ENUMS = re.compile(r"^(?:typedef )?enum\b[^{;]*{([^}]*)}", re.MULTILINE)
# Members and tags may be declared in a header, and GObject's macros paste together names with Carom's prefix.
FIXED_NAMES = re.compile(r"(?:\.|->|\bstruct |\bunion |\b(?=(?i:carom)))(\w+)")
TOKENS = re.compile(r"""\#include\ "(.*)" | \#include.* | /\*(?s:.*?)\*/ | //.*
    | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' | \w+""", re.VERBOSE)


@dataclass
class Job:
    command: Command
    fallback: list[Command] = field(default_factory=list)  # these decide, if the command fails


@dataclass
class Bundle:
    layer: tuple[str, ...]
    texts: dict[str, str] = field(default_factory=dict)
    names: set[str] = field(default_factory=set)


def compile_commands(build: str) -> dict[str, Command]:
    """By source file. They run in the build folder, and lack the names of their input and output."""
    return {os.path.relpath(Path(build, entry["file"])): shlex.split(entry["command"].partition(" -MD ")[0])
            for entry in json.loads(Path(build, "compile_commands.json").read_bytes())}


def flags_of(command: Command, build: str) -> Flags:
    """Those that bear on the code's meaning. A target's private folder holds only the compiler's output."""
    kept = [word for word in command if word.startswith(("-I", "-isystem", "-D", "-O", "-std=", "-pthread"))]
    return tuple(f"-I{Path(build, word[2:]).resolve()}" if word.startswith("-I") else word
                 for word in kept if not word.endswith(".p"))


def set_apart(source: str, text: str, number: int) -> tuple[str, set[str]]:
    """The text with its private names numbered, and those of them that had to stay as they were."""
    names = {"".join(groups) for groups in PRIVATE_NAMES.findall(text)}
    names.update(re.findall(r"(?:^|,)\s*([A-Z]\w+)", ",".join(ENUMS.findall(text)), re.MULTILINE))
    fixed = names & set(FIXED_NAMES.findall(text))

    def rename(token: re.Match[str]) -> str:
        if token[1] and (neighbour := Path(source).parent / token[1]).exists():
            return f'#include "{neighbour.resolve()}"'
        return f"{token[0]}_{number}" if token[0] in names and token[0] not in fixed else token[0]

    macros = re.findall(r"^#define (\w+)", text, re.MULTILINE)
    return TOKENS.sub(rename, text) + "".join(f"#undef {macro}\n" for macro in macros), fixed


def bundles(texts: dict[str, str]) -> list[Bundle]:
    """Each holds files of one layer, or of one suite of tests, and no two of them declare the same name."""
    made: list[Bundle] = []
    for number, (source, original) in enumerate(texts.items()):
        layer = Path(source).parts[:2]
        text, names = set_apart(source, original, number)
        fitting = (old for old in made
                   if old.layer == layer and len(old.texts) < LARGEST_BUNDLE and not old.names & names)
        if not (bundle := next(fitting, None)):
            made.append(bundle := Bundle(layer))
        bundle.texts[source] = text
        bundle.names |= names
    return made


def only_paths() -> str:
    enabled = subprocess.check_output([*TIDY, "--list-checks"], text=True).split()[2:]
    return "--checks=" + ",".join(f"-{name}" for name in enabled if not name.startswith("clang-analyzer-"))


def precompile(flags: Flags, path: Path) -> None:
    needs = " ".join(flags)
    header = "adwaita.h" if "libadwaita" in needs else "gio/gio.h" if "libmount" in needs else "glib.h"
    source = path.with_suffix(".h")
    source.write_text(f"#include <{header}>\n#include <math.h>\n", encoding="utf-8")
    # Only the same version of Clang can read it. The analyser's own macro changes GLib's assertions.
    clang = Path(shutil.which("clang-tidy") or "").resolve().with_name("clang")
    subprocess.run([clang, *flags, "-Xclang", "-setup-static-analyzer", source, "-o", path], check=True)


def jobs(build: str, sources: list[str], scratch: Path) -> Iterator[Job]:
    commands = compile_commands(build)
    groups: dict[Flags, dict[str, str]] = defaultdict(dict)
    for source in sources:
        text = Path(source).read_text(encoding="utf-8")
        if source not in commands:
            yield Job(["sh", "-c", 'echo "No meson.build names $0."; exit 1', source])
        elif re.search(r"^#define \w+_SOURCE\b", text, re.MULTILINE):  # it must come before any header
            yield Job([*TIDY, source, "--", *flags_of(commands[source], build)])
        else:
            groups[flags_of(commands[source], build)][source] = text

    paths = only_paths() if groups else ""
    for number, (flags, texts) in enumerate(groups.items()):
        if len(texts) <= FEW:
            yield from (Job([*TIDY, source, "--", *flags]) for source in texts)
            continue
        for part, bundle in enumerate(bundles(texts)):
            joined = scratch / f"joined-{number}-{part}.c"
            joined.write_text("".join(bundle.texts.values()), encoding="utf-8")
            yield Job([*TIDY, WITHOUT_PATHS, str(joined), "--", *flags],
                      [[*TIDY, WITHOUT_PATHS, source, "--", *flags] for source in bundle.texts])
        precompile(flags, header := scratch / f"headers-{number}.pch")
        for source in texts:
            yield Job([*TIDY, paths, source, "--", *flags, "-include-pch", str(header)])
