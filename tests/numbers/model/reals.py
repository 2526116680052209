"""Real distributions of one value. Values follow the manual's arithmetic step by step, but attempts are
judged by the papers' own tests, with the C library's functions.
"""

import math
from collections.abc import Callable

from distributions import Case, Sample, Sampler, box_muller, gamma, on_circle, tail, take, unit
from exact import F64, POLYNOMIALS, Width
from streams import Words

fma = F64.fma


def held(w: Width, x: float, least: float | None = None, most: float | None = None) -> list[float]:
    """Rounded, and stopped at the ends."""
    return [min(max(w.round(x), -w.most if least is None else least), most or w.most)]


def uniform(w: Width, words: Words) -> float:
    return (next(words) + 0.5) * 2**-32 if w.single else unit(w, take(w, words))


def rising(w: Width, p: float, is_lower: bool) -> float:
    """-log(1 - u)."""
    return -w.log_near(w.add(1, -p) if is_lower else p, -p)


def symmetric(size: Callable[[Width, float], float]) -> Sampler:
    def sample(case: Case, words: Words) -> Sample:
        w = case.width
        p, is_lower = tail(w, words)
        return held(w, w.fma(-size(w, p) if is_lower else size(w, p), case.b, case.a))

    return sample


def log_odds(w: Width, p: float) -> float:
    excess = w.div(w.fma(p, -2, 1), p)
    return w.log_near(w.add(1, excess), excess)


def cotangent(w: Width, p: float) -> float:
    sine, cosine = w.small_sincos(w.mul(min(p, w.add(0.5, -p)), 2 * w.half_pi[0]))
    return w.div(cosine, sine) if p < 0.25 else w.div(sine, cosine)


def of_exponential(case: Case, words: Words) -> Sample:
    w, shape = case.width, case.a
    p, is_lower = tail(w, words)
    e = rising(w, p, is_lower != (case.name in ("gumbel", "power")))
    if case.name == "gumbel":
        return held(w, w.fma(-w.log(e), case.b, case.a))
    if case.name == "rayleigh":
        return held(w, w.mul(w.sqrt(2 * e), case.a))
    if case.name == "weibull":
        return held(w, w.exp(w.div(w.log(e), shape)), w.least)
    if case.name == "power":
        return held(w, w.exp(w.div(-e, shape)), w.least, w.below_one)
    half = w.exp_and_excess(w.div(e / 2, shape))[1]
    return held(w, w.mul(half, w.add(half, 2)), w.least)


def propose(shape: float, scale: float, z: float) -> tuple[float, float]:
    """Marsaglia and Tsang's value, and the log of its chance, whose bits reach the boost."""
    d = shape + 2 / 3 if shape < 1 else shape - 1 / 3
    t = 1 / 3 / math.sqrt(d) * z
    if t <= -1:
        return 1, -math.inf
    f, exponent = F64.split(1 + t)
    f = f if exponent else t
    curve = F64.horner(f, POLYNOMIALS["LOG", 64][1:])
    bend = fma(f / -2 * f, curve, exponent * F64.log_two[0] + (f - t))
    return (1 + t) * (1 + t) * (1 + t) * (d * scale), fma(t * t, fma(t, -1 / 3, 0.5), bend) * 3 * d


Gamma = tuple[float, float]  # shape and scale


def try_gammas(w: Width, words: Words, top: Gamma, bottom: Gamma | None) -> list[float] | None:
    """Each as a value and an exponent by which it falls."""
    z, test, boost = box_muller(w, words), uniform(w, words), uniform(w, words)
    x, of_x = propose(*top, z[0])
    y, of_y = propose(*bottom, z[1]) if bottom else (1, 0)
    margin = of_x + of_y - F64.log(test)
    x_fall = margin * (1 / top[0]) if top[0] < 1 else 0
    y_fall = -F64.log(boost) * (1 / bottom[0]) if bottom and bottom[0] < 1 else 0
    return [x, x_fall, y, y_fall] if margin > 0 else None


def times_exp(x: float, exponent: float) -> float:
    root = F64.exp_and_excess(exponent / 2)[0]
    return x * root * root


