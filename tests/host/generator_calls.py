"""Calls of a Generator's methods, for the tests on the CPU and on a GPU."""

UNIVARIATE = {
    "beta": (2, 0.5),
    "binomial": (30, 0.25),
    "chisquare": (3,),
    "exponential": (4,),
    "f": (5, 9),
    "gamma": (0.75, 3),
    "geometric": (0.25,),
    "gumbel": (1, 2),
    "hypergeometric": (20, 30, 12),
    "integers": (-5, 40),
    "laplace": (1, 2),
    "logistic": (1, 2),
    "lognormal": (1, 0.5),
    "logseries": (0.75,),
    "negative_binomial": (3, 0.25),
    "noncentral_chisquare": (3, 5),
    "noncentral_f": (3, 9, 5),
    "normal": (1, 2),
    "pareto": (3,),
    "poisson": (12,),
    "power": (3,),
    "random": (),
    "rayleigh": (2,),
    "standard_cauchy": (),
    "standard_exponential": (),
    "standard_gamma": (2.5,),
    "standard_normal": (),
    "standard_t": (4,),
    "triangular": (1, 2, 5),
    "uniform": (-1, 3),
    "vonmises": (1, 2),
    "wald": (2, 5),
    "weibull": (1.5,),
    "zipf": (2.5,),
}

# Odd and bad ones.
CALLS = """
    random(3, np.float32); random(dtype="f4"); random(dtype=int); random(-1); random(2.0); random(())
    random(out=np.empty((2, 3))); random(out=np.empty((2, 3), order="F")); random((2, 0))
    random(out=np.empty(3, "f4")); random(4, out=np.empty(3)); random(out=np.empty(6)[::2])
    standard_normal([2, 3], "f4"); standard_exponential(2, method="inv"); standard_normal(np.int32(2))
    standard_gamma([1, 2], dtype="f4"); standard_gamma([1, 2], out=np.empty((3, 2))); standard_gamma(0)
    standard_gamma([1, 2, 3], out=np.empty(2)); gamma(0, 1, 2); gamma(1, 0); gamma(0, -1); weibull([0, 1])
    normal(0, -1); normal(0, [1, -1]); normal(np.nan); normal(0, np.inf); normal([1, 2], [1, 2, 3])
    normal([1, 2], size=3); normal([[1], [2]], size=2); normal("a"); normal(1j); normal([]); normal(True)
    normal(np.float32(1), np.array(2)); normal(np.ones(2, "f4")); normal(size=np.array([2, 1]))
    uniform(1, 1); uniform(0, np.inf); uniform(-1e308, 1e308); uniform([0, 1], [[2], [3]]); uniform(2, 1)
    exponential(0); exponential(-1); poisson(-1); poisson(np.nan); poisson([1, -1]); poisson(1e30)
    poisson([]); poisson(0); binomial(-1, 0.5); binomial(5, 2); binomial(5.0, 0.5); binomial([-1], 0.5)
    binomial(np.array([5.5]), 0.5); binomial(np.uint8([3, 4]), [[0], [1]]); hypergeometric(2, 2, 5)
    geometric(0); zipf(1); beta(0, 1); logseries(1); triangular(1, 0, 2); triangular(1, 1, 1); wald(0, 1)
    normal(None); binomial(np.array([True]), 0.5); choice(np.array(5), 3); random(out=[1.0]); integers(5, size=(2, 0))
    poisson(np.int8(3), 2); binomial(np.uint8(3), np.float32(0.5)); multivariate_normal([0, 0], np.diag([1, -1e-17]))
    multivariate_normal([0, 0], [[1, 1], [1, 1 - 1e-4]], check_valid="raise", tol=1e-2)
    integers(5); integers(0); integers(3, 3); integers(3, 3, endpoint=True); integers(5, size=0)
    integers(0, size=0); integers(256, dtype="u1"); integers(257, dtype="u1"); integers(-1, 2, dtype="u4")
    integers(2, size=3, dtype=bool); integers(2, dtype=bool); integers(5, dtype=int); integers(5, dtype="f8")
    integers(2**63); integers(2**63 + 1); integers(-2**63, 2**63, 2); integers(2**64, size=2, dtype="u8")
    integers([1, 2], [[5], [6]]); integers([1, 7], 5); integers(np.int8(-9), np.uint64(9), 2); integers(5.0)
    integers([0, 1], 2**64, dtype="u8"); integers([], 3); integers(0, [3, 4], (3, 2), "i2", True)
    bytes(0); bytes(5); choice(5); choice(5, (2, 3)); choice(0); choice(0, 0); choice([]); choice(2.5)
    choice([1.5, 2]); choice(["a", "b"], 3); choice([None, 1]); choice(np.eye(3)); choice(np.eye(3), 2, axis=1)
    choice(np.ones((2, 3)), (4, 5), axis=-1); choice(3, 4, replace=False); choice(3, 3, False); choice(3, ())
    choice(2, p=[0.5, 0.6]); choice(2, p=[1]); choice(2, p=[2, -1]); choice(2, p=[np.nan, 1]); choice(3, p=[0, 1, 0])
    choice(3, 2, False, [0, 1, 0]); choice(3, 2, p=np.float32([0.1, 0.2, 0.7])); choice(range(4), 2)
    choice(2, p=[None, None]); choice(3, 2, False, [5e-324, 1, 1e-320])
    permutation(4); permutation(0); permutation([1.5, 2]); permutation(np.eye(3), axis=1); permutation("ab")
    permutation(np.eye(2), axis=2); permutation(range(3)); permutation([]); permuted(np.eye(3, dtype="f4"))
    permuted([[1, 2, 3]], axis=-1); permuted([1], axis=1); permuted([1, 2], out=np.empty(2)); permuted([1], out=[0])
    permuted([1, 2], out=np.empty(3)); permuted([1.5], out=np.empty(1, int)); shuffle([1, 2]); shuffle((1, 2))
    shuffle(3); shuffle([1, 2], axis=1); shuffle(np.eye(2), axis=2); shuffle([]); shuffle(np.array(1))
    dirichlet([1, 2]); dirichlet([1, 2], (3, 4)); dirichlet([1, -1]); dirichlet([[1, 2]]); dirichlet(2)
    multinomial(5, [0.5, 0.5]); multinomial([5, 6], [0.5, 0.5], (3, 2)); multinomial(5, [0.7, 0.7, 0]); multinomial(5, [])
    multinomial(5, [[0.5, 0.5]] * 3); multinomial(-1, [1]); multinomial(5, [2, 0]); multinomial([1, 2], [1])
    multivariate_hypergeometric([3, 4], 2, 5); multivariate_hypergeometric([3, 4], 8); multivariate_hypergeometric([1.5], 1)
    multivariate_hypergeometric([3], -1); multivariate_hypergeometric([3], 1.5); multivariate_hypergeometric([], 0)
    multivariate_hypergeometric([3], 1, method="x"); multivariate_hypergeometric([-1, 3], 1)
    multivariate_normal([0, 0], np.eye(2), 3); multivariate_normal([0], np.eye(2)); multivariate_normal([0], [[1]], method="x")
    multivariate_normal([0, 0], [[1, 2], [2, 1]]); multivariate_normal([0, 0], [[1, 2], [2, 1]], 2, "ignore")
    multivariate_normal([0, 0], [[1, 2], [2, 1]], 2, "raise"); multivariate_normal([0], [[-1]], method="cholesky")
"""
