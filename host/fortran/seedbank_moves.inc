! Part of the module seedbank: what a bank holds, and moving its streams. Slots count from 1.

    !> Gives the settings as the last `init` or `restore` left them.
    subroutine get_settings(bank, settings, stat, errmsg)
        class(sbk_bank), intent(in) :: bank
        type(sbk_settings), intent(inout), target :: settings
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        procedure(describe_function), pointer :: invoke
        type(bank_info_t) :: info
        type(error_t) :: error

        if (.not. is_open(stat, errmsg)) return
        call c_f_procpointer(api%describe, invoke)
        call check(invoke(bank%handle, info, c_loc(settings), bank%queue, error), error, stat, errmsg)
    end subroutine

    !> Gives the stream in each slot, or `SBK_VACANT`.
    subroutine get_ids(bank, ids, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        integer(i8), allocatable, intent(out) :: ids(:)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), allocatable :: records(:, :)
        integer(i8) :: slot

        allocate (records(bank%record_words, bank%slots), source=0_i4)
        call bank%gather([(slot, slot=1, bank%slots)], records, stat=stat, errmsg=errmsg)
        ids = [(transfer(records(:2, slot), 0_i8), slot=1, bank%slots)]
    end subroutine

    subroutine move(bank, is_gather, slots, records, flags, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        logical, intent(in) :: is_gather
        integer(i8), intent(in) :: slots(:)
        integer(i4), contiguous, target :: records(:, :)
        integer(i4), intent(in) :: flags
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        procedure(move_function), pointer :: invoke
        integer(i8), allocatable :: places(:)
        type(c_ptr) :: address
        type(error_t) :: error

        if (.not. is_open(stat, errmsg)) return
        allocate (places, source=slots - 1)
        if (any(places < 0 .or. places >= bank%slots)) then
            call finish(ERROR_ARGUMENT, "slots must be from 1 to bank%slots", stat, errmsg)
            return
        else if (any(shape(records) /= [bank%record_words, size(places)])) then
            call finish(ERROR_ARGUMENT, "records needs the shape (bank%record_words, size(slots))", &
                        stat, errmsg)
            return
        end if
        address = c_null_ptr
        if (size(records) > 0) address = c_loc(records)
        call c_f_procpointer(api%scatter, invoke)
        if (is_gather) call c_f_procpointer(api%gather, invoke)
        call check(invoke(bank%handle, places, size(places, kind=i8), address, flags, bank%queue, &
                          error), error, stat, errmsg)
    end subroutine

    !> Copies each slot's id and state to a column of `records`, which MPI can send as integers.
    !> Slots count from 1, and the shape is `(bank%record_words, size(slots))`. `vacate` leaves the
    !> slots vacant.
    subroutine gather_i8(bank, slots, records, vacate, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        integer(i8), intent(in) :: slots(:)
        integer(i4), intent(inout), contiguous :: records(:, :)
        logical, intent(in), optional :: vacate
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4) :: flags

        flags = MOVE_HOST
        if (present(vacate)) flags = flags + merge(MOVE_VACATE, 0_i4, vacate)
        call move(bank, .true., slots, records, flags, stat, errmsg)
    end subroutine

    subroutine gather_i4(bank, slots, records, vacate, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        integer(i4), intent(in) :: slots(:)
        integer(i4), intent(inout), contiguous :: records(:, :)
        logical, intent(in), optional :: vacate
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg

        call gather_i8(bank, int(slots, i8), records, vacate, stat, errmsg)
    end subroutine

    !> Puts records from `gather` into these slots of a bank with explicit ids.
    subroutine scatter_i8(bank, slots, records, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        integer(i8), intent(in) :: slots(:)
        integer(i4), intent(in), contiguous :: records(:, :)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg

        call move(bank, .false., slots, records, MOVE_HOST, stat, errmsg)
    end subroutine

    subroutine scatter_i4(bank, slots, records, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        integer(i4), intent(in) :: slots(:)
        integer(i4), intent(in), contiguous :: records(:, :)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg

        call scatter_i8(bank, int(slots, i8), records, stat, errmsg)
    end subroutine