def odds(w: Width, words: Words, top: Gamma, bottom: Gamma) -> float:
    while not (gammas := try_gammas(w, words, top, bottom)):
        pass
    x, x_fall, y, y_fall = gammas
    return min(max(times_exp(x / y, y_fall - x_fall), w.least), F64.most)


def beta(case: Case, words: Words) -> Sample:
    w = case.width
    ratio = odds(w, words, (case.a, 1), (case.b, 1))
    return held(w, ratio / (1 + ratio) if ratio < 1 else 1 - 1 / (1 + ratio), w.least, w.below_one)


def fisher(case: Case, words: Words) -> Sample:
    return held(
        case.width, odds(case.width, words, (case.a / 2, 2 / case.a), (case.b / 2, 2 / case.b))
    )


def added_by_events(noncentrality: float, exponential: float, z: list[float]) -> float:
    if (left := noncentrality - 2 * exponential) <= 0:
        return 0
    along = z[0] + math.sqrt(left)
    return fma(along, along, z[1] * z[1])


def noncentral_chisquare(case: Case, words: Words) -> Sample:
    w, shape = case.width, (case.a - 1 if case.a > 1 else case.a) / 2
    while True:
        z, room, u = box_muller(w, words), -F64.log(uniform(w, words)), uniform(w, words)
        if case.a > 1:
            x, log_chance = propose(shape, 2, z[0])
            if (margin := log_chance + room) > 0:
                along, fall = z[1] + math.sqrt(case.b), margin * (1 / shape) if shape < 1 else 0
                return held(w, fma(along, along, times_exp(x, -fall)), w.least)
            continue
        area = fma(shape, 1 / math.e, 1)
        if u * area <= 1:
            x = cost = times_exp(1, F64.log(u * area) * (1 / shape))
        else:
            x = -F64.log((1 - u) * area * (1 / shape))
            cost = F64.log(x) * (1 - shape)
        if room > cost:
            return held(w, 2 * x + added_by_events(case.b, room - cost, z), w.least)


def noncentral_f(case: Case, words: Words) -> Sample:
    w = case.width
    while True:
        gammas = try_gammas(w, words, (case.a / 2, 2 / case.a), (case.b / 2, 2 / case.b))
        z, u, _ = box_muller(w, words), uniform(w, words), take(w, words)
        if gammas:
            x, x_fall, y, y_fall = gammas
            added = times_exp(added_by_events(case.c, -F64.log(u), z) * (1 / case.a) / y, y_fall)
            return held(w, times_exp(x / y, y_fall - x_fall) + added, w.least)


def student_t(case: Case, words: Words) -> Sample:
    x, y = box_muller(case.width, words)
    spread = fma(x, x, y * y) / case.a
    g, excess = F64.exp_and_excess(spread / 4)
    m = excess / g * (2 - excess / g)
    return held(case.width, x * math.sqrt(m * (2 - m) / spread) * g * g)


def four_inputs(w: Width, words: Words) -> tuple[float, float, float]:
    return box_muller(w, words)[0], uniform(w, words), uniform(w, words)


def wald(case: Case, words: Words) -> Sample:
    z, u, _ = four_inputs(case.width, words)
    h = abs(z) * (math.sqrt(case.a / case.b) / 2)
    root = h + math.sqrt(fma(h, h, 1))
    ratio = root * root
    return held(
        case.width, case.a * (ratio if u < 1 / (1 + ratio) else 1 / ratio), case.width.least
    )


def vonmises(case: Case, words: Words) -> Sample:
    w, kappa = case.width, case.b
    turns = round(case.a / math.tau)
    mu = fma(turns, -4 * F64.half_pi[1], fma(turns, -math.tau, case.a))
    while True:
        z, u, place = four_inputs(w, words)
        angle, hat = fma(place, math.tau, -math.pi), 1.0
        if kappa > 0.375:
            angle, hat = z * (math.pi / 2 / math.sqrt(kappa)), math.exp(-z * z / 2)
        if abs(angle) <= math.pi and u * hat < math.exp(-2 * kappa * math.sin(angle / 2) ** 2):
            most = w.value(w.pattern(math.pi) - w.single)
            return held(w, math.remainder(mu + angle, math.tau), -most, most)


