/* The functions of libcurand. */
#include "generator.h"
#include "nvidia.h"
#include "report.h"

/* Some releases of cuRAND call their own functions through the dynamic linker, and so reach these
 * with a generator of theirs. It goes back. */
#define ANSWER_IF_FOREIGN(function, ...)                                                           \
    do {                                                                                           \
        if (!g || g->mark == OUR_MARK) break;                                                      \
        any_function own = callers_own_function(#function, __builtin_return_address(0));           \
        return own ? ((__typeof__(&(function)))own)(__VA_ARGS__) : NOT_INITIALIZED;                \
    } while (0)

/* Ends a function whose generator is null, or is NVIDIA's by now. */
#define ANSWER_UNLESS_OURS(g, types, ...)                                                          \
    do {                                                                                           \
        if (!(g)) return NOT_INITIALIZED;                                                          \
        if ((g)->theirs) return ASK_NVIDIA(__func__, types, __VA_ARGS__);                          \
    } while (0)

/* The whole of a function that gives NVIDIA's tables. */
#define LEAVE_TO_NVIDIA(types, ...)                                                                \
    (is_left_to_nvidia(__func__) ? ASK_NVIDIA(__func__, types, __VA_ARGS__) : INITIALIZATION_FAILED)

static bool is_left_to_nvidia(const char *function) {
    static const char cause[] = "NVIDIA's tables";
    if (has_nvidia()) {
        note_call(function, PASSED_ON, cause, 0);
    } else {
        note_refused(function, cause, WITHOUT_NVIDIA);
    }
    return has_nvidia();
}

EXPORTED status curandCreateGenerator(generator **created, int type) {
    return create_generator(created, type, false);
}

EXPORTED status curandCreateGeneratorHost(generator **created, int type) {
    return create_generator(created, type, true);
}

EXPORTED status curandDestroyGenerator(generator *g) {
    ANSWER_IF_FOREIGN(curandDestroyGenerator, g);
    if (!g) return NOT_INITIALIZED;
    status destroyed = g->theirs ? ASK_NVIDIA(__func__, (void *), g->theirs) : SUCCESS;
    destroy_generator(g);
    return destroyed;
}

EXPORTED status curandSetStream(generator *g, void *stream) {
    ANSWER_IF_FOREIGN(curandSetStream, g, stream);
    ANSWER_UNLESS_OURS(g, (void *, void *), g->theirs, stream);
    g->stream = stream;
    return SUCCESS;
}

EXPORTED status curandSetPseudoRandomGeneratorSeed(generator *g, uint64_t seed) {
    ANSWER_IF_FOREIGN(curandSetPseudoRandomGeneratorSeed, g, seed);
    ANSWER_UNLESS_OURS(g, (void *, uint64_t), g->theirs, seed);
    if (has_points(g)) return TYPE_ERROR;
    g->is_stale |= seed != g->seed;
    g->seed = seed;
    return SUCCESS;
}

EXPORTED status curandSetGeneratorOffset(generator *g, uint64_t offset) {
    ANSWER_IF_FOREIGN(curandSetGeneratorOffset, g, offset);
    ANSWER_UNLESS_OURS(g, (void *, uint64_t), g->theirs, offset);
    if (g->family->works_in_rounds) return TYPE_ERROR;
    g->is_stale |= offset != g->offset && !has_points(g);
    if (is_philox(g)) g->is_stale = true, g->place = 0;
    g->offset = offset;
    return SUCCESS;
}

EXPORTED status curandSetGeneratorOrdering(generator *g, int order) {
    ANSWER_IF_FOREIGN(curandSetGeneratorOrdering, g, order);
    if (g && !g->theirs) TRY(set_order(g, order));
    ANSWER_UNLESS_OURS(g, (void *, int), g->theirs, order);
    return SUCCESS;
}

EXPORTED status curandSetQuasiRandomGeneratorDimensions(generator *g, unsigned dimensions) {
    ANSWER_IF_FOREIGN(curandSetQuasiRandomGeneratorDimensions, g, dimensions);
    ANSWER_UNLESS_OURS(g, (void *, unsigned), g->theirs, dimensions);
    if (!has_points(g)) return TYPE_ERROR;
    if (dimensions == 0 || dimensions > MOST_DIMENSIONS) return OUT_OF_RANGE;
    g->is_stale |= dimensions != g->dimensions;
    g->dimensions = dimensions;
    return start_streams(g);
}

EXPORTED status curandGenerateSeeds(generator *g) {
    ANSWER_IF_FOREIGN(curandGenerateSeeds, g);
    if (g && !g->theirs && !has_points(g)) {
        g->is_stale = true;
        TRY(start_streams(g));
    }
    ANSWER_UNLESS_OURS(g, (void *), g->theirs);
    return SUCCESS;
}

EXPORTED status curandGenerate(generator *g, unsigned *out, size_t count) {
    ANSWER_IF_FOREIGN(curandGenerate, g, out, count);
    return generate(g, &(request){WORDS, out, .count = count});
}

EXPORTED status curandGenerateLongLong(generator *g, uint64_t *out, size_t count) {
    ANSWER_IF_FOREIGN(curandGenerateLongLong, g, out, count);
    return generate(g, &(request){LONG_WORDS, out, .count = count});
}

EXPORTED status curandGenerateUniform(generator *g, float *out, size_t count) {
    ANSWER_IF_FOREIGN(curandGenerateUniform, g, out, count);
    return generate(g, &(request){UNIFORM, out, .count = count});
}

EXPORTED status curandGenerateUniformDouble(generator *g, double *out, size_t count) {
    ANSWER_IF_FOREIGN(curandGenerateUniformDouble, g, out, count);
    return generate(g, &(request){UNIFORM_DOUBLE, out, .count = count});
}

EXPORTED status curandGenerateNormal(generator *g, float *out, size_t count, float mean,
                                     float deviation) {
    ANSWER_IF_FOREIGN(curandGenerateNormal, g, out, count, mean, deviation);
    return generate(g, &(request){NORMAL, out, count, mean, .deviation = deviation});
}

EXPORTED status curandGenerateNormalDouble(generator *g, double *out, size_t count, double mean,
                                           double deviation) {
    ANSWER_IF_FOREIGN(curandGenerateNormalDouble, g, out, count, mean, deviation);
    return generate(g, &(request){NORMAL_DOUBLE, out, count, mean, .deviation = deviation});
}

EXPORTED status curandGenerateLogNormal(generator *g, float *out, size_t count, float mean,
                                        float deviation) {
    ANSWER_IF_FOREIGN(curandGenerateLogNormal, g, out, count, mean, deviation);
    return generate(g, &(request){LOGNORMAL, out, count, mean, .deviation = deviation});
}

EXPORTED status curandGenerateLogNormalDouble(generator *g, double *out, size_t count, double mean,
                                              double deviation) {
    ANSWER_IF_FOREIGN(curandGenerateLogNormalDouble, g, out, count, mean, deviation);
    return generate(g, &(request){LOGNORMAL_DOUBLE, out, count, mean, .deviation = deviation});
}

EXPORTED status curandGeneratePoisson(generator *g, unsigned *out, size_t count, double mean) {
    ANSWER_IF_FOREIGN(curandGeneratePoisson, g, out, count, mean);
    return generate(g, &(request){POISSON, out, count, .mean = mean});
}

EXPORTED status curandGeneratePoissonMethod(generator *g, unsigned *out, size_t count, double mean,
                                            int method) {
    ANSWER_IF_FOREIGN(curandGeneratePoissonMethod, g, out, count, mean, method);
    return generate(g, &(request){POISSON_BY_METHOD, out, count, mean, .method = method});
}

EXPORTED status curandCreatePoissonDistribution(double mean, void **table) {
    return LEAVE_TO_NVIDIA((double, void **), mean, table);
}

EXPORTED status curandDestroyDistribution(void *table) { return LEAVE_TO_NVIDIA((void *), table); }

EXPORTED status curandGetDirectionVectors32(void **vectors, int set) {
    return LEAVE_TO_NVIDIA((void **, int), vectors, set);
}

EXPORTED status curandGetDirectionVectors64(void **vectors, int set) {
    return LEAVE_TO_NVIDIA((void **, int), vectors, set);
}

EXPORTED status curandGetScrambleConstants32(void **constants) {
    return LEAVE_TO_NVIDIA((void **), constants);
}

EXPORTED status curandGetScrambleConstants64(void **constants) {
    return LEAVE_TO_NVIDIA((void **), constants);
}

EXPORTED status curandGetVersion(int *version) {
    if (has_nvidia()) return ASK_NVIDIA(__func__, (int *), version);
    *version = MATCHED_VERSION;
    return SUCCESS;
}

EXPORTED status curandGetProperty(unsigned property, int *value) {
    static const int parts[] = {MATCHED_MAJOR, MATCHED_MINOR, MATCHED_PATCH};
    if (has_nvidia()) return ASK_NVIDIA(__func__, (unsigned, int *), property, value);
    if (property >= sizeof parts / sizeof *parts) return OUT_OF_RANGE;
    *value = parts[property];
    return SUCCESS;
}
