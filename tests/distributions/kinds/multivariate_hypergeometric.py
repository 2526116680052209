from references import first_value
from scipy import stats
from steps import Case, Sample
from streams import Words

from kinds import hypergeometric


def model(case: Case, words: Words) -> Sample:
    (colours,) = case.lists
    counts: list[int] = []
    for i, own in enumerate(colours[:-1]):
        counts.append(
            hypergeometric.good_in_sample(words, own, sum(colours[i + 1 :]), case.n - sum(counts))
        )
    return [*counts, case.n - sum(counts)]


def reference(sample, colours):
    return [first_value(stats.hypergeom(sum(colours), colours[0], sample).cdf)]
