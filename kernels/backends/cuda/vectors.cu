/* Draws of many values that take a fixed number of words: points in a ball, rotations, and the
 * normals of multivariate normals and Brownian paths.
 *
 * A lane's draws are a sequence of pieces: a whole draw each, or so many of its normals. A thread
 * jumps to a stretch of them, and only reads the bank. A last launch then moves the slots on. */
#include "kernels/backends/cuda/vectors.cuh"

#include "kernels/backends/cuda/any_generator.cuh"
#include "kernels/backends/cuda/rows.cuh"

namespace seedbank {
namespace {

struct Call {
    Draws draws;
    uint32_t draw_pieces, draw_words, piece_words;
    /* Stretch i starts at piece first_piece + i * stretch_pieces, or else at its lane's end. */
    uint64_t first_piece, stretch_pieces;
    bool moves_bank; /* for a launch of one stretch, which reaches the end */
};

struct Stretch {
    uint64_t lane, round, pieces;
    uint32_t piece; /* of the draw */
};

template <typename Real>
struct Ball {
    static constexpr uint32_t words = 5 * sizeof(Real) / sizeof(float);
    static __device__ __forceinline__ void put(sbk_rng *rng, Real *out, uint64_t stride) {
        const auto put_point = [&](auto p) {
            out[0] = p.x, out[stride] = p.y, out[2 * stride] = p.z;
        };
        if constexpr (sizeof(Real) == sizeof(float)) {
            put_point(sbk_ball_f32(rng));
        } else {
            put_point(sbk_ball_f64(rng));
        }
    }
};

template <typename Real>
struct Rotation {
    static constexpr uint32_t words = 3 * sizeof(Real) / sizeof(float);
    static __device__ __forceinline__ void put(sbk_rng *rng, Real *out, uint64_t stride) {
        const auto put_parts = [&](auto q) {
            const Real parts[] = {q.x, q.y, q.z, q.w};
            if (stride == 1 && reinterpret_cast<uintptr_t>(out) % sizeof(uint4) == 0) {
                uint4 packed[sizeof parts / sizeof(uint4)];
                memcpy(packed, parts, sizeof parts);
                for (uint32_t i = 0; i < sizeof parts / sizeof(uint4); i++)
                    __stcg(reinterpret_cast<uint4 *>(out) + i, packed[i]);
            } else {
                for (uint32_t i = 0; i < 4; i++) out[i * stride] = parts[i];
            }
        };
        if constexpr (sizeof(Real) == sizeof(float)) {
            put_parts(sbk_rotation_f32(rng));
        } else {
            put_parts(sbk_rotation_f64(rng));
        }
    }
};

/* A draw of a few values goes straight to the array. */
template <template <typename> class Kind, typename Real>
struct ShortDraws {
    static __device__ __forceinline__ void write(const Call &call, Stretch s, sbk_rng &rng) {
        const sbk_rounds &r = call.draws.rounds;
        Real *out = call.draws.start_of<Real>(s.lane, s.round);
        SBK_WITH_GENERATOR(call.draws.walk.view, generator, {
            rng.generator = generator;
            SBK_NO_UNROLL
            for (; s.pieces != 0; s.pieces--, out += r.slots * r.values)
                Kind<Real>::put(&rng, out, r.is_fill ? 1 : r.slots);
        });
    }
};

/* A piece is a cache line's worth, which goes through shared memory. */
template <typename Real>
struct Normals {
    static constexpr uint32_t piece_values = 128 / sizeof(Real), pitch = block_threads + 1;
    static constexpr uint32_t pair_words = 2 * sizeof(Real) / sizeof(float);

    template <uint32_t pairs>
    static __device__ __forceinline__ void put_pairs(sbk_rng &rng, Real *column) {
        uint32_t w[pairs * pair_words];
        next_input<bits_u32_sampler, pairs * pair_words>(rng, nullptr, w);
        SBK_UNROLL
        for (uint32_t i = 0; i < pairs; i++, column += 2 * pitch) {
            const auto put = [&](auto z) { column[0] = z.x, column[pitch] = z.y; };
            if constexpr (sizeof(Real) == sizeof(float)) {
                put(sbk_normal2_from_words_f32(w[2 * i], w[2 * i + 1]));
            } else {
                put(sbk_normal2_from_words_f64(sbk_pair_at(w, 2 * i), sbk_pair_at(w, 2 * i + 1)));
            }
        }
    }

