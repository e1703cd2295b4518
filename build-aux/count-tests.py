"""Sums the cases in Meson's testlog.json, since Meson itself counts only whole programs.

A skipped case counts as failed, so that a missing tool cannot pass for success.
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path

TAP_CASE = re.compile(r"^(ok|not ok)\b(.*)", re.MULTILINE)


def case_outcome(verdict: str, rest: str) -> str:
    return "passed" if verdict == "ok" and not re.search(r"# *(SKIP|TODO)", rest, re.IGNORECASE) else "failed"


def count_program(result: str, output: str) -> Counter[str]:
    cases = Counter(case_outcome(*case) for case in TAP_CASE.findall(output))
    outcome = "passed" if result in ("OK", "EXPECTEDFAIL") else "failed"
    # A crash or a timeout reports no failing case, and a program without TAP reports none at all.
    if not cases or (outcome == "failed" and not cases["failed"]):
        cases[outcome] += 1
    return cases


def main() -> int:
    total: Counter[str] = Counter()
    for log in map(Path, sys.argv[1:]):
        if not log.exists():  # the tests could not be built
            total["failed"] += 1
            continue
        for line in log.read_text(encoding="utf-8").splitlines():
            program = json.loads(line)
            total += count_program(program["result"], program.get("stdout", ""))
    print(f"{total['passed']} passed, {total['failed']} failed")
    return 0 if total["passed"] and not total["failed"] else 1


if __name__ == "__main__":
    sys.exit(main())
