/* Written by tools/fit_coefficients.py. Lowest power first; errors are in the final
 * function. z is the normal quantile of p, and y = -2 log(4p(1 - p)). */
#ifndef SEEDBANK_DETAIL_COEFFICIENTS_H
#define SEEDBANK_DETAIL_COEFFICIENTS_H

/* clang-format off */
/* -2 log(1 + x) / x on [-0.2929, 0.4142]; relative error 3.0e-08. */
#define SBK_LOG_COEFFICIENTS_F32 \
    -0x1p+1F, 0x1.fffffap-1F, -0x1.5556f4p-1F, 0x1.0004bp-1F, -0x1.98d2bp-2F, \
    0x1.535a0ap-2F, -0x1.3182eep-2F, 0x1.2516bep-2F, -0x1.65fbc8p-3F

/* exp(x) on [-0.3467, 0.3467]; relative error 3.1e-09. */
#define SBK_EXP_COEFFICIENTS_F32 \
    0x1p+0F, 0x1p+0F, 0x1.fffffcp-2F, 0x1.555492p-3F, 0x1.5558aap-5F, \
    0x1.123988p-7F, 0x1.6a5414p-10F

/* (sin(a) - a) / a^3 at x = a^2 on [0, 0.62]; relative error 4.2e-09. */
#define SBK_SIN_COEFFICIENTS_F32 \
    -0x1.555544p-3F, 0x1.1106ep-7F, -0x1.9929a8p-13F

/* cos(a) at x = a^2 on [0, 0.62]; relative error 3.9e-08. */
#define SBK_COS_COEFFICIENTS_F32 \
    0x1p+0F, -0x1.ffffb2p-2F, 0x1.553e56p-5F, -0x1.6445bp-10F

/* z / (2p - 1) at x = y - 6 on [-6, 6]; relative error 3.2e-08. */
#define SBK_QUANTILE_COEFFICIENTS_F32 \
    0x1.25e47ap+1F, 0x1.5deb0ep-3F, -0x1.09e872p-9F, -0x1.35fdb4p-13F, 0x1.2143a6p-16F, \
    -0x1.2dc0f8p-21F, -0x1.4e71f8p-25F, 0x1.557bdep-28F, -0x1.de62acp-34F, -0x1.0d2f32p-36F, \
    0x1.05fb52p-40F

/* |z| / sqrt(y) - 1 at x = log(y) - 3.875 on [-1.395, 1.445]; relative error 3.7e-08. */
#define SBK_TAIL_COEFFICIENTS_F32 \
    -0x1.f82c4ap-6F, 0x1.50a102p-6F, -0x1.56a478p-8F, 0x1.f6283ap-14F, 0x1.5f6876p-12F, \
    -0x1.03f4a2p-13F, 0x1.f3360cp-16F, -0x1.4a2c7ap-19F, -0x1.41b1d6p-18F, 0x1.076bfp-19F

/* -2 log(1 + x) / x on [-0.2929, 0.4142]; relative error 5.0e-17. */
#define SBK_LOG_COEFFICIENTS_F64 \
    -0x1p+1, 0x1.ffffffffffffbp-1, -0x1.55555555551a5p-1, \
    0x1.00000000008fep-1, -0x1.9999999a32e3fp-2, 0x1.555555552daacp-2, \
    -0x1.249248e04fcccp-2, 0x1.ffffff8d13aep-3, -0x1.c71c8f1368b33p-3, \
    0x1.9999ca2b0d299p-3, -0x1.7459ac0470dc3p-3, 0x1.554d289311054p-3, \
    -0x1.3b4c673da5383p-3, 0x1.25489b4a868c2p-3, -0x1.0f37ea9b4d882p-3, \
    0x1.eee4d9761212ap-4, -0x1.e9627c1f2a48p-4, 0x1.16003a4b343bdp-3, \
    -0x1.0308c2e7394bdp-3, 0x1.cf83a0f95735cp-5

/* exp(x) on [-0.3467, 0.3467]; relative error 3.8e-18. */
#define SBK_EXP_COEFFICIENTS_F64 \
    0x1p+0, 0x1p+0, 0x1.000000000000ap-1, \
    0x1.55555555555p-3, 0x1.55555555506a5p-5, 0x1.1111111126381p-7, \
    0x1.6c16c1847e868p-10, 0x1.a01a01327c7cep-13, 0x1.a01999468f734p-16, \
    0x1.71df13483c171p-19, 0x1.28ae1605b18fbp-22, 0x1.ad9bd9c306c69p-26

