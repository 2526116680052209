source "$(dirname "$0")/support.sh"
source "$tests/mpi.sh"

# The standard errors are binomial, for a million photons.
run light 2 "device=$device"
expect_estimate reflectance 0.0973946 0.000296
expect_estimate transmittance 0.6609577 0.000473
