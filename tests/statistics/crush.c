/* Runs TestU01 on the raw 32-bit words of standard input: `crush` runs Crush, and `crush N` runs
 * test N of BigCrush's 106, so that its hours can be spent in pieces. Built by hand, against a
 * TestU01 that you installed:  cc -O2 crush.c -o crush -ltestu01 -lprobdist -lmylib -lm */
#include <bbattery.h>
#include <unif01.h>

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static unsigned next_word(void) {
    static uint32_t block[1 << 14];
    static size_t used, filled;
    if (used == filled) {
        filled = fread(block, sizeof *block, sizeof block / sizeof *block, stdin);
        used = 0;
        if (filled == 0) {
            fputs("crush: the input ended early; a battery reads 2^35 words or more\n", stderr);
            exit(EXIT_FAILURE);
        }
    }
    return block[used++];
}

int main(int argc, char **argv) {
    enum { BIG_TESTS = 106 };
    const long test = argc > 1 ? strtol(argv[1], NULL, 10) : 0;
    if (argc > 2 || (argc == 2 && (test < 1 || test > BIG_TESTS))) {
        fputs("usage: crush [a test of BigCrush, from 1 to 106]\n", stderr);
        return 2;
    }
    setvbuf(stdout, NULL, _IOLBF, 0); /* so that a log shows how far the run is */
    unif01_Gen *input = unif01_CreateExternGenBits("standard input", next_word);
    if (test == 0) {
        bbattery_Crush(input);
    } else {
        int repeats[BIG_TESTS + 1] = {0};
        repeats[test] = 1;
        bbattery_RepeatBigCrush(input, repeats);
    }
    unif01_DeleteExternGenBits(input);
    return EXIT_SUCCESS;
}
