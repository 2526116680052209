"""Runs the seedbank command that comes inside the package."""

import os
import signal
import sys

from ._plugin import PACKAGE


def main() -> None:
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, and exec would pass that on
    os.execv(PACKAGE / "bin" / "seedbank", ["seedbank", *sys.argv[1:]])


if __name__ == "__main__":
    main()
