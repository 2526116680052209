!> Fortran 2018 over the plugin's API. Each call has the contract of its function in seedbank/api.h.
!> As with `allocate`, a failure sets the optional integer `stat` and string `errmsg`, or without
!> `stat` stops the program. Fortran has no unsigned integers, so signed ones carry the bits of
!> words and seeds. The kinds `i4`, `i8` and `dp` below are `c_int32_t`, `c_int64_t` and `c_double`.
module seedbank
    use seedbank_abi
    use, intrinsic :: iso_fortran_env, only: error_unit
    implicit none
    private

    public :: sbk_open, sbk_settings, sbk_read_settings, sbk_print_settings, sbk_bank
    public :: SBK_DEVICE_CPU, SBK_DEVICE_CUDA, sbk_distribution, sbk_release
    public :: sbk_rng, sbk_random, sbk_keyed, sbk_branch, sbk_derive_key, SBK_VACANT
    public :: sbk_keyed_pair, sbk_keyed_rngs, sbk_id_set, sbk_ids, sbk_pairs, sbk_tile
    public :: sbk_choose, sbk_metropolis, sbk_turn_to_axis
    public :: SBK_RESTORE_BANK_IDS, SBK_RESTORE_SAVED_IDS, SBK_RESTORE_SAVED_SLOTS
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
    public :: sbk_bernoulli, sbk_cone, sbk_cosine_law, sbk_henyey_greenstein, sbk_vonmises_fisher
    public :: sbk_categorical, sbk_power_law
    ! end generated names

    !> Slots on one device, each holding one stream. Assignment copies the handle, not the bank:
    !> destroy each bank once.
    type :: sbk_bank
        type(c_ptr) :: handle = c_null_ptr !! An `sbk_bank *`, for C and CUDA code.
        type(c_ptr) :: queue = c_null_ptr !! The `cudaStream_t` for a GPU bank's work.
        integer(i8) :: slots = 0 !! How many it has, vacant ones included.
        integer(i4) :: dimensions = 0 !! Those of a Sobol point.
        integer(i4) :: record_words = 0 !! The length of a column of gather's records.
        logical, private :: is_on_cpu = .false.
        type(view_t), private :: view ! has no slots unless load can serve them
    contains
        procedure :: store, get_ids, get_settings, prepare_poisson
        procedure, private :: load_i4, load_i8
        generic :: load => load_i4, load_i8
        procedure :: create, init, skip, save, destroy, prepare, count_bad_draws
        include "seedbank_bindings.inc"
        procedure, private :: update_table_r4, update_table_r8
        generic :: update_table => update_table_r4, update_table_r8
        procedure, private :: shuffle_i4, shuffle_i8, shuffle_r4, shuffle_r8
        generic :: shuffle => shuffle_i4, shuffle_i8, shuffle_r4, shuffle_r8
        procedure, private :: gather_i4, gather_i8, scatter_i4, scatter_i8
        generic :: gather => gather_i4, gather_i8
        generic :: scatter => scatter_i4, scatter_i8
        procedure, private :: points_r4, points_r8
        generic :: points => points_r4, points_r8
        procedure, private :: restore_one, restore_many
        generic :: restore => restore_one, restore_many
    end type

    !> The keyed rngs of one purpose, as arrays. They have no state, so there is nothing to save.
    !> Assignment copies the handle: destroy each once.
    type :: sbk_keyed_rngs
        integer(i8) :: key = 0 !! Their key, for `sbk_keyed` and `sbk_keyed_pair`.
        integer(i4) :: device = 0 !! `SBK_DEVICE_CPU` or `SBK_DEVICE_CUDA`, where the arrays lie.
        type(c_ptr) :: queue = c_null_ptr !! The `cudaStream_t` for a GPU's work.
        type(sbk_bank), private :: bank ! gives only the device and the threads
    contains
        procedure :: create => create_keyed
        procedure :: destroy => destroy_keyed
        procedure :: count_bad_draws => count_bad_keyed_draws
        include "seedbank_keyed_bindings.inc"
    end type

    !> The ids of a keyed array, from `sbk_ids`, `sbk_pairs` or `sbk_tile`.
    type :: sbk_id_set
        type(stream_ids_t), private :: described = stream_ids_t()
        type(tile_t), private :: tile = tile_t()
        integer(i8), allocatable, private :: list(:)
        character(:), allocatable, private :: fault ! which the draw reports
    end type

    ! An array of parameters. No argument of this module is class(*), to which gfortran 12 and 13
    ! pass the wrong memory for a component such as cells%mean.
    type :: located_array
        type(parameter_array_t) :: described = parameter_array_t()
        integer(i8) :: count = -1 ! if it is absent
    end type

    type :: c_string
        character(kind=c_char), allocatable :: bytes(:)
    end type

    !> As `random_number`, from an rng: uniforms strictly inside (0, 1), or whole draws of a
    !> distribution. It is pure.
    interface sbk_random
        procedure :: uniform_r4, uniform_r8, uniforms_r4, uniforms_r8
        procedure :: random_i4, random_i8, random_r4, random_r8
    end interface

    !> The rng of `id` at `step`, which is below 2^40, for a key from `sbk_derive_key`. It is pure.
    interface sbk_keyed
        procedure :: keyed_44, keyed_48, keyed_84, keyed_88
    end interface

    !> The rng of the ids `i` and `j` at `step`, which is the same from either end. It is pure.
    interface sbk_keyed_pair
        procedure :: keyed_pair_44, keyed_pair_48, keyed_pair_84, keyed_pair_88
    end interface

    !> The ids from `first` to `last`, or a copy of a `list`. On a GPU, a list is the `address` of
    !> `count` 64-bit ids in its memory.
    interface sbk_ids
        procedure :: id_range_i4, id_range_i8, id_list_i4, id_list_i8, ids_at
    end interface

    !> The pairs of `i(n)` and `j(n)`. On a GPU, they are the `address` of 64-bit ids in its memory,
    !> in the shape `(2, count)`.
    interface sbk_pairs
        procedure :: pairs_i4, pairs_i8, pairs_at
    end interface

    !> The sites from `lower` to `upper` of a grid with the extents `grid`, whose own sites count
    !> from 1. Those outside it wrap round, so a halo may start at 0.
    interface sbk_tile
        procedure :: tile_i4, tile_i8
    end interface

    !> Sets `index` to a place in `weights`, counted from 1, with a chance in proportion to its
    !> weight. It is 0 if a weight is negative or not finite, or none is positive. It is pure.
    interface sbk_choose
        procedure :: choose_44, choose_48, choose_84, choose_88
    end interface

    !> Metropolis's test: sets `is_accepted` with the chance min(1, exp(log_ratio)). It is pure.
    interface sbk_metropolis
        procedure :: metropolis_r4, metropolis_r8
    end interface

    !> `v`, after a rotation that takes +z to `axis`. It is pure.
    interface sbk_turn_to_axis
        procedure :: turn_to_axis_r4, turn_to_axis_r8
    end interface

    type(api_t), pointer :: api => null()
    type(c_ptr) :: api_address = c_null_ptr

