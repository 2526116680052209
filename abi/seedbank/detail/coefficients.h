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

/* -2 log(1 + x) / x on [-0.2929, 0.4142]; relative error 8.4e-18. */
#define SBK_LOG_COEFFICIENTS_F64 \
    -0x1p+1, 0x1.0000000000003p+0, -0x1.5555555555519p-1, \
    0x1.fffffffffdedep-2, -0x1.99999999a1d9fp-2, 0x1.55555556e2b9dp-2, \
    -0x1.2492492225e38p-2, 0x1.fffffef65b381p-3, -0x1.c71c71e3f507ap-3, \
    0x1.9999c91c12cb1p-3, -0x1.745d43e8ba726p-3, 0x1.555071e87d7e9p-3, \
    -0x1.3b0adc0adc482p-3, 0x1.24dc7b1d77678p-3, -0x1.11d780302e4b5p-3, \
    0x1.fb6a31fb9fc2ep-4, -0x1.cfbc20111e81bp-4, 0x1.d172d6913847fp-4, \
    -0x1.0b5564d2979e6p-3, 0x1.eb0807995b57fp-4, -0x1.ab7956a73e223p-5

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

/* |z| / sqrt(y) - 1 at x = log(y) - 4.875 on [-2.395, 2.435]; relative error 4.6e-14. */
#define SBK_TAIL_COEFFICIENTS_F64 \
    -0x1.eec3c6263801fp-7, 0x1.72992c3cd2aa8p-7, -0x1.edc7274379db5p-9, \
    0x1.4ada70cc17beap-11, -0x1.2145677654edap-18, -0x1.dc12a03232632p-16, \
    0x1.2c5026f2585dfp-17, -0x1.b859fafc18597p-20, 0x1.7917ee32f7c72p-23, \
    0x1.1993f0ca3280bp-28, -0x1.1cbde9148b6d2p-28, -0x1.51a6ec185465ep-29, \
    -0x1.405526f44babdp-29, 0x1.42287939d0d3bp-28, 0x1.c0bc0861521dep-30, \
    -0x1.0732216498cfep-28, -0x1.b3290889c245dp-31, 0x1.3392973430b6bp-29, \
    0x1.bb2d9bce2918ep-33, -0x1.0124082963c58p-30, 0x1.bc5ef0f6cb4a4p-38, \
    0x1.2f1451e44e1f4p-32, -0x1.999c58c455d01p-36, -0x1.e94623498d3cfp-35, \
    0x1.0fed712f87e24p-37, 0x1.0a8f90b12d40ap-37, -0x1.6fc559d4f4443p-40, \
    -0x1.7f64d8846093ap-41, 0x1.1df33190157fdp-43, 0x1.58b7525ddb8b3p-45, \
    -0x1.e9cfd8875d34bp-48, -0x1.55dd73e69d68p-50, 0x1.6921d50bb0dfbp-53, \
    0x1.0b2b3af51bc83p-56
/* clang-format on */

#endif
