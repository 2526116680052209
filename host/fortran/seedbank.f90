! Fortran 2018 over the plugin's API. Each call has the contract of its function in seedbank/api.h.
! As with allocate, a failure sets the optional stat and errmsg, or without stat stops the program.
! Fortran has no unsigned integers, so int32 and int64 carry the bits of uint32_t and uint64_t.
module seedbank
    use seedbank_abi
    use, intrinsic :: iso_fortran_env, only: error_unit
    implicit none
    private

    public :: sbk_open, sbk_settings, sbk_read_settings, sbk_print_settings, sbk_bank
    public :: SBK_DEVICE_CPU, SBK_DEVICE_CUDA, sbk_distribution
    ! begin generated names, by tools/write_catalogues.py
    public :: sbk_bits, sbk_below, sbk_uniform, sbk_normal, sbk_normal_icdf, sbk_lognormal
    public :: sbk_exponential, sbk_gamma, sbk_poisson, sbk_binomial, sbk_direction, sbk_beta
    public :: sbk_triangular, sbk_ball
    ! end generated names

    ! Assignment copies the handle, not the bank: destroy each bank once.
    type :: sbk_bank
        type(c_ptr) :: handle = c_null_ptr ! an sbk_bank *, for C and CUDA code
        type(c_ptr) :: queue = c_null_ptr  ! the cudaStream_t for a GPU bank's work
        integer(i8) :: slots = 0
    contains
        procedure :: create, init, skip, save, destroy
        procedure, private :: fill_i4, fill_i8, fill_r4, fill_r8, draw_i4, draw_i8, draw_r4, draw_r8
        generic :: fill => fill_i4, fill_i8, fill_r4, fill_r8
        generic :: draw => draw_i4, draw_i8, draw_r4, draw_r8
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

    ! Whether a count may need more bits. A mean, in a, keeps clear by half the range.
    pure logical function passes(distribution, bits)
        type(sbk_distribution), intent(in) :: distribution
        integer, intent(in) :: bits

        if (distribution%kind == BELOW) then
            passes = bgt(distribution%n, shiftl(1_i8, bits))
        else
            passes = bge(distribution%n, shiftl(1_i8, bits)) .or. distribution%a > 2.0_dp**(bits - 1)
        end if
    end function

    subroutine generate(bank, is_draw, distribution, type, out, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        logical, intent(in) :: is_draw
        type(sbk_distribution), value :: distribution
        integer(i4), intent(in) :: type
        type(*), intent(inout), contiguous, target :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        procedure(array_function), pointer :: invoke
        type(c_ptr) :: address
        type(error_t) :: error
        integer(i8) :: count

        if (.not. is_open(stat, errmsg)) return
        if ((type == U32 .and. passes(distribution, 31)) .or. &
            (type == U64 .and. passes(distribution, 63))) then
            call finish(ERROR_ARGUMENT, "a parameter is negative, or too large for the array's "// &
                        "signed integers; counts near 2^31 need int64", stat, errmsg)
            return
        end if
        count = size(out, kind=i8)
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

    subroutine fill_i4(bank, distribution, out, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call generate(bank, .false., distribution, U32, out, stat, errmsg)
    end subroutine

    subroutine fill_i8(bank, distribution, out, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call generate(bank, .false., distribution, U64, out, stat, errmsg)
    end subroutine

    subroutine fill_r4(bank, distribution, out, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call generate(bank, .false., distribution, F32, out, stat, errmsg)
    end subroutine

    subroutine fill_r8(bank, distribution, out, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call generate(bank, .false., distribution, F64, out, stat, errmsg)
    end subroutine

    subroutine draw_i4(bank, distribution, out, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call generate(bank, .true., distribution, U32, out, stat, errmsg)
    end subroutine

    subroutine draw_i8(bank, distribution, out, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call generate(bank, .true., distribution, U64, out, stat, errmsg)
    end subroutine

    subroutine draw_r4(bank, distribution, out, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call generate(bank, .true., distribution, F32, out, stat, errmsg)
    end subroutine

    subroutine draw_r8(bank, distribution, out, stat, errmsg)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call generate(bank, .true., distribution, F64, out, stat, errmsg)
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

    ! begin generated functions, by tools/write_catalogues.py

    pure type(sbk_distribution) function sbk_bits() result(made)
        made = sbk_distribution(kind=0)
    end function

    pure type(sbk_distribution) function sbk_below(bound) result(made)
        integer(i8), intent(in) :: bound
        made = sbk_distribution(kind=1, n=bound)
    end function

    pure type(sbk_distribution) function sbk_uniform(low, high) result(made)
        real(dp), intent(in), optional :: low
        real(dp), intent(in), optional :: high
        made = sbk_distribution(kind=2, a=0.0_dp, b=1.0_dp)
        if (present(low)) made%a = low
        if (present(high)) made%b = high
    end function

    pure type(sbk_distribution) function sbk_normal(mean, deviation) result(made)
        real(dp), intent(in), optional :: mean
        real(dp), intent(in), optional :: deviation
        made = sbk_distribution(kind=3, a=0.0_dp, b=1.0_dp)
        if (present(mean)) made%a = mean
        if (present(deviation)) made%b = deviation
    end function

    pure type(sbk_distribution) function sbk_normal_icdf(mean, deviation) result(made)
        real(dp), intent(in), optional :: mean
        real(dp), intent(in), optional :: deviation
        made = sbk_distribution(kind=4, a=0.0_dp, b=1.0_dp)
        if (present(mean)) made%a = mean
        if (present(deviation)) made%b = deviation
    end function

    pure type(sbk_distribution) function sbk_lognormal(mu, sigma) result(made)
        real(dp), intent(in), optional :: mu
        real(dp), intent(in), optional :: sigma
        made = sbk_distribution(kind=5, a=0.0_dp, b=1.0_dp)
        if (present(mu)) made%a = mu
        if (present(sigma)) made%b = sigma
    end function

    pure type(sbk_distribution) function sbk_exponential(rate) result(made)
        real(dp), intent(in), optional :: rate
        made = sbk_distribution(kind=6, a=1.0_dp)
        if (present(rate)) made%a = rate
    end function

    pure type(sbk_distribution) function sbk_gamma(shape, scale) result(made)
        real(dp), intent(in) :: shape
        real(dp), intent(in), optional :: scale
        made = sbk_distribution(kind=7, a=shape, b=1.0_dp)
        if (present(scale)) made%b = scale
    end function

    pure type(sbk_distribution) function sbk_poisson(mean) result(made)
        real(dp), intent(in) :: mean
        made = sbk_distribution(kind=8, a=mean)
    end function

    pure type(sbk_distribution) function sbk_binomial(trials, probability) result(made)
        integer(i8), intent(in) :: trials
        real(dp), intent(in) :: probability
        made = sbk_distribution(kind=9, n=trials, a=probability)
    end function

    pure type(sbk_distribution) function sbk_direction() result(made)
        made = sbk_distribution(kind=10)
    end function

    pure type(sbk_distribution) function sbk_beta(shape_a, shape_b) result(made)
        real(dp), intent(in) :: shape_a
        real(dp), intent(in) :: shape_b
        made = sbk_distribution(kind=12, a=shape_a, b=shape_b)
    end function

    pure type(sbk_distribution) function sbk_triangular(left, mode, right) result(made)
        real(dp), intent(in) :: left
        real(dp), intent(in) :: mode
        real(dp), intent(in) :: right
        made = sbk_distribution(kind=13, a=left, b=mode, c=right)
    end function

    pure type(sbk_distribution) function sbk_ball() result(made)
        made = sbk_distribution(kind=14)
    end function

    ! end generated functions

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
