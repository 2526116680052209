! values.cpp in Fortran.
program values
    use, intrinsic :: iso_fortran_env
    use seedbank
    implicit none
    type(sbk_settings) :: settings
    type(sbk_bank) :: bank
    type(sbk_distribution) :: made

    call sbk_read_settings(settings, "a.ini  ", section="noise", overrides=["run=2   ", "offset=0"])
    call bank%create(settings)
    include "calls.inc"
    call bank%destroy()

contains

    subroutine print_u32(distribution, count)
        type(sbk_distribution), intent(in) :: distribution
        integer, intent(in) :: count
        integer(int32) :: out(count)

        call bank%init()
        call bank%fill(distribution, out)
        print *, modulo(int(out, int64), 2_int64**32)
    end subroutine

    subroutine print_u64(distribution, count)
        type(sbk_distribution), intent(in) :: distribution
        integer, intent(in) :: count
        integer(int64) :: out(count)

        call bank%init()
        call bank%fill(distribution, out)
        print *, out
    end subroutine

    subroutine print_i32(distribution, count)
        type(sbk_distribution), intent(in) :: distribution
        integer, intent(in) :: count
        integer(int32) :: out(count)

        call bank%init()
        call bank%fill(distribution, out)
        print *, out
    end subroutine

    subroutine print_i64(distribution, count)
        type(sbk_distribution), intent(in) :: distribution
        integer, intent(in) :: count

        call print_u64(distribution, count)
    end subroutine

    subroutine print_f32(distribution, count)
        type(sbk_distribution), intent(in) :: distribution
        integer, intent(in) :: count
        real(real32) :: out(count)

        call bank%init()
        call bank%fill(distribution, out)
        print *, dble(out)
    end subroutine

    subroutine print_f64(distribution, count)
        type(sbk_distribution), intent(in) :: distribution
        integer, intent(in) :: count
        real(real64) :: out(count)

        call bank%init()
        call bank%fill(distribution, out)
        print *, out
    end subroutine

end program
