/* C++ before C++17 has no hexadecimal floats, so each constant is a decimal that reads as exactly
 * the value beside it. */
#ifndef SEEDBANK_DETAIL_MATH_CONSTANTS_H
#define SEEDBANK_DETAIL_MATH_CONSTANTS_H

/* clang-format off */
/* Powers of two. M stands for minus. */
#define SBK_POW2_M64_F32 5.42101086e-20F                   /* 0x1p-64F */
#define SBK_POW2_M33_F32 1.16415322e-10F                   /* 0x1p-33F */
#define SBK_POW2_M32_F32 2.32830644e-10F                   /* 0x1p-32F */
#define SBK_POW2_M22_F32 2.38418579e-07F                   /* 0x1p-22F */
#define SBK_POW2_15_F32 32768.0F                           /* 0x1p15F */
#define SBK_POW2_23_F32 8388608.0F                         /* 0x1p23F */
#define SBK_POW2_32_F32 4294967296.0F                      /* 0x1p32F */
#define SBK_POW2_M1022_F64 2.2250738585072014e-308         /* 0x1p-1022 */
#define SBK_POW2_M512_F64 7.458340731200207e-155           /* 0x1p-512 */
#define SBK_POW2_M126_F64 1.1754943508222875e-38           /* 0x1p-126 */
#define SBK_POW2_M54_F64 5.551115123125783e-17             /* 0x1p-54 */
#define SBK_POW2_M53_F64 1.1102230246251565e-16            /* 0x1p-53 */
#define SBK_POW2_M33_F64 1.1641532182693481e-10            /* 0x1p-33 */
#define SBK_POW2_M32_F64 2.3283064365386963e-10            /* 0x1p-32 */
#define SBK_POW2_M19_F64 1.9073486328125e-06               /* 0x1p-19 */
#define SBK_POW2_32_F64 4294967296.0                       /* 0x1p32 */
#define SBK_POW2_52_F64 4503599627370496.0                 /* 0x1p52 */
#define SBK_POW2_64_F64 1.8446744073709552e+19             /* 0x1p64 */
#define SBK_POW2_200_F64 1.6069380442589903e+60            /* 0x1p200 */

/* The true value is the rounded one, less any excess, plus any rest. */
#define SBK_LN2_F32 0.693147182F                           /* 0x1.62e43p-1F */
#define SBK_LN2_F64 0.6931471805599453                     /* 0x1.62e42fefa39efp-1 */
#define SBK_LN2_EXCESS_F32 1.90465421e-09F                 /* 0x1.05c61p-29F */
#define SBK_LN2_REST_F64 2.3190468138462996e-17            /* 0x1.abc9e3b39803fp-56 */
#define SBK_LOG2_E_F32 1.44269502F                         /* 0x1.715476p+0F */
#define SBK_LOG2_E_F64 1.4426950408889634                  /* 0x1.71547652b82fep+0 */
#define SBK_HALF_PI_F32 1.57079637F                        /* 0x1.921fb6p+0F */
#define SBK_HALF_PI_F64 1.5707963267948966                 /* 0x1.921fb54442d18p+0 */
#define SBK_HALF_PI_EXCESS_F32 4.37113883e-08F             /* 0x1.777a5cp-25F */
#define SBK_HALF_PI_REST_F64 6.123233995736766e-17         /* 0x1.1a62633145c07p-54 */
#define SBK_HALF_PI_LAST_EXCESS_F32 1.71512451e-15F        /* 0x1.ee59dap-50F */
#define SBK_HALF_PI_LAST_EXCESS_F64 1.4973849048591698e-33 /* 0x1.f1976b7ed8fbcp-110 */
#define SBK_TWO_OVER_PI_F32 0.636619747F                   /* 0x1.45f306p-1F */
#define SBK_TWO_OVER_PI_F64 0.6366197723675814             /* 0x1.45f306dc9c883p-1 */
#define SBK_THREE_QUARTERS_PI_F32 2.3561945F               /* 0x1.2d97c8p+1F */
#define SBK_THREE_QUARTERS_PI_F64 2.356194490192345        /* 0x1.2d97c7f3321d2p+1 */
#define SBK_ROOT_TWO_F32 1.41421354F                       /* 0x1.6a09e6p+0F */
#define SBK_ROOT_TWO_F64 1.4142135623730951                /* 0x1.6a09e667f3bcdp+0 */
#define SBK_THIRD_F64 0.3333333333333333                   /* 0x1.5555555555555p-2 */
#define SBK_TWO_THIRDS_F64 0.6666666666666666              /* 0x1.5555555555555p-1 */
#define SBK_BELOW_ONE_F32 0.99999994F                      /* 0x1.fffffep-1F */
#define SBK_BELOW_ONE_F64 0.9999999999999999               /* 0x1.fffffffffffffp-1 */
#define SBK_BELOW_POW2_M31_F32 4.6566126e-10F              /* 0x1.fffffep-32F */
/* clang-format on */

#endif
