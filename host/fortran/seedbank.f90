! Fortran 2018 over the plugin's API. Each call has the contract of its function in seedbank/api.h.
! As with allocate, a failure sets the optional stat and errmsg, or without stat stops the program.
! Fortran has no unsigned integers, so int32 and int64 carry the bits of unsigned words and seeds.
module seedbank
    use seedbank_abi
    use, intrinsic :: iso_fortran_env, only: error_unit
    implicit none
    private

    public :: sbk_open, sbk_settings, sbk_read_settings, sbk_print_settings, sbk_bank
    public :: SBK_DEVICE_CPU, SBK_DEVICE_CUDA, sbk_distribution, sbk_release
    ! begin generated names, by tools/write_catalogues.py
    public :: sbk_bits, sbk_below, sbk_uniform, sbk_normal, sbk_normal_icdf, sbk_lognormal
    public :: sbk_exponential, sbk_gamma, sbk_poisson, sbk_binomial, sbk_direction, sbk_table
    public :: sbk_beta, sbk_triangular, sbk_ball, sbk_integers, sbk_laplace, sbk_logistic
    public :: sbk_cauchy, sbk_gumbel, sbk_rayleigh, sbk_weibull, sbk_pareto, sbk_power
    public :: sbk_chisquare, sbk_noncentral_chisquare, sbk_f, sbk_noncentral_f, sbk_student_t
    public :: sbk_wald, sbk_vonmises, sbk_truncated_normal, sbk_maxwell, sbk_maxwell_juttner
    public :: sbk_maxwell_juttner_momentum, sbk_watt, sbk_geometric, sbk_negative_binomial
    public :: sbk_hypergeometric, sbk_logseries, sbk_zipf, sbk_disc, sbk_rotation, sbk_permutation
    public :: sbk_without_replacement, sbk_histogram, sbk_piecewise_linear, sbk_multivariate_normal
    public :: sbk_brownian, sbk_dirichlet, sbk_multinomial, sbk_multivariate_hypergeometric
    ! end generated names

    ! Assignment copies the handle, not the bank: destroy each bank once.
    type :: sbk_bank
        type(c_ptr) :: handle = c_null_ptr ! an sbk_bank *, for C and CUDA code
        type(c_ptr) :: queue = c_null_ptr  ! the cudaStream_t for a GPU bank's work
        integer(i8) :: slots = 0
        integer(i4) :: dimensions = 0 ! of a Sobol point
    contains
        procedure :: create, init, skip, save, destroy, prepare, shuffle, count_bad_draws
        procedure, private :: fill_i4, fill_i8, fill_r4, fill_r8, draw_i4, draw_i8, draw_r4, draw_r8
        generic :: fill => fill_i4, fill_i8, fill_r4, fill_r8
        generic :: draw => draw_i4, draw_i8, draw_r4, draw_r8
        procedure, private :: points_r4, points_r8
        generic :: points => points_r4, points_r8
        procedure, private :: restore_one, restore_many
        generic :: restore => restore_one, restore_many
    end type

    type :: c_string
        character(kind=c_char), allocatable :: bytes(:)
    end type

    type(api_t), pointer :: api => null()