/* (sin(a) - a) / a^3 at x = a^2 on [0, 0.62]; relative error 3.8e-18. */
#define SBK_SIN_COEFFICIENTS_F64 \
    -0x1.5555555555548p-3, 0x1.111111110f72ep-7, -0x1.a01a019be8bbcp-13, \
    0x1.71de3554bcbf2p-19, -0x1.ae5e4b20295b5p-26, 0x1.5d8b35a246bb8p-33

/* cos(a) at x = a^2 on [0, 0.62]; relative error 6.3e-17. */
#define SBK_COS_COEFFICIENTS_F64 \
    0x1p+0, -0x1.fffffffffff93p-2, 0x1.555555554edfcp-5, \
    -0x1.6c16c163df1a6p-10, 0x1.a019f7f6572a8p-16, -0x1.27df36c860932p-22, \
    0x1.1b871bd61c513p-29

/* z / (2p - 1) at x = y - 6 on [-6, 6]; relative error 3.8e-17. */
#define SBK_QUANTILE_COEFFICIENTS_F64 \
    0x1.25e47a9d5da59p+1, 0x1.5deb0f5218a74p-3, -0x1.09e91f88fe118p-9, \
    -0x1.35fee3cbde467p-13, 0x1.21422adf6ef31p-16, -0x1.2db7905685d61p-21, \
    -0x1.4bcaee9459a0bp-25, 0x1.55a6c80cc5d6p-28, -0x1.1fc54b344123p-33, \
    -0x1.09a943340b2eap-36, 0x1.afce8a9e57926p-40, -0x1.86ec27ec361f3p-46, \
    -0x1.af1d5b100eaaep-48, 0x1.0c98f21cd8eb2p-51, 0x1.39f05401f6e33p-61, \
    -0x1.512f66c74172bp-59, 0x1.432b7645ad5afp-63, 0x1.c126c4de6887ep-69, \
    -0x1.097a047627ffep-70, 0x1.4d017f41ad5fep-75, 0x1.ac7cbb0a24212p-79, \
    -0x1.42e0b4f321768p-82, -0x1.16cdc777f22e3p-88, 0x1.c569c4c719d0fp-91

/* |z| / sqrt(y) - 1 at x = log(y) - 3.375 on [-0.895, 0.925]; relative error 1.5e-16. */
#define SBK_TAIL_COEFFICIENTS_F64 \
    -0x1.5addf4152039fp-5, 0x1.a449823d492d2p-6, -0x1.357f528390f23p-8, \
    -0x1.e5ff4e0db95cbp-11, 0x1.80583d5a49643p-11, -0x1.7d0e2e89fd4dfp-13, \
    -0x1.d5ad15577985p-20, 0x1.14c9e7d8087dep-15, -0x1.ce6417708d0a9p-16, \
    0x1.9385bc29066p-17, 0x1.59addf6d6b45fp-19, -0x1.001319e2adea6p-17, \
    0x1.de3c6ffbbd91ap-19, 0x1.ba46ed106ba3dp-20, -0x1.3a9d038e12f73p-19, \
    0x1.6655846e085fbp-23, 0x1.da89c3e312051p-21, -0x1.16bd41100823dp-22, \
    -0x1.ff814d0e74a95p-23, 0x1.9493a7289849dp-24, 0x1.792d99d848537p-25, \
    -0x1.f2d472878112p-27, -0x1.1851c903a4d91p-28

/* |z| / sqrt(y) - 1 at x = log(y) - 5.75 on [-1.47, 1.56]; relative error 2.3e-19. */
#define SBK_FAR_TAIL_COEFFICIENTS_F64 \
    -0x1.f7320ccb37163p-8, 0x1.8f6d8382bf2cbp-8, -0x1.27e206162bb3cp-9, \
    0x1.00db91cde3c89p-11, -0x1.df6b64791129cp-15, -0x1.93aaa39a2022cp-20, \
    0x1.3b191283ddab1p-19, -0x1.47ef3d7de1dc3p-21, 0x1.b7388452f877ep-24, \
    -0x1.924686bee38e2p-27, 0x1.39fac3f06beefp-31, 0x1.29fa8874b9342p-33, \
    -0x1.b4d8d83dc65edp-35, 0x1.54cf8de44340cp-37, -0x1.6a1ed0205c52ep-40, \
    0x1.8b3081679c323p-44, 0x1.8dc5d1440435bp-47, -0x1.91b37cf7dcdffp-48, \
    0x1.5e4932ea7f089p-50, -0x1.37923d7c9cbddp-53, 0x1.0762dd4a1b772p-59
/* clang-format on */

#endif
