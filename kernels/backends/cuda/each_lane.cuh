/* One thread's run of draws that each have parameters of their own, all in registers. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CUDA_EACH_LANE_CUH
#define SEEDBANK_KERNELS_BACKENDS_CUDA_EACH_LANE_CUH

#include "kernels/backends/cuda/any_generator.cuh"
#include "kernels/backends/cuda/distributions.cuh"
#include "kernels/backends/cuda/engines.cuh"
#include "kernels/backends/cuda/whole_draws.cuh"

namespace seedbank {

/* A parameter with no array counts as an element of 64 bits that is never loaded. */
struct EachCall : WholeDraws {
    int64_t row_bytes[SBK_NUMBER_FIELDS]; /* from an element to the next round's */
    uint64_t round_bytes;                 /* likewise in the output */
    uint64_t fixed_bits[SBK_NUMBER_FIELDS];
    uint32_t element_bytes[SBK_NUMBER_FIELDS];
    float narrow_least[SBK_REAL_FIELDS], narrow_most[SBK_REAL_FIELDS]; /* the floats in range */
    bool converts = false;  /* some real is an integer, or must be rounded to a float */
    bool in_groups = false; /* every array holds the kernel's Element */

    explicit EachCall(const WholeDraws &draws)
        : WholeDraws(draws), round_bytes(rounds.slots * rounds.values * rounds.value_bytes) {
        const sbk_request &r = arguments.fixed;
        const void *const fixed[] = {&r.a, &r.b, &r.c, &r.d, &r.n, &r.i, &r.j};
        for (int field = 0; field < SBK_NUMBER_FIELDS; field++) {
            sbk_varying &varying = arguments.fields[field];
            sbk_parameter_array &array = varying.array;
            const bool is_real = field < SBK_REAL_FIELDS;
            memcpy(fixed_bits + field, fixed[field], sizeof *fixed_bits);
            element_bytes[field] = array.data ? SBK_TYPE_BYTES(array.type) : 0;
            row_bytes[field] = array.row_stride * element_bytes[field];
            if (array.data) {
                converts |= is_real && array.type != SBK_F32 &&
                            (array.type != SBK_F64 || r.type == SBK_F32);
            } else {
                array.type = is_real ? SBK_F64 : field == field_n ? SBK_U64 : SBK_I64;
                varying.least = -HUGE_VAL, varying.most = HUGE_VAL;
            }
            if (!is_real) continue;
            narrow_least[field] = float_from(varying.least);
            narrow_most[field] = -float_from(-varying.most);
        }
    }

    static float float_from(double least) {
        const float nearest = least;
        return nearest < least ? nextafterf(nearest, HUGE_VALF) : nearest;
    }

    __device__ __forceinline__ bool is_in_range(int field, float real) const {
        return (real >= narrow_least[field]) & (real <= narrow_most[field]);
    }

    __device__ __forceinline__ bool is_in_range(int field, double real) const {
        return (real >= arguments.fields[field].least) & (real <= arguments.fields[field].most);
    }
};

/* Each width has its own registers, so that nothing waits for a load before its use. */
struct AnyElement {
    uint32_t narrow;
    uint64_t wide;

    /* With 0 bytes it does nothing. In C++ this would be branches. */
    __device__ __forceinline__ void load(const char *place, uint32_t bytes) {
        asm volatile("{.reg .pred p, q; setp.eq.u32 p, %3, 4; setp.eq.u32 q, %3, 8;"
                     "@p ld.global.u32 %0, [%2]; @q ld.global.u64 %1, [%2];}"
                     : "+r"(narrow), "+l"(wide)
                     : "l"(place), "r"(bytes));
    }
};

/* With few warps, a load that is asked for only a round ahead does not come from memory in time. */
__device__ __forceinline__ void fetch_into_cache(const char *place) {
    asm volatile("prefetch.global.L2 [%0];" : : "l"(place));
}

/* The Element of a kernel for a call with no arrays. */
struct NoElement {};

static __device__ __noinline__ double real_of_integer(uint64_t integer, uint32_t type) {
    return type == SBK_U64 ? static_cast<double>(integer)
                           : static_cast<double>(static_cast<int64_t>(integer));
}

/* `is_wide` is the result's width. Counts that take the same words in both have one kernel. */
template <typename Distribution, bool is_wide, typename Element>
struct EachLane {
    static constexpr uint32_t words =
        is_wide ? Distribution::wide_words : Distribution::narrow_words;
    static constexpr bool is_trial = Distribution::kind == SBK_DIST_BERNOULLI;
    static constexpr bool has_arrays = !std::is_same_v<Element, NoElement>;
    static constexpr bool has_groups = !Distribution::rejects && Distribution::values == 1 &&
                                       Distribution::fields >> SBK_REAL_FIELDS == 0;
    static constexpr uint32_t group = !has_arrays ? 8 : Distribution::is_real && is_wide ? 2 : 4;
    /* It fits 64 registers, and so has twice the threads. */
    static constexpr bool is_light = Distribution::fields >> field_c == 0 &&
                                     (!has_groups || is_trial || group * words == 4);
    /* A lane goes on to its next draw while others try again. A warp falls into step after each
     * run, which keeps its addresses close. */
    static constexpr uint32_t run = 128, rounds_fetched = 4;

