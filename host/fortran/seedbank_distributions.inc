    ! A function for each distribution, as a part of the module seedbank.
    ! begin generated functions, by tools/write_catalogues.py

    !> A distribution: the stream's own words.
    pure type(sbk_distribution) function sbk_bits() result(made)
        made = sbk_distribution(kind=0)
    end function

    !> A distribution: integers from 0 to bound - 1, all equally likely.
    pure type(sbk_distribution) function sbk_below(bound) result(made)
        integer(i8), intent(in) :: bound
        made = sbk_distribution(kind=1, n=bound)
    end function

    !> A distribution: uniform, strictly between low and high. By default, low = 0, high = 1.
    pure type(sbk_distribution) function sbk_uniform(low, high) result(made)
        real(dp), intent(in), optional :: low
        real(dp), intent(in), optional :: high
        made = sbk_distribution(kind=2, a=0.0_dp, b=1.0_dp)
        if (present(low)) made%a = low
        if (present(high)) made%b = high
    end function

    !> A distribution: normal, by Box-Muller. By default, mean = 0, deviation = 1.
    pure type(sbk_distribution) function sbk_normal(mean, deviation) result(made)
        real(dp), intent(in), optional :: mean
        real(dp), intent(in), optional :: deviation
        made = sbk_distribution(kind=3, a=0.0_dp, b=1.0_dp)
        if (present(mean)) made%a = mean
        if (present(deviation)) made%b = deviation
    end function

    !> A distribution: normal, by the inverse CDF. By default, mean = 0, deviation = 1.
    pure type(sbk_distribution) function sbk_normal_icdf(mean, deviation) result(made)
        real(dp), intent(in), optional :: mean
        real(dp), intent(in), optional :: deviation
        made = sbk_distribution(kind=4, a=0.0_dp, b=1.0_dp)
        if (present(mean)) made%a = mean
        if (present(deviation)) made%b = deviation
    end function

    !> A distribution: exp of a normal with mean mu and deviation sigma. By default, mu = 0, sigma =
    !> 1.
    pure type(sbk_distribution) function sbk_lognormal(mu, sigma) result(made)
        real(dp), intent(in), optional :: mu
        real(dp), intent(in), optional :: sigma
        made = sbk_distribution(kind=5, a=0.0_dp, b=1.0_dp)
        if (present(mu)) made%a = mu
        if (present(sigma)) made%b = sigma
    end function

    !> A distribution: exponential, with mean 1 / rate. By default, rate = 1.
    pure type(sbk_distribution) function sbk_exponential(rate) result(made)
        real(dp), intent(in), optional :: rate
        made = sbk_distribution(kind=6, a=1.0_dp)
        if (present(rate)) made%a = rate
    end function

    !> A distribution: gamma, with mean shape * scale. By default, scale = 1.
    pure type(sbk_distribution) function sbk_gamma(shape, scale) result(made)
        real(dp), intent(in) :: shape
        real(dp), intent(in), optional :: scale
        made = sbk_distribution(kind=7, a=shape, b=1.0_dp)
        if (present(scale)) made%b = scale
    end function

    !> A distribution: Poisson counts.
    pure type(sbk_distribution) function sbk_poisson(mean) result(made)
        real(dp), intent(in) :: mean
        made = sbk_distribution(kind=8, a=mean)
    end function

    !> A distribution: the successes among independent trials.
    pure type(sbk_distribution) function sbk_binomial(trials, probability) result(made)
        integer(i8), intent(in) :: trials
        real(dp), intent(in) :: probability
        made = sbk_distribution(kind=9, n=trials, a=probability)
    end function

    !> A distribution: x, y and z on the unit sphere.
    pure type(sbk_distribution) function sbk_direction() result(made)
        made = sbk_distribution(kind=10)
    end function

    !> A distribution: i, with a chance in proportion to weight i. `prepare` makes its table from
    !> weights.
    pure type(sbk_distribution) function sbk_table() result(made)
        made = sbk_distribution(kind=11)
    end function

    !> A distribution: beta, with mean shape_a / (shape_a + shape_b).
    pure type(sbk_distribution) function sbk_beta(shape_a, shape_b) result(made)
        real(dp), intent(in) :: shape_a
        real(dp), intent(in) :: shape_b
        made = sbk_distribution(kind=12, a=shape_a, b=shape_b)
    end function

    !> A distribution: strictly between left and right, with a peak at mode.
    pure type(sbk_distribution) function sbk_triangular(left, mode, right) result(made)
        real(dp), intent(in) :: left
        real(dp), intent(in) :: mode
        real(dp), intent(in) :: right
        made = sbk_distribution(kind=13, a=left, b=mode, c=right)
    end function

    !> A distribution: x, y and z inside the unit ball.
    pure type(sbk_distribution) function sbk_ball() result(made)
        made = sbk_distribution(kind=14)
    end function

    !> A distribution: integers from low to high - 1, all equally likely.
    pure type(sbk_distribution) function sbk_integers(low, high) result(made)
        integer(i8), intent(in) :: low
        integer(i8), intent(in) :: high
        made = sbk_distribution(kind=15, i=low, j=high)
    end function

    !> A distribution: Laplace, or double exponential. By default, loc = 0, scale = 1.
    pure type(sbk_distribution) function sbk_laplace(loc, scale) result(made)
        real(dp), intent(in), optional :: loc
        real(dp), intent(in), optional :: scale
        made = sbk_distribution(kind=16, a=0.0_dp, b=1.0_dp)
        if (present(loc)) made%a = loc
        if (present(scale)) made%b = scale
    end function

    !> A distribution: logistic. By default, loc = 0, scale = 1.
    pure type(sbk_distribution) function sbk_logistic(loc, scale) result(made)
        real(dp), intent(in), optional :: loc
        real(dp), intent(in), optional :: scale
        made = sbk_distribution(kind=17, a=0.0_dp, b=1.0_dp)
        if (present(loc)) made%a = loc
        if (present(scale)) made%b = scale
    end function

    !> A distribution: Cauchy, or Lorentzian, with half width scale. By default, loc = 0, scale = 1.
    pure type(sbk_distribution) function sbk_cauchy(loc, scale) result(made)
        real(dp), intent(in), optional :: loc
        real(dp), intent(in), optional :: scale
        made = sbk_distribution(kind=18, a=0.0_dp, b=1.0_dp)
        if (present(loc)) made%a = loc
        if (present(scale)) made%b = scale
    end function

    !> A distribution: Gumbel, for maxima. By default, loc = 0, scale = 1.
    pure type(sbk_distribution) function sbk_gumbel(loc, scale) result(made)
        real(dp), intent(in), optional :: loc
        real(dp), intent(in), optional :: scale
        made = sbk_distribution(kind=19, a=0.0_dp, b=1.0_dp)
        if (present(loc)) made%a = loc
        if (present(scale)) made%b = scale
    end function

    !> A distribution: the length of two normals of deviation scale. By default, scale = 1.
    pure type(sbk_distribution) function sbk_rayleigh(scale) result(made)
        real(dp), intent(in), optional :: scale
        made = sbk_distribution(kind=20, a=1.0_dp)
        if (present(scale)) made%a = scale
    end function

    !> A distribution: Weibull, with CDF 1 - exp(-x^shape).
    pure type(sbk_distribution) function sbk_weibull(shape) result(made)
        real(dp), intent(in) :: shape
        made = sbk_distribution(kind=21, a=shape)
    end function

    !> A distribution: Pareto less 1, with CDF 1 - (1 + x)^-shape.
    pure type(sbk_distribution) function sbk_pareto(shape) result(made)
        real(dp), intent(in) :: shape
        made = sbk_distribution(kind=22, a=shape)
    end function

    !> A distribution: between 0 and 1, with CDF x^shape.
    pure type(sbk_distribution) function sbk_power(shape) result(made)
        real(dp), intent(in) :: shape
        made = sbk_distribution(kind=23, a=shape)
    end function

    !> A distribution: chi-square, with mean df.
    pure type(sbk_distribution) function sbk_chisquare(df) result(made)
        real(dp), intent(in) :: df
        made = sbk_distribution(kind=24, a=df)
    end function

    !> A distribution: noncentral chi-square, with mean df + noncentrality.
    pure type(sbk_distribution) function sbk_noncentral_chisquare(df, noncentrality) result(made)
        real(dp), intent(in) :: df
        real(dp), intent(in) :: noncentrality
        made = sbk_distribution(kind=25, a=df, b=noncentrality)
    end function

    !> A distribution: Fisher's F.
    pure type(sbk_distribution) function sbk_f(df1, df2) result(made)
        real(dp), intent(in) :: df1
        real(dp), intent(in) :: df2
        made = sbk_distribution(kind=26, a=df1, b=df2)
    end function

    !> A distribution: noncentral F.
    pure type(sbk_distribution) function sbk_noncentral_f(df1, df2, noncentrality) result(made)
        real(dp), intent(in) :: df1
        real(dp), intent(in) :: df2
        real(dp), intent(in) :: noncentrality
        made = sbk_distribution(kind=27, a=df1, b=df2, c=noncentrality)
    end function

    !> A distribution: Student's t.
    pure type(sbk_distribution) function sbk_student_t(df) result(made)
        real(dp), intent(in) :: df
        made = sbk_distribution(kind=28, a=df)
    end function

    !> A distribution: inverse Gaussian, with variance mean^3 / scale.
    pure type(sbk_distribution) function sbk_wald(mean, scale) result(made)
        real(dp), intent(in) :: mean
        real(dp), intent(in) :: scale
        made = sbk_distribution(kind=29, a=mean, b=scale)
    end function

    !> A distribution: von Mises angles, from -pi to pi.
    pure type(sbk_distribution) function sbk_vonmises(mu, kappa) result(made)
        real(dp), intent(in) :: mu
        real(dp), intent(in) :: kappa
        made = sbk_distribution(kind=30, a=mu, b=kappa)
    end function

    !> A distribution: a normal, given that it lies from low to high.
    pure type(sbk_distribution) function sbk_truncated_normal(mean, deviation, low, high) &
            result(made)
        real(dp), intent(in) :: mean
        real(dp), intent(in) :: deviation
        real(dp), intent(in) :: low
        real(dp), intent(in) :: high
        made = sbk_distribution(kind=31, a=mean, b=deviation, c=low, d=high)
    end function

    !> A distribution: the length of three normals of deviation scale. By default, scale = 1.
    pure type(sbk_distribution) function sbk_maxwell(scale) result(made)
        real(dp), intent(in), optional :: scale
        made = sbk_distribution(kind=32, a=1.0_dp)
        if (present(scale)) made%a = scale
    end function

    !> A distribution: the speed v / c in a gas at theta = kT / mc^2.
    pure type(sbk_distribution) function sbk_maxwell_juttner(theta) result(made)
        real(dp), intent(in) :: theta
        made = sbk_distribution(kind=33, a=theta)
    end function

    !> A distribution: the momentum p / mc in that gas.
    pure type(sbk_distribution) function sbk_maxwell_juttner_momentum(theta) result(made)
        real(dp), intent(in) :: theta
        made = sbk_distribution(kind=34, a=theta)
    end function

    !> A distribution: fission energies, as exp(-E / a) sinh(sqrt(b E)).
    pure type(sbk_distribution) function sbk_watt(a, b) result(made)
        real(dp), intent(in) :: a
        real(dp), intent(in) :: b
        made = sbk_distribution(kind=35, a=a, b=b)
    end function

    !> A distribution: the trials up to and including the first success.
    pure type(sbk_distribution) function sbk_geometric(probability) result(made)
        real(dp), intent(in) :: probability
        made = sbk_distribution(kind=36, a=probability)
    end function

    !> A distribution: the failures before so many successes.
    pure type(sbk_distribution) function sbk_negative_binomial(successes, probability) &
            result(made)
        real(dp), intent(in) :: successes
        real(dp), intent(in) :: probability
        made = sbk_distribution(kind=37, a=successes, b=probability)
    end function

    !> A distribution: the good items in a sample without replacement.
    pure type(sbk_distribution) function sbk_hypergeometric(good, bad, sample) result(made)
        integer(i8), intent(in) :: good
        integer(i8), intent(in) :: bad
        integer(i8), intent(in) :: sample
        made = sbk_distribution(kind=38, i=good, j=bad, n=sample)
    end function

    !> A distribution: k from 1 up, as probability^k / k.
    pure type(sbk_distribution) function sbk_logseries(probability) result(made)
        real(dp), intent(in) :: probability
        made = sbk_distribution(kind=39, a=probability)
    end function

    !> A distribution: k from 1 up, as k^-exponent.
    pure type(sbk_distribution) function sbk_zipf(exponent) result(made)
        real(dp), intent(in) :: exponent
        made = sbk_distribution(kind=40, a=exponent)
    end function

    !> A distribution: x and y inside the unit disc.
    pure type(sbk_distribution) function sbk_disc() result(made)
        made = sbk_distribution(kind=41)
    end function

    !> A distribution: a uniform rotation, as a unit quaternion.
    pure type(sbk_distribution) function sbk_rotation() result(made)
        made = sbk_distribution(kind=42)
    end function

    !> A distribution: the integers below size, in random order.
    pure type(sbk_distribution) function sbk_permutation(size) result(made)
        integer(i8), intent(in) :: size
        made = sbk_distribution(kind=43, n=size)
    end function

    !> A distribution: size different integers below population, in random order.
    pure type(sbk_distribution) function sbk_without_replacement(population, size) result(made)
        integer(i8), intent(in) :: population
        integer(i8), intent(in) :: size
        made = sbk_distribution(kind=44, i=population, n=size)
    end function

    !> A distribution: uniform within each bin, which has a chance as its weight. `prepare` makes
    !> its table from edges and weights.
    pure type(sbk_distribution) function sbk_histogram() result(made)
        made = sbk_distribution(kind=45)
    end function

    !> A distribution: a density that is linear between its knots. `prepare` makes its table from
    !> knots and densities.
    pure type(sbk_distribution) function sbk_piecewise_linear() result(made)
        made = sbk_distribution(kind=46)
    end function

    !> A distribution: normals with a covariance, which may be semidefinite. `prepare` makes its
    !> table from mean and covariance.
    pure type(sbk_distribution) function sbk_multivariate_normal() result(made)
        made = sbk_distribution(kind=47)
    end function

    !> A distribution: a standard Brownian motion at given times, by a bridge. `prepare` makes its
    !> table from times.
    pure type(sbk_distribution) function sbk_brownian() result(made)
        made = sbk_distribution(kind=48)
    end function

    !> A distribution: shares that sum to 1. `prepare` makes its table from shapes.
    pure type(sbk_distribution) function sbk_dirichlet() result(made)
        made = sbk_distribution(kind=49)
    end function

    !> A distribution: how many trials fall in each category. `prepare` makes its table from
    !> weights.
    pure type(sbk_distribution) function sbk_multinomial(trials) result(made)
        integer(i8), intent(in) :: trials
        made = sbk_distribution(kind=50, n=trials)
    end function

    !> A distribution: how many of each colour are in a sample without replacement. `prepare` makes
    !> its table from colours.
    pure type(sbk_distribution) function sbk_multivariate_hypergeometric(sample) result(made)
        integer(i8), intent(in) :: sample
        made = sbk_distribution(kind=51, n=sample)
    end function

    !> A distribution: 1 with a probability, and otherwise 0.
    pure type(sbk_distribution) function sbk_bernoulli(probability) result(made)
        real(dp), intent(in) :: probability
        made = sbk_distribution(kind=52, a=probability)
    end function

    !> A distribution: a unit vector, uniform over the cone where z is at least min_cosine.
    pure type(sbk_distribution) function sbk_cone(min_cosine) result(made)
        real(dp), intent(in) :: min_cosine
        made = sbk_distribution(kind=53, a=min_cosine)
    end function

    !> A distribution: a unit vector about +z, by Lambert's cosine law.
    pure type(sbk_distribution) function sbk_cosine_law() result(made)
        made = sbk_distribution(kind=54)
    end function

    !> A distribution: a unit vector about +z, scattered with the mean cosine g.
    pure type(sbk_distribution) function sbk_henyey_greenstein(g) result(made)
        real(dp), intent(in) :: g
        made = sbk_distribution(kind=55, a=g)
    end function

    !> A distribution: a unit vector about +z, as exp(kappa z).
    pure type(sbk_distribution) function sbk_vonmises_fisher(kappa) result(made)
        real(dp), intent(in) :: kappa
        made = sbk_distribution(kind=56, a=kappa)
    end function

    !> A distribution: i, with a chance in proportion to weight i, for weights that change.
    !> `prepare` makes its table from weights.
    pure type(sbk_distribution) function sbk_categorical() result(made)
        made = sbk_distribution(kind=57)
    end function

    !> A distribution: strictly between low and high, as x^-index.
    pure type(sbk_distribution) function sbk_power_law(index, low, high) result(made)
        real(dp), intent(in) :: index
        real(dp), intent(in) :: low
        real(dp), intent(in) :: high
        made = sbk_distribution(kind=58, a=index, b=low, c=high)
    end function

    ! end generated functions
