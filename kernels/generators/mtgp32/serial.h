/* MTGP32 a word at a time, by one thread, with the slot itself as its ring. */
#ifndef SEEDBANK_KERNELS_GENERATORS_MTGP32_SERIAL_H
#define SEEDBANK_KERNELS_GENERATORS_MTGP32_SERIAL_H

#include <seedbank/detail/generators/mtgp32_ring.h>

typedef struct sbk_mtgp32_serial {
    sbk_mtgp32_state *state;
    uint32_t oldest;
} sbk_mtgp32_serial;

SBK_INLINE uint32_t sbk_mtgp32_serial_term(const sbk_mtgp32_serial *serial, uint32_t k) {
    k += serial->oldest;
    return serial->state->term[k < SBK_MTGP32_TERMS ? k : k - SBK_MTGP32_TERMS];
}

SBK_INLINE uint32_t sbk_mtgp32_serial_next(sbk_mtgp32_serial *serial) {
    const sbk_mtgp32_parameters *set = &serial->state->parameters;
    uint32_t position = sbk_mtgp32_position(serial->state);
    uint32_t y = sbk_mtgp32_mix(
        sbk_mtgp32_serial_term(serial, 0), sbk_mtgp32_serial_term(serial, 1),
        sbk_mtgp32_serial_term(serial, position), set->shift1 & 31, set->shift2 & 31);
    uint32_t newest = y ^ sbk_mtgp32_sum_of_rows(set->recursion, y);
    uint32_t chosen = sbk_mtgp32_fold(sbk_mtgp32_serial_term(serial, position - 1));
    serial->state->term[serial->oldest] = newest;
    if (++serial->oldest == SBK_MTGP32_TERMS) serial->oldest = 0;
    return newest ^ sbk_mtgp32_sum_of_rows(set->tempering, chosen);
}

SBK_INLINE void sbk_reverse_terms(uint32_t *first, uint32_t *end) {
    SBK_NO_UNROLL
    for (; end - first > 1; first++) {
        uint32_t last = *--end;
        *end = *first, *first = last;
    }
}

/* Rotates the oldest term to the front, where a slot keeps it. */
SBK_INLINE void sbk_mtgp32_serial_finish(const sbk_mtgp32_serial *serial) {
    uint32_t *term = serial->state->term;
    sbk_reverse_terms(term, term + serial->oldest);
    sbk_reverse_terms(term + serial->oldest, term + SBK_MTGP32_TERMS);
    sbk_reverse_terms(term, term + SBK_MTGP32_TERMS);
    term[0] &= SBK_MTGP32_OLDEST_BITS;
}

#endif
