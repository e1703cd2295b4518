"""tap.py NAME...: runs unittest modules, classes or methods, and reports each case in TAP.

CAROM_CASES=WORD leaves out the cases whose names lack that word.
"""

import os
import sys
import unittest


class TapResult(unittest.TestResult):
    def startTest(self, test):
        super().startTest(test)
        self.earlier = len(self.errors), len(self.failures), len(self.skipped)

    def stopTest(self, test):
        super().stopTest(test)
        errors, failures, skipped = self.earlier
        problems = self.errors[errors:] + self.failures[failures:]
        for _, trace in problems:
            print(trace, file=sys.stderr)
        skip = "".join(f" # SKIP {reason}" for _, reason in self.skipped[skipped:])
        print(f"{'not ok' if problems else 'ok'} {self.testsRun} {test.id()}{skip}", flush=True)


if __name__ == "__main__":
    unittest.defaultTestLoader.testNamePatterns = [f"*{os.environ.get('CAROM_CASES', '')}*"]
    suite = unittest.defaultTestLoader.loadTestsFromNames(sys.argv[1:])
    print(f"1..{suite.countTestCases()}", flush=True)
    sys.exit(not suite.run(TapResult()).wasSuccessful())
