/* Runs during the build, and prints the body of jump_table in jump_tables.cuh. */
#include <seedbank/detail/generators/jump.h>

#include <inttypes.h>
#include <stdio.h>

static void print_table(uint32_t generator, const char *unit_name, sbk_jump unit) {
    printf("if (generator == %" PRIu32 " && unit == Unit::%s) {\n", generator, unit_name);
    printf("static const sbk_jump table[] = {\n");
    for (int place = 0; place < 8; place++) {
        sbk_jump jump = sbk_jump_unit(generator, 0);
        for (int digit = 0; digit < 256; digit++) {
            printf("{{");
            for (int i = 0; i < SBK_RECURRENCE_WORDS; i++) printf("%" PRIu32 "U,", jump.word[i]);
            printf("}},\n");
            jump = sbk_jump_sum(generator, jump, unit);
        }
        unit = jump;
    }
    printf("};\nreturn table;\n}\n");
}

int main(void) {
    for (uint32_t generator = 0; generator < SBK_GENERATOR_COUNT; generator++) {
        if (sbk_recurrence_words(generator) == 0) continue;
        print_table(generator, "words", sbk_jump_unit(generator, 1));
        print_table(generator, "streams", sbk_jump_one_stream(generator));
    }
    return fflush(stdout) != 0 || ferror(stdout);
}
