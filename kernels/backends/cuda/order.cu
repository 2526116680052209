/* Each call waits for an event that the one before has recorded. No stream is remembered, since by
 * the next call it may be gone, and its handle may name another. The legacy stream alone cannot go,
 * so a bank that has known no other puts off the event until it is needed. */
#include "kernels/backends/cuda/order.cuh"

#include "kernels/backends/cuda/context.cuh"

#include <atomic>
#include <new>
#include <stdlib.h>

/* Keyed calls and counts of bad draws may come from several threads, which the atomics allow. */
struct sbk_call_order {
    sbk_device device;
    seedbank::Context home; /* of the events */
    cudaEvent_t last_call, last_captured_call;
    std::atomic<unsigned long long> capture; /* the one that the second event is in */
    std::atomic<bool> has_left_legacy_stream, owes_event, has_unseen_work;
};

namespace seedbank {
namespace {

constexpr auto relaxed = std::memory_order_relaxed;
constexpr unsigned long long no_capture = ~0ULL;

template <typename Work>
int on_device(const sbk_call_order *order, Work work) {
    void *previous = nullptr;
    int code = enter(order->device, &previous);
    if (code != 0) return code;
    code = work();
    leave(previous);
    return code;
}

bool is_home(const sbk_call_order *order) { return current_context() == order->home.handle; }

bool stays_on_legacy_stream(const sbk_call_order *order, cudaStream_t stream) {
    return (!stream || stream == cudaStreamLegacy) &&
           !order->has_left_legacy_stream.load(relaxed) && is_home(order);
}

/* A new blocking stream starts behind the legacy one. An event in that one itself would wait for
 * every blocking stream, and would end a capture in any of them. */
int record_behind_legacy_stream(cudaEvent_t event) {
    cudaStream_t behind = nullptr;
    int code = cudaStreamCreate(&behind);
    if (code != 0) return code;
    code = cudaEventRecord(event, behind);
    cudaStreamDestroy(behind);
    return code;
}

int record_owed_event(sbk_call_order *order) {
    if (!order->owes_event.load(relaxed)) return 0;
    void *previous = current_context();
    leave(order->home.handle);
    int code = record_behind_legacy_stream(order->last_call);
    leave(previous);
    if (code == 0) order->owes_event.store(false, relaxed);
    return code;
}

struct Capture {
    int code;
    cudaStreamCaptureStatus status = cudaStreamCaptureStatusNone;
    unsigned long long id = no_capture;

    explicit Capture(cudaStream_t stream) { code = cudaStreamGetCaptureInfo(stream, &status, &id); }
};

/* Calls in one capture are ordered by an edge of the graph. It gets no node, and no tie to what
 * lies outside it. */
int follow(sbk_call_order *order, void *queue) {
    const auto stream = static_cast<cudaStream_t>(queue);
    if (stays_on_legacy_stream(order, stream)) return 0;
    return on_device(order, [=]() -> int {
        const Capture capture(stream);
        if (capture.code != 0) return capture.code;
        if (capture.status != cudaStreamCaptureStatusNone) {
            const bool has_earlier_call = capture.status == cudaStreamCaptureStatusActive &&
                                          capture.id == order->capture.load(relaxed);
            return has_earlier_call ? cudaStreamWaitEvent(stream, order->last_captured_call) : 0;
        }
        if (stays_on_legacy_stream(order, stream)) return 0;
        order->has_left_legacy_stream.store(true, relaxed);
        const int code = record_owed_event(order);
        return code != 0 ? code : cudaStreamWaitEvent(stream, order->last_call);
    });
}

void note_unseen_work(sbk_call_order *order) { order->has_unseen_work.store(true, relaxed); }

int lead(sbk_call_order *order, void *queue) {
    const auto stream = static_cast<cudaStream_t>(queue);
    const auto puts_off_event = [=] {
        if (!stays_on_legacy_stream(order, stream)) return false;
        order->owes_event.store(true, relaxed);
        return true;
    };
    if (puts_off_event()) return 0;
    return on_device(order, [=]() -> int {
        if (puts_off_event()) return 0;
        const Capture capture(stream);
        if (capture.code != 0) return capture.code;
        if (capture.status != cudaStreamCaptureStatusNone) {
            note_unseen_work(order); /* the replays */
            if (capture.status != cudaStreamCaptureStatusActive || !is_home(order)) return 0;
            order->capture.store(capture.id, relaxed);
            return cudaEventRecord(order->last_captured_call, stream);
        }
        if (is_home(order)) return cudaEventRecord(order->last_call, stream);
        /* Our event cannot go in another context's stream, and one made there could die first. */
        const SparingCaptures sparing;
        return cudaStreamSynchronize(stream);
    });
}

int wait_for_last_call(sbk_call_order *order) {
    const SparingCaptures sparing;
    const int code = record_owed_event(order);
    return code != 0 ? code : cudaEventSynchronize(order->last_call);
}

int wait(sbk_call_order *order, void *queue, bool for_unseen_work) {
    const auto stream = static_cast<cudaStream_t>(queue);
    return on_device(order, [=]() -> int {
        int code = 0;
        if (stays_on_legacy_stream(order, stream)) {
            code = cudaStreamSynchronize(stream);
            if (code == 0) order->owes_event.store(false, relaxed);
        } else {
            code = wait_for_last_call(order);
        }
        if (code != 0 || !for_unseen_work || !order->has_unseen_work.load(relaxed)) return code;
        return cudaDeviceSynchronize();
    });
}

/* Events die with their context, and may then not be touched. */
void close(sbk_call_order *order) {
    on_device(order, [=] {
        if (!return_to(order->home, order->device.memory)) return 0;
        if (order->last_captured_call) {
            wait_for_last_call(order);
            cudaEventDestroy(order->last_captured_call);
        }
        if (order->last_call) cudaEventDestroy(order->last_call);
        return 0;
    });
    free(order);
}

int open(sbk_device device, sbk_call_order **opened) {
    void *memory = malloc(sizeof **opened);
    if (!memory) return cudaErrorMemoryAllocation;
    sbk_call_order *order = new (memory) sbk_call_order{};
    order->device = device, order->capture = no_capture;
    const int code = on_device(order, [=]() -> int {
        int made = describe_current_context(&order->home);
        if (made == 0) made = cudaEventCreateWithFlags(&order->last_call, cudaEventDisableTiming);
        if (made != 0) return made;
        return cudaEventCreateWithFlags(&order->last_captured_call, cudaEventDisableTiming);
    });
    if (code == 0) {
        *opened = order;
    } else {
        close(order);
    }
    return code;
}

} // namespace

const sbk_ordering ordering = {open, close, follow, lead, wait, note_unseen_work};

} // namespace seedbank