contains

    !> Opens the plugin, once. The first call that needs it does so too, with the loader's search;
    !> call this first to give a path, or before threads start.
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
            if (status == 0) api_address = plugin%api
            if (status == 0) call c_f_pointer(plugin%api, api)
        end if
        call finish(status, from_c(error%message), stat, errmsg)
    end subroutine

    !> Reads an INI file or text, with `[rng.section]` over `[rng]`, and then overrides, each
    !> "key=value".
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

    !> Gives INI text that replays the run.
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

    !> Makes the bank, which needs `init` or `restore` before use. `devices` are the back ends whose
    !> memory the caller can use: the CPU alone by default. A bank that was there before is
    !> destroyed. `ids` gives each slot a stream of your choice, or `SBK_VACANT`.
    subroutine create(bank, settings, devices, stat, errmsg, ids)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_settings), intent(in) :: settings
        integer(i4), intent(in), optional :: devices
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), optional, contiguous, target :: ids(:)
        procedure(create_function), pointer :: invoke
        type(stream_ids_t), target :: listed
        procedure(describe_function), pointer :: describe
        type(bank_options_t) :: options
        type(bank_info_t) :: info
        type(c_ptr) :: created
        type(error_t) :: error
        integer(i4) :: status

        if (.not. is_open(stat, errmsg)) return
        if (present(devices)) options%devices = devices
        if (present(ids)) then
            listed = stream_ids_t(slots=size(ids, kind=i8))
            if (size(ids) > 0) listed%list = c_loc(ids)
            options%ids = c_loc(listed)
        end if
        call c_f_procpointer(api%create, invoke)
        call c_f_procpointer(api%describe, describe)
        status = invoke(settings, options, created, error)
        if (status == 0) then
            call bank%destroy()
            bank%handle = created
            status = describe(created, info, c_null_ptr, bank%queue, error)
            bank%slots = info%slots
            bank%dimensions = settings%dimensions
            bank%record_words = info%record_bytes/4
            bank%is_on_cpu = info%device == SBK_DEVICE_CPU
        end if
        call check(status, error, stat, errmsg)
    end subroutine

    !> Puts every slot at the start of its stream, with new settings if they are given.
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
        call take_view(bank)
    end subroutine

    !> Frees the bank, or does nothing if there is none. Work on it must have finished.
    subroutine destroy(bank)
        class(sbk_bank), intent(inout) :: bank
        procedure(destroy_function), pointer :: invoke

        if (.not. c_associated(bank%handle)) return
        call c_f_procpointer(api%destroy, invoke)
        call invoke(bank%handle)
        bank%handle = c_null_ptr
        bank%slots = 0
        bank%view = view_t()
    end subroutine

    !> Advances every slot by `words`.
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

    !> Writes a checkpoint file with the caller's step number, whole or not at all.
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

    !> Takes the streams from one checkpoint file or several, and gives their step. A bank with
    !> explicit ids may take other streams than its own: those that `wanted` names, or `ids`.
    subroutine restore_one(bank, path, step, stat, errmsg, wanted, ids)
        class(sbk_bank), intent(inout) :: bank
        character(*), intent(in) :: path
        integer(i8), intent(inout) :: step
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), optional :: wanted
        integer(i8), intent(in), optional :: ids(:)

        call restore_many(bank, [path], step, stat, errmsg, wanted, ids)
    end subroutine

    subroutine restore_many(bank, paths, step, stat, errmsg, wanted, ids)
        class(sbk_bank), intent(inout) :: bank
        character(*), intent(in) :: paths(:)
        integer(i8), intent(inout) :: step
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), optional :: wanted
        integer(i8), intent(in), optional :: ids(:)
        procedure(restore_function), pointer :: invoke
        type(c_string), target :: held(size(paths))
        type(file_t), target :: sources(size(paths))
        type(restore_options_t) :: options
        integer(i8), allocatable, target :: listed(:)
        type(error_t) :: error
        integer :: i

        if (.not. is_open(stat, errmsg)) return
        do i = 1, size(paths)
            sources(i)%path = to_c(paths(i), held(i))
        end do
        options%source_count = size(paths)
        if (size(paths) > 0) options%sources = c_loc(sources)
        if (present(wanted)) options%wanted = wanted
        if (present(ids)) then
            options%wanted = RESTORE_LISTED_IDS
            options%id_count = size(ids, kind=i8)
            listed = ids
            if (size(ids) > 0) options%ids = c_loc(listed)
        end if
        call c_f_procpointer(api%restore, invoke)
        call check(invoke(bank%handle, options, step, bank%queue, error), error, stat, errmsg)
        call take_view(bank)
    end subroutine

    include "seedbank_arrays.inc"
    include "seedbank_distributions.inc"
    include "seedbank_ids.inc"
    include "seedbank_keyed.inc"
    include "seedbank_moves.inc"
    include "seedbank_scalars.inc"
    include "seedbank_specifics.inc"

    logical function is_open(stat, errmsg)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg

        if (.not. associated(api)) call sbk_open(stat=stat, errmsg=errmsg)
        is_open = associated(api)
    end function

    ! Without `stat`, a failure would have stopped the program.
    logical function has_failed(stat)
        integer, intent(in), optional :: stat

        has_failed = .false.
        if (present(stat)) has_failed = stat /= 0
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
