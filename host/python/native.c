/* What the Python package cannot do through ctypes alone: reach the loader and the inline
 * functions, and give NumPy C callbacks. */
#include <seedbank/uniform.h>
#include <seedbank_loader.h>

#define EXPORT __attribute__((visibility("default")))

/* The stream stays in its bank between calls, so checkpoints and array calls see every draw. */
typedef struct slot_ref {
    sbk_view bank;
    uint64_t slot;
} slot_ref;

/* NumPy's bitgen_t. */
typedef struct numpy_bitgen {
    void *state;
    uint64_t (*next_uint64)(void *state);
    uint32_t (*next_uint32)(void *state);
    double (*next_double)(void *state);
    uint64_t (*next_raw)(void *state);
} numpy_bitgen;

SBK_INLINE sbk_rng load(const slot_ref *ref) {
    return sbk_load(ref->bank, ref->bank.generator, ref->slot);
}

static uint32_t next_uint32(void *ref) {
    sbk_rng rng = load(ref);
    uint32_t word = sbk_bits_u32(&rng);
    sbk_store(((slot_ref *)ref)->bank, &rng);
    return word;
}

static uint64_t next_uint64(void *ref) {
    sbk_rng rng = load(ref);
    uint64_t words = sbk_bits_u64(&rng);
    sbk_store(((slot_ref *)ref)->bank, &rng);
    return words;
}

static double next_double(void *ref) {
    sbk_rng rng = load(ref);
    double uniform = sbk_uniform_f64(&rng);
    sbk_store(((slot_ref *)ref)->bank, &rng);
    return uniform;
}

EXPORT sbk_status sbk_python_open(const char *path, sbk_plugin *plugin, sbk_error *error) {
    return sbk_plugin_open(path, plugin, error);
}

EXPORT void sbk_python_bind(slot_ref *ref, numpy_bitgen *bitgen) {
    *bitgen = (numpy_bitgen){ref, next_uint64, next_uint32, next_double, next_uint64};
}

EXPORT void sbk_python_load(const slot_ref *ref, sbk_rng *rng) { *rng = load(ref); }

EXPORT void sbk_python_store(const slot_ref *ref, sbk_rng *rng) {
    rng->slot = ref->slot;
    rng->generator = ref->bank.generator;
    sbk_store(ref->bank, rng);
}

EXPORT uint32_t sbk_python_rng_generators(void) { return SBK_ALL_RNG_GENERATORS; }

EXPORT uint64_t sbk_python_rng_bytes(void) { return sizeof(sbk_rng); }

EXPORT uint64_t sbk_python_stream_id(const slot_ref *ref) {
    return sbk_stream_id(ref->bank, ref->slot);
}