    const EachCall &call;
    const uint64_t lane;
    sbk_rng rng;
    bool writes = true;
    uint64_t bad_draws = 0;

    template <typename Work>
    static __device__ __forceinline__ void for_fields(Work work) {
        SBK_UNROLL
        for (int field = 0; field < SBK_NUMBER_FIELDS; field++) {
            if (has_arrays && Distribution::fields >> field & 1) work(field);
        }
    }

    __device__ __forceinline__ const sbk_parameter_array &array(int field) const {
        return call.arguments.fields[field].array;
    }

    __device__ __forceinline__ const char *element_at(int field, uint64_t round) const {
        return static_cast<const char *>(array(field).data) +
               sbk_element_index(&array(field), lane, round) * call.element_bytes[field];
    }

    __device__ __forceinline__ sbk_row row_at(uint64_t round) const {
        sbk_row row = sbk_row_of(&call.rounds, lane, round);
        if (Distribution::is_real) row.is_wide = is_wide;
        return row;
    }

    __device__ __forceinline__ sbk_request fixed_request() const {
        sbk_request request = call.arguments.fixed;
        if (Distribution::is_real) request.type = is_wide ? SBK_F64 : SBK_F32;
        return request;
    }

    static __device__ __forceinline__ double &real_in(sbk_request &r, int field) {
        return field == field_a ? r.a : field == field_b ? r.b : field == field_c ? r.c : r.d;
    }

    /* Puts an element in the request, and says whether it is in range. With few warps a branch
     * costs as much as ten instructions, so the usual types take none. */
    template <bool converts>
    __device__ __forceinline__ bool take_element(int field, AnyElement element,
                                                 sbk_request &r) const {
        const sbk_varying &varying = call.arguments.fields[field];
        const uint32_t type = varying.array.type;
        const uint64_t integer = type == SBK_I32   ? static_cast<int32_t>(element.narrow)
                                 : type == SBK_U32 ? element.narrow
                                                   : element.wide;
        if (field < SBK_REAL_FIELDS) {
            const double widened = sbk_widen(sbk_f32_of_pattern(element.narrow));
            double &real = real_in(r, field);
            real = type == SBK_F32 ? widened : sbk_f64_of_pattern(element.wide);
            if (!converts) return call.is_in_range(field, real);
            if (type != SBK_F32 && type != SBK_F64) real = real_of_integer(integer, type);
            return sbk_take_real(&varying, r.type, &real);
        }
        if (field == field_n) r.n = integer;
        if (field == field_i) r.i = integer;
        if (field == field_j) r.j = integer;
        return sbk_takes_integer(&varying, field != field_n, integer);
    }

    /* It plans even to try again, since the lane would only wait while the others planned. */
    __device__ __forceinline__ sbk_sample attempt(const AnyElement *elements, bool in_64_bits) {
        sbk_request request = fixed_request();
        bool is_sound = true;
        for_fields(
            [&](int field) { is_sound &= take_element<false>(field, elements[field], request); });
        if (__builtin_expect(call.converts, 0)) {
            is_sound = true;
            for_fields([&](int field) {
                is_sound &= take_element<true>(field, elements[field], request);
            });
        }
        if (__builtin_expect(!is_sound || !Distribution::takes(request), 0)) {
            const uint64_t mark = bad_mark(request.type);
            bad_draws++;
            return {{mark, mark, mark, mark}, false};
        }
        if constexpr (is_trial) {
            return sbk_one_value(sbk_succeeds(&rng, request.a));
        } else {
            uint32_t input[words];
            next_words<words>(rng, input);
            return Distribution::attempt(Distribution::plan(request), input, in_64_bits);
        }
    }

