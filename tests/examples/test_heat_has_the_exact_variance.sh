source "$(dirname "$0")/support.sh"
source "$tests/mpi.sh"

# These values come from stepping the sites' covariance in real space, with no Fourier modes.
run heat 2 "device=$device" --side 24 --steps 1
expect_estimate variance 1.5 0.0195
run heat 2 "device=$device" --side 24 --steps 40
expect_estimate variance 1.7136394 0.0215
