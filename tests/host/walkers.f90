! The simulation of walkers.c.
program walkers
    use, intrinsic :: iso_fortran_env
    use seedbank
    implicit none
    type(sbk_settings) :: settings
    integer(int64) :: key, hash, bits
    real(real64) :: x(0:499) = 0
    integer :: id, step

    call sbk_read_settings(settings, overrides=["seed=2026"])
    call sbk_derive_key(settings, "walk", key)
    do step = 0, 57, 3
        do concurrent(id=0:499)
            block
                type(sbk_rng) :: rng
                real(real64) :: move
                integer(int64) :: hits

                rng = sbk_keyed(key, id*id, step)
                call sbk_random(rng, sbk_normal(), move)
                x(id) = x(id) + move
                rng = sbk_keyed(key, id*id, step + 1)
                call sbk_random(rng, sbk_poisson(abs(x(id))), hits)
                rng = sbk_keyed(key, id*id, step + 2)
                call sbk_random(rng, sbk_gamma(hits + 0.5_real64, 0.125_real64), move)
                x(id) = x(id) - move
            end block
        end do
    end do
    hash = 0
    do id = 0, 499
        bits = transfer(x(id), bits)
        hash = mod(hash*31 + ibits(bits, 32, 32) + ibits(bits, 0, 32), 1000000000000037_int64)
    end do
    print '(i0)', hash
end program
