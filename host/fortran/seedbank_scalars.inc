! Part of the module seedbank: single draws from a stored or keyed rng. The calls on an rng are pure,
! so they serve in do concurrent and in OpenMP loops.

    !> Gives the key for `sbk_keyed` that these settings have for `purpose`, such as "thermostat".
    subroutine sbk_derive_key(settings, purpose, key, stat, errmsg)
        type(sbk_settings), intent(in) :: settings
        character(*), intent(in) :: purpose
        integer(i8), intent(out) :: key
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        procedure(key_function), pointer :: invoke
        type(c_string), target :: held
        type(error_t) :: error

        key = 0
        if (.not. is_open(stat, errmsg)) return
        call c_f_procpointer(api%derive_key, invoke)
        call check(invoke(settings, to_c(purpose, held), key, error), error, stat, errmsg)
    end subroutine

    pure type(sbk_rng) function keyed_44(key, id, step) result(rng)
        integer(i8), intent(in) :: key
        integer(i4), intent(in) :: id
        integer(i4), intent(in) :: step

        call scalar_keyed(rng, key, int(id, i8), int(step, i8))
    end function

    pure type(sbk_rng) function keyed_48(key, id, step) result(rng)
        integer(i8), intent(in) :: key
        integer(i4), intent(in) :: id
        integer(i8), intent(in) :: step

        call scalar_keyed(rng, key, int(id, i8), int(step, i8))
    end function

    pure type(sbk_rng) function keyed_84(key, id, step) result(rng)
        integer(i8), intent(in) :: key
        integer(i8), intent(in) :: id
        integer(i4), intent(in) :: step

        call scalar_keyed(rng, key, int(id, i8), int(step, i8))
    end function

    pure type(sbk_rng) function keyed_88(key, id, step) result(rng)
        integer(i8), intent(in) :: key
        integer(i8), intent(in) :: id
        integer(i8), intent(in) :: step

        call scalar_keyed(rng, key, int(id, i8), int(step, i8))
    end function

    pure type(sbk_rng) function keyed_pair_44(key, i, j, step) result(rng)
        integer(i8), intent(in) :: key
        integer(i4), intent(in) :: i, j
        integer(i4), intent(in) :: step

        call scalar_keyed_pair(rng, key, int(i, i8), int(j, i8), int(step, i8))
    end function

    pure type(sbk_rng) function keyed_pair_48(key, i, j, step) result(rng)
        integer(i8), intent(in) :: key
        integer(i4), intent(in) :: i, j
        integer(i8), intent(in) :: step

        call scalar_keyed_pair(rng, key, int(i, i8), int(j, i8), int(step, i8))
    end function

    pure type(sbk_rng) function keyed_pair_84(key, i, j, step) result(rng)
        integer(i8), intent(in) :: key
        integer(i8), intent(in) :: i, j
        integer(i4), intent(in) :: step

        call scalar_keyed_pair(rng, key, int(i, i8), int(j, i8), int(step, i8))
    end function

    pure type(sbk_rng) function keyed_pair_88(key, i, j, step) result(rng)
        integer(i8), intent(in) :: key
        integer(i8), intent(in) :: i, j
        integer(i8), intent(in) :: step

        call scalar_keyed_pair(rng, key, int(i, i8), int(j, i8), int(step, i8))
    end function

    ! A bank that load cannot serve is left with a view of no slots.
    subroutine take_view(bank)
        class(sbk_bank), intent(inout) :: bank
        procedure(view_function), pointer :: invoke
        type(error_t) :: error

        if (.not. bank%is_on_cpu) return
        call c_f_procpointer(api%view, invoke)
        if (invoke(bank%handle, VIEW_LAYOUT, scalar_generators(), bank%view, error) /= 0) then
            bank%view = view_t()
        end if
    end subroutine

    !> Reads the rng of a slot, counted from 1, in an initialised CPU bank of any generator but
    !> MTGP32 and Sobol. Any other slot stops the program. It is pure.
    pure subroutine load_i8(bank, slot, rng)
        class(sbk_bank), intent(in) :: bank
        integer(i8), intent(in) :: slot
        type(sbk_rng), intent(out) :: rng

        if (slot < 1 .or. slot > bank%view%slots) error stop "seedbank: load needs a slot from 1 "// &
            "to bank%slots, in an initialised CPU bank of any generator but MTGP32 and Sobol"
        call scalar_load(rng, bank%view, slot - 1)
    end subroutine

    pure subroutine load_i4(bank, slot, rng)
        class(sbk_bank), intent(in) :: bank
        integer(i4), intent(in) :: slot
        type(sbk_rng), intent(out) :: rng

        call load_i8(bank, int(slot, i8), rng)
    end subroutine

    !> Writes an rng back to the slot that it came from. It is pure.
    pure subroutine store(bank, rng)
        class(sbk_bank), intent(in) :: bank
        type(sbk_rng), intent(inout) :: rng

        call scalar_store(bank%view, rng)
    end subroutine

    pure subroutine uniforms_r4(rng, x)
        type(sbk_rng), intent(inout) :: rng
        real(c_float), intent(out) :: x(:)
        integer(i8) :: i

        do i = 1, size(x, kind=i8)
            call uniform_r4(rng, x(i))
        end do
    end subroutine

    pure subroutine uniforms_r8(rng, x)
        type(sbk_rng), intent(inout) :: rng
        real(dp), intent(out) :: x(:)
        integer(i8) :: i

        do i = 1, size(x, kind=i8)
            call uniform_r8(rng, x(i))
        end do
    end subroutine

    pure subroutine write_draws(rng, distribution, type, out, count)
        type(sbk_rng), intent(inout) :: rng
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(in) :: type
        type(c_ptr), intent(in) :: out
        integer(i8), intent(in) :: count
        integer(i4) :: is_done

        call scalar_draw(rng, distribution, type, api_address, out, count, is_done)
        if (is_done == 0) error stop "seedbank: sbk_random needs whole draws of the "// &
            "distribution's type, integer or real, and any table prepared"
    end subroutine

    pure subroutine random_i4(rng, distribution, x)
        type(sbk_rng), intent(inout) :: rng
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous, target :: x(..)

        if (size(x) > 0) call write_draws(rng, distribution, I32, c_loc(x), size(x, kind=i8))
    end subroutine

    pure subroutine random_i8(rng, distribution, x)
        type(sbk_rng), intent(inout) :: rng
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous, target :: x(..)

        if (size(x) > 0) call write_draws(rng, distribution, I64, c_loc(x), size(x, kind=i8))
    end subroutine

    pure subroutine random_r4(rng, distribution, x)
        type(sbk_rng), intent(inout) :: rng
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous, target :: x(..)

        if (size(x) > 0) call write_draws(rng, distribution, F32, c_loc(x), size(x, kind=i8))
    end subroutine

    pure subroutine random_r8(rng, distribution, x)
        type(sbk_rng), intent(inout) :: rng
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous, target :: x(..)

        if (size(x) > 0) call write_draws(rng, distribution, F64, c_loc(x), size(x, kind=i8))
    end subroutine

    pure subroutine choose_44(rng, weights, index)
        type(sbk_rng), intent(inout) :: rng
        real(c_float), intent(in) :: weights(:)
        integer(i4), intent(out) :: index
        integer(i8) :: from_0

        call scalar_categorical_r4(rng, weights, size(weights, kind=i8), from_0)
        index = int(from_0 + 1, i4)
    end subroutine

    pure subroutine choose_48(rng, weights, index)
        type(sbk_rng), intent(inout) :: rng
        real(c_float), intent(in) :: weights(:)
        integer(i8), intent(out) :: index
        integer(i8) :: from_0

        call scalar_categorical_r4(rng, weights, size(weights, kind=i8), from_0)
        index = int(from_0 + 1, i8)
    end subroutine

    pure subroutine choose_84(rng, weights, index)
        type(sbk_rng), intent(inout) :: rng
        real(dp), intent(in) :: weights(:)
        integer(i4), intent(out) :: index
        integer(i8) :: from_0

        call scalar_categorical_r8(rng, weights, size(weights, kind=i8), from_0)
        index = int(from_0 + 1, i4)
    end subroutine

    pure subroutine choose_88(rng, weights, index)
        type(sbk_rng), intent(inout) :: rng
        real(dp), intent(in) :: weights(:)
        integer(i8), intent(out) :: index
        integer(i8) :: from_0

        call scalar_categorical_r8(rng, weights, size(weights, kind=i8), from_0)
        index = int(from_0 + 1, i8)
    end subroutine

    pure subroutine metropolis_r8(rng, log_ratio, is_accepted)
        type(sbk_rng), intent(inout) :: rng
        real(dp), intent(in) :: log_ratio
        logical, intent(out) :: is_accepted
        integer(i4) :: verdict

        call scalar_metropolis(rng, log_ratio, verdict)
        is_accepted = verdict /= 0
    end subroutine

    pure subroutine metropolis_r4(rng, log_ratio, is_accepted)
        type(sbk_rng), intent(inout) :: rng
        real(c_float), intent(in) :: log_ratio
        logical, intent(out) :: is_accepted

        call metropolis_r8(rng, real(log_ratio, dp), is_accepted)
    end subroutine

    pure function turn_to_axis_r8(v, axis) result(turned)
        real(dp), intent(in) :: v(3), axis(3)
        real(dp) :: turned(3)

        call scalar_turn_to_axis(v, axis, turned)
    end function

    pure function turn_to_axis_r4(v, axis) result(turned)
        real(c_float), intent(in) :: v(3), axis(3)
        real(c_float) :: turned(3)

        turned = real(turn_to_axis_r8(real(v, dp), real(axis, dp)), c_float)
    end function
