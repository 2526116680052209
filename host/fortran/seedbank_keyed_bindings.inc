        ! Part of the type sbk_keyed_rngs: draw, for each type of its step and arrays.
        ! begin generated bindings, by tools/write_catalogues.py
        procedure, private :: &
            keyed4_i4, keyed4_i4_1i4, keyed4_i4_2i4, keyed4_i4_3i4, keyed4_i4_4i4, keyed4_i4_1i8, &
            keyed4_i4_2i8, keyed4_i4_3i8, keyed4_i4_4i8, keyed4_i4_1r4, keyed4_i4_2r4, &
            keyed4_i4_3r4, keyed4_i4_4r4, keyed4_i4_1i4_2r4, keyed4_i4_1i4_2r8, keyed4_i4_1i8_2r4, &
            keyed4_i4_1i8_2r8, keyed4_i8, keyed4_i8_1i4, keyed4_i8_2i4, keyed4_i8_3i4, &
            keyed4_i8_4i4, keyed4_i8_1i8, keyed4_i8_2i8, keyed4_i8_3i8, keyed4_i8_4i8, &
            keyed4_i8_1r4, keyed4_i8_2r4, keyed4_i8_3r4, keyed4_i8_4r4, keyed4_i8_1i4_2r4, &
            keyed4_i8_1i4_2r8, keyed4_i8_1i8_2r4, keyed4_i8_1i8_2r8, keyed4_r4, keyed4_r4_1i4, &
            keyed4_r4_2i4, keyed4_r4_3i4, keyed4_r4_4i4, keyed4_r4_1i8, keyed4_r4_2i8, &
            keyed4_r4_3i8, keyed4_r4_4i8, keyed4_r4_1r4, keyed4_r4_2r4, keyed4_r4_3r4, &
            keyed4_r4_4r4, keyed4_r4_1i4_2r4, keyed4_r4_1i4_2r8, keyed4_r4_1i8_2r4, &
            keyed4_r4_1i8_2r8, keyed4_r8, keyed4_r8_1i4, keyed4_r8_2i4, keyed4_r8_3i4, &
            keyed4_r8_4i4, keyed4_r8_1i8, keyed4_r8_2i8, keyed4_r8_3i8, keyed4_r8_4i8, &
            keyed4_r8_1r4, keyed4_r8_2r4, keyed4_r8_3r4, keyed4_r8_4r4, keyed4_r8_1i4_2r4, &
            keyed4_r8_1i4_2r8, keyed4_r8_1i8_2r4, keyed4_r8_1i8_2r8, keyed8_i4, keyed8_i4_1i4, &
            keyed8_i4_2i4, keyed8_i4_3i4, keyed8_i4_4i4, keyed8_i4_1i8, keyed8_i4_2i8, &
            keyed8_i4_3i8, keyed8_i4_4i8, keyed8_i4_1r4, keyed8_i4_2r4, keyed8_i4_3r4, &
            keyed8_i4_4r4, keyed8_i4_1i4_2r4, keyed8_i4_1i4_2r8, keyed8_i4_1i8_2r4, &
            keyed8_i4_1i8_2r8, keyed8_i8, keyed8_i8_1i4, keyed8_i8_2i4, keyed8_i8_3i4, &
            keyed8_i8_4i4, keyed8_i8_1i8, keyed8_i8_2i8, keyed8_i8_3i8, keyed8_i8_4i8, &
            keyed8_i8_1r4, keyed8_i8_2r4, keyed8_i8_3r4, keyed8_i8_4r4, keyed8_i8_1i4_2r4, &
            keyed8_i8_1i4_2r8, keyed8_i8_1i8_2r4, keyed8_i8_1i8_2r8, keyed8_r4, keyed8_r4_1i4, &
            keyed8_r4_2i4, keyed8_r4_3i4, keyed8_r4_4i4, keyed8_r4_1i8, keyed8_r4_2i8, &
            keyed8_r4_3i8, keyed8_r4_4i8, keyed8_r4_1r4, keyed8_r4_2r4, keyed8_r4_3r4, &
            keyed8_r4_4r4, keyed8_r4_1i4_2r4, keyed8_r4_1i4_2r8, keyed8_r4_1i8_2r4, &
            keyed8_r4_1i8_2r8, keyed8_r8, keyed8_r8_1i4, keyed8_r8_2i4, keyed8_r8_3i4, &
            keyed8_r8_4i4, keyed8_r8_1i8, keyed8_r8_2i8, keyed8_r8_3i8, keyed8_r8_4i8, &
            keyed8_r8_1r4, keyed8_r8_2r4, keyed8_r8_3r4, keyed8_r8_4r4, keyed8_r8_1i4_2r4, &
            keyed8_r8_1i4_2r8, keyed8_r8_1i8_2r4, keyed8_r8_1i8_2r8
        generic :: draw => &
            keyed4_i4, keyed4_i4_1i4, keyed4_i4_2i4, keyed4_i4_3i4, keyed4_i4_4i4, keyed4_i4_1i8, &
            keyed4_i4_2i8, keyed4_i4_3i8, keyed4_i4_4i8, keyed4_i4_1r4, keyed4_i4_2r4, &
            keyed4_i4_3r4, keyed4_i4_4r4, keyed4_i4_1i4_2r4, keyed4_i4_1i4_2r8, keyed4_i4_1i8_2r4, &
            keyed4_i4_1i8_2r8, keyed4_i8, keyed4_i8_1i4, keyed4_i8_2i4, keyed4_i8_3i4, &
            keyed4_i8_4i4, keyed4_i8_1i8, keyed4_i8_2i8, keyed4_i8_3i8, keyed4_i8_4i8, &
            keyed4_i8_1r4, keyed4_i8_2r4, keyed4_i8_3r4, keyed4_i8_4r4, keyed4_i8_1i4_2r4, &
            keyed4_i8_1i4_2r8, keyed4_i8_1i8_2r4, keyed4_i8_1i8_2r8, keyed4_r4, keyed4_r4_1i4, &
            keyed4_r4_2i4, keyed4_r4_3i4, keyed4_r4_4i4, keyed4_r4_1i8, keyed4_r4_2i8, &
            keyed4_r4_3i8, keyed4_r4_4i8, keyed4_r4_1r4, keyed4_r4_2r4, keyed4_r4_3r4, &
            keyed4_r4_4r4, keyed4_r4_1i4_2r4, keyed4_r4_1i4_2r8, keyed4_r4_1i8_2r4, &
            keyed4_r4_1i8_2r8, keyed4_r8, keyed4_r8_1i4, keyed4_r8_2i4, keyed4_r8_3i4, &
            keyed4_r8_4i4, keyed4_r8_1i8, keyed4_r8_2i8, keyed4_r8_3i8, keyed4_r8_4i8, &
            keyed4_r8_1r4, keyed4_r8_2r4, keyed4_r8_3r4, keyed4_r8_4r4, keyed4_r8_1i4_2r4, &
            keyed4_r8_1i4_2r8, keyed4_r8_1i8_2r4, keyed4_r8_1i8_2r8, keyed8_i4, keyed8_i4_1i4, &
            keyed8_i4_2i4, keyed8_i4_3i4, keyed8_i4_4i4, keyed8_i4_1i8, keyed8_i4_2i8, &
            keyed8_i4_3i8, keyed8_i4_4i8, keyed8_i4_1r4, keyed8_i4_2r4, keyed8_i4_3r4, &
            keyed8_i4_4r4, keyed8_i4_1i4_2r4, keyed8_i4_1i4_2r8, keyed8_i4_1i8_2r4, &
            keyed8_i4_1i8_2r8, keyed8_i8, keyed8_i8_1i4, keyed8_i8_2i4, keyed8_i8_3i4, &
            keyed8_i8_4i4, keyed8_i8_1i8, keyed8_i8_2i8, keyed8_i8_3i8, keyed8_i8_4i8, &
            keyed8_i8_1r4, keyed8_i8_2r4, keyed8_i8_3r4, keyed8_i8_4r4, keyed8_i8_1i4_2r4, &
            keyed8_i8_1i4_2r8, keyed8_i8_1i8_2r4, keyed8_i8_1i8_2r8, keyed8_r4, keyed8_r4_1i4, &
            keyed8_r4_2i4, keyed8_r4_3i4, keyed8_r4_4i4, keyed8_r4_1i8, keyed8_r4_2i8, &
            keyed8_r4_3i8, keyed8_r4_4i8, keyed8_r4_1r4, keyed8_r4_2r4, keyed8_r4_3r4, &
            keyed8_r4_4r4, keyed8_r4_1i4_2r4, keyed8_r4_1i4_2r8, keyed8_r4_1i8_2r4, &
            keyed8_r4_1i8_2r8, keyed8_r8, keyed8_r8_1i4, keyed8_r8_2i4, keyed8_r8_3i4, &
            keyed8_r8_4i4, keyed8_r8_1i8, keyed8_r8_2i8, keyed8_r8_3i8, keyed8_r8_4i8, &
            keyed8_r8_1r4, keyed8_r8_2r4, keyed8_r8_3r4, keyed8_r8_4r4, keyed8_r8_1i4_2r4, &
            keyed8_r8_1i4_2r8, keyed8_r8_1i8_2r4, keyed8_r8_1i8_2r8
        ! end generated bindings
