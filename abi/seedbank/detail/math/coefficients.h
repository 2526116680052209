/* Written by tools/fit_coefficients.py. Lowest power first; errors are in the final
 * function. z is the normal quantile of p, and y = -2 log(4p(1 - p)). */
#ifndef SEEDBANK_DETAIL_MATH_COEFFICIENTS_H
#define SEEDBANK_DETAIL_MATH_COEFFICIENTS_H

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

/* |z| / sqrt(y) - 1 at x = log(y) - 3.375 on [-0.895, 0.925]; relative error 1.1e-17. */
#define SBK_TAIL_COEFFICIENTS_F64 \
    -0x1.5addf41520395p-5, 0x1.a449823d48f7bp-6, -0x1.357f5283975aep-8, \
    -0x1.e5ff4e0aea54cp-11, 0x1.80583d64f59b2p-11, -0x1.7d0e2fef0e58fp-13, \
    -0x1.d5aecf7906698p-20, 0x1.14ca39a856b18p-15, -0x1.ce62f1f97bc7dp-16, \
    0x1.937b5221de1d5p-17, 0x1.5974eb651f187p-19, -0x1.ffbe8570235f5p-18, \
    0x1.df1a374b07fb7p-19, 0x1.b518b6995b4b2p-20, -0x1.3ccdb8ff9726dp-19, \
    0x1.bd3ed442e5467p-23, 0x1.e90d40be13ca9p-21, -0x1.522fbf8b7dc89p-22, \
    -0x1.1ec1771894bc9p-22, 0x1.307a4bd734b9fp-23, 0x1.0dc23a9c5c5b9p-24, \
    -0x1.4519b934a1d1ap-25, -0x1.73e6b56f195e5p-27, 0x1.55f56c6250897p-28, \
    0x1.08c7d8c98e941p-30

/* |z| / sqrt(y) - 1 at x = log(y) - 5.75 on [-1.47, 1.56]; relative error 1.4e-18. */
#define SBK_FAR_TAIL_COEFFICIENTS_F64 \
    -0x1.f7320ccb37162p-8, 0x1.8f6d8382bf2bap-8, -0x1.27e206162bbc2p-9, \
    0x1.00db91cde4a6ep-11, -0x1.df6b6478f72c5p-15, -0x1.93aaa3a788279p-20, \
    0x1.3b19127c04357p-19, -0x1.47ef3d1f63544p-21, 0x1.b73886b264dep-24, \
    -0x1.9246b40582022p-27, 0x1.39f92912c82dep-31, 0x1.2a0752d43cd28p-33, \
    -0x1.b4c48f5473603p-35, 0x1.54434a352d60fp-37, -0x1.6b46ef9c3edd5p-40, \
    0x1.a7da14f7475bap-44, 0x1.b1832897e5632p-47, -0x1.f886bfd2ee393p-48, \
    0x1.4391008038c07p-50
/* clang-format on */

#endif
