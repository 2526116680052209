"""counts.c in Python: python counts.py counts.ini counts.sbk STEPS"""

import re
import sys
from pathlib import Path

import seedbank


def main(ini: str, checkpoint: Path, steps: int) -> None:
    bank = seedbank.Bank(seedbank.Settings(ini))
    step = bank.restore(checkpoint) if checkpoint.exists() else 0
    for _ in range(steps):
        step += 1
        print(f"step {step}: {bank.draw(seedbank.poisson(4.5), 1).sum()}")
    bank.save(checkpoint, step)


if __name__ == "__main__":
    if len(sys.argv) != 4 or not re.fullmatch("[0-9]{1,9}", sys.argv[3]):
        sys.exit(f"usage: {sys.argv[0]} INI CHECKPOINT STEPS, a whole number below 10^9")
    main(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]))
