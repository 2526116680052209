! Part of the module seedbank: draw, fill, points and shuffle, and their tables.

    ! A draw's array is flat, or its leading extents span the slots: (slots, K) or (nx, ny, K).
    pure logical function suits_draw(extents, slots)
        integer(i8), intent(in) :: extents(:), slots
        integer :: i

        if (size(extents) > 1) then
            suits_draw = any([(product(extents(:i)) == slots, i=1, size(extents))])
        else
            suits_draw = product(extents)/max(slots, 1_i8)*slots == product(extents)
        end if
    end function

    !> Gives a distribution that is made from lists, such as `sbk_dirichlet()`, its table on the
    !> bank's device. A covariance goes in flat. Release the distribution once, and before preparing
    !> it again.
    subroutine prepare(bank, distribution, first, second, stat, errmsg)
        class(sbk_bank), intent(in) :: bank
        type(sbk_distribution), intent(inout) :: distribution
        real(dp), intent(in), contiguous :: first(:)
        real(dp), intent(in), contiguous, optional :: second(:)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        procedure(prepare_function), pointer :: invoke
        type(error_t) :: error
        real(dp), allocatable :: others(:)

        if (.not. is_open(stat, errmsg)) return
        allocate (others(0))
        if (present(second)) others = second
        call c_f_procpointer(api%prepare_table, invoke)
        call check(invoke(bank%handle, distribution%kind, first, size(first, kind=i8), others, &
                          size(others, kind=i8), distribution%table, error), error, stat, errmsg)
    end subroutine

    !> Makes a Poisson distribution with a table, which never rejects. Release it once.
    subroutine prepare_poisson(bank, distribution, mean, stat, errmsg)
        class(sbk_bank), intent(in) :: bank
        type(sbk_distribution), intent(out) :: distribution
        real(dp), intent(in) :: mean
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        procedure(poisson_table_function), pointer :: invoke
        type(error_t) :: error

        if (.not. is_open(stat, errmsg)) return
        distribution = sbk_table()
        call c_f_procpointer(api%create_poisson_table, invoke)
        call check(invoke(bank%handle, mean, distribution%table, error), error, stat, errmsg)
    end subroutine

    subroutine reweigh(bank, distribution, weights, type, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(inout) :: distribution
        type(*), intent(in), contiguous, target :: weights(:)
        integer(i4), intent(in) :: type
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        procedure(update_function), pointer :: invoke
        type(sbk_distribution) :: categorical
        type(c_ptr) :: address
        type(error_t) :: error

        if (.not. is_open(stat, errmsg)) return
        categorical = sbk_categorical()
        if (distribution%kind /= categorical%kind) then
            call finish(ERROR_ARGUMENT, "update_table needs a distribution from sbk_categorical()", &
                        stat, errmsg)
            return
        end if
        address = c_null_ptr
        if (size(weights, kind=i8) > 0) address = c_loc(weights)
        call c_f_procpointer(api%update_table, invoke)
        call check(invoke(bank%handle, distribution%table, address, type, size(weights, kind=i8), &
                          bank%queue, error), error, stat, errmsg)
    end subroutine

    !> Gives `sbk_categorical()` weights that lie on the bank's device. The first call makes its
    !> table, and later ones take as many new weights. Release the distribution once.
    subroutine update_table_r4(bank, distribution, weights, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(inout) :: distribution
        real(c_float), intent(in), contiguous :: weights(:)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg

        call reweigh(bank, distribution, weights, F32, stat, errmsg)
    end subroutine

    subroutine update_table_r8(bank, distribution, weights, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(inout) :: distribution
        real(dp), intent(in), contiguous :: weights(:)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg

        call reweigh(bank, distribution, weights, F64, stat, errmsg)
    end subroutine

    !> Frees a distribution's table, if it has one. Work that reads it must have finished.
    subroutine sbk_release(distribution)
        type(sbk_distribution), intent(inout) :: distribution
        procedure(destroy_function), pointer :: invoke

        if (.not. c_associated(distribution%table)) return
        call c_f_procpointer(api%destroy_table, invoke)
        call invoke(distribution%table)
        distribution%table = c_null_ptr
    end subroutine

    ! `second` is the first again in an array of one. A stride of part of an element gives no data.
    type(located_array) function located(first, second, type, count) result(found)
        type(c_ptr), intent(in) :: first, second
        integer(i4), intent(in) :: type
        integer(i8), intent(in) :: count
        integer(i8) :: gap, bytes

        gap = transfer(second, 0_i8) - transfer(first, 0_i8)
        bytes = merge(8, 4, type == I64 .or. type == F64)
        found%count = count
        if (mod(gap, bytes) == 0) found%described = parameter_array_t(first, gap/bytes, type=type)
    end function

    type(located_array) function locate_i4(array) result(found)
        integer(i4), intent(in), optional, target :: array(:)
        integer(i8) :: n

        if (.not. present(array)) return
        n = size(array, kind=i8)
        found%count = n
        if (n > 0) found = located(c_loc(array(1)), c_loc(array(min(2_i8, n))), I32, n)
    end function

    type(located_array) function locate_i8(array) result(found)
        integer(i8), intent(in), optional, target :: array(:)
        integer(i8) :: n

        if (.not. present(array)) return
        n = size(array, kind=i8)
        found%count = n
        if (n > 0) found = located(c_loc(array(1)), c_loc(array(min(2_i8, n))), I64, n)
    end function

    type(located_array) function locate_r4(array) result(found)
        real(c_float), intent(in), optional, target :: array(:)
        integer(i8) :: n

        if (.not. present(array)) return
        n = size(array, kind=i8)
        found%count = n
        if (n > 0) found = located(c_loc(array(1)), c_loc(array(min(2_i8, n))), F32, n)
    end function

    type(located_array) function locate_r8(array) result(found)
        real(dp), intent(in), optional, target :: array(:)
        integer(i8) :: n

        if (.not. present(array)) return
        n = size(array, kind=i8)
        found%count = n
        if (n > 0) found = located(c_loc(array(1)), c_loc(array(min(2_i8, n))), F64, n)
    end function

    subroutine reorder(bank, items, bytes, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        type(*), intent(inout), contiguous, target :: items(:)
        integer(i8), intent(in) :: bytes
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        procedure(shuffle_function), pointer :: invoke
        type(c_ptr) :: address
        type(error_t) :: error

        if (.not. is_open(stat, errmsg)) return
        address = c_null_ptr
        if (size(items, kind=i8) > 0) address = c_loc(items)
        call c_f_procpointer(api%shuffle, invoke)
        call check(invoke(bank%handle, address, size(items, kind=i8), bytes, bank%queue, error), &
                   error, stat, errmsg)
    end subroutine

    !> Reorders integers or reals in place.
    subroutine shuffle_i4(bank, items, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        integer(i4), intent(inout), contiguous :: items(:)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg

        call reorder(bank, items, 4_i8, stat, errmsg)
    end subroutine

    subroutine shuffle_i8(bank, items, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        integer(i8), intent(inout), contiguous :: items(:)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg

        call reorder(bank, items, 8_i8, stat, errmsg)
    end subroutine

    subroutine shuffle_r4(bank, items, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        real(c_float), intent(inout), contiguous :: items(:)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg

        call reorder(bank, items, 4_i8, stat, errmsg)
    end subroutine

    subroutine shuffle_r8(bank, items, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        real(dp), intent(inout), contiguous :: items(:)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg

        call reorder(bank, items, 8_i8, stat, errmsg)
    end subroutine

    !> Gives how many draws a GPU has marked for a bad element in an array of parameters.
    subroutine count_bad_draws(bank, count, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        integer(i8), intent(out) :: count
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        procedure(count_function), pointer :: invoke
        type(error_t) :: error

        if (.not. is_open(stat, errmsg)) return
        call c_f_procpointer(api%count_bad_draws, invoke)
        call check(invoke(bank%handle, count, bank%queue, error), error, stat, errmsg)
    end subroutine

    ! Of the distributions with several values a draw, only those with a table and a count have a
    ! parameter that can vary.
    integer(i8) function draws_in(values, distribution)
        integer(i8), intent(in) :: values
        type(sbk_distribution), intent(in) :: distribution
        procedure(table_view_function), pointer :: invoke
        type(table_view_t) :: view
        type(error_t) :: error

        draws_in = values
        if (.not. c_associated(distribution%table)) return
        call c_f_procpointer(api%table_view, invoke)
        if (invoke(distribution%table, VIEW_LAYOUT, view, error) == 0) then
            draws_in = values/max(view%first, 1_i8)
        end if
    end function

    ! Whether an array of parameters has an element for each draw, or for each of a draw's `slots`.
    logical function takes(described, array, draws, slots)
        type(parameter_array_t), intent(inout) :: described
        type(located_array), intent(in) :: array
        integer(i8), intent(in) :: draws, slots

        takes = .true.
        if (array%count < 0 .or. draws == 0) return
        described = array%described
        if (array%count == draws) described%row_stride = described%stride*slots
        takes = c_associated(described%data) .and. any(array%count == [draws, slots])
    end function

    logical function takes_all(distribution, each, values, slots, stat, errmsg)
        type(sbk_distribution), intent(inout) :: distribution
        type(located_array), intent(in) :: each(4)
        integer(i8), intent(in) :: values, slots
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8) :: draws
        integer :: i

        draws = draws_in(values, distribution)
        do i = 1, size(each)
            takes_all = takes(distribution%each(i), each(i), draws, slots)
            if (takes_all) cycle
            call finish(ERROR_ARGUMENT, "each"//achar(iachar("0") + i)//" needs an aligned element "// &
                        "for each draw or, in draw, for each slot", stat, errmsg)
            return
        end do
    end function

    subroutine generate(bank, is_draw, distribution, type, out, stat, errmsg, each)
        class(sbk_bank), intent(inout) :: bank
        logical, intent(in) :: is_draw
        type(sbk_distribution), value :: distribution
        integer(i4), intent(in) :: type
        type(*), intent(inout), contiguous, target :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(located_array), intent(in) :: each(4)
        procedure(array_function), pointer :: invoke
        type(c_ptr) :: address
        type(error_t) :: error
        integer(i8) :: count, slots

        if (.not. is_open(stat, errmsg)) return
        count = size(out, kind=i8)
        slots = merge(bank%slots, 0_i8, is_draw)
        if (.not. takes_all(distribution, each, count, slots, stat, errmsg)) return
        address = c_null_ptr
        if (count > 0) address = c_loc(out)
        call c_f_procpointer(api%fill, invoke)
        if (is_draw) then
            call c_f_procpointer(api%draw, invoke)
            count = count/max(bank%slots, 1_i8)
            if (c_associated(bank%handle) .and. .not. suits_draw(shape(out, i8), bank%slots)) then
                call finish(ERROR_ARGUMENT, "draw needs an array of shape (slots, K)", stat, errmsg)
                return
            end if
        end if
        distribution%type = type
        call check(invoke(bank%handle, distribution, address, count, bank%queue, error), error, &
                   stat, errmsg)
    end subroutine

    subroutine write_points(bank, distribution, type, out, first, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), value :: distribution
        integer(i4), intent(in) :: type
        type(*), intent(inout), contiguous, target :: out(:, :)
        integer(i8), intent(in), optional :: first
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        procedure(points_function), pointer :: invoke
        type(c_ptr) :: address
        type(error_t) :: error
        integer(i8) :: start

        if (.not. is_open(stat, errmsg)) return
        if (c_associated(bank%handle) .and. size(out, 2) /= bank%dimensions) then
            call finish(ERROR_ARGUMENT, "points needs an array of shape (K, dimensions)", stat, errmsg)
            return
        end if
        start = 0
        if (present(first)) start = first
        address = c_null_ptr
        if (size(out, 1) > 0) address = c_loc(out)
        distribution%type = type
        call c_f_procpointer(api%points, invoke)
        call check(invoke(bank%handle, distribution, address, start, size(out, 1, i8), bank%queue, &
                          error), error, stat, errmsg)
    end subroutine

    !> Writes Sobol points from index `first` on, which is 0 by default, as `out(point, dimension)`.
    subroutine points_r4(bank, distribution, out, first, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(:, :)
        integer(i8), intent(in), optional :: first
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg

        call write_points(bank, distribution, F32, out, first, stat, errmsg)
    end subroutine

    subroutine points_r8(bank, distribution, out, first, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(:, :)
        integer(i8), intent(in), optional :: first
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg

        call write_points(bank, distribution, F64, out, first, stat, errmsg)
    end subroutine