    /* Any draws, an attempt at a time. A round's elements are asked for during the one before. */
    __device__ __forceinline__ void write_singly(uint64_t round, uint32_t left) {
        const char *places[SBK_NUMBER_FIELDS] = {};
        AnyElement elements[SBK_NUMBER_FIELDS] = {}, next[SBK_NUMBER_FIELDS] = {};
        for_fields([&](int field) {
            places[field] = element_at(field, round);
            next[field].wide = call.fixed_bits[field];
            next[field].load(places[field], call.element_bytes[field]);
            elements[field] = next[field];
        });
        sbk_row row = row_at(round);
        SBK_NO_UNROLL
        for (uint32_t attempts = 0; left != 0;) {
            const bool looks_ahead = attempts == 0 && left > 1;
            for_fields([&](int field) {
                next[field].load(places[field] + call.row_bytes[field],
                                 looks_ahead ? call.element_bytes[field] : 0);
                if (Distribution::rejects && attempts == 0 && left > rounds_fetched &&
                    call.element_bytes[field] != 0)
                    fetch_into_cache(places[field] + rounds_fetched * call.row_bytes[field]);
            });
            const sbk_sample sample = attempt(elements, row.is_wide);
            if (Distribution::rejects && sample.rejected && ++attempts != SBK_MAX_ATTEMPTS)
                continue;
            SBK_UNROLL
            for (uint32_t v = 0; v < Distribution::values; v++) {
                if (writes) sbk_put_count(row, v, sample.value[v]);
            }
            row.out = static_cast<char *>(row.out) + call.round_bytes;
            for_fields([&](int field) {
                elements[field] = next[field], places[field] += call.row_bytes[field];
            });
            attempts = 0, left--;
        }
    }

    template <typename Value>
    __device__ __forceinline__ void put_group(char *&out, const uint64_t *values) const {
        SBK_UNROLL
        for (uint32_t i = 0; i < group; i++, out += call.round_bytes) {
            if (writes) __stcs(reinterpret_cast<Value *>(out), static_cast<Value>(values[i]));
        }
    }

    /* Whole groups, which are whole blocks of Philox, until some lane of the warp meets a bad draw
     * or a tie. Returns the round at which it stopped. */
    __device__ __forceinline__ uint64_t write_groups(uint64_t round, uint64_t end) {
        using Real = std::conditional_t<has_arrays, Element, double>;
        const char *places[SBK_REAL_FIELDS] = {};
        Real next[group][SBK_REAL_FIELDS];
        const auto load_next = [&](int field) {
            SBK_UNROLL
            for (uint32_t i = 0; i < group; i++, places[field] += call.row_bytes[field]) {
                if (array(field).data)
                    next[i][field] = __ldcs(reinterpret_cast<const Real *>(places[field]));
            }
        };
        uint32_t left = min((end - round) / group, uint64_t{UINT32_MAX});
        if (left == 0) return round;
        sbk_request fixed = fixed_request();
        for_fields([&](int field) {
            SBK_UNROLL
            for (uint32_t i = 0; i < group; i++) next[i][field] = real_in(fixed, field);
            places[field] = element_at(field, round), load_next(field);
        });
        const sbk_row row = row_at(round);
        char *out = static_cast<char *>(row.out);
        round += uint64_t{left} * group;
        SBK_NO_UNROLL
        for (; left != 0; left--) {
            sbk_request requests[group];
            bool is_sound = true;
            SBK_UNROLL
            for (uint32_t i = 0; i < group; i++) {
                requests[i] = fixed;
                for_fields([&](int field) {
                    real_in(requests[i], field) = next[i][field];
                    is_sound &= call.is_in_range(field, next[i][field]);
                });
                is_sound &= Distribution::takes(requests[i]);
            }
            if (has_arrays && __any_sync(__activemask(), !is_sound)) break;
            if (left > 1) for_fields(load_next);

            const sbk_rng before = rng;
            uint32_t input[group * words];
            uint64_t values[group];
            bool ties = false;
            next_words<group * words>(rng, input);
            SBK_UNROLL
            for (uint32_t i = 0; i < group; i++) {
                const sbk_sample sample = Distribution::attempt(Distribution::plan(requests[i]),
                                                                input + i * words, row.is_wide);
                values[i] = sample.value[0], ties |= sample.rejected;
            }
            if (is_trial && __any_sync(__activemask(), ties)) {
                rng = before;
                break;
            }
            if (row.is_wide) {
                put_group<unsigned long long>(out, values);
            } else {
                put_group<uint32_t>(out, values);
            }
        }
        return round - uint64_t{left} * group;
    }

    __device__ __forceinline__ void write(uint64_t round, uint64_t end) {
        bad_draws = 0;
        SBK_NO_UNROLL
        while (round < end) {
            if constexpr (has_groups) {
                if (call.in_groups) round = write_groups(round, end);
                if (round == end) return;
            }
            const uint32_t count = min(end - round, uint64_t{call.in_groups ? group : run});
            write_singly(round, count);
            round += count;
        }
    }

    __device__ __forceinline__ void count_bad_draws() const {
        if (bad_draws != 0)
            atomicAdd(reinterpret_cast<unsigned long long *>(call.arguments.bad_draws), bad_draws);
    }

    static EachCall plan_call(const WholeDraws &draws) {
        EachCall call(draws);
        call.in_groups = has_groups;
        for (const sbk_varying &field : draws.arguments.fields)
            call.in_groups &=
                !field.array.data ||
                field.array.type == (sizeof(Element) == sizeof(float) ? SBK_F32 : SBK_F64);
        return call;
    }
};

} // namespace seedbank

#endif
