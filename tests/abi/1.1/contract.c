/* The constants, offsets and slot types that release 1.1 adds to 1.0's. This compiles against the
 * frozen headers and against today's. Never edit a line. */
#include "../1.0/contract.c"

#include <seedbank/memory.h>
#include <seedbank/spare.h>

_Static_assert(SBK_API_MINOR >= 1, "SBK_API_MINOR");
_Static_assert((SBK_ALL_RNG_GENERATORS & 0x7F) == 0x47, "SBK_ALL_RNG_GENERATORS");

CONSTANT(SBK_XOSHIRO128, 6);
CONSTANT(SBK_KIND_COUNTER, 0);
CONSTANT(SBK_KIND_RECURRENCE, 1);
CONSTANT(SBK_KIND_BLOCK, 2);
CONSTANT(SBK_KIND_POINTS, 3);
CONSTANT(SBK_I32, 4);
CONSTANT(SBK_I64, 5);
CONSTANT(SBK_SIGNED_TYPES, 0x30);
CONSTANT(SBK_INTEGER_TYPES, 0x33);
CONSTANT(SBK_REAL_TYPES, 0x0C);
CONSTANT(SBK_DIST_BETA, 12);
CONSTANT(SBK_DIST_TRIANGULAR, 13);
CONSTANT(SBK_DIST_BALL, 14);
CONSTANT(SBK_DIST_INTEGERS, 15);
CONSTANT(SBK_DIST_LAPLACE, 16);
CONSTANT(SBK_DIST_LOGISTIC, 17);
CONSTANT(SBK_DIST_CAUCHY, 18);
CONSTANT(SBK_DIST_GUMBEL, 19);
CONSTANT(SBK_DIST_RAYLEIGH, 20);
CONSTANT(SBK_DIST_WEIBULL, 21);
CONSTANT(SBK_DIST_PARETO, 22);
CONSTANT(SBK_DIST_POWER, 23);
CONSTANT(SBK_DIST_CHISQUARE, 24);
CONSTANT(SBK_DIST_NONCENTRAL_CHISQUARE, 25);
CONSTANT(SBK_DIST_F, 26);
CONSTANT(SBK_DIST_NONCENTRAL_F, 27);
CONSTANT(SBK_DIST_STUDENT_T, 28);
CONSTANT(SBK_DIST_WALD, 29);
CONSTANT(SBK_DIST_VONMISES, 30);
CONSTANT(SBK_DIST_TRUNCATED_NORMAL, 31);
CONSTANT(SBK_DIST_MAXWELL, 32);
CONSTANT(SBK_DIST_MAXWELL_JUTTNER, 33);
CONSTANT(SBK_DIST_MAXWELL_JUTTNER_MOMENTUM, 34);
CONSTANT(SBK_DIST_WATT, 35);
CONSTANT(SBK_DIST_GEOMETRIC, 36);
CONSTANT(SBK_DIST_NEGATIVE_BINOMIAL, 37);
CONSTANT(SBK_DIST_HYPERGEOMETRIC, 38);
CONSTANT(SBK_DIST_LOGSERIES, 39);
CONSTANT(SBK_DIST_ZIPF, 40);
CONSTANT(SBK_DIST_DISC, 41);
CONSTANT(SBK_DIST_ROTATION, 42);
CONSTANT(SBK_DIST_PERMUTATION, 43);
CONSTANT(SBK_DIST_WITHOUT_REPLACEMENT, 44);
CONSTANT(SBK_DIST_HISTOGRAM, 45);
CONSTANT(SBK_DIST_PIECEWISE_LINEAR, 46);
CONSTANT(SBK_DIST_MULTIVARIATE_NORMAL, 47);
CONSTANT(SBK_DIST_BROWNIAN, 48);
CONSTANT(SBK_DIST_DIRICHLET, 49);
CONSTANT(SBK_DIST_MULTINOMIAL, 50);
CONSTANT(SBK_DIST_MULTIVARIATE_HYPERGEOMETRIC, 51);
CONSTANT(SBK_WORDS_FIXED, 0);
CONSTANT(SBK_WORDS_PER_ATTEMPT, 1);
CONSTANT(SBK_WORDS_ANY, 2);
CONSTANT(SBK_FIELD_A, 0);
CONSTANT(SBK_FIELD_B, 1);
CONSTANT(SBK_FIELD_C, 2);
CONSTANT(SBK_FIELD_D, 3);
CONSTANT(SBK_FIELD_N, 4);
CONSTANT(SBK_FIELD_I, 5);
CONSTANT(SBK_FIELD_J, 6);
CONSTANT(SBK_FIELD_TABLE, 7);
CONSTANT(SBK_MAX_PARAMETERS, 4);
CONSTANT(SBK_MAX_SELECTION, 2147483648);
CONSTANT(SBK_KEYED_ARRAY_STEPS, 274877906944);
CONSTANT(SBK_MEMORY_MARK, 0x4B4E4253);
CONSTANT(SBK_SPARE_EMPTY, 0);
CONSTANT(SBK_SPARE_NORMAL, 1);
CONSTANT(SBK_SPARE_CURAND_LOGNORMAL, 2);

GROWING(sbk_bank_options, 40);
FIELD(sbk_bank_options, curand_states, 32, void *);

GROWING(sbk_checkpoint_info, 72);
FIELD(sbk_checkpoint_info, has_curand_states, 64, uint32_t);
FIELD(sbk_checkpoint_info, reserved, 68, uint32_t);

