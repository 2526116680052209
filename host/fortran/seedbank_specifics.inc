    ! Part of the module seedbank: draw and fill, for each type of their arrays.
    ! begin generated subroutines, by tools/write_catalogues.py

    !> Fills an array of any rank. `eachN` gives parameter N a value for each draw.
    subroutine fill_i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:), each4(:)
        call generate(bank, .false., distribution, I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine fill_i4_1i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        integer(i4), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate(bank, .false., distribution, I32, out, stat, errmsg, &
                      [locate_i4(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine fill_i4_2i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i4), intent(in), target :: each2(:)
        integer(i4), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .false., distribution, I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine fill_i4_3i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i4), intent(in), target :: each3(:)
        integer(i4), intent(in), optional, target :: each4(:)
        call generate(bank, .false., distribution, I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine fill_i4_4i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i4), intent(in), target :: each4(:)
        call generate(bank, .false., distribution, I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i4(each4)])
    end subroutine

    subroutine fill_i4_1i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        integer(i8), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate(bank, .false., distribution, I32, out, stat, errmsg, &
                      [locate_i8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine fill_i4_2i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i8), intent(in), target :: each2(:)
        integer(i8), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .false., distribution, I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine fill_i4_3i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i8), intent(in), target :: each3(:)
        integer(i8), intent(in), optional, target :: each4(:)
        call generate(bank, .false., distribution, I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine fill_i4_4i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i8), intent(in), target :: each4(:)
        call generate(bank, .false., distribution, I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i8(each4)])
    end subroutine

    subroutine fill_i4_1r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(c_float), intent(in), target :: each1(:)
        real(c_float), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate(bank, .false., distribution, I32, out, stat, errmsg, &
                      [locate_r4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine fill_i4_2r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .false., distribution, I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine fill_i4_3r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        real(c_float), intent(in), target :: each3(:)
        real(c_float), intent(in), optional, target :: each4(:)
        call generate(bank, .false., distribution, I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine fill_i4_4r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        real(c_float), intent(in), target :: each4(:)
        call generate(bank, .false., distribution, I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r4(each4)])
    end subroutine

    subroutine fill_i4_1i4_2r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .false., distribution, I32, out, stat, errmsg, &
                      [locate_i4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine fill_i4_1i4_2r8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .false., distribution, I32, out, stat, errmsg, &
                      [locate_i4(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine fill_i4_1i8_2r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .false., distribution, I32, out, stat, errmsg, &
                      [locate_i8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine fill_i4_1i8_2r8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .false., distribution, I32, out, stat, errmsg, &
                      [locate_i8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine fill_i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:), each4(:)
        call generate(bank, .false., distribution, I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine fill_i8_1i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        integer(i4), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate(bank, .false., distribution, I64, out, stat, errmsg, &
                      [locate_i4(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine fill_i8_2i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i4), intent(in), target :: each2(:)
        integer(i4), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .false., distribution, I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine fill_i8_3i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i4), intent(in), target :: each3(:)
        integer(i4), intent(in), optional, target :: each4(:)
        call generate(bank, .false., distribution, I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine fill_i8_4i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i4), intent(in), target :: each4(:)
        call generate(bank, .false., distribution, I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i4(each4)])
    end subroutine

    subroutine fill_i8_1i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        integer(i8), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate(bank, .false., distribution, I64, out, stat, errmsg, &
                      [locate_i8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine fill_i8_2i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i8), intent(in), target :: each2(:)
        integer(i8), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .false., distribution, I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine fill_i8_3i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i8), intent(in), target :: each3(:)
        integer(i8), intent(in), optional, target :: each4(:)
        call generate(bank, .false., distribution, I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine fill_i8_4i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i8), intent(in), target :: each4(:)
        call generate(bank, .false., distribution, I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i8(each4)])
    end subroutine

    subroutine fill_i8_1r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(c_float), intent(in), target :: each1(:)
        real(c_float), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate(bank, .false., distribution, I64, out, stat, errmsg, &
                      [locate_r4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine fill_i8_2r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .false., distribution, I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine fill_i8_3r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        real(c_float), intent(in), target :: each3(:)
        real(c_float), intent(in), optional, target :: each4(:)
        call generate(bank, .false., distribution, I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine fill_i8_4r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        real(c_float), intent(in), target :: each4(:)
        call generate(bank, .false., distribution, I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r4(each4)])
    end subroutine

    subroutine fill_i8_1i4_2r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .false., distribution, I64, out, stat, errmsg, &
                      [locate_i4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine fill_i8_1i4_2r8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .false., distribution, I64, out, stat, errmsg, &
                      [locate_i4(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine fill_i8_1i8_2r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .false., distribution, I64, out, stat, errmsg, &
                      [locate_i8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine fill_i8_1i8_2r8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .false., distribution, I64, out, stat, errmsg, &
                      [locate_i8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine fill_r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:), each4(:)
        call generate(bank, .false., distribution, F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine fill_r4_1i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        integer(i4), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate(bank, .false., distribution, F32, out, stat, errmsg, &
                      [locate_i4(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine fill_r4_2i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i4), intent(in), target :: each2(:)
        integer(i4), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .false., distribution, F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine fill_r4_3i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i4), intent(in), target :: each3(:)
        integer(i4), intent(in), optional, target :: each4(:)
        call generate(bank, .false., distribution, F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine fill_r4_4i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i4), intent(in), target :: each4(:)
        call generate(bank, .false., distribution, F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i4(each4)])
    end subroutine

    subroutine fill_r4_1i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        integer(i8), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate(bank, .false., distribution, F32, out, stat, errmsg, &
                      [locate_i8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine fill_r4_2i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i8), intent(in), target :: each2(:)
        integer(i8), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .false., distribution, F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine fill_r4_3i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i8), intent(in), target :: each3(:)
        integer(i8), intent(in), optional, target :: each4(:)
        call generate(bank, .false., distribution, F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine fill_r4_4i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i8), intent(in), target :: each4(:)
        call generate(bank, .false., distribution, F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i8(each4)])
    end subroutine

    subroutine fill_r4_1r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(c_float), intent(in), target :: each1(:)
        real(c_float), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate(bank, .false., distribution, F32, out, stat, errmsg, &
                      [locate_r4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine fill_r4_2r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .false., distribution, F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine fill_r4_3r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        real(c_float), intent(in), target :: each3(:)
        real(c_float), intent(in), optional, target :: each4(:)
        call generate(bank, .false., distribution, F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine fill_r4_4r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        real(c_float), intent(in), target :: each4(:)
        call generate(bank, .false., distribution, F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r4(each4)])
    end subroutine

    subroutine fill_r4_1i4_2r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .false., distribution, F32, out, stat, errmsg, &
                      [locate_i4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine fill_r4_1i4_2r8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .false., distribution, F32, out, stat, errmsg, &
                      [locate_i4(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine fill_r4_1i8_2r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .false., distribution, F32, out, stat, errmsg, &
                      [locate_i8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine fill_r4_1i8_2r8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .false., distribution, F32, out, stat, errmsg, &
                      [locate_i8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine fill_r8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:), each4(:)
        call generate(bank, .false., distribution, F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine fill_r8_1i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        integer(i4), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate(bank, .false., distribution, F64, out, stat, errmsg, &
                      [locate_i4(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine fill_r8_2i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i4), intent(in), target :: each2(:)
        integer(i4), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .false., distribution, F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine fill_r8_3i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i4), intent(in), target :: each3(:)
        integer(i4), intent(in), optional, target :: each4(:)
        call generate(bank, .false., distribution, F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine fill_r8_4i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i4), intent(in), target :: each4(:)
        call generate(bank, .false., distribution, F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i4(each4)])
    end subroutine

    subroutine fill_r8_1i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        integer(i8), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate(bank, .false., distribution, F64, out, stat, errmsg, &
                      [locate_i8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine fill_r8_2i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i8), intent(in), target :: each2(:)
        integer(i8), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .false., distribution, F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine fill_r8_3i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i8), intent(in), target :: each3(:)
        integer(i8), intent(in), optional, target :: each4(:)
        call generate(bank, .false., distribution, F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine fill_r8_4i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i8), intent(in), target :: each4(:)
        call generate(bank, .false., distribution, F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i8(each4)])
    end subroutine

    subroutine fill_r8_1r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(c_float), intent(in), target :: each1(:)
        real(c_float), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate(bank, .false., distribution, F64, out, stat, errmsg, &
                      [locate_r4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine fill_r8_2r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .false., distribution, F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine fill_r8_3r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        real(c_float), intent(in), target :: each3(:)
        real(c_float), intent(in), optional, target :: each4(:)
        call generate(bank, .false., distribution, F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine fill_r8_4r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        real(c_float), intent(in), target :: each4(:)
        call generate(bank, .false., distribution, F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r4(each4)])
    end subroutine

    subroutine fill_r8_1i4_2r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .false., distribution, F64, out, stat, errmsg, &
                      [locate_i4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine fill_r8_1i4_2r8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .false., distribution, F64, out, stat, errmsg, &
                      [locate_i4(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine fill_r8_1i8_2r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .false., distribution, F64, out, stat, errmsg, &
                      [locate_i8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine fill_r8_1i8_2r8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .false., distribution, F64, out, stat, errmsg, &
                      [locate_i8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    !> Writes value j of slot i to `out(i, j)`. `out` may also be flat, or have leading extents that
    !> span the slots. `eachN` gives parameter N a value for each draw, or for each slot.
    subroutine draw_i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:), each4(:)
        call generate(bank, .true., distribution, I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine draw_i4_1i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        integer(i4), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate(bank, .true., distribution, I32, out, stat, errmsg, &
                      [locate_i4(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine draw_i4_2i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i4), intent(in), target :: each2(:)
        integer(i4), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .true., distribution, I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine draw_i4_3i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i4), intent(in), target :: each3(:)
        integer(i4), intent(in), optional, target :: each4(:)
        call generate(bank, .true., distribution, I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine draw_i4_4i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i4), intent(in), target :: each4(:)
        call generate(bank, .true., distribution, I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i4(each4)])
    end subroutine

    subroutine draw_i4_1i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        integer(i8), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate(bank, .true., distribution, I32, out, stat, errmsg, &
                      [locate_i8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine draw_i4_2i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i8), intent(in), target :: each2(:)
        integer(i8), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .true., distribution, I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine draw_i4_3i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i8), intent(in), target :: each3(:)
        integer(i8), intent(in), optional, target :: each4(:)
        call generate(bank, .true., distribution, I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine draw_i4_4i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i8), intent(in), target :: each4(:)
        call generate(bank, .true., distribution, I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i8(each4)])
    end subroutine

    subroutine draw_i4_1r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(c_float), intent(in), target :: each1(:)
        real(c_float), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate(bank, .true., distribution, I32, out, stat, errmsg, &
                      [locate_r4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine draw_i4_2r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .true., distribution, I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine draw_i4_3r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        real(c_float), intent(in), target :: each3(:)
        real(c_float), intent(in), optional, target :: each4(:)
        call generate(bank, .true., distribution, I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine draw_i4_4r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        real(c_float), intent(in), target :: each4(:)
        call generate(bank, .true., distribution, I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r4(each4)])
    end subroutine

    subroutine draw_i4_1i4_2r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .true., distribution, I32, out, stat, errmsg, &
                      [locate_i4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine draw_i4_1i4_2r8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .true., distribution, I32, out, stat, errmsg, &
                      [locate_i4(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine draw_i4_1i8_2r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .true., distribution, I32, out, stat, errmsg, &
                      [locate_i8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine draw_i4_1i8_2r8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .true., distribution, I32, out, stat, errmsg, &
                      [locate_i8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine draw_i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:), each4(:)
        call generate(bank, .true., distribution, I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine draw_i8_1i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        integer(i4), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate(bank, .true., distribution, I64, out, stat, errmsg, &
                      [locate_i4(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine draw_i8_2i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i4), intent(in), target :: each2(:)
        integer(i4), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .true., distribution, I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine draw_i8_3i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i4), intent(in), target :: each3(:)
        integer(i4), intent(in), optional, target :: each4(:)
        call generate(bank, .true., distribution, I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine draw_i8_4i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i4), intent(in), target :: each4(:)
        call generate(bank, .true., distribution, I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i4(each4)])
    end subroutine

    subroutine draw_i8_1i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        integer(i8), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate(bank, .true., distribution, I64, out, stat, errmsg, &
                      [locate_i8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine draw_i8_2i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i8), intent(in), target :: each2(:)
        integer(i8), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .true., distribution, I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine draw_i8_3i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i8), intent(in), target :: each3(:)
        integer(i8), intent(in), optional, target :: each4(:)
        call generate(bank, .true., distribution, I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine draw_i8_4i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i8), intent(in), target :: each4(:)
        call generate(bank, .true., distribution, I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i8(each4)])
    end subroutine

    subroutine draw_i8_1r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(c_float), intent(in), target :: each1(:)
        real(c_float), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate(bank, .true., distribution, I64, out, stat, errmsg, &
                      [locate_r4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine draw_i8_2r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .true., distribution, I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine draw_i8_3r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        real(c_float), intent(in), target :: each3(:)
        real(c_float), intent(in), optional, target :: each4(:)
        call generate(bank, .true., distribution, I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine draw_i8_4r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        real(c_float), intent(in), target :: each4(:)
        call generate(bank, .true., distribution, I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r4(each4)])
    end subroutine

    subroutine draw_i8_1i4_2r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .true., distribution, I64, out, stat, errmsg, &
                      [locate_i4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine draw_i8_1i4_2r8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .true., distribution, I64, out, stat, errmsg, &
                      [locate_i4(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine draw_i8_1i8_2r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .true., distribution, I64, out, stat, errmsg, &
                      [locate_i8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine draw_i8_1i8_2r8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .true., distribution, I64, out, stat, errmsg, &
                      [locate_i8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine draw_r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:), each4(:)
        call generate(bank, .true., distribution, F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine draw_r4_1i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        integer(i4), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate(bank, .true., distribution, F32, out, stat, errmsg, &
                      [locate_i4(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine draw_r4_2i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i4), intent(in), target :: each2(:)
        integer(i4), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .true., distribution, F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine draw_r4_3i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i4), intent(in), target :: each3(:)
        integer(i4), intent(in), optional, target :: each4(:)
        call generate(bank, .true., distribution, F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine draw_r4_4i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i4), intent(in), target :: each4(:)
        call generate(bank, .true., distribution, F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i4(each4)])
    end subroutine

    subroutine draw_r4_1i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        integer(i8), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate(bank, .true., distribution, F32, out, stat, errmsg, &
                      [locate_i8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine draw_r4_2i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i8), intent(in), target :: each2(:)
        integer(i8), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .true., distribution, F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine draw_r4_3i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i8), intent(in), target :: each3(:)
        integer(i8), intent(in), optional, target :: each4(:)
        call generate(bank, .true., distribution, F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine draw_r4_4i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i8), intent(in), target :: each4(:)
        call generate(bank, .true., distribution, F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i8(each4)])
    end subroutine

    subroutine draw_r4_1r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(c_float), intent(in), target :: each1(:)
        real(c_float), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate(bank, .true., distribution, F32, out, stat, errmsg, &
                      [locate_r4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine draw_r4_2r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .true., distribution, F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine draw_r4_3r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        real(c_float), intent(in), target :: each3(:)
        real(c_float), intent(in), optional, target :: each4(:)
        call generate(bank, .true., distribution, F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine draw_r4_4r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        real(c_float), intent(in), target :: each4(:)
        call generate(bank, .true., distribution, F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r4(each4)])
    end subroutine

    subroutine draw_r4_1i4_2r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .true., distribution, F32, out, stat, errmsg, &
                      [locate_i4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine draw_r4_1i4_2r8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .true., distribution, F32, out, stat, errmsg, &
                      [locate_i4(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine draw_r4_1i8_2r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .true., distribution, F32, out, stat, errmsg, &
                      [locate_i8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine draw_r4_1i8_2r8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .true., distribution, F32, out, stat, errmsg, &
                      [locate_i8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine draw_r8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:), each4(:)
        call generate(bank, .true., distribution, F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine draw_r8_1i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        integer(i4), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate(bank, .true., distribution, F64, out, stat, errmsg, &
                      [locate_i4(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine draw_r8_2i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i4), intent(in), target :: each2(:)
        integer(i4), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .true., distribution, F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine draw_r8_3i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i4), intent(in), target :: each3(:)
        integer(i4), intent(in), optional, target :: each4(:)
        call generate(bank, .true., distribution, F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine draw_r8_4i4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i4), intent(in), target :: each4(:)
        call generate(bank, .true., distribution, F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i4(each4)])
    end subroutine

    subroutine draw_r8_1i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        integer(i8), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate(bank, .true., distribution, F64, out, stat, errmsg, &
                      [locate_i8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine draw_r8_2i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i8), intent(in), target :: each2(:)
        integer(i8), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .true., distribution, F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine draw_r8_3i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i8), intent(in), target :: each3(:)
        integer(i8), intent(in), optional, target :: each4(:)
        call generate(bank, .true., distribution, F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine draw_r8_4i8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i8), intent(in), target :: each4(:)
        call generate(bank, .true., distribution, F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i8(each4)])
    end subroutine

    subroutine draw_r8_1r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(c_float), intent(in), target :: each1(:)
        real(c_float), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate(bank, .true., distribution, F64, out, stat, errmsg, &
                      [locate_r4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine draw_r8_2r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .true., distribution, F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine draw_r8_3r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        real(c_float), intent(in), target :: each3(:)
        real(c_float), intent(in), optional, target :: each4(:)
        call generate(bank, .true., distribution, F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine draw_r8_4r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        real(c_float), intent(in), target :: each4(:)
        call generate(bank, .true., distribution, F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r4(each4)])
    end subroutine

    subroutine draw_r8_1i4_2r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .true., distribution, F64, out, stat, errmsg, &
                      [locate_i4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine draw_r8_1i4_2r8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .true., distribution, F64, out, stat, errmsg, &
                      [locate_i4(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine draw_r8_1i8_2r4(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .true., distribution, F64, out, stat, errmsg, &
                      [locate_i8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine draw_r8_1i8_2r8(bank, distribution, out, stat, errmsg, each1, each2, each3, each4)
        class(sbk_bank), intent(inout) :: bank
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate(bank, .true., distribution, F64, out, stat, errmsg, &
                      [locate_i8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    !> Writes value j of id i at `step` to `out(i, j)`. For a tile, `out` has the box's extents, and
    !> then any more. The step is from 0 to below 2^38. With `step_on_device`, a 64-bit step lies in
    !> the device's memory, and is read when the work runs. `eachN` gives parameter N a value for
    !> each draw, or for each id.
    subroutine keyed4_i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine keyed4_i4_1i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        integer(i4), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I32, out, stat, errmsg, &
                      [locate_i4(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine keyed4_i4_2i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i4), intent(in), target :: each2(:)
        integer(i4), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine keyed4_i4_3i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i4), intent(in), target :: each3(:)
        integer(i4), intent(in), optional, target :: each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine keyed4_i4_4i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i4), intent(in), target :: each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i4(each4)])
    end subroutine

    subroutine keyed4_i4_1i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        integer(i8), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I32, out, stat, errmsg, &
                      [locate_i8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine keyed4_i4_2i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i8), intent(in), target :: each2(:)
        integer(i8), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine keyed4_i4_3i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i8), intent(in), target :: each3(:)
        integer(i8), intent(in), optional, target :: each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine keyed4_i4_4i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i8), intent(in), target :: each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i8(each4)])
    end subroutine

    subroutine keyed4_i4_1r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(c_float), intent(in), target :: each1(:)
        real(c_float), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I32, out, stat, errmsg, &
                      [locate_r4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine keyed4_i4_2r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine keyed4_i4_3r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        real(c_float), intent(in), target :: each3(:)
        real(c_float), intent(in), optional, target :: each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine keyed4_i4_4r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        real(c_float), intent(in), target :: each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r4(each4)])
    end subroutine

    subroutine keyed4_i4_1i4_2r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I32, out, stat, errmsg, &
                      [locate_i4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine keyed4_i4_1i4_2r8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I32, out, stat, errmsg, &
                      [locate_i4(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine keyed4_i4_1i8_2r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I32, out, stat, errmsg, &
                      [locate_i8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine keyed4_i4_1i8_2r8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I32, out, stat, errmsg, &
                      [locate_i8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine keyed4_i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine keyed4_i8_1i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        integer(i4), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I64, out, stat, errmsg, &
                      [locate_i4(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine keyed4_i8_2i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i4), intent(in), target :: each2(:)
        integer(i4), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine keyed4_i8_3i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i4), intent(in), target :: each3(:)
        integer(i4), intent(in), optional, target :: each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine keyed4_i8_4i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i4), intent(in), target :: each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i4(each4)])
    end subroutine

    subroutine keyed4_i8_1i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        integer(i8), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I64, out, stat, errmsg, &
                      [locate_i8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine keyed4_i8_2i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i8), intent(in), target :: each2(:)
        integer(i8), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine keyed4_i8_3i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i8), intent(in), target :: each3(:)
        integer(i8), intent(in), optional, target :: each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine keyed4_i8_4i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i8), intent(in), target :: each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i8(each4)])
    end subroutine

    subroutine keyed4_i8_1r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(c_float), intent(in), target :: each1(:)
        real(c_float), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I64, out, stat, errmsg, &
                      [locate_r4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine keyed4_i8_2r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine keyed4_i8_3r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        real(c_float), intent(in), target :: each3(:)
        real(c_float), intent(in), optional, target :: each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine keyed4_i8_4r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        real(c_float), intent(in), target :: each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r4(each4)])
    end subroutine

    subroutine keyed4_i8_1i4_2r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I64, out, stat, errmsg, &
                      [locate_i4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine keyed4_i8_1i4_2r8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I64, out, stat, errmsg, &
                      [locate_i4(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine keyed4_i8_1i8_2r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I64, out, stat, errmsg, &
                      [locate_i8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine keyed4_i8_1i8_2r8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), I64, out, stat, errmsg, &
                      [locate_i8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine keyed4_r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine keyed4_r4_1i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        integer(i4), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F32, out, stat, errmsg, &
                      [locate_i4(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine keyed4_r4_2i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i4), intent(in), target :: each2(:)
        integer(i4), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine keyed4_r4_3i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i4), intent(in), target :: each3(:)
        integer(i4), intent(in), optional, target :: each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine keyed4_r4_4i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i4), intent(in), target :: each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i4(each4)])
    end subroutine

    subroutine keyed4_r4_1i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        integer(i8), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F32, out, stat, errmsg, &
                      [locate_i8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine keyed4_r4_2i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i8), intent(in), target :: each2(:)
        integer(i8), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine keyed4_r4_3i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i8), intent(in), target :: each3(:)
        integer(i8), intent(in), optional, target :: each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine keyed4_r4_4i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i8), intent(in), target :: each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i8(each4)])
    end subroutine

    subroutine keyed4_r4_1r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(c_float), intent(in), target :: each1(:)
        real(c_float), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F32, out, stat, errmsg, &
                      [locate_r4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine keyed4_r4_2r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine keyed4_r4_3r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        real(c_float), intent(in), target :: each3(:)
        real(c_float), intent(in), optional, target :: each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine keyed4_r4_4r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        real(c_float), intent(in), target :: each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r4(each4)])
    end subroutine

    subroutine keyed4_r4_1i4_2r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F32, out, stat, errmsg, &
                      [locate_i4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine keyed4_r4_1i4_2r8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F32, out, stat, errmsg, &
                      [locate_i4(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine keyed4_r4_1i8_2r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F32, out, stat, errmsg, &
                      [locate_i8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine keyed4_r4_1i8_2r8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F32, out, stat, errmsg, &
                      [locate_i8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine keyed4_r8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine keyed4_r8_1i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        integer(i4), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F64, out, stat, errmsg, &
                      [locate_i4(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine keyed4_r8_2i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i4), intent(in), target :: each2(:)
        integer(i4), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine keyed4_r8_3i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i4), intent(in), target :: each3(:)
        integer(i4), intent(in), optional, target :: each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i4(each3), locate_i4(each4)])
    end subroutine

    subroutine keyed4_r8_4i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i4), intent(in), target :: each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i4(each4)])
    end subroutine

    subroutine keyed4_r8_1i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        integer(i8), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F64, out, stat, errmsg, &
                      [locate_i8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine keyed4_r8_2i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i8), intent(in), target :: each2(:)
        integer(i8), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine keyed4_r8_3i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i8), intent(in), target :: each3(:)
        integer(i8), intent(in), optional, target :: each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i8(each3), locate_i8(each4)])
    end subroutine

    subroutine keyed4_r8_4i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i8), intent(in), target :: each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i8(each4)])
    end subroutine

    subroutine keyed4_r8_1r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(c_float), intent(in), target :: each1(:)
        real(c_float), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F64, out, stat, errmsg, &
                      [locate_r4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine keyed4_r8_2r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine keyed4_r8_3r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        real(c_float), intent(in), target :: each3(:)
        real(c_float), intent(in), optional, target :: each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine keyed4_r8_4r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        real(c_float), intent(in), target :: each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r4(each4)])
    end subroutine

    subroutine keyed4_r8_1i4_2r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F64, out, stat, errmsg, &
                      [locate_i4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine keyed4_r8_1i4_2r8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F64, out, stat, errmsg, &
                      [locate_i4(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine keyed4_r8_1i8_2r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F64, out, stat, errmsg, &
                      [locate_i8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)])
    end subroutine

    subroutine keyed4_r8_1i8_2r8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i4), intent(in), target :: step
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, int(step, i8), F64, out, stat, errmsg, &
                      [locate_i8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)])
    end subroutine

    subroutine keyed8_i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i4_1i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        integer(i4), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, I32, out, stat, errmsg, &
                      [locate_i4(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i4_2i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i4), intent(in), target :: each2(:)
        integer(i4), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i4_3i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i4), intent(in), target :: each3(:)
        integer(i4), intent(in), optional, target :: each4(:)
        call generate_keyed(rngs, distribution, ids, step, I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i4(each3), locate_i4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i4_4i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i4), intent(in), target :: each4(:)
        call generate_keyed(rngs, distribution, ids, step, I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i4_1i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        integer(i8), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, I32, out, stat, errmsg, &
                      [locate_i8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i4_2i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i8), intent(in), target :: each2(:)
        integer(i8), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i4_3i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i8), intent(in), target :: each3(:)
        integer(i8), intent(in), optional, target :: each4(:)
        call generate_keyed(rngs, distribution, ids, step, I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i8(each3), locate_i8(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i4_4i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i8), intent(in), target :: each4(:)
        call generate_keyed(rngs, distribution, ids, step, I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i8(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i4_1r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(c_float), intent(in), target :: each1(:)
        real(c_float), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, I32, out, stat, errmsg, &
                      [locate_r4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i4_2r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i4_3r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        real(c_float), intent(in), target :: each3(:)
        real(c_float), intent(in), optional, target :: each4(:)
        call generate_keyed(rngs, distribution, ids, step, I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r4(each3), locate_r4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i4_4r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        real(c_float), intent(in), target :: each4(:)
        call generate_keyed(rngs, distribution, ids, step, I32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i4_1i4_2r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, I32, out, stat, errmsg, &
                      [locate_i4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i4_1i4_2r8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, I32, out, stat, errmsg, &
                      [locate_i4(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i4_1i8_2r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, I32, out, stat, errmsg, &
                      [locate_i8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i4_1i8_2r8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i4), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, I32, out, stat, errmsg, &
                      [locate_i8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i8_1i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        integer(i4), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, I64, out, stat, errmsg, &
                      [locate_i4(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i8_2i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i4), intent(in), target :: each2(:)
        integer(i4), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i8_3i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i4), intent(in), target :: each3(:)
        integer(i4), intent(in), optional, target :: each4(:)
        call generate_keyed(rngs, distribution, ids, step, I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i4(each3), locate_i4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i8_4i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i4), intent(in), target :: each4(:)
        call generate_keyed(rngs, distribution, ids, step, I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i8_1i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        integer(i8), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, I64, out, stat, errmsg, &
                      [locate_i8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i8_2i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i8), intent(in), target :: each2(:)
        integer(i8), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i8_3i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i8), intent(in), target :: each3(:)
        integer(i8), intent(in), optional, target :: each4(:)
        call generate_keyed(rngs, distribution, ids, step, I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i8(each3), locate_i8(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i8_4i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i8), intent(in), target :: each4(:)
        call generate_keyed(rngs, distribution, ids, step, I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i8(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i8_1r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(c_float), intent(in), target :: each1(:)
        real(c_float), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, I64, out, stat, errmsg, &
                      [locate_r4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i8_2r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i8_3r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        real(c_float), intent(in), target :: each3(:)
        real(c_float), intent(in), optional, target :: each4(:)
        call generate_keyed(rngs, distribution, ids, step, I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r4(each3), locate_r4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i8_4r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        real(c_float), intent(in), target :: each4(:)
        call generate_keyed(rngs, distribution, ids, step, I64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i8_1i4_2r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, I64, out, stat, errmsg, &
                      [locate_i4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i8_1i4_2r8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, I64, out, stat, errmsg, &
                      [locate_i4(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i8_1i8_2r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, I64, out, stat, errmsg, &
                      [locate_i8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_i8_1i8_2r8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        integer(i8), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, I64, out, stat, errmsg, &
                      [locate_i8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r4_1i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        integer(i4), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, F32, out, stat, errmsg, &
                      [locate_i4(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r4_2i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i4), intent(in), target :: each2(:)
        integer(i4), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r4_3i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i4), intent(in), target :: each3(:)
        integer(i4), intent(in), optional, target :: each4(:)
        call generate_keyed(rngs, distribution, ids, step, F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i4(each3), locate_i4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r4_4i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i4), intent(in), target :: each4(:)
        call generate_keyed(rngs, distribution, ids, step, F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r4_1i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        integer(i8), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, F32, out, stat, errmsg, &
                      [locate_i8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r4_2i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i8), intent(in), target :: each2(:)
        integer(i8), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r4_3i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i8), intent(in), target :: each3(:)
        integer(i8), intent(in), optional, target :: each4(:)
        call generate_keyed(rngs, distribution, ids, step, F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i8(each3), locate_i8(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r4_4i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i8), intent(in), target :: each4(:)
        call generate_keyed(rngs, distribution, ids, step, F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i8(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r4_1r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(c_float), intent(in), target :: each1(:)
        real(c_float), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, F32, out, stat, errmsg, &
                      [locate_r4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r4_2r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r4_3r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        real(c_float), intent(in), target :: each3(:)
        real(c_float), intent(in), optional, target :: each4(:)
        call generate_keyed(rngs, distribution, ids, step, F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r4(each3), locate_r4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r4_4r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        real(c_float), intent(in), target :: each4(:)
        call generate_keyed(rngs, distribution, ids, step, F32, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r4_1i4_2r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, F32, out, stat, errmsg, &
                      [locate_i4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r4_1i4_2r8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, F32, out, stat, errmsg, &
                      [locate_i4(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r4_1i8_2r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, F32, out, stat, errmsg, &
                      [locate_i8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r4_1i8_2r8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(c_float), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, F32, out, stat, errmsg, &
                      [locate_i8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r8_1i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        integer(i4), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, F64, out, stat, errmsg, &
                      [locate_i4(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r8_2i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i4), intent(in), target :: each2(:)
        integer(i4), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_i4(each2), locate_i4(each3), locate_i4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r8_3i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i4), intent(in), target :: each3(:)
        integer(i4), intent(in), optional, target :: each4(:)
        call generate_keyed(rngs, distribution, ids, step, F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i4(each3), locate_i4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r8_4i4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i4), intent(in), target :: each4(:)
        call generate_keyed(rngs, distribution, ids, step, F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r8_1i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        integer(i8), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, F64, out, stat, errmsg, &
                      [locate_i8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r8_2i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        integer(i8), intent(in), target :: each2(:)
        integer(i8), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_i8(each2), locate_i8(each3), locate_i8(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r8_3i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        integer(i8), intent(in), target :: each3(:)
        integer(i8), intent(in), optional, target :: each4(:)
        call generate_keyed(rngs, distribution, ids, step, F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_i8(each3), locate_i8(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r8_4i8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        integer(i8), intent(in), target :: each4(:)
        call generate_keyed(rngs, distribution, ids, step, F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_i8(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r8_1r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(c_float), intent(in), target :: each1(:)
        real(c_float), intent(in), optional, target :: each2(:), each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, F64, out, stat, errmsg, &
                      [locate_r4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r8_2r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r8_3r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:)
        real(c_float), intent(in), target :: each3(:)
        real(c_float), intent(in), optional, target :: each4(:)
        call generate_keyed(rngs, distribution, ids, step, F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r4(each3), locate_r4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r8_4r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        real(dp), intent(in), optional, target :: each1(:), each2(:), each3(:)
        real(c_float), intent(in), target :: each4(:)
        call generate_keyed(rngs, distribution, ids, step, F64, out, stat, errmsg, &
                      [locate_r8(each1), locate_r8(each2), locate_r8(each3), locate_r4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r8_1i4_2r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, F64, out, stat, errmsg, &
                      [locate_i4(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r8_1i4_2r8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i4), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, F64, out, stat, errmsg, &
                      [locate_i4(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r8_1i8_2r4(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(c_float), intent(in), target :: each2(:)
        real(c_float), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, F64, out, stat, errmsg, &
                      [locate_i8(each1), locate_r4(each2), locate_r4(each3), locate_r4(each4)], step_on_device)
    end subroutine

    subroutine keyed8_r8_1i8_2r8(rngs, distribution, ids, step, out, stat, errmsg, &
            each1, each2, each3, each4, step_on_device)
        class(sbk_keyed_rngs), intent(in) :: rngs
        type(sbk_id_set), intent(in) :: ids
        integer(i8), intent(in), target :: step
        logical, intent(in), optional :: step_on_device
        type(sbk_distribution), intent(in) :: distribution
        real(dp), intent(inout), contiguous :: out(..)
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        integer(i8), intent(in), target :: each1(:)
        real(dp), intent(in), target :: each2(:)
        real(dp), intent(in), optional, target :: each3(:), each4(:)
        call generate_keyed(rngs, distribution, ids, step, F64, out, stat, errmsg, &
                      [locate_i8(each1), locate_r8(each2), locate_r8(each3), locate_r8(each4)], step_on_device)
    end subroutine

    ! end generated subroutines
