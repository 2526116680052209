! values.cpp in Fortran, followed by the checks that only Fortran needs.
program values
    use, intrinsic :: iso_fortran_env
    use seedbank
    implicit none
    character(4096) :: ini
    type(sbk_settings) :: settings
    type(sbk_bank) :: bank
    integer(int32) :: i4(9)
    integer(int64) :: i8(9)
    real(real32) :: r4(9)
    real(real64) :: r8(9)

    call get_command_argument(1, ini)
    call sbk_read_settings(settings, ini, section="noise", overrides=["run=2   ", "offset=0"])
    call bank%create(settings)
    call bank%init(); call bank%fill(sbk_bits(), i4); print *, modulo(int(i4, int64), 2_int64**32)
    call bank%init(); call bank%fill(sbk_below(10_int64**12), i8); print *, i8
    call bank%init(); call bank%fill(sbk_uniform(-1d0, 3d0), r4); print *, dble(r4)
    call bank%init(); call bank%fill(sbk_normal(1d0, 2d0), r8); print *, r8
    call bank%init(); call bank%fill(sbk_normal_icdf(1d0, 2d0), r4); print *, dble(r4)
    call bank%init(); call bank%fill(sbk_lognormal(0.5d0, 0.25d0), r8); print *, r8
    call bank%init(); call bank%fill(sbk_exponential(3d0), r8); print *, r8
    call bank%init(); call bank%fill(sbk_gamma(0.5d0, 2d0), r8); print *, r8
    call bank%init(); call bank%fill(sbk_poisson(40d0), i4); print *, i4
    call bank%init(); call bank%fill(sbk_binomial(100_int64, 0.25d0), i8); print *, i8
    call bank%init(); call bank%fill(sbk_direction(), r8); print *, r8

    call sections_and_skips_keep_the_stream()
    call refusals_set_stat_and_errmsg()
    call bank%destroy()

contains

    subroutine sections_and_skips_keep_the_stream()
        integer(int32) :: whole(2, 4), strided(2, 4)
        character(:), allocatable :: text

        call sbk_read_settings(settings, text="[rng]"//new_line("a")//"seed=1", overrides=["streams=2"])
        call sbk_print_settings(settings, text)
        if (index(text, "streams = 2"//new_line("a")) == 0) error stop "printed settings"
        call bank%create(settings)
        call bank%init(settings)
        call bank%draw(sbk_bits(), whole)
        strided = 0
        call bank%init()
        call bank%skip(2_int64)
        call bank%draw(sbk_bits(), strided(1, :))
        if (any(strided(1, :) /= [whole(:, 3:4)]) .or. any(strided(2, :) /= 0)) error stop "section"
    end subroutine

    subroutine refusals_set_stat_and_errmsg()
        character(200) :: message
        integer(int64) :: step
        integer :: stat

        call bank%draw(sbk_bits(), i4, stat, message)
        if (stat /= 1 .or. index(message, "(slots, K)") == 0) error stop "shape"
        call bank%fill(sbk_normal(0d0, -1d0), r8, stat, message)
        if (stat /= 1 .or. index(message, "deviation") == 0) error stop "parameter"
        step = 0
        call bank%restore("absent.sbk", step, stat, message)
        if (stat /= 9 .or. index(message, "absent.sbk") == 0) error stop "file"
        call bank%fill(sbk_bits(), i4(1:0), stat)
        if (stat /= 0) error stop "empty array"
    end subroutine

end program
