"""The known answers that are of no distribution. real_calls.h and answers.h have their calls."""

import math

from exact import F64, Width
from kinds import uniform
from steps import Case, Sample, Sampler, box_muller, take, unit
from streams import Words, philox


def positive(w: Width, words: Words, limit: float) -> float:
    bits = take(w, words)
    return w.value(1 + (bits % (w.pattern(limit) - 1) >> (0 if bits % 8 else 12)))


def arithmetic(case: Case, words: Words) -> Sample:
    w = case.width
    x, y = positive(w, words, 2), unit(w, take(w, words))
    return [w.sqrt(w.fma(x, y, w.div(w.add(w.mul(x, y), x), w.add(y, 1))))]


def neighbours(case: Case, words: Words) -> Sample:
    w = case.width
    z = w.add(box_muller(w, words)[0], 0.375)
    return [w.add(w.mul(unit(w, take(w, words)), unit(w, take(w, words))), z)]


def first_keyed_words(key: int, step: int, stream: int) -> Sample:
    words = philox(key, stream, step % 2**40 * 2**24)
    return [take(F64, words), take(F64, words)]


def keyed(_: Case, words: Words) -> Sample:
    return first_keyed_words(*(take(F64, words) for _ in range(3)))


def pair(_: Case, words: Words) -> Sample:
    key, step, *ids = (take(F64, words) for _ in range(4))
    cipher = philox(key ^ int.from_bytes(b".s.pairs", "little"), max(ids), min(ids))
    return first_keyed_words(take(F64, cipher), step, take(F64, cipher))


FUNCTIONS: dict[str, Sampler] = {
    "log": lambda case, words: [case.width.log(positive(case.width, words, math.inf))],
    "exp": lambda case, words: [case.width.exp(uniform.model(case, words)[0])],
    "sincos": lambda case, words: case.width.sincos(uniform.model(case, words)[0]),
    "quantile": lambda case, words: [case.width.quantile(positive(case.width, words, 1))],
    "arithmetic": arithmetic,
    "neighbours": neighbours,
    "keyed": keyed,
    "pair": pair,
}
