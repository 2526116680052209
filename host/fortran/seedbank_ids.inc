! Part of the module seedbank: the ways to name the ids of a keyed array.

    pure type(sbk_id_set) function id_range_i8(first, last) result(ids)
        integer(i8), intent(in) :: first, last

        ids%described = stream_ids_t(kind=IDS_STRIDED, slots=max(last - first + 1, 0_i8), &
                                     first=first, stride=1)
    end function

    pure type(sbk_id_set) function id_range_i4(first, last) result(ids)
        integer(i4), intent(in) :: first, last

        ids = id_range_i8(int(first, i8), int(last, i8))
    end function

    pure type(sbk_id_set) function id_list_i8(list) result(ids)
        integer(i8), intent(in) :: list(:)

        ids%described = stream_ids_t(slots=size(list, kind=i8))
        allocate (ids%list, source=list)
    end function

    pure type(sbk_id_set) function id_list_i4(list) result(ids)
        integer(i4), intent(in) :: list(:)

        ids = id_list_i8(int(list, i8))
    end function

    type(sbk_id_set) function ids_at(address, count) result(ids)
        type(c_ptr), intent(in) :: address
        integer(i8), intent(in) :: count

        ids%described = stream_ids_t(slots=count, list=address)
    end function

    pure type(sbk_id_set) function pairs_i8(i, j) result(ids)
        integer(i8), intent(in) :: i(:), j(:)

        if (size(i, kind=i8) /= size(j, kind=i8)) then
            ids%fault = "sbk_pairs needs two lists of one length"
            return
        end if
        ids%described = stream_ids_t(kind=IDS_PAIRS, slots=size(i, kind=i8))
        allocate (ids%list(2*size(i, kind=i8)))
        ids%list(1::2) = i
        ids%list(2::2) = j
    end function

    pure type(sbk_id_set) function pairs_i4(i, j) result(ids)
        integer(i4), intent(in) :: i(:), j(:)

        ids = pairs_i8(int(i, i8), int(j, i8))
    end function

    type(sbk_id_set) function pairs_at(address, count) result(ids)
        type(c_ptr), intent(in) :: address
        integer(i8), intent(in) :: count

        ids%described = stream_ids_t(kind=IDS_PAIRS, slots=count, list=address)
    end function

    ! C's last dimension runs fastest, and its sites count from 0.
    pure type(sbk_id_set) function tile_i8(grid, lower, upper) result(ids)
        integer(i8), intent(in) :: grid(:), lower(:), upper(:)
        integer :: n

        n = size(grid)
        if (n < 1 .or. n > size(ids%tile%shape) .or. any([size(lower), size(upper)] /= n)) then
            ids%fault = "sbk_tile needs a grid, a lower and an upper bound of one rank, from 1 to 6"
        else if (any(grid < 1)) then
            ids%fault = "sbk_tile needs a grid whose extents are at least 1"
        else
            ids%tile%dimensions = n
            ids%tile%shape(n:1:-1) = grid
            ids%tile%start(n:1:-1) = lower - 1
            ids%tile%size(n:1:-1) = max(upper - lower + 1, 0_i8)
            ids%described = stream_ids_t(kind=IDS_TILE, slots=product(ids%tile%size(:n)))
        end if
    end function

    pure type(sbk_id_set) function tile_i4(grid, lower, upper) result(ids)
        integer(i4), intent(in) :: grid(:), lower(:), upper(:)

        ids = tile_i8(int(grid, i8), int(lower, i8), int(upper, i8))
    end function

    ! Why an array of these extents cannot take the ids' values, or else nothing.
    pure function fault_of(ids, extents) result(fault)
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in) :: extents(:)
        character(:), allocatable :: fault
        character(200) :: text
        integer :: n

        n = ids%tile%dimensions
        text = ""
        if (allocated(ids%fault)) then
            text = ids%fault
        else if (n > 0 .and. size(extents) > 1) then
            if (.not. opens_with(extents, ids%tile%size(n:1:-1))) write (text, '(a, *(1x, i0))') &
                "draw needs an array whose first extents are the tile's:", ids%tile%size(n:1:-1)
        else if (.not. suits_draw(extents, ids%described%slots)) then
            write (text, '(a, i0, a)') "draw needs an array of shape (", ids%described%slots, &
                ", K), with a row for each id"
        end if
        fault = trim(text)
    end function

    pure logical function opens_with(extents, first)
        integer(i8), intent(in) :: extents(:), first(:)

        opens_with = size(extents) >= size(first)
        if (opens_with) opens_with = all(extents(:size(first)) == first)
    end function
