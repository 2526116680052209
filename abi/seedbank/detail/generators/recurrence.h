/* What XORWOW and MRG32k3a share: six words of state and a linear recurrence.
 *
 * If the recurrence is s' = A s and P is the characteristic polynomial of A, then P(A) = 0, so
 * A^n = J(A) with J = x^n mod P. A jump of any distance is thus a polynomial no larger than a
 * state, and the product of two jumps covers the sum of their distances. */
#ifndef SEEDBANK_DETAIL_GENERATORS_RECURRENCE_H
#define SEEDBANK_DETAIL_GENERATORS_RECURRENCE_H

#include "../../base.h"

#define SBK_RECURRENCE_WORDS 6

typedef struct sbk_recurrence {
    uint32_t word[SBK_RECURRENCE_WORDS];
} sbk_recurrence;

typedef struct sbk_jump {
    uint32_t word[SBK_RECURRENCE_WORDS];
} sbk_jump;

#endif
