"""Sums the cases in Meson's testlog.json, since Meson itself counts only whole programs."""

import json
import re
import sys
from collections import Counter
from pathlib import Path

TAP_CASE = re.compile(r"^(ok|not ok)\b(.*)", re.MULTILINE)
OUTCOMES = {"OK": "passed", "EXPECTEDFAIL": "passed", "SKIP": "skipped"}


def case_outcome(verdict: str, rest: str) -> str:
    if re.search(r"# *(SKIP|TODO)", rest, re.IGNORECASE):
        return "skipped"
    return "passed" if verdict == "ok" else "failed"


def count_program(result: str, output: str) -> Counter[str]:
    cases = Counter(case_outcome(*case) for case in TAP_CASE.findall(output))
    outcome = OUTCOMES.get(result, "failed")
    # A crash or a timeout reports no failing case, and a program without TAP reports none at all.
    if not cases or (outcome == "failed" and not cases["failed"]):
        cases[outcome] += 1
    return cases


def main() -> int:
    log = Path(sys.argv[1])
    total: Counter[str] = Counter()
    for line in log.read_text(encoding="utf-8").splitlines() if log.exists() else []:
        program = json.loads(line)
        total += count_program(program["result"], program.get("stdout", ""))
    skipped = f", {total['skipped']} skipped" if total["skipped"] else ""
    print(f"{total['passed']} passed, {total['failed']} failed{skipped}")
    return 0 if total["passed"] and not total["failed"] else 1


if __name__ == "__main__":
    sys.exit(main())
