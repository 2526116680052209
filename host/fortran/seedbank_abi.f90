! The structs and functions of the C headers. Programs use the module seedbank instead.
module seedbank_abi
    use, intrinsic :: iso_c_binding
    implicit none

    integer, parameter :: i4 = c_int32_t, i8 = c_int64_t, dp = c_double
    !> `SBK_DEVICE_CPU` and `SBK_DEVICE_CUDA` are the back ends. Add them for a set.
    integer(i4), parameter :: SBK_DEVICE_CPU = 1, SBK_DEVICE_CUDA = 2
    integer(i4), parameter :: U32 = 0, U64 = 1, F32 = 2, F64 = 3, I32 = 4, I64 = 5
    integer(i4), parameter :: ERROR_ARGUMENT = 1, VIEW_LAYOUT = 1
    integer(i4), parameter :: IDS_STRIDED = 0, IDS_EXPLICIT = 1, IDS_TILE = 2, IDS_PAIRS = 3
    integer(i4), parameter :: MOVE_VACATE = 1, MOVE_HOST = 2
    !> As restore's `wanted`, the default: each slot gets the stream whose id it has now.
    integer(i4), parameter :: SBK_RESTORE_BANK_IDS = 0, RESTORE_LISTED_IDS = 1
    !> As restore's `wanted`: `SBK_RESTORE_SAVED_IDS` takes every saved stream with no gaps, and
    !> with `SBK_RESTORE_SAVED_SLOTS` saved slots that were vacant keep their places.
    integer(i4), parameter :: SBK_RESTORE_SAVED_IDS = 2, SBK_RESTORE_SAVED_SLOTS = 3
    !> In a bank with explicit ids, the id of a slot that holds no stream.
    integer(i8), parameter :: SBK_VACANT = -1

    !> All that describes a bank, from `sbk_read_settings`. It has the components of C's
    !> sbk_settings, and starts with their defaults.
    type, bind(c) :: sbk_settings
        integer(i4) :: size = 160, generator = 0
        integer(i8) :: seed = 0, run = 0, streams = 0, first_stream = 0, offset = 0, fill_offset = 0
        integer(i4) :: mode = 0, seed_is_random = 0, rank = 0, ranks = 1, dimensions = 1
        integer(i4) :: scramble = 0, device = 0, device_index = -1, threads = 1, reserved = 0
        character(kind=c_char) :: name(64) = c_null_char
    end type

    type, bind(c) :: parameter_array_t
        type(c_ptr) :: data = c_null_ptr
        integer(i8) :: stride = 0, row_stride = 0
        integer(i4) :: type = 0, reserved = 0
    end type

    type, bind(c) :: table_view_t
        integer(i4) :: size = 24, mask = 0
        integer(i8) :: first = 0
        type(c_ptr) :: entries = c_null_ptr
    end type

    !> What `draw`, `fill`, `points` and `sbk_random` make, from a function such as `sbk_normal`. It
    !> has the components of C's sbk_distribution.
    type, bind(c) :: sbk_distribution
        integer(i4) :: size = 208, kind = 0, type = 0, reserved = 0
        real(dp) :: a = 0, b = 0
        integer(i8) :: n = 0
        type(c_ptr) :: table = c_null_ptr
        real(dp) :: c = 0, d = 0
        integer(i8) :: i = 0, j = 0
        type(parameter_array_t) :: each(4) = parameter_array_t()
    end type

    !> One stream's state, from `load`, `sbk_keyed` or `sbk_branch`. One that has not been loaded
    !> belongs to no slot. Treat its components as private.
    type, bind(c) :: sbk_rng
        integer(i8) :: state(5) = 0, slot = -1
        integer(i4) :: generator = 0, reserved = 0
    end type

    type, bind(c) :: view_t
        integer(i4) :: size = 48, generator = 0
        integer(i8) :: slots = 0
        type(c_ptr) :: origin = c_null_ptr, states = c_null_ptr
        integer(i8) :: pitch = 0
        type(c_ptr) :: ids = c_null_ptr
    end type

    type, bind(c) :: stream_ids_t
        integer(i4) :: size = 48, kind = IDS_EXPLICIT
        integer(i8) :: slots = 0, first = 0, stride = 0
        type(c_ptr) :: list = c_null_ptr, tile = c_null_ptr
    end type

    type, bind(c) :: tile_t
        integer(i4) :: dimensions = 0, reserved = 0
        integer(i8) :: shape(6) = 0, start(6) = 0, size(6) = 0
    end type

    type, bind(c) :: error_t
        integer(i4) :: size = 1024, native_code = 0
        character(kind=c_char) :: message(1016) = c_null_char
    end type

    type, bind(c) :: settings_source_t
        integer(i4) :: size = 48, override_count = 0
        type(c_ptr) :: base = c_null_ptr, path = c_null_ptr, text = c_null_ptr
        type(c_ptr) :: section = c_null_ptr, overrides = c_null_ptr
    end type

    type, bind(c) :: bank_options_t
        integer(i4) :: size = 32, devices = SBK_DEVICE_CPU
        type(c_ptr) :: ids = c_null_ptr, memory = c_null_ptr
        integer(i8) :: memory_bytes = 0
    end type

    type, bind(c) :: bank_info_t
        integer(i4) :: size = 64, device = 0, device_index = 0, id_kind = 0
        integer(i8) :: slots = 0, first_id = 0, id_stride = 0, effective_seed = 0, memory_bytes = 0
        integer(i4) :: record_bytes = 0, is_initialised = 0
    end type

    ! sbk_sink and sbk_source, which have one layout.
    type, bind(c) :: file_t
        integer(i4) :: size = 48, medium = 0
        type(c_ptr) :: path = c_null_ptr, memory = c_null_ptr
        integer(i8) :: bytes = 0
        type(c_ptr) :: callback = c_null_ptr, context = c_null_ptr
    end type

    type, bind(c) :: restore_options_t
        integer(i4) :: size = 40, wanted = 0
        type(c_ptr) :: sources = c_null_ptr
        integer(i8) :: source_count = 0
        type(c_ptr) :: ids = c_null_ptr
        integer(i8) :: id_count = 0
    end type

    type, bind(c) :: api_t
        integer(i4) :: size
        integer(c_int16_t) :: major, minor
        type(c_funptr) :: plugin_info, read_settings, print_settings, derive_key, bank_bytes, create
        type(c_funptr) :: init, clone, destroy, describe, view, draw, fill, skip, gather, scatter
        type(c_funptr) :: checkpoint_bytes, save, restore, inspect, create_table
        type(c_funptr) :: create_poisson_table, table_view, destroy_table, points
        type(c_funptr) :: set_sobol_directions, set_mtgp32_parameters, get_mtgp32_parameters
        type(c_funptr) :: describe_generator, describe_distribution, describe_parameter
        type(c_funptr) :: get_memory, set_memory, header_text, prepare_table, shuffle
        type(c_funptr) :: count_bad_draws, draw_keyed, fill_keyed, init_curand_states, seek_fill
        type(c_funptr) :: update_table, draw_keyed_indirect, fill_keyed_indirect
    end type

    type, bind(c) :: plugin_t
        type(c_ptr) :: api, library
    end type

    interface
        integer(i4) function plugin_open(path, plugin, error) bind(c, name="sbk_plugin_open")
            import
            type(c_ptr), value :: path
            type(plugin_t) :: plugin
            type(error_t) :: error
        end function

        ! These are in host/scalar/scalar.h.
        integer(i4) function scalar_generators() bind(c, name="sbk_scalar_generators")
            import
        end function
        pure subroutine scalar_keyed(rng, key, id, step) bind(c, name="sbk_scalar_keyed")
            import
            type(sbk_rng), intent(inout) :: rng
            integer(i8), value :: key, id, step
        end subroutine
        pure subroutine scalar_keyed_pair(rng, key, i, j, step) bind(c, name="sbk_scalar_keyed_pair")
            import
            type(sbk_rng), intent(inout) :: rng
            integer(i8), value :: key, i, j, step
        end subroutine
        !> Takes four words of `parent`, and makes of them a `child` that depends on its ancestry
        !> alone. It is pure.
        pure subroutine sbk_branch(parent, child) bind(c, name="sbk_scalar_branch")
            import
            type(sbk_rng), intent(inout) :: parent, child
        end subroutine
        pure subroutine scalar_load(rng, view, slot) bind(c, name="sbk_scalar_load")
            import
            type(sbk_rng), intent(inout) :: rng
            type(view_t), intent(in) :: view
            integer(i8), value :: slot
        end subroutine
        ! With no argument that it could change, a compiler might drop the call.
        pure subroutine scalar_store(view, rng) bind(c, name="sbk_scalar_store")
            import
            type(view_t), intent(in) :: view
            type(sbk_rng), intent(inout) :: rng
        end subroutine
        pure subroutine uniform_r4(rng, x) bind(c, name="sbk_scalar_uniform_f32")
            import
            type(sbk_rng), intent(inout) :: rng
            real(c_float), intent(out) :: x
        end subroutine
        pure subroutine uniform_r8(rng, x) bind(c, name="sbk_scalar_uniform_f64")
            import
            type(sbk_rng), intent(inout) :: rng
            real(dp), intent(out) :: x
        end subroutine
        pure subroutine scalar_categorical_r4(rng, weights, count, index) &
            bind(c, name="sbk_scalar_categorical_f32")
            import
            type(sbk_rng), intent(inout) :: rng
            real(c_float), intent(in) :: weights(*)
            integer(i8), value :: count
            integer(i8), intent(out) :: index
        end subroutine
        pure subroutine scalar_categorical_r8(rng, weights, count, index) &
            bind(c, name="sbk_scalar_categorical_f64")
            import
            type(sbk_rng), intent(inout) :: rng
            real(dp), intent(in) :: weights(*)
            integer(i8), value :: count
            integer(i8), intent(out) :: index
        end subroutine
        pure subroutine scalar_metropolis(rng, log_ratio, is_accepted) &
            bind(c, name="sbk_scalar_metropolis")
            import
            type(sbk_rng), intent(inout) :: rng
            real(dp), value :: log_ratio
            integer(i4), intent(out) :: is_accepted
        end subroutine
        pure subroutine scalar_turn_to_axis(v, axis, turned) bind(c, name="sbk_scalar_turn_to_axis")
            import
            real(dp), intent(in) :: v(3), axis(3)
            real(dp), intent(out) :: turned(3)
        end subroutine
        pure subroutine scalar_draw(rng, distribution, type, api, out, count, is_done) &
            bind(c, name="sbk_scalar_draw_prepared")
            import
            type(sbk_rng), intent(inout) :: rng
            type(sbk_distribution), intent(in) :: distribution
            integer(i4), value :: type
            type(c_ptr), value :: api, out
            integer(i8), value :: count
            integer(i4), intent(out) :: is_done
        end subroutine
    end interface

    abstract interface
        integer(i4) function key_function(settings, purpose, key, error) bind(c)
            import
            type(sbk_settings), intent(in) :: settings
            type(c_ptr), value :: purpose
            integer(i8) :: key
            type(error_t) :: error
        end function
        integer(i4) function view_function(bank, layout, generators, view, error) bind(c)
            import
            type(c_ptr), value :: bank
            integer(i4), value :: layout, generators
            type(view_t) :: view
            type(error_t) :: error
        end function
        integer(i4) function move_function(bank, slots, count, records, flags, queue, error) bind(c)
            import
            type(c_ptr), value :: bank, records, queue
            integer(i8), intent(in) :: slots(*)
            integer(i8), value :: count
            integer(i4), value :: flags
            type(error_t) :: error
        end function
        integer(i4) function poisson_table_function(bank, mean, table, error) bind(c)
            import
            type(c_ptr), value :: bank
            real(dp), value :: mean
            type(c_ptr) :: table
            type(error_t) :: error
        end function
        integer(i4) function read_function(source, settings, error) bind(c)
            import
            type(settings_source_t) :: source
            type(sbk_settings) :: settings
            type(error_t) :: error
        end function
        integer(i4) function print_function(settings, text, capacity, error) bind(c)
            import
            type(sbk_settings), intent(in) :: settings
            character(kind=c_char) :: text(*)
            integer(i8), value :: capacity
            type(error_t) :: error
        end function
        integer(i4) function create_function(settings, options, bank, error) bind(c)
            import
            type(sbk_settings), intent(in) :: settings
            type(bank_options_t) :: options
            type(c_ptr) :: bank
            type(error_t) :: error
        end function
        integer(i4) function init_function(bank, settings, ids, queue, error) bind(c)
            import
            type(c_ptr), value :: bank, ids, queue
            type(sbk_settings), intent(in), optional :: settings
            type(error_t) :: error
        end function
        subroutine destroy_function(bank) bind(c)
            import
            type(c_ptr), value :: bank
        end subroutine
        integer(i4) function describe_function(bank, info, settings, queue, error) bind(c)
            import
            type(c_ptr), value :: bank, settings, queue
            type(bank_info_t) :: info
            type(error_t) :: error
        end function
        integer(i4) function array_function(bank, distribution, out, count, queue, error) bind(c)
            import
            type(c_ptr), value :: bank, out, queue
            type(sbk_distribution) :: distribution
            integer(i8), value :: count
            type(error_t) :: error
        end function
        integer(i4) function keyed_function(bank, key, ids, step, distribution, out, count, queue, &
                                            error) bind(c)
            import
            type(c_ptr), value :: bank, out, queue
            integer(i8), intent(in) :: key
            type(stream_ids_t), intent(in) :: ids
            integer(i8), value :: step, count
            type(sbk_distribution), intent(in) :: distribution
            type(error_t) :: error
        end function
        integer(i4) function indirect_function(bank, key, ids, step, distribution, out, count, &
                                               queue, error) bind(c)
            import
            type(c_ptr), value :: bank, step, out, queue
            integer(i8), intent(in) :: key
            type(stream_ids_t), intent(in) :: ids
            type(sbk_distribution), intent(in) :: distribution
            integer(i8), value :: count
            type(error_t) :: error
        end function
        integer(i4) function update_function(bank, table, weights, type, count, queue, error) bind(c)
            import
            type(c_ptr), value :: bank, weights, queue
            type(c_ptr) :: table
            integer(i4), value :: type
            integer(i8), value :: count
            type(error_t) :: error
        end function
        integer(i4) function prepare_function(bank, kind, first, first_count, second, &
                                              second_count, table, error) bind(c)
            import
            type(c_ptr), value :: bank
            integer(i4), value :: kind
            real(dp), intent(in) :: first(*), second(*)
            integer(i8), value :: first_count, second_count
            type(c_ptr) :: table
            type(error_t) :: error
        end function
        integer(i4) function table_view_function(table, layout, view, error) bind(c)
            import
            type(c_ptr), value :: table
            integer(i4), value :: layout
            type(table_view_t) :: view
            type(error_t) :: error
        end function
        integer(i4) function points_function(bank, distribution, out, first, count, queue, error) &
            bind(c)
            import
            type(c_ptr), value :: bank, out, queue
            type(sbk_distribution) :: distribution
            integer(i8), value :: first, count
            type(error_t) :: error
        end function
        integer(i4) function shuffle_function(bank, items, count, item_bytes, queue, error) bind(c)
            import
            type(c_ptr), value :: bank, items, queue
            integer(i8), value :: count, item_bytes
            type(error_t) :: error
        end function
        integer(i4) function count_function(bank, count, queue, error) bind(c)
            import
            type(c_ptr), value :: bank, queue
            integer(i8) :: count
            type(error_t) :: error
        end function
        integer(i4) function skip_function(bank, words, queue, error) bind(c)
            import
            type(c_ptr), value :: bank, queue
            integer(i8), value :: words
            type(error_t) :: error
        end function
        integer(i4) function save_function(bank, step, sink, queue, error) bind(c)
            import
            type(c_ptr), value :: bank, queue
            integer(i8), value :: step
            type(file_t) :: sink
            type(error_t) :: error
        end function
        integer(i4) function restore_function(bank, options, step, queue, error) bind(c)
            import
            type(c_ptr), value :: bank, queue
            type(restore_options_t) :: options
            integer(i8) :: step
            type(error_t) :: error
        end function
    end interface

end module