    static __device__ __forceinline__ void write(const Call &call, Stretch s, sbk_rng &rng) {
        __shared__ Row<Real> rows[block_threads];
        __shared__ Real tile[piece_values * pitch];
        const sbk_rounds &r = call.draws.rounds;
        const Rows<Real> pieces(rows, r, __builtin_ctz(block_threads), min(r.values, piece_values));
        SBK_NO_UNROLL
        for (; __syncthreads_or(s.pieces != 0); s.pieces -= s.pieces != 0) {
            const uint32_t first = s.piece * piece_values,
                           length = s.pieces != 0 ? min(r.values - first, piece_values) : 0;
            rows[threadIdx.x] = {call.draws.start_of<Real>(s.lane, s.round) +
                                     first * (r.is_fill ? 1 : r.slots),
                                 length};
            /* Four words at a time, a warp enciphers in step wherever its slots stand. */
            constexpr uint32_t pairs = 4 / pair_words;
            uint32_t v = 0;
            SBK_NO_UNROLL
            for (; v + 2 * (pairs - 1) < length; v += 2 * pairs)
                put_pairs<pairs>(rng, tile + v * pitch + threadIdx.x);
            if (pairs > 1 && v < length) put_pairs<1>(rng, tile + v * pitch + threadIdx.x);
            __syncthreads();
            pieces.write(0, [&](uint32_t row, uint32_t i) { return tile[i * pitch + row]; });
            if (++s.piece == call.draw_pieces) s.piece = 0, s.round++;
        }
    }
};

template <typename Form>
__global__ void __launch_bounds__(block_threads, 4) write_stretches(Call call) {
    const Walk &walk = call.draws.walk;
    const FillStep step(walk, 1, 1, call.moves_bank);
    const uint64_t stretch = thread_index() / walk.lanes,
                   lane = thread_index() - stretch * walk.lanes,
                   slot = walk.slot_of(step.plan, lane);
    const uint64_t all = call.draws.rounds_from(lane, slot) * call.draw_pieces,
                   begin = min(call.first_piece + stretch * call.stretch_pieces, all),
                   round = begin / call.draw_pieces;
    const Stretch own = {lane, round, min(call.stretch_pieces, all - begin),
                         static_cast<uint32_t>(begin - round * call.draw_pieces)};
    const bool stores = call.moves_bank && stretch == 0 && all != 0;
    sbk_rng rng = sbk_blank_rng(walk.view.generator, SBK_NO_SLOT);
    if (own.pieces != 0 || stores) {
        rng = walk.load(walk.view.generator, slot);
        skip_any(rng, round * call.draw_words + own.piece * call.piece_words);
    }
    Form::write(call, own, rng);
    if (stores) walk.store(rng);
    step.finish(walk);
}

/* The shaping may be NULL. It comes before the bank moves, since it may be refused memory. */
template <typename Form>
int write(Call call, const sbk_shaping *shaping, void *queue) {
    const Walk &walk = call.draws.walk;
    const uint64_t pieces = call.draws.most_rounds() * call.draw_pieces;
    const Cut cut = cut_rounds(walk, pieces, call.piece_words, false);
    call.stretch_pieces = cut.stretches != 0 ? cut.stretch_rounds : pieces;
    call.moves_bank = cut.stretches == 0 && !shaping;
    int code = 0;
    if (!shaping || !makes_own_normals(call.draws, *shaping))
        code = launch(write_stretches<Form>, walk.lanes * divide_up(pieces, call.stretch_pieces),
                      queue, call);
    if (code == 0 && shaping) code = shape_normals(call.draws, *shaping, queue);
    if (code != 0 || call.moves_bank || walk.is_keyed) return code;
    call.first_piece = pieces, call.moves_bank = true;
    return launch(write_stretches<Form>, walk.lanes, queue, call);
}

template <template <typename> class Kind, typename Real>
int write_short(const Draws &draws, void *queue) {
    constexpr uint32_t words = Kind<Real>::words;
    return write<ShortDraws<Kind, Real>>({draws, 1, words, words, 0, 0, false}, nullptr, queue);
}

template <typename Real>
int write_normals(const Draws &draws, const sbk_shaping &shaping, void *queue) {
    using Form = Normals<Real>;
    const uint32_t values = draws.rounds.values, pieces = divide_up(values, Form::piece_values),
                   words = divide_up(values, 2) * Form::pair_words,
                   piece_words = std::min(words, Form::piece_values / 2 * Form::pair_words);
    return write<Form>({draws, pieces, words, piece_words, 0, 0, false}, &shaping, queue);
}

bool is_narrow(const sbk_array_job &job) { return job.sampler.value_bytes == sizeof(float); }

} // namespace

int write_balls(const Rngs &rngs, const sbk_array_job &job, bool is_fill, void *queue) {
    return (is_narrow(job) ? write_short<Ball, float>
                           : write_short<Ball, double>)(Draws(rngs, job, is_fill), queue);
}

int write_rotations(const Rngs &rngs, const sbk_array_job &job, bool is_fill, void *queue) {
    return (is_narrow(job) ? write_short<Rotation, float>
                           : write_short<Rotation, double>)(Draws(rngs, job, is_fill), queue);
}

int write_shaped_normals(const Rngs &rngs, const sbk_array_job &job, bool is_fill, void *queue) {
    return (is_narrow(job) ? write_normals<float>
                           : write_normals<double>)(Draws(rngs, job, is_fill),
                                                    job.sampler.parameters.multivariate_normal,
                                                    queue);
}

} // namespace seedbank