contains

    ! Opens the plugin, once. The first call that needs it does so too, with the loader's search;
    ! call this first to give a path, or before threads start.
    subroutine sbk_open(path, stat, errmsg)
        character(*), intent(in), optional :: path
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(c_string), target :: held
        type(plugin_t) :: plugin
        type(error_t) :: error
        integer(i4) :: status

        status = 0
        if (.not. associated(api)) then
            status = plugin_open(to_c(path, held), plugin, error)
            if (status == 0) call c_f_pointer(plugin%api, api)
        end if
        call finish(status, from_c(error%message), stat, errmsg)
    end subroutine

    ! Each override is "key=value".
    subroutine sbk_read_settings(settings, path, section, overrides, text, stat, errmsg)
        type(sbk_settings), intent(inout) :: settings
        character(*), intent(in), optional :: path, section, overrides(:), text
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        procedure(read_function), pointer :: invoke
        type(c_string), target :: held(3)
        type(c_string), allocatable, target :: held_overrides(:)
        type(c_ptr), allocatable, target :: list(:)
        type(settings_source_t) :: source
        type(error_t) :: error
        integer :: i

        if (.not. is_open(stat, errmsg)) return
        source%path = to_c(path, held(1))
        source%section = to_c(section, held(2))
        source%text = to_c(text, held(3))
        if (present(overrides)) source%override_count = size(overrides)
        allocate (held_overrides(source%override_count), list(source%override_count))
        do i = 1, size(list)
            list(i) = to_c(overrides(i), held_overrides(i))
        end do
        if (size(list) > 0) source%overrides = c_loc(list)
        call c_f_procpointer(api%read_settings, invoke)
        call check(invoke(source, settings, error), error, stat, errmsg)
    end subroutine

    ! INI text that replays the run.
    subroutine sbk_print_settings(settings, text, stat, errmsg)
        type(sbk_settings), intent(in) :: settings
        character(:), allocatable, intent(out) :: text
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        procedure(print_function), pointer :: invoke
        character(kind=c_char) :: bytes(2048)
        type(error_t) :: error

        if (.not. is_open(stat, errmsg)) return
        bytes = c_null_char
        call c_f_procpointer(api%print_settings, invoke)
        call check(invoke(settings, bytes, size(bytes, kind=i8), error), error, stat, errmsg)
        text = from_c(bytes)
    end subroutine

    ! The bank needs init or restore before use. `devices` are the back ends whose memory the caller
    ! can use: the CPU alone by default. A bank that was there before is destroyed.
    subroutine create(bank, settings, devices, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_settings), intent(in) :: settings
        integer(i4), intent(in), optional :: devices
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        procedure(create_function), pointer :: invoke
        procedure(describe_function), pointer :: describe
        type(bank_options_t) :: options
        type(bank_info_t) :: info
        type(c_ptr) :: created
        type(error_t) :: error
        integer(i4) :: status

        if (.not. is_open(stat, errmsg)) return
        if (present(devices)) options%devices = devices
        call c_f_procpointer(api%create, invoke)
        call c_f_procpointer(api%describe, describe)
        status = invoke(settings, options, created, error)
        if (status == 0) then
            call bank%destroy()
            bank%handle = created
            status = describe(created, info, c_null_ptr, bank%queue, error)
            bank%slots = info%slots
            bank%dimensions = settings%dimensions
        end if
        call check(status, error, stat, errmsg)
    end subroutine

    subroutine init(bank, settings, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_settings), intent(in), optional :: settings
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        procedure(init_function), pointer :: invoke
        type(error_t) :: error

        if (.not. is_open(stat, errmsg)) return
        call c_f_procpointer(api%init, invoke)
        call check(invoke(bank%handle, settings, c_null_ptr, bank%queue, error), error, stat, errmsg)
    end subroutine

    subroutine destroy(bank)
        class(sbk_bank), intent(inout) :: bank
        procedure(destroy_function), pointer :: invoke

        if (.not. c_associated(bank%handle)) return
        call c_f_procpointer(api%destroy, invoke)
        call invoke(bank%handle)
        bank%handle = c_null_ptr
        bank%slots = 0
    end subroutine

    subroutine skip(bank, words, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        integer(i8), intent(in) :: words
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        procedure(skip_function), pointer :: invoke
        type(error_t) :: error

        if (.not. is_open(stat, errmsg)) return
        call c_f_procpointer(api%skip, invoke)
        call check(invoke(bank%handle, words, bank%queue, error), error, stat, errmsg)
    end subroutine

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

    ! Gives a distribution that is made from lists, such as sbk_dirichlet(), its table on the bank's
    ! device. A covariance goes in flat. Release the distribution once, and before preparing it again.
    subroutine prepare(bank, distribution, first, second, stat, errmsg)
        class(sbk_bank), intent(in) :: bank
        type(sbk_distribution), intent(inout) :: distribution
        real(dp), intent(in), contiguous :: first(:)
        real(dp), intent(in), contiguous, optional :: second(:)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        procedure(prepare_function), pointer :: invoke
        type(error_t) :: error
        integer(i8) :: second_count

        if (.not. is_open(stat, errmsg)) return
        second_count = 0
        if (present(second)) second_count = size(second, kind=i8)
        call c_f_procpointer(api%prepare_table, invoke)
        call check(invoke(bank%handle, distribution%kind, first, size(first, kind=i8), second, &
                          second_count, distribution%table, error), error, stat, errmsg)
    end subroutine

    subroutine sbk_release(distribution)
        type(sbk_distribution), intent(inout) :: distribution
        procedure(destroy_function), pointer :: invoke

        if (.not. c_associated(distribution%table)) return
        call c_f_procpointer(api%destroy_table, invoke)
        call invoke(distribution%table)
        distribution%table = c_null_ptr
    end subroutine

    ! Where an array of one of the four kinds lies. Any other, or an empty one, has no data.
    type(parameter_array_t) function located(array) result(found)
        class(*), intent(in), target :: array(:)
        type(c_ptr) :: second
        integer(i8) :: next

        if (size(array) == 0) return
        next = min(2_i8, size(array, kind=i8))
        select type (array)
        type is (integer(i4))
            found = parameter_array_t(c_loc(array(1)), type=I32); second = c_loc(array(next))
        type is (integer(i8))
            found = parameter_array_t(c_loc(array(1)), type=I64); second = c_loc(array(next))
        type is (real(c_float))
            found = parameter_array_t(c_loc(array(1)), type=F32); second = c_loc(array(next))
        type is (real(dp))
            found = parameter_array_t(c_loc(array(1)), type=F64); second = c_loc(array(next))
        class default
            return
        end select
        found%stride = (transfer(second, 0_i8) - transfer(found%data, 0_i8))/(storage_size(array)/8)
    end function

    subroutine shuffle(bank, items, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        class(*), intent(inout), target :: items(:)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        procedure(shuffle_function), pointer :: invoke
        type(parameter_array_t) :: found
        type(error_t) :: error

        if (.not. is_open(stat, errmsg)) return
        found = located(items)
        if (size(items) > 1 .and. found%stride /= 1) then
            call finish(ERROR_ARGUMENT, "shuffle needs contiguous integers or reals of 4 or 8 bytes", &
                        stat, errmsg)
            return
        end if
        call c_f_procpointer(api%shuffle, invoke)
        call check(invoke(bank%handle, found%data, size(items, kind=i8), &
                          storage_size(items, i8)/8, bank%queue, error), error, stat, errmsg)
    end subroutine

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
        class(*), intent(in), optional, target :: array(:)
        integer(i8), intent(in) :: draws, slots

        takes = .true.
        if (.not. present(array) .or. draws == 0) return
        described = located(array)
        if (size(array, kind=i8) == draws) described%row_stride = described%stride*slots
        takes = c_associated(described%data) .and. any(size(array, kind=i8) == [draws, slots])
    end function

    subroutine generate(bank, is_draw, distribution, type, out, stat, errmsg, &
                        each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        logical, intent(in) :: is_draw
        type(sbk_distribution), value :: distribution
        integer(i4), intent(in) :: type
        type(*), intent(inout), contiguous, target :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        class(*), intent(in), optional, target :: each1(:), each2(:), each3(:), each4(:)
        procedure(array_function), pointer :: invoke
        type(c_ptr) :: address
        type(error_t) :: error
        integer(i8) :: count, draws, slots

        if (.not. is_open(stat, errmsg)) return
        count = size(out, kind=i8)
        draws = draws_in(count, distribution)
        slots = merge(bank%slots, 0_i8, is_draw)
        if (.not. all([takes(distribution%each(1), each1, draws, slots), &
                       takes(distribution%each(2), each2, draws, slots), &
                       takes(distribution%each(3), each3, draws, slots), &
                       takes(distribution%each(4), each4, draws, slots)])) then
            call finish(ERROR_ARGUMENT, "an array of parameters needs an integer or real of 4 or "// &
                        "8 bytes for each draw or, in draw, for each slot", stat, errmsg)
            return
        end if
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

    ! In fill and draw, eachN gives parameter N a value for each draw.
    subroutine fill_i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        class(*), intent(in), optional, target :: each1(:), each2(:), each3(:), each4(:)

        call generate(bank, .false., distribution, I32, out, stat, errmsg, &
                      each1, each2, each3, each4)
    end subroutine

    subroutine fill_i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        class(*), intent(in), optional, target :: each1(:), each2(:), each3(:), each4(:)

        call generate(bank, .false., distribution, I64, out, stat, errmsg, &
                      each1, each2, each3, each4)
    end subroutine

    subroutine fill_r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        class(*), intent(in), optional, target :: each1(:), each2(:), each3(:), each4(:)

        call generate(bank, .false., distribution, F32, out, stat, errmsg, &
                      each1, each2, each3, each4)
    end subroutine

    subroutine fill_r8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        class(*), intent(in), optional, target :: each1(:), each2(:), each3(:), each4(:)

        call generate(bank, .false., distribution, F64, out, stat, errmsg, &
                      each1, each2, each3, each4)
    end subroutine

    subroutine draw_i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        class(*), intent(in), optional, target :: each1(:), each2(:), each3(:), each4(:)

        call generate(bank, .true., distribution, I32, out, stat, errmsg, &
                      each1, each2, each3, each4)
    end subroutine

    subroutine draw_i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        class(*), intent(in), optional, target :: each1(:), each2(:), each3(:), each4(:)

        call generate(bank, .true., distribution, I64, out, stat, errmsg, &
                      each1, each2, each3, each4)
    end subroutine

    subroutine draw_r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        class(*), intent(in), optional, target :: each1(:), each2(:), each3(:), each4(:)

        call generate(bank, .true., distribution, F32, out, stat, errmsg, &
                      each1, each2, each3, each4)
    end subroutine

    subroutine draw_r8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        class(*), intent(in), optional, target :: each1(:), each2(:), each3(:), each4(:)

        call generate(bank, .true., distribution, F64, out, stat, errmsg, &
                      each1, each2, each3, each4)
    end subroutine

    ! Sobol points from index `first` on, which is 0 by default, as out(point, dimension).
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

    subroutine save(bank, path, step, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        character(*), intent(in) :: path
        integer(i8), intent(in) :: step
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        procedure(save_function), pointer :: invoke
        type(c_string), target :: held
        type(file_t) :: sink
        type(error_t) :: error

        if (.not. is_open(stat, errmsg)) return
        sink%path = to_c(path, held)
        call c_f_procpointer(api%save, invoke)
        call check(invoke(bank%handle, step, sink, bank%queue, error), error, stat, errmsg)
    end subroutine

    subroutine restore_one(bank, path, step, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        character(*), intent(in) :: path
        integer(i8), intent(inout) :: step
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg

        call restore_many(bank, [path], step, stat, errmsg)
    end subroutine

    subroutine restore_many(bank, paths, step, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        character(*), intent(in) :: paths(:)
        integer(i8), intent(inout) :: step
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        procedure(restore_function), pointer :: invoke
        type(c_string), target :: held(size(paths))
        type(file_t), target :: sources(size(paths))
        type(restore_options_t) :: options
        type(error_t) :: error
        integer :: i

        if (.not. is_open(stat, errmsg)) return
        do i = 1, size(paths)
            sources(i)%path = to_c(paths(i), held(i))
        end do
        options%source_count = size(paths)
        if (size(paths) > 0) options%sources = c_loc(sources)
        call c_f_procpointer(api%restore, invoke)
        call check(invoke(bank%handle, options, step, bank%queue, error), error, stat, errmsg)
    end subroutine

    include "seedbank_distributions.inc"

    logical function is_open(stat, errmsg)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg

        if (.not. associated(api)) call sbk_open(stat=stat, errmsg=errmsg)
        is_open = associated(api)
    end function

    subroutine check(status, error, stat, errmsg)
        integer(i4), intent(in) :: status
        type(error_t), intent(in) :: error
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg

        call finish(status, from_c(error%message), stat, errmsg)
    end subroutine

    subroutine finish(status, message, stat, errmsg)
        integer(i4), intent(in) :: status
        character(*), intent(in) :: message
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg

        if (present(stat)) stat = status
        if (status == 0) return
        if (present(errmsg)) errmsg = message
        if (present(stat)) return
        write (error_unit, '(2a)') "seedbank: ", message
        stop 1
    end subroutine

    ! A C string without the trailing blanks, which lives as long as `held`; null if absent.
    type(c_ptr) function to_c(text, held)
        character(*), intent(in), optional :: text
        type(c_string), intent(inout), target :: held

        to_c = c_null_ptr
        if (.not. present(text)) return
        held%bytes = transfer(trim(text)//c_null_char, c_null_char, len_trim(text) + 1)
        to_c = c_loc(held%bytes)
    end function

    function from_c(bytes) result(text)
        character(kind=c_char), intent(in) :: bytes(:)
        character(findloc(bytes, c_null_char, dim=1) - 1) :: text

        text = transfer(bytes(:len(text)), text)
    end function

end module
