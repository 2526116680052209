/* Prints abi/seedbank/detail/generators/jump_powers.h, for every recurrence of the catalogue:
 *
 *   cc -Iabi tools/print_jump_powers.c -o build/print_jump_powers
 *   build/print_jump_powers > abi/seedbank/detail/generators/jump_powers.h */
#include <seedbank/detail/generators/jump.h>

#include <inttypes.h>
#include <stdio.h>

static void print_table(uint32_t generator, const char *constant, bool of_streams) {
    sbk_jump unit = of_streams ? sbk_jump_one_stream(generator) : sbk_jump_unit(generator, 1);
    printf("    if (generator == %s) {\n        static const sbk_jump powers[] = {\n", constant);
    for (int place = 0; place < 32; place++) {
        sbk_jump jump = unit;
        for (int digit = 1; digit < 4; digit++) {
            for (int i = 0; i < sbk_recurrence_words(generator); i++) {
                printf("%s0x%08" PRIX32, i == 0 ? "            {{" : ", ", jump.word[i]);
            }
            puts("}},");
            jump = sbk_jump_sum(generator, jump, unit);
        }
        unit = jump;
    }
    puts("        };\n        return powers;\n    }");
}

#define PRINT_ROW(constant, ...) print_table(constant, #constant, of_streams);

static void print_function(bool of_streams) {
    printf("SBK_INLINE const sbk_jump *sbk_%s_jump_powers(uint32_t generator) {\n",
           of_streams ? "stream" : "word");
    SBK_RECURRENCE_ROWS(PRINT_ROW)
    puts("    return NULL;\n}\n");
}

int main(void) {
    puts("/* Written by tools/print_jump_powers.c. Entry 3k + d - 1 of a table is the jump over\n"
         " * d 4^k words or streams, for d from 1 to 3 and k from 0 to 31. */\n"
         "#ifndef SEEDBANK_DETAIL_GENERATORS_JUMP_POWERS_H\n"
         "#define SEEDBANK_DETAIL_GENERATORS_JUMP_POWERS_H\n\n"
         "#include \"recurrences.h\"\n");
    print_function(false);
    print_function(true);
    puts("#endif");
    return fflush(stdout) != 0 || ferror(stdout);
}
