from scipy import stats
from steps import Case, Sample, inside, tail
from streams import Words


def model(case: Case, words: Words) -> Sample:
    w = case.width
    p, is_lower = tail(w, words)
    start, end = (case.a, case.c) if is_lower else (case.c, case.a)
    span, q = w.add(end, -start), w.add(1, -p)
    before, after = w.div(w.add(case.b, -start), span), w.div(w.add(end, -case.b), span)
    if p <= before:
        share = w.sqrt(w.mul(p, before))
    else:
        share = w.div(w.fma(q, before, p), w.add(1, w.sqrt(w.mul(q, after))))
    return [inside(w, w.fma(share, span, start), case.a, case.c)]


def reference(a, mode, b):
    return stats.triang((mode - a) / (b - a), a, b - a).cdf
