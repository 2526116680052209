from prepared import categories
from references import first_value
from scipy import stats
from steps import Case, Sample
from streams import Words

from kinds import binomial


def model(case: Case, words: Words) -> Sample:
    (weights,), left, counts = case.lists, case.n, []
    for own, rest in categories([weight / max(weights) for weight in weights]):
        lesser = int(
            binomial.model(Case("binomial", "u64", min(own, rest) / (own + rest), n=left), words)[0]
        )
        counts.append(left - lesser if rest < own else lesser)
        left -= counts[-1]
    return [*counts, left]


def reference(trials, weights):
    return [first_value(stats.binom(trials, weights[0] / sum(weights)).cdf)]
