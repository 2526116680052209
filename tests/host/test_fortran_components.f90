! Arrays that are parts of others, which compilers have passed wrongly: components, pointers to them,
! sections, parts of complex numbers and substrings. Each gives what a plain array gives.
program test_fortran_components
    use, intrinsic :: iso_fortran_env
    use seedbank
    implicit none

    type :: cell
        real(real64) :: volume = -1, mean = 0
        integer(int32) :: rank = -1, slot = 0
        real(real32) :: chance = 0
        integer(int64) :: id = 0
        character(12) :: text = ""
    end type

    type, extends(cell) :: larger_cell
        real(real64) :: more(3) = -1
    end type

    real(real64), parameter :: means(4) = [1000, 2000, 3000, 4000]
    integer(int32), parameter :: slots(4) = [3, 1, 4, 2]
    type(cell), target :: cells(4)
    type(sbk_settings) :: settings
    type(sbk_bank) :: bank

    call sbk_read_settings(settings, overrides=["seed=1   ", "streams=4"])
    call bank%create(settings)
    call parameters_come_from_the_part()
    call parameters_of_each_type_and_place_are_read()
    call shuffles_move_the_part_alone()
    call values_go_to_the_part_alone()
    call slots_and_ids_come_from_the_part()
    call text_comes_from_the_part()
    call bank%destroy()

