/* Runs TestU01's Crush on the raw 32-bit words of standard input. Built by hand, against a TestU01
 * that you installed:  cc -O2 crush.c -o crush -ltestu01 -lprobdist -lmylib -lm */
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
            fputs("crush: the input ended early; Crush reads about 2^35 words\n", stderr);
            exit(EXIT_FAILURE);
        }
    }
    return block[used++];
}

int main(void) {
    setvbuf(stdout, NULL, _IOLBF, 0); /* so that a log shows how far the run is */
    unif01_Gen *input = unif01_CreateExternGenBits("standard input", next_word);
    bbattery_Crush(input);
    unif01_DeleteExternGenBits(input);
    return EXIT_SUCCESS;
}
