! Part of the module seedbank: arrays from keyed rngs.

    !> Takes the key that these settings have for `purpose`, such as "thermostat", and their device
    !> and threads. `devices` are the back ends whose memory the caller can use: the CPU alone by
    !> default.
    subroutine create_keyed(rngs, settings, purpose, devices, stat, errmsg)
        class(sbk_keyed_rngs), intent(inout) :: rngs
        type(sbk_settings), intent(in) :: settings
        character(*), intent(in) :: purpose
        integer(i4), intent(in), optional :: devices
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8) :: key

        call sbk_derive_key(settings, purpose, key, stat, errmsg)
        if (has_failed(stat)) return
        call rngs%bank%create(sbk_settings(streams=1, device=settings%device, &
                                           device_index=settings%device_index, &
                                           threads=settings%threads), devices, stat, errmsg)
        if (has_failed(stat)) return
        rngs%key = key
        rngs%device = merge(SBK_DEVICE_CPU, SBK_DEVICE_CUDA, rngs%bank%is_on_cpu)
    end subroutine

    !> Frees what `create` took, if anything. Work on it must have finished.
    subroutine destroy_keyed(rngs)
        class(sbk_keyed_rngs), intent(inout) :: rngs

        call rngs%bank%destroy()
        rngs%device = 0
    end subroutine

    !> Gives how many draws a GPU has marked, for a bad parameter or a bad step on the device.
    subroutine count_bad_keyed_draws(rngs, count, stat, errmsg)
        class(sbk_keyed_rngs), intent(inout) :: rngs
        integer(i8), intent(out) :: count
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg

        rngs%bank%queue = rngs%queue
        call rngs%bank%count_bad_draws(count, stat, errmsg)
    end subroutine

    subroutine generate_keyed(rngs, distribution, ids, step, type, out, stat, errmsg, each, &
                              step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_distribution), value :: distribution
        type(sbk_id_set), intent(in), target :: ids
        integer(i8), intent(in), target :: step
        integer(i4), intent(in) :: type
        type(*), intent(inout), contiguous, target :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(located_array), intent(in) :: each(4)
        logical, intent(in), optional :: step_on_device
        procedure(keyed_function), pointer :: invoke
        procedure(indirect_function), pointer :: invoke_indirect
        character(:), allocatable :: fault
        type(stream_ids_t) :: described
        type(c_ptr) :: address
        type(error_t) :: error
        integer(i8) :: count
        integer(i4) :: status
        logical :: is_indirect

        fault = fault_of(ids, shape(out, i8))
        if (rngs%device == 0) fault = "keyed rngs need create before draw"
        if (len(fault) > 0) then
            call finish(ERROR_ARGUMENT, fault, stat, errmsg)
            return
        end if
        described = ids%described
        described%tile = merge(c_loc(ids%tile), c_null_ptr, described%kind == IDS_TILE)
        if (allocated(ids%list) .and. described%slots > 0) described%list = c_loc(ids%list)
        count = size(out, kind=i8)
        if (.not. takes_all(distribution, each, count, described%slots, stat, errmsg)) return
        distribution%type = type
        address = c_null_ptr
        if (count > 0) address = c_loc(out)
        count = count/max(described%slots, 1_i8)
        is_indirect = .false.
        if (present(step_on_device)) is_indirect = step_on_device
        if (is_indirect) then
            call c_f_procpointer(api%draw_keyed_indirect, invoke_indirect)
            status = invoke_indirect(rngs%bank%handle, rngs%key, described, c_loc(step), &
                                     distribution, address, count, rngs%queue, error)
        else
            call c_f_procpointer(api%draw_keyed, invoke)
            status = invoke(rngs%bank%handle, rngs%key, described, step, distribution, address, &
                            count, rngs%queue, error)
        end if
        call check(status, error, stat, errmsg)
    end subroutine
