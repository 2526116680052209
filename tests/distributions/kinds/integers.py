from steps import Case, Sample
from streams import Words

from kinds import below


def model(case: Case, words: Words) -> Sample:
    (offset,) = below.model(Case("below", case.type, n=case.j - case.i), words)
    return [(case.i + offset) % 2**case.width.bits]


def reference(low, high):
    return lambda k: (k - float(low) + 1) / float(high - low)
