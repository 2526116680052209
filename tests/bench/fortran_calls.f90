! One double a call, beside the compiler's random_number. It prints what seedbank-bench prints.
program fortran_calls
    use, intrinsic :: iso_fortran_env
    use seedbank
    implicit none
    integer, parameter :: values = 65536, rounds = 201
    type(sbk_settings) :: settings
    type(sbk_bank) :: bank
    real(real64) :: x(values)

    print '(a)', "case,ours_ms,peer_ms,ratio"
    call run("fortran_scalar_uniform", "philox")
    call run("fortran_scalar_xoshiro128_uniform", "xoshiro128")

contains

    subroutine run(name, generator)
        character(*), intent(in) :: name, generator
        real(real64) :: ours(rounds), peers(rounds), start
        type(sbk_rng) :: rng
        integer :: round, i

        call sbk_read_settings(settings, overrides=[character(32) :: "seed=1", "generator="//generator])
        call bank%create(settings)
        call bank%init()
        do round = 1, rounds
            start = clock_ms()
            call bank%load(1, rng)
            do i = 1, values
                call sbk_random(rng, x(i))
            end do
            call bank%store(rng)
            ours(round) = clock_ms() - start
            call check_mean()
            start = clock_ms()
            do i = 1, values
                call random_number(x(i))
            end do
            peers(round) = clock_ms() - start
            call check_mean()
        end do
        print '(a, 3(",", g0.4))', name, median(ours), median(peers), median(peers)/median(ours)
        call bank%destroy()
    end subroutine

    ! Within six standard errors.
    subroutine check_mean()
        if (abs(sum(x)/values - 0.5) > 6/sqrt(12.0*values)) error stop "the mean"
    end subroutine

    real(real64) function clock_ms()
        integer(int64) :: ticks, rate

        call system_clock(ticks, rate)
        clock_ms = 1d3*real(ticks, real64)/real(rate, real64)
    end function

    real(real64) function median(times)
        real(real64), intent(in) :: times(:)
        integer :: i

        median = minval(times, mask=[(2*count(times <= times(i)) >= size(times), i=1, size(times))])
    end function

end program