FIXED(sbk_parameter_array, 32);
FIELD(sbk_parameter_array, data, 0, const void *);
FIELD(sbk_parameter_array, stride, 8, int64_t);
FIELD(sbk_parameter_array, row_stride, 16, int64_t);
FIELD(sbk_parameter_array, type, 24, uint32_t);
FIELD(sbk_parameter_array, reserved, 28, uint32_t);

GROWING(sbk_distribution, 208);
FIELD(sbk_distribution, c, 48, double);
FIELD(sbk_distribution, d, 56, double);
FIELD(sbk_distribution, i, 64, int64_t);
FIELD(sbk_distribution, j, 72, int64_t);
FIELD(sbk_distribution, each, 80, sbk_parameter_array[4]);

GROWING(sbk_generator_info, 48);
FIELD(sbk_generator_info, size, 0, uint32_t);
FIELD(sbk_generator_info, kind, 4, uint32_t);
FIELD(sbk_generator_info, name, 8, const char *);
FIELD(sbk_generator_info, summary, 16, const char *);
FIELD(sbk_generator_info, streams, 24, uint64_t);
FIELD(sbk_generator_info, state_bytes, 32, uint32_t);
FIELD(sbk_generator_info, has_curand_mode, 36, uint32_t);
FIELD(sbk_generator_info, point_bits, 40, uint32_t);
FIELD(sbk_generator_info, reserved, 44, uint32_t);

GROWING(sbk_distribution_info, 72);
FIELD(sbk_distribution_info, size, 0, uint32_t);
FIELD(sbk_distribution_info, types, 4, uint32_t);
FIELD(sbk_distribution_info, name, 8, const char *);
FIELD(sbk_distribution_info, summary, 16, const char *);
FIELD(sbk_distribution_info, parameter_count, 24, uint32_t);
FIELD(sbk_distribution_info, values, 28, uint32_t);
FIELD(sbk_distribution_info, word_rule, 32, uint32_t);
FIELD(sbk_distribution_info, words, 36, uint32_t[2]);
FIELD(sbk_distribution_info, draws, 44, uint32_t);
FIELD(sbk_distribution_info, has_points, 48, uint32_t);
FIELD(sbk_distribution_info, reserved, 52, uint32_t);
FIELD(sbk_distribution_info, lists, 56, const char *[2]);

GROWING(sbk_parameter_info, 48);
FIELD(sbk_parameter_info, size, 0, uint32_t);
FIELD(sbk_parameter_info, field, 4, uint32_t);
FIELD(sbk_parameter_info, name, 8, const char *);
FIELD(sbk_parameter_info, least, 16, double);
FIELD(sbk_parameter_info, most, 24, double);
FIELD(sbk_parameter_info, default_value, 32, double);
FIELD(sbk_parameter_info, excludes_least, 40, uint32_t);
FIELD(sbk_parameter_info, has_default, 44, uint32_t);

FIXED(sbk_memory_head, 64);
FIELD(sbk_memory_head, mark, 0, uint32_t);
FIELD(sbk_memory_head, layout, 4, uint32_t);
FIELD(sbk_memory_head, generator, 8, uint32_t);
FIELD(sbk_memory_head, padding, 12, uint32_t);
FIELD(sbk_memory_head, bytes, 16, uint64_t);
FIELD(sbk_memory_head, slots, 24, uint64_t);
FIELD(sbk_memory_head, pitch, 32, uint64_t);
FIELD(sbk_memory_head, states, 40, uint64_t);
FIELD(sbk_memory_head, ids, 48, uint64_t);
FIELD(sbk_memory_head, reserved, 56, uint64_t);

FIXED(sbk_spare_f32, 8);
FIELD(sbk_spare_f32, value, 0, float);
FIELD(sbk_spare_f32, holds, 4, uint32_t);

FIXED(sbk_spare_f64, 16);
FIELD(sbk_spare_f64, value, 0, double);
FIELD(sbk_spare_f64, holds, 8, uint64_t);

GROWING(sbk_api, 336);
SLOT(describe_generator, 232, sbk_status, uint32_t, sbk_generator_info *, sbk_error *);
SLOT(describe_distribution, 240, sbk_status, uint32_t, sbk_distribution_info *, sbk_error *);
SLOT(describe_parameter, 248, sbk_status, uint32_t, uint32_t, sbk_parameter_info *, sbk_error *);
SLOT(get_memory, 256, sbk_status, sbk_bank *, uint32_t, uint32_t, void **, uint64_t *, sbk_error *);
SLOT(set_memory, 264, sbk_status, sbk_bank *, const void *, uint64_t, void *, sbk_error *);
SLOT(header_text, 272, sbk_status, const char **, sbk_error *);
SLOT(prepare_table, 280, sbk_status, const sbk_bank *, uint32_t, const double *, uint64_t,
     const double *, uint64_t, sbk_table **, sbk_error *);
SLOT(shuffle, 288, sbk_status, sbk_bank *, void *, uint64_t, uint64_t, void *, sbk_error *);
SLOT(count_bad_draws, 296, sbk_status, sbk_bank *, uint64_t *, void *, sbk_error *);
SLOT(draw_keyed, 304, sbk_status, const sbk_bank *, const struct sbk_key *, const sbk_stream_ids *,
     uint64_t, const sbk_distribution *, void *, uint64_t, void *, sbk_error *);
SLOT(fill_keyed, 312, sbk_status, const sbk_bank *, const struct sbk_key *, const sbk_stream_ids *,
     uint64_t, const sbk_distribution *, void *, uint64_t, void *, sbk_error *);
SLOT(init_curand_states, 320, sbk_status, const sbk_settings *, const sbk_bank_options *, void *,
     sbk_error *);
SLOT(seek_fill, 328, sbk_status, sbk_bank *, uint64_t, void *, sbk_error *);
