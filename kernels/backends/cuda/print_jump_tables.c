/* Runs during the build, and prints the initialisers of jump_tables.cuh. */
#include <seedbank/detail/generators/jump.h>

#include <inttypes.h>
#include <stdio.h>

static void print_table(const char *name, uint32_t generator, sbk_jump unit) {
    printf("#define %s {", name);
    for (int place = 0; place < 8; place++) {
        sbk_jump jump = sbk_jump_unit(generator, 0);
        for (int digit = 0; digit < 256; digit++) {
            printf("{{");
            for (int i = 0; i < SBK_RECURRENCE_WORDS; i++) printf("%" PRIu32 "U,", jump.word[i]);
            printf("}},\\\n");
            jump = sbk_jump_sum(generator, jump, unit);
        }
        unit = jump;
    }
    printf("}\n");
}

int main(void) {
    print_table("XORWOW_WORD_JUMPS", SBK_XORWOW, sbk_jump_unit(SBK_XORWOW, 1));
    print_table("XORWOW_STREAM_JUMPS", SBK_XORWOW, sbk_jump_one_stream(SBK_XORWOW));
    print_table("MRG32K3A_WORD_JUMPS", SBK_MRG32K3A, sbk_jump_unit(SBK_MRG32K3A, 1));
    print_table("MRG32K3A_STREAM_JUMPS", SBK_MRG32K3A, sbk_jump_one_stream(SBK_MRG32K3A));
    return fflush(stdout) != 0 || ferror(stdout);
}