def truncated_normal(case: Case, words: Words) -> Sample:
    w, deviation = case.width, case.b
    anchor = min(max(case.a, case.c), case.d)
    distance, sides = abs(anchor - case.a) / deviation, []
    for width in (min(abs(end - anchor) / deviation, 64) for end in (case.d, case.c)):
        touch = min(max(width / 2, 1e-20), 1 / (1 + distance))
        reach = -F64.exp_and_excess(-(distance + touch) * width)[1]
        sides.append((touch, reach, math.exp(touch**2 / 2) * reach / (distance + touch)))
    above = sides[0][2] / (sides[0][2] + sides[1][2])
    while True:
        u, v = uniform(w, words), uniform(w, words)
        (touch, reach, _), test = (
            (sides[0], v / above) if v < above else (sides[1], (1 - v) / (1 - above))
        )
        t = -F64.log_near(fma(-u, reach, 1), -u * reach) / (distance + touch)
        if test <= math.exp(-((t - touch) ** 2) / 2):
            return held(w, min(max(fma(t if v < above else -t, deviation, anchor), case.c), case.d))


def maxwell(case: Case, words: Words) -> Sample:
    z, u, _ = four_inputs(case.width, words)
    along = z + math.sqrt(case.a / 2 * case.b)
    square = fma(along, along, -2 * F64.log(u))
    return held(
        case.width, square * (case.a / 2) if case.name == "watt" else math.sqrt(square) * case.a
    )


def juttner(case: Case, words: Words) -> Sample:
    w, theta = case.width, case.a
    shapes = (1.5, 2, 2.5, 3)
    weights = [math.gamma(s) * theta**s * (math.sqrt(2) if s % 1 else 1) for s in shapes]
    while True:
        (y, z), (u, v, choice, test, _, _) = (
            box_muller(w, words),
            [uniform(w, words) for _ in range(6)],
        )
        shape = next(
            s for i, s in enumerate(shapes) if choice * sum(weights) <= sum(weights[: i + 1])
        )
        exponentials = -2 * F64.log(u * v if shape > 2 else u)
        x = fma(y, y, exponentials if shape % 1 else fma(z, z, exponentials)) / 2 * theta
        if test <= math.sqrt(x + 2) / (math.sqrt(x) + math.sqrt(2)):
            momentum = math.sqrt(x) * math.sqrt(x + 2)
            return (
                held(w, momentum)
                if "momentum" in case.name
                else held(w, momentum / (1 + x), w.least, w.below_one)
            )


def disc(case: Case, words: Words) -> Sample:
    w = case.width
    first = take(w, words)
    radius = min(w.sqrt(unit(w, first)), 1 - 2.0 ** (2 - w.fraction))
    return on_circle(w, -radius if first & 1 else radius, take(w, words))


def rotation(case: Case, words: Words) -> Sample:
    w = case.width
    first = take(w, words)
    radii = (
        w.sqrt(unit(w, first)) * (-1) ** (first & 1),
        w.sqrt(1 - unit(w, first)) * (-1) ** (first >> 1 & 1),
    )
    return [x for radius in radii for x in on_circle(w, radius, take(w, words))]


REALS: dict[str, Sampler] = {
    "laplace": symmetric(lambda w, p: -w.log(2 * p)),
    "logistic": symmetric(log_odds),
    "cauchy": symmetric(cotangent),
    **dict.fromkeys(("gumbel", "rayleigh", "weibull", "pareto", "power"), of_exponential),
    "chisquare": lambda case, words: gamma(Case("gamma", case.type, case.a / 2, 2), words),
    "beta": beta,
    "f": fisher,
    "noncentral_chisquare": noncentral_chisquare,
    "noncentral_f": noncentral_f,
    "student_t": student_t,
    "wald": wald,
    "vonmises": vonmises,
    "truncated_normal": truncated_normal,
    "maxwell": maxwell,
    "watt": maxwell,
    "maxwell_juttner": juttner,
    "maxwell_juttner_momentum": juttner,
    "disc": disc,
    "rotation": rotation,
}
