        ! Part of the type sbk_bank: draw and fill, for each type of their arrays.
        ! begin generated bindings, by tools/write_catalogues.py
        procedure, private :: &
            fill_i4, fill_i4_1i4, fill_i4_2i4, fill_i4_3i4, fill_i4_4i4, fill_i4_1i8, fill_i4_2i8, &
            fill_i4_3i8, fill_i4_4i8, fill_i4_1r4, fill_i4_2r4, fill_i4_3r4, fill_i4_4r4, &
            fill_i4_1i4_2r4, fill_i4_1i4_2r8, fill_i4_1i8_2r4, fill_i4_1i8_2r8, fill_i8, &
            fill_i8_1i4, fill_i8_2i4, fill_i8_3i4, fill_i8_4i4, fill_i8_1i8, fill_i8_2i8, &
            fill_i8_3i8, fill_i8_4i8, fill_i8_1r4, fill_i8_2r4, fill_i8_3r4, fill_i8_4r4, &
            fill_i8_1i4_2r4, fill_i8_1i4_2r8, fill_i8_1i8_2r4, fill_i8_1i8_2r8, fill_r4, &
            fill_r4_1i4, fill_r4_2i4, fill_r4_3i4, fill_r4_4i4, fill_r4_1i8, fill_r4_2i8, &
            fill_r4_3i8, fill_r4_4i8, fill_r4_1r4, fill_r4_2r4, fill_r4_3r4, fill_r4_4r4, &
            fill_r4_1i4_2r4, fill_r4_1i4_2r8, fill_r4_1i8_2r4, fill_r4_1i8_2r8, fill_r8, &
            fill_r8_1i4, fill_r8_2i4, fill_r8_3i4, fill_r8_4i4, fill_r8_1i8, fill_r8_2i8, &
            fill_r8_3i8, fill_r8_4i8, fill_r8_1r4, fill_r8_2r4, fill_r8_3r4, fill_r8_4r4, &
            fill_r8_1i4_2r4, fill_r8_1i4_2r8, fill_r8_1i8_2r4, fill_r8_1i8_2r8
        generic :: fill => &
            fill_i4, fill_i4_1i4, fill_i4_2i4, fill_i4_3i4, fill_i4_4i4, fill_i4_1i8, fill_i4_2i8, &
            fill_i4_3i8, fill_i4_4i8, fill_i4_1r4, fill_i4_2r4, fill_i4_3r4, fill_i4_4r4, &
            fill_i4_1i4_2r4, fill_i4_1i4_2r8, fill_i4_1i8_2r4, fill_i4_1i8_2r8, fill_i8, &
            fill_i8_1i4, fill_i8_2i4, fill_i8_3i4, fill_i8_4i4, fill_i8_1i8, fill_i8_2i8, &
            fill_i8_3i8, fill_i8_4i8, fill_i8_1r4, fill_i8_2r4, fill_i8_3r4, fill_i8_4r4, &
            fill_i8_1i4_2r4, fill_i8_1i4_2r8, fill_i8_1i8_2r4, fill_i8_1i8_2r8, fill_r4, &
            fill_r4_1i4, fill_r4_2i4, fill_r4_3i4, fill_r4_4i4, fill_r4_1i8, fill_r4_2i8, &
            fill_r4_3i8, fill_r4_4i8, fill_r4_1r4, fill_r4_2r4, fill_r4_3r4, fill_r4_4r4, &
            fill_r4_1i4_2r4, fill_r4_1i4_2r8, fill_r4_1i8_2r4, fill_r4_1i8_2r8, fill_r8, &
            fill_r8_1i4, fill_r8_2i4, fill_r8_3i4, fill_r8_4i4, fill_r8_1i8, fill_r8_2i8, &
            fill_r8_3i8, fill_r8_4i8, fill_r8_1r4, fill_r8_2r4, fill_r8_3r4, fill_r8_4r4, &
            fill_r8_1i4_2r4, fill_r8_1i4_2r8, fill_r8_1i8_2r4, fill_r8_1i8_2r8
        procedure, private :: &
            draw_i4, draw_i4_1i4, draw_i4_2i4, draw_i4_3i4, draw_i4_4i4, draw_i4_1i8, draw_i4_2i8, &
            draw_i4_3i8, draw_i4_4i8, draw_i4_1r4, draw_i4_2r4, draw_i4_3r4, draw_i4_4r4, &
            draw_i4_1i4_2r4, draw_i4_1i4_2r8, draw_i4_1i8_2r4, draw_i4_1i8_2r8, draw_i8, &
            draw_i8_1i4, draw_i8_2i4, draw_i8_3i4, draw_i8_4i4, draw_i8_1i8, draw_i8_2i8, &
            draw_i8_3i8, draw_i8_4i8, draw_i8_1r4, draw_i8_2r4, draw_i8_3r4, draw_i8_4r4, &
            draw_i8_1i4_2r4, draw_i8_1i4_2r8, draw_i8_1i8_2r4, draw_i8_1i8_2r8, draw_r4, &
            draw_r4_1i4, draw_r4_2i4, draw_r4_3i4, draw_r4_4i4, draw_r4_1i8, draw_r4_2i8, &
            draw_r4_3i8, draw_r4_4i8, draw_r4_1r4, draw_r4_2r4, draw_r4_3r4, draw_r4_4r4, &
            draw_r4_1i4_2r4, draw_r4_1i4_2r8, draw_r4_1i8_2r4, draw_r4_1i8_2r8, draw_r8, &
            draw_r8_1i4, draw_r8_2i4, draw_r8_3i4, draw_r8_4i4, draw_r8_1i8, draw_r8_2i8, &
            draw_r8_3i8, draw_r8_4i8, draw_r8_1r4, draw_r8_2r4, draw_r8_3r4, draw_r8_4r4, &
            draw_r8_1i4_2r4, draw_r8_1i4_2r8, draw_r8_1i8_2r4, draw_r8_1i8_2r8
        generic :: draw => &
            draw_i4, draw_i4_1i4, draw_i4_2i4, draw_i4_3i4, draw_i4_4i4, draw_i4_1i8, draw_i4_2i8, &
            draw_i4_3i8, draw_i4_4i8, draw_i4_1r4, draw_i4_2r4, draw_i4_3r4, draw_i4_4r4, &
            draw_i4_1i4_2r4, draw_i4_1i4_2r8, draw_i4_1i8_2r4, draw_i4_1i8_2r8, draw_i8, &
            draw_i8_1i4, draw_i8_2i4, draw_i8_3i4, draw_i8_4i4, draw_i8_1i8, draw_i8_2i8, &
            draw_i8_3i8, draw_i8_4i8, draw_i8_1r4, draw_i8_2r4, draw_i8_3r4, draw_i8_4r4, &
            draw_i8_1i4_2r4, draw_i8_1i4_2r8, draw_i8_1i8_2r4, draw_i8_1i8_2r8, draw_r4, &
            draw_r4_1i4, draw_r4_2i4, draw_r4_3i4, draw_r4_4i4, draw_r4_1i8, draw_r4_2i8, &
            draw_r4_3i8, draw_r4_4i8, draw_r4_1r4, draw_r4_2r4, draw_r4_3r4, draw_r4_4r4, &
            draw_r4_1i4_2r4, draw_r4_1i4_2r8, draw_r4_1i8_2r4, draw_r4_1i8_2r8, draw_r8, &
            draw_r8_1i4, draw_r8_2i4, draw_r8_3i4, draw_r8_4i4, draw_r8_1i8, draw_r8_2i8, &
            draw_r8_3i8, draw_r8_4i8, draw_r8_1r4, draw_r8_2r4, draw_r8_3r4, draw_r8_4r4, &
            draw_r8_1i4_2r4, draw_r8_1i4_2r8, draw_r8_1i8_2r4, draw_r8_1i8_2r8
        ! end generated bindings