contains

    subroutine reset()
        cells = cell()
        cells%mean = means
        cells%slot = slots
        cells%chance = [1, 0, 0, 1]
        cells%id = 10*slots
        call bank%init()
    end subroutine

    subroutine expect(found, expected, what)
        integer(int32), intent(in) :: found(:), expected(:)
        character(*), intent(in) :: what

        if (any(found /= expected)) error stop what
        if (any(nint(cells%volume) /= -1 .or. cells%rank /= -1)) error stop what//" overran"
        call reset()
    end subroutine

    subroutine parameters_come_from_the_part()
        type(sbk_distribution) :: poisson
        integer(int32) :: plain(4), counts(4)
        real(real64), pointer :: part(:)
        complex(real64) :: waves(4)
        class(cell), allocatable :: extended(:)

        poisson = sbk_poisson(0d0)
        call reset()
        call bank%draw(poisson, plain, each1=means)
        call reset()
        call bank%draw(poisson, counts, each1=cells%mean)
        call expect(counts, plain, "component")
        cells%mean = means(4:1:-1)
        call bank%draw(poisson, counts, each1=cells(4:1:-1)%mean)
        call expect(counts, plain, "reversed component")
        part => cells%mean
        call bank%draw(poisson, counts, each1=part)
        call expect(counts, plain, "pointer")
        associate (named => cells%mean)
            call bank%draw(poisson, counts, each1=named)
        end associate
        call expect(counts, plain, "associate")
        waves = cmplx(1, means, real64)
        call bank%draw(poisson, counts, each1=waves%im)
        call expect(counts, plain, "imaginary part")
        allocate (larger_cell :: extended(4))
        extended%mean = means
        call bank%draw(poisson, counts, each1=extended%mean)
        call expect(counts, plain, "polymorphic array")
    end subroutine

    ! A binomial of chance 1 gives its trials back, and an urn that is emptied its good ones.
    subroutine parameters_of_each_type_and_place_are_read()
        type(sbk_distribution) :: binomial, urn, bounded
        integer(int32) :: counts(4)
        real(real32) :: reals(4)

        binomial = sbk_binomial(7_int64, 1d0)
        call bank%fill(binomial, counts, each1=cells%slot)
        call expect(counts, slots, "32-bit integers")
        call bank%fill(binomial, counts, each1=cells%id)
        call expect(counts, 10*slots, "64-bit integers")
        call bank%fill(binomial, counts, each2=cells%chance)
        call expect(counts, [7, 0, 0, 7], "floats")
        call bank%fill(binomial, counts, each1=cells%slot, each2=cells%chance)
        call expect(counts, [3, 0, 0, 2], "integers and floats")
        call bank%draw(binomial, counts, each1=cells%id, each2=[0d0, 1d0, 1d0, 0d0])
        call expect(counts, [0, 10, 40, 0], "integers and doubles")
        urn = sbk_hypergeometric(9_int64, 0_int64, 0_int64)
        call bank%draw(urn, counts, each3=cells%slot)
        call expect(counts, slots, "the third alone")
        call bank%draw(urn, counts, each1=cells%slot, each2=slots + 1, each3=2*slots + 1)
        call expect(counts, slots, "three arrays")
        bounded = sbk_truncated_normal(0d0, 1d0, -1d0, 1d0)
        call bank%draw(bounded, reals, each3=cells%chance, each4=cells%chance + 0.25)
        call expect(nint(reals), [1, 0, 0, 1], "the last two")
    end subroutine

    subroutine shuffles_move_the_part_alone()
        integer(int32) :: order(4), spaced(8)
        real(real64), pointer :: part(:)
        complex(real32) :: waves(4)

        call bank%fill(sbk_permutation(4_int64), order)
        order = order + 1
        if (all(order == [1, 2, 3, 4])) error stop "this seed shuffles nothing"
        call reset()
        call bank%shuffle(cells%mean)
        call expect(nint(cells%mean), nint(means(order)), "shuffled component")
        call bank%shuffle(cells%id)
        call expect(int(cells%id), 10*slots(order), "shuffled ids")
        part => cells%mean
        call bank%shuffle(part)
        call expect(nint(cells%mean), nint(means(order)), "shuffled pointer")
        waves = cmplx(slots, -slots, real32)
        call bank%shuffle(waves%re)
        call expect(nint([real(waves), aimag(waves)]), [slots(order), -slots], "shuffled real part")
        spaced = 0
        spaced(::2) = slots
        call bank%shuffle(spaced(::2))
        call expect([spaced(::2), spaced(2::2)], [slots(order), 0*slots], "shuffled section")
    end subroutine

    subroutine values_go_to_the_part_alone()
        integer(int32) :: plain(4), rows(4, 2)
        integer(int32), pointer :: part(:)
        real(real64) :: uniforms(4)
        type(cell) :: grid(4, 2)
        type(sbk_rng) :: rng

        call bank%draw(sbk_bits(), rows)
        call reset()
        call bank%draw(sbk_bits(), grid%slot)
        call expect([grid%slot], [rows], "drawn component of rank 2")
        part => cells%slot
        call bank%draw(sbk_bits(), part)
        call expect([cells%slot], rows(:, 1), "drawn pointer")
        rng = sbk_keyed(5_int64, 1, 2)
        call sbk_random(rng, sbk_bits(), plain)
        call sbk_random(rng, uniforms)
        rng = sbk_keyed(5_int64, 1, 2)
        call sbk_random(rng, sbk_bits(), cells%slot)
        call sbk_random(rng, cells%mean)
        call expect([cells%slot, nint(1d9*cells%mean)], [plain, nint(1d9*uniforms)], "sbk_random")
    end subroutine

    subroutine slots_and_ids_come_from_the_part()
        type(sbk_bank) :: other
        type(sbk_settings) :: any_streams
        type(sbk_distribution) :: table
        integer(int32), allocatable :: records(:, :)
        integer(int64), allocatable :: ids(:)
        integer(int32) :: picks(20)

        call sbk_read_settings(any_streams, overrides=["seed=1"])
        call other%create(any_streams, ids=cells%id)
        call other%init()
        call other%get_ids(ids)
        call expect(int(ids), 10*slots, "ids")
        allocate (records(bank%record_words, 4))
        call bank%gather(cells%slot, records)
        call expect(records(1, :), slots - 1, "gathered slots")
        cells%id = slots
        call other%scatter(cells%id, records)
        call other%get_ids(ids)
        call expect(int(ids), [0, 1, 2, 3], "scattered slots")
        call other%destroy()

        table = sbk_table()
        cells%mean = [0, 0, 1, 0]
        call bank%prepare(table, cells%mean)
        call bank%fill(table, picks)
        call expect(picks, spread(2, 1, 20), "weights")
        call sbk_release(table)
    end subroutine

    subroutine text_comes_from_the_part()
        type(sbk_settings) :: found
        character(12), pointer :: part(:)
        character(12) :: lines(2)
        integer(int64) :: step
        integer :: unit

        cells(:2)%text = ["seed=7", "run=3 "]
        call sbk_read_settings(found, overrides=cells(:2)%text)
        if (found%seed /= 7 .or. found%run /= 3) error stop "text component"
        part => cells(:2)%text
        cells(:2)%text = ["seed=8", "run=4 "]
        call sbk_read_settings(found, overrides=part)
        if (found%seed /= 8 .or. found%run /= 4) error stop "text pointer"
        lines = ["##seed=956", "##run=1234"]
        call sbk_read_settings(found, overrides=lines(:) (3:8))
        if (found%seed /= 9 .or. found%run /= 12) error stop "substrings"

        call bank%save("parts.sbk", 4_int64)
        cells(2)%text = "parts.sbk"
        call bank%restore(cells(2:2)%text, step)
        if (step /= 4) error stop "paths"
        open (newunit=unit, file="parts.sbk")
        close (unit, status="delete")
    end subroutine

end program
