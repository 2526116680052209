/* The exact operations of AArch64. */
#ifndef SEEDBANK_DETAIL_TARGET_AARCH64_H
#define SEEDBANK_DETAIL_TARGET_AARCH64_H

/* clang-format off */
#define SBK_ARM_32 "%s"
#define SBK_ARM_64 "%d"
#define SBK_BINARY(op, width, r, a, b) \
    __asm__("f" #op " " SBK_ARM_##width "0, " SBK_ARM_##width "1, " SBK_ARM_##width "2" \
            : "=w"(r) : "w"(a), "w"(b))
#define SBK_ROOT(width, r, a) \
    __asm__("fsqrt " SBK_ARM_##width "0, " SBK_ARM_##width "1" : "=w"(r) : "w"(a))
#define SBK_FUSED(width, r, a, b, c) \
    __asm__("fmadd " SBK_ARM_##width "0, " SBK_ARM_##width "1, " SBK_ARM_##width "2, " \
            SBK_ARM_##width "3" : "=w"(r) : "w"(a), "w"(b), "w"(c))
/* clang-format on */

#endif
