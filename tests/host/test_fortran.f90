! What only Fortran needs checked. test_languages.py compares its values with the others'.
program test_fortran
    use, intrinsic :: iso_fortran_env
    use seedbank
    implicit none
    type(sbk_settings) :: settings
    type(sbk_bank) :: bank
    integer(int32) :: i4(9)
    integer(int64) :: i8(9)
    real(real64) :: r8(9)

    call sections_and_skips_keep_the_stream()
    call refusals_set_stat_and_errmsg()
    call draws_need_the_slots_first()
    call counts_fit_signed_integers()
    call arrays_give_each_draw_its_parameters()
    call shuffles_follow_permutations()
    call scalars_continue_the_banks_streams()
    call particles_take_their_streams_along()
    call choices_follow_the_latest_weights()
    call metropolis_accepts_at_its_rate()
    call turning_keeps_the_angle_to_the_axis()
    call points_come_by_dimension()
    call bank%destroy()

contains

    subroutine sections_and_skips_keep_the_stream()
        integer(int32) :: whole(2, 4), strided(2, 4)
        character(:), allocatable :: text

        call sbk_read_settings(settings, text="[rng]"//new_line("a")//"seed=1", overrides=["streams=2"])
        call sbk_print_settings(settings, text)
        if (index(text, "streams = 2"//new_line("a")) == 0) error stop "printed settings"
        call bank%create(settings)
        call bank%init(settings)
        call bank%draw(sbk_bits(), whole)
        strided = 0
        call bank%init()
        call bank%skip(2_int64)
        call bank%draw(sbk_bits(), strided(1, :))
        if (any(strided(1, :) /= [whole(:, 3:4)]) .or. any(strided(2, :) /= 0)) error stop "section"
    end subroutine

    subroutine refusals_set_stat_and_errmsg()
        character(200) :: message
        integer(int64) :: step
        integer :: stat

        call bank%draw(sbk_bits(), i4, stat, message)
        if (stat /= 1 .or. index(message, "(slots, K)") == 0) error stop "shape"
        call bank%fill(sbk_normal(0d0, -1d0), r8, stat, message)
        if (stat /= 1 .or. index(message, "deviation") == 0) error stop "parameter"
        step = 0
        call bank%restore("absent.sbk", step, stat, message)
        if (stat /= 9 .or. index(message, "absent.sbk") == 0) error stop "file"
        call bank%fill(sbk_bits(), i4(1:0), stat)
        if (stat /= 0) error stop "empty array"
    end subroutine

    subroutine draws_need_the_slots_first()
        integer(int32) :: rows(4, 3), turned(3, 4), lattices(2, 2, 3), lattice(2, 2), folded(2, 6)
        integer :: stat

        call sbk_read_settings(settings, overrides=["seed=1   ", "streams=4"])
        call bank%create(settings)
        call bank%init()
        call bank%draw(sbk_bits(), turned, stat)
        if (stat /= 1) error stop "turned array"
        call bank%draw(sbk_bits(), folded, stat)
        if (stat /= 1) error stop "folded array"
        call bank%draw(sbk_bits(), rows)
        call bank%init(); call bank%draw(sbk_bits(), lattices)
        call bank%init(); call bank%draw(sbk_bits(), lattice)
        if (any([lattices] /= [rows]) .or. any([lattice] /= rows(:, 1))) error stop "lattices"
    end subroutine

    subroutine counts_fit_signed_integers()
        type(sbk_distribution) :: fitting(3), wide(3)
        integer :: i, stat

        fitting = [sbk_below(2_int64**31), sbk_poisson(1d9), sbk_binomial(2_int64**31 - 1, 1d0)]
        wide = [sbk_below(2_int64**31 + 1), sbk_poisson(3d9), sbk_binomial(2_int64**31, 1d0)]
        do i = 1, 3
            call bank%fill(fitting(i), i4)
            call bank%fill(wide(i), i8)
            if (any(i4 < 0) .or. any(i8 < 0)) error stop "negative count"
            call bank%fill(wide(i), i4, stat)
            if (stat /= 1) error stop "wide fill"
            call bank%draw(wide(i), i4(:4), stat)
            if (stat /= 1) error stop "wide draw"
        end do
        call bank%fill(sbk_below(-5_int64), i8, stat)
        if (stat /= 1) error stop "negative bound"
    end subroutine

    ! A binomial that always succeeds gives its trials back, as does a lone category.
    subroutine arrays_give_each_draw_its_parameters()
        integer(int32) :: trials(12), rows(4, 3), pairs(2, 6), i, stat
        type(sbk_distribution) :: certain, parts
        character(200) :: message

        trials = [(10*i, i=1, 12)]
        certain = sbk_binomial(0_int64, 1d0)
        call bank%draw(certain, rows, each1=trials(12:1:-3))
        if (any(rows /= spread([120, 90, 60, 30], 2, 3))) error stop "one for each slot"
        call bank%draw(certain, rows, each1=trials)
        if (any([rows] /= trials)) error stop "one for each draw"
        call bank%fill(sbk_binomial(7_int64, 0d0), i8(:3), each2=[1., 0., 1.])
        if (any(i8(:3) /= [7, 0, 7])) error stop "the second parameter"
        parts = sbk_multinomial(0_int64)
        call bank%prepare(parts, [0d0, 1d0])
        call bank%fill(parts, pairs, each1=trials(:6))
        if (any(pairs(2, :) /= trials(:6))) error stop "several values a draw"
        call sbk_release(parts)
        call bank%fill(certain, rows, stat, each1=trials(:4))
        if (stat /= 1) error stop "too few"
        call bank%fill(certain, i4(:2), stat, message, each1=[3, -1])
        if (stat /= 1 .or. index(message, "index 1 of trials") == 0) error stop "bad element"
        call bank%count_bad_draws(i8(1))
        if (i8(1) /= 0) error stop "bad draws"
    end subroutine

    subroutine shuffles_follow_permutations()
        integer :: i, stat

        r8 = [(i/2d0, i=0, 8)]
        call bank%init(); call bank%shuffle(r8)
        call bank%init(); call bank%fill(sbk_permutation(9_int64), i4)
        if (any(nint(2*r8) /= i4)) error stop "shuffle"
        call bank%shuffle(r8(:0), stat)
        if (stat /= 0) error stop "nothing to shuffle"
    end subroutine

    subroutine scalars_continue_the_banks_streams()
        integer, parameter :: n = 200
        character(*), parameter :: generators(2) = ["generator=philox    ", "generator=xoshiro128"]
        real(real64) :: found(n, 6), expected(n, 6), three(3)
        integer(int64) :: next(n, 1), expected_next(n, 1)
        integer :: counts(n), expected_counts(n), i, g
        type(sbk_distribution) :: hits
        type(sbk_rng) :: rng, child, twin

        do g = 1, size(generators)
            call sbk_read_settings(settings, overrides=[generators(g), "streams=200         "], &
                                   text="[rng]"//new_line("a")//"seed=1")
            call bank%create(settings)
            call bank%prepare_poisson(hits, 40d0)
            call bank%init()
            call bank%draw(sbk_uniform(), expected(:, :3))
            call bank%draw(sbk_ball(), expected(:, 4:))
            call bank%draw(hits, expected_counts)
            call bank%draw(sbk_bits(), expected_next)
            call bank%init()
            !$omp parallel do private(rng, three)
            do i = 1, n
                call bank%load(i, rng)
                call sbk_random(rng, found(i, 1))
                call sbk_random(rng, found(i, 2:3))
                call sbk_random(rng, sbk_ball(), three)
                found(i, 4:) = three
                call bank%store(rng)
            end do
            do concurrent(i=1:n)
                block
                    type(sbk_rng) :: own
                    call bank%load(i, own)
                    call sbk_random(own, hits, counts(i))
                    call bank%store(own)
                end block
            end do
            call bank%draw(sbk_bits(), next)
            if (any(transfer(found, [0_int64]) /= transfer(expected, [0_int64]))) error stop "reals"
            if (any(counts /= expected_counts) .or. any(next /= expected_next)) error stop "counts"
            call sbk_release(hits)
        end do

        rng = sbk_keyed(5_int64, 1, 2_int64)
        twin = sbk_keyed(5_int64, 1_int64, 2)
        call sbk_branch(rng, child)
        call sbk_random(twin, sbk_bits(), i4(:5))
        call sbk_random(rng, sbk_bits(), i4(6))
        call sbk_random(child, sbk_bits(), i4(7))
        if (i4(5) /= i4(6) .or. i4(7) == i4(6)) error stop "branch"
        call bank%load(1, twin)
        call sbk_random(twin, sbk_integers(-2_int64**31, 2_int64**31), i)
        call bank%draw(sbk_integers(-2_int64**31, 2_int64**31), counts)
        if (i /= counts(1)) error stop "the widest range"
        call sbk_random(rng, sbk_poisson(1d10), i)
        if (i /= -1) error stop "a count that does not fit"
    end subroutine

    subroutine particles_take_their_streams_along()
        type(sbk_bank) :: other
        type(sbk_settings) :: described
        integer(int32) :: before(3, 2), after(2, 1), stat
        integer(int32), allocatable :: records(:, :)
        integer(int64), allocatable :: ids(:)
        integer(int64) :: step
        integer :: unit

        call sbk_read_settings(settings, overrides=["seed=3"])
        call bank%create(settings, ids=[40_int64, 7_int64, 900_int64])
        call bank%init()
        call bank%draw(sbk_bits(), before)
        call bank%init()
        call bank%skip(1_int64)
        call bank%get_settings(described)
        call other%create(described, ids=[SBK_VACANT, SBK_VACANT])
        call other%init()
        allocate (records(bank%record_words, 2))
        call bank%gather([3, 1], records, vacate=.true.)
        call other%scatter([1_int64, 2_int64], records)
        call other%draw(sbk_bits(), after)
        if (any(after(:, 1) /= before([3, 1], 2))) error stop "moved streams"
        call bank%get_ids(ids)
        if (any(ids /= [SBK_VACANT, 7_int64, SBK_VACANT])) error stop "vacated"
        call bank%gather([0, 1], records, stat=stat)
        if (stat /= 1) error stop "slot 0"
        call bank%gather([1], records, stat=stat)
        if (stat /= 1) error stop "shape of the records"

        call other%save("moved.sbk", 4_int64)
        call bank%restore("moved.sbk", step, wanted=SBK_RESTORE_SAVED_IDS)
        call bank%get_ids(ids)
        if (any(ids /= [900_int64, 40_int64, SBK_VACANT]) .or. step /= 4) error stop "saved ids"
        call bank%restore("moved.sbk", step, ids=[40_int64])
        call bank%get_ids(ids)
        if (any(ids /= [40_int64, SBK_VACANT, SBK_VACANT])) error stop "listed ids"
        open (newunit=unit, file="moved.sbk")
        close (unit, status="delete")
        call other%destroy()
    end subroutine

    ! A table counts from 0, and sbk_choose from 1.
    subroutine choices_follow_the_latest_weights()
        real(real64), parameter :: rates(6) = [1, -1, 0, -1, 3, -1]
        type(sbk_distribution) :: by_table, normal
        type(sbk_rng) :: rng, twin
        integer(int64) :: wide
        integer :: i, chosen, from_table, counts(3), stat

        call sbk_read_settings(settings, overrides=["seed=1   ", "streams=4"])
        call bank%create(settings)
        call bank%init()
        by_table = sbk_categorical()
        call bank%update_table(by_table, [0.0, 2.0, 0.0])
        call bank%fill(by_table, i4)
        if (any(i4 /= 1)) error stop "first weights"
        call bank%update_table(by_table, rates(::2))
        rng = sbk_keyed(1_int64, 2, 3)
        twin = rng
        counts = 0
        do i = 1, 400
            call sbk_choose(rng, rates(::2), chosen)
            call sbk_random(twin, by_table, from_table)
            if (chosen /= from_table + 1) error stop "the table and the array differ"
            counts(chosen) = counts(chosen) + 1
        end do
        if (counts(2) /= 0 .or. abs(counts(3) - 300) > 35) error stop "chances"
        call sbk_choose(rng, [0.0, 0.0, 5.0], wide)
        if (wide /= 3) error stop "single precision"
        call sbk_choose(rng, rates, chosen)
        call sbk_choose(rng, [0.0], wide)
        if (chosen /= 0 .or. wide /= 0) error stop "bad weights"

        call bank%update_table(by_table, rates(:3), stat)
        if (stat /= 1) error stop "negative weight"
        normal = sbk_normal()
        call bank%update_table(normal, rates(::2), stat)
        if (stat /= 1) error stop "other kind"
        call sbk_release(by_table)
    end subroutine

    subroutine metropolis_accepts_at_its_rate()
        logical :: uphill(400), downhill(400), walled(400)
        type(sbk_rng) :: rng
        integer :: i

        do i = 1, 400
            rng = sbk_keyed(1_int64, i, 0)
            call sbk_metropolis(rng, log(0.25_real64), uphill(i))
            call sbk_metropolis(rng, 0.5, downhill(i))
            call sbk_metropolis(rng, -1e30, walled(i))
        end do
        if (abs(count(uphill) - 100) > 35 .or. .not. all(downhill) .or. any(walled)) &
            error stop "metropolis"
    end subroutine

    subroutine turning_keeps_the_angle_to_the_axis()
        real(real64), parameter :: axis(3) = [2, -3, 6]
        real(real64) :: v(3), turned(3)
        type(sbk_rng) :: rng

        rng = sbk_keyed(1_int64, 0, 0)
        call sbk_random(rng, sbk_henyey_greenstein(0.5_real64), v)
        turned = sbk_turn_to_axis(v, axis)
        if (abs(dot_product(turned, axis)/7 - v(3)) > 1e-14 .or. abs(norm2(turned) - 1) > 1e-14) &
            error stop "angle"
        if (any(abs(sbk_turn_to_axis([0.0, 0.0, 7.0], real(axis)) - axis) > 1e-6)) error stop "axis"
    end subroutine

    subroutine points_come_by_dimension()
        real(real32) :: points(2, 2)
        integer :: stat

        call sbk_read_settings(settings, overrides=["generator=sobol32", "dimensions=2     "])
        call bank%create(settings)
        call bank%init()
        call bank%points(sbk_uniform(), points, first=2_int64)
        if (any(abs([points] - [.75, .25, .25, .75]) > 1e-6)) error stop "points"
        call bank%points(sbk_uniform(), points(:, :1), stat=stat)
        if (stat /= 1) error stop "dimensions"
    end subroutine

end program
