! Keyed arrays against single keyed rngs, whose ids are worked out here. With an argument, it makes
! a pure call with a bad step, which stops it.
program test_fortran_keyed
    use, intrinsic :: iso_c_binding
    use, intrinsic :: iso_fortran_env
    use seedbank
    implicit none
    type(sbk_settings) :: settings
    type(sbk_keyed_rngs) :: noise
    character(200) :: message
    integer :: stat

    call sbk_read_settings(settings, overrides=[character(20) :: "seed=3", "generator=mtgp32"])
    call noise%create(settings, "noise")
    if (command_argument_count() > 0) call take_a_bad_step()
    call the_key_is_that_of_the_purpose()
    call a_halo_wraps_and_sites_have_cs_ids()
    call boxes_agree_with_the_whole_grid()
    call lists_and_ranges_name_ids()
    call a_pair_is_the_same_from_either_end()
    call each_id_takes_its_own_parameter()
    call a_step_on_the_device_is_read_where_it_lies()
    call bad_steps_are_errors()
    call bad_ids_and_shapes_are_errors()
    call noise%destroy()

contains

    integer(int32) function first_word(rng)
        type(sbk_rng), value :: rng

        call sbk_random(rng, sbk_bits(), first_word)
    end function

    subroutine expect_refusal(words)
        character(*), intent(in) :: words

        if (stat /= 1 .or. index(message, words) == 0) error stop words//" is not in: "//message
        message = ""
    end subroutine

    subroutine the_key_is_that_of_the_purpose()
        integer(int64) :: key

        call sbk_derive_key(settings, "noise", key)
        if (noise%key /= key .or. noise%device /= SBK_DEVICE_CPU) error stop "key"
    end subroutine

    ! C's u[ny][nx] has the id y * nx + x, counted from 0.
    subroutine a_halo_wraps_and_sites_have_cs_ids()
        integer, parameter :: nx = 5, ny = 3
        integer(int32) :: u(0:nx + 1, 0:ny + 1)
        integer :: x, y

        call noise%draw(sbk_bits(), sbk_tile([nx, ny], lbound(u), ubound(u)), 7, u)
        do y = 0, ny + 1
            do x = 0, nx + 1
                if (u(x, y) /= first_word(sbk_keyed(noise%key, modulo(y - 1, ny)*nx + &
                                                    modulo(x - 1, nx), 7))) error stop "site"
            end do
        end do
    end subroutine

    subroutine boxes_agree_with_the_whole_grid()
        integer(int64), parameter :: grid(3) = [4, 5, 6], lower(3) = [2, 3, 1], upper(3) = [3, 5, 2]
        real(real64) :: whole(4, 5, 6, 2), part(2:3, 3:5, 1:2, 2), framed(4, 5, 6)

        call noise%draw(sbk_normal(), sbk_tile(grid, grid*0 + 1, grid), 2_int64, whole)
        call noise%draw(sbk_normal(), sbk_tile(grid, lower, upper), 2, part)
        if (any(abs(part - whole(2:3, 3:5, 1:2, :)) > 0)) error stop "box"
        framed = 0
        call noise%draw(sbk_normal(), sbk_tile(grid, lower, upper), 2, framed(2:3, 3:5, 1:2))
        if (any(abs(framed(2:3, 3:5, 1:2) - part(:, :, :, 1)) > 0)) error stop "section"
        if (count(abs(framed) > 0) /= 12) error stop "outside the section"
    end subroutine

    subroutine lists_and_ranges_name_ids()
        integer(int64), target :: ids(3) = [9_int64, 2_int64**40, 9_int64]
        integer(int32) :: listed(3, 2), by_address(3, 2), narrow(2), ranged(8:10), words(2)
        type(sbk_rng) :: rng
        integer :: i

        call noise%draw(sbk_bits(), sbk_ids(ids), 1, listed)
        do i = 1, 3
            rng = sbk_keyed(noise%key, ids(i), 1)
            call sbk_random(rng, sbk_bits(), words)
            if (any(listed(i, :) /= words)) error stop "list"
        end do
        call noise%draw(sbk_bits(), sbk_ids(c_loc(ids), 3_int64), 1, by_address)
        call noise%draw(sbk_bits(), sbk_ids([10, 9]), 1, narrow)
        call noise%draw(sbk_bits(), sbk_ids(8, 10), 1, ranged)
        if (any(by_address /= listed) .or. any(ranged(10:9:-1) /= narrow)) error stop "other lists"
        if (ranged(9) /= listed(1, 1)) error stop "range"
        call noise%draw(sbk_bits(), sbk_ids(ids(:0)), 1, listed(:0, :))
    end subroutine

    subroutine a_pair_is_the_same_from_either_end()
        integer(int64), target :: ends(2, 3) = reshape([2, 9, 9, 2, 2, 8], [2, 3])
        integer(int32) :: words(3), by_address(3)

        call noise%draw(sbk_bits(), sbk_pairs([2, 9, 2], [9, 2, 8]), 4, words)
        call noise%draw(sbk_bits(), sbk_pairs(c_loc(ends), 3_int64), 4, by_address)
        if (words(1) /= words(2) .or. words(1) == words(3)) error stop "ends"
        if (any(words /= by_address)) error stop "pairs by address"
        if (words(1) /= first_word(sbk_keyed_pair(noise%key, 9, 2, 4))) error stop "pair"
        if (words(3) /= first_word(sbk_keyed_pair(noise%key, 2_int64, 8_int64, 4_int64))) &
            error stop "wide pair"
    end subroutine

    subroutine each_id_takes_its_own_parameter()
        type :: cell
            integer(int32) :: low, id
        end type
        type(cell) :: cells(2) = [cell(-4, 30), cell(70, 31)]
        integer(int64) :: values(2, 3)

        call noise%draw(sbk_integers(0_int64, 0_int64), sbk_ids(cells%id), 0, values, &
                        each1=cells%low, each2=cells%low + 1)
        if (any(values(1, :) /= -4) .or. any(values(2, :) /= 70)) error stop "parameters"
    end subroutine

    ! The plugin would not see that a copy of the step had come from an odd address.
    subroutine a_step_on_the_device_is_read_where_it_lies()
        integer(int64), target :: steps(2) = 6
        integer(int64), pointer :: askew
        integer(int64) :: bad_draws
        integer(int32) :: words(1)

        call noise%draw(sbk_bits(), sbk_ids(3, 3), steps(1), words, step_on_device=.true.)
        if (words(1) /= first_word(sbk_keyed(noise%key, 3, 6))) error stop "step on the device"
        call c_f_pointer(transfer(transfer(c_loc(steps), 0_c_intptr_t) + 4, c_null_ptr), askew)
        call noise%draw(sbk_bits(), sbk_ids(3, 3), askew, words, stat, message, step_on_device=.true.)
        call expect_refusal("align")
        call noise%count_bad_draws(bad_draws)
        if (bad_draws /= 0) error stop "bad draws"
    end subroutine

    subroutine take_a_bad_step()
        call get_command_argument(1, message)
        if (message == "keyed") print *, first_word(sbk_keyed(noise%key, 1, -1))
        if (message == "pair") print *, first_word(sbk_keyed_pair(noise%key, 1, 2, 2_int64**40))
        stop
    end subroutine

    subroutine bad_steps_are_errors()
        character(5), parameter :: calls(2) = ["keyed", "pair "]
        character(4096) :: path
        real(real32) :: x(2)
        integer :: i

        x = 0
        call noise%draw(sbk_uniform(), sbk_ids(1, 2), -1, x, stat, message)
        call expect_refusal("step is -1")
        call noise%draw(sbk_uniform(), sbk_ids(1, 2), 2_int64**38, x, stat, message)
        call expect_refusal("2^38")
        call noise%draw(sbk_uniform(), sbk_ids(1, 2), -2_int64, x, stat, message, step_on_device=.true.)
        call expect_refusal("step is -2")
        if (any(x > 0)) error stop "a refused call wrote"
        call get_command_argument(0, path)
        do i = 1, size(calls)
            call execute_command_line("('"//trim(path)//"' "//calls(i)//"; :) 2>&1 | grep -q '2^40'", &
                                      exitstat=stat)
            if (stat /= 0) error stop "a pure call took a bad step"
        end do
    end subroutine

    subroutine bad_ids_and_shapes_are_errors()
        type(sbk_keyed_rngs) :: unmade
        real(real32) :: x(3, 2)

        call noise%draw(sbk_uniform(), sbk_tile([9, 9], [1, 1], [2, 3]), 0, x, stat, message)
        call expect_refusal("the tile's: 2 3")
        call noise%draw(sbk_uniform(), sbk_ids(1, 2), 0, x, stat, message)
        call expect_refusal("(2, K)")
        call noise%draw(sbk_uniform(), sbk_tile([9, 9], [1], [3, 2]), 0, x, stat, message)
        call expect_refusal("one rank")
        call noise%draw(sbk_uniform(), sbk_tile([9, -9], [1, 1], [3, 2]), 0, x, stat, message)
        call expect_refusal("at least 1")
        call noise%draw(sbk_uniform(), sbk_tile([2_int64**33, 2_int64**32], lbound(x, kind=int64), &
                                                ubound(x, kind=int64)), 0, x, stat, message)
        call expect_refusal("2^64")
        call noise%draw(sbk_uniform(), sbk_pairs([1, 2, 3], [4, 5]), 0, x, stat, message)
        call expect_refusal("one length")
        call unmade%draw(sbk_uniform(), sbk_ids(1, 3), 0, x, stat, message)
        call expect_refusal("create")
    end subroutine

end program
