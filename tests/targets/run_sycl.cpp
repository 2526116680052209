#include <sycl/sycl.hpp>

#include "tests/numbers/answers.h"
#include "tests/targets/runner.h"

/* Never destroyed: the runtime may be gone first. */
static sycl::queue *queue;

const char *open_device(bool wants_gpu) {
    auto devices = sycl::device::get_devices(wants_gpu ? sycl::info::device_type::gpu
                                                       : sycl::info::device_type::cpu);
    if (devices.empty()) return nullptr;
    queue = new sycl::queue(devices[0], sycl::property::queue::in_order());
    static std::string name = devices[0].get_info<sycl::info::device::name>();
    return name.c_str();
}

bool run_job(answer_job *job, size_t bytes) {
    auto *copy = static_cast<answer_job *>(sycl::malloc_device(bytes, *queue));
    queue->memcpy(copy, job, bytes);
    queue->parallel_for(sycl::range<1>(ANSWER_STREAMS), [=](sycl::id<1> i) {
        sbk_mtgp32_memory memory;
        answer_column(copy, static_cast<uint32_t>(i), &memory);
    });
    queue->memcpy(job, copy, bytes).wait_and_throw();
    sycl::free(copy, *queue);
    return true;
}
