! counts.c in Fortran.
!   counts_fortran counts.ini counts.sbk STEPS
program counts
    use, intrinsic :: iso_fortran_env, only: error_unit, int64, real64
    use seedbank
    implicit none
    character(4096) :: ini, checkpoint, argument
    type(sbk_settings) :: settings
    type(sbk_bank) :: bank
    integer(int64) :: step = 0
    integer :: steps, i
    logical :: is_saved

    call get_command_argument(1, ini)
    call get_command_argument(2, checkpoint)
    call get_command_argument(3, argument)
    if (command_argument_count() /= 3 .or. argument == "" .or. len_trim(argument) > 9 .or. &
        verify(trim(argument), "0123456789") /= 0) then
        write (error_unit, '(a)') "usage: counts_fortran INI CHECKPOINT STEPS, a whole number below 10^9"
        stop 2, quiet=.true.
    end if
    read (argument, *) steps

    call sbk_read_settings(settings, ini)
    call bank%create(settings)
    inquire (file=checkpoint, exist=is_saved)
    if (is_saved) then
        call bank%restore(checkpoint, step)
    else
        call bank%init()
    end if

    block
        integer, allocatable :: cells(:)
        allocate (cells(bank%slots))
        do i = 1, steps
            call bank%draw(sbk_poisson(4.5_real64), cells)
            step = step + 1
            print '("step ", i0, ": ", i0)', step, sum(int(cells, int64))
        end do
    end block

    call bank%save(checkpoint, step)
    call bank%destroy()
end program
