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

    ! end generated subroutines
