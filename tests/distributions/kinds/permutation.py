from dataclasses import replace

from steps import Case, Sample
from streams import Words

from kinds import without_replacement


def model(case: Case, words: Words) -> Sample:
    return without_replacement.model(replace(case, i=case.n), words)


def reference(size):
    return without_replacement.reference(size, size)
