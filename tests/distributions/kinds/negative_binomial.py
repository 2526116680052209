from counts import poisson_hat, poisson_mass, try_count
from exact import F64
from gammas import try_gammas
from scipy import stats
from steps import Case, Sample, take, times_exp
from streams import Words


def model(case: Case, words: Words) -> Sample:
    while True:
        gammas = try_gammas(F64, words, (case.a, (1 - case.b) / case.b), None)
        mean = times_exp(gammas[0], -gammas[1]) if gammas else 0
        hat = (*poisson_hat(mean)[:3], 1)
        k, test = try_count(words, mean, lambda k, mean=mean: poisson_mass(k, mean, mean - k), hat)
        take(F64, words), take(F64, words)
        if gammas and test * 1.34 <= 1:
            return [k]


def reference(n, p):
    return stats.nbinom(n, p).cdf
