/* Shares one call's work among threads. They start and end inside the call, so nothing is left for
 * a fork or a dlclose to break, and they inherit the call's floating-point modes. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CPU_THREADS_H
#define SEEDBANK_KERNELS_BACKENDS_CPU_THREADS_H

#include "kernels/backends/backend.h"

/* Does items `begin` up to `end`. */
typedef void sbk_cpu_work(const void *context, uint64_t begin, uint64_t end);

/* How many of the device's threads pay for their start, on work as long as making `words` words. */
uint32_t sbk_cpu_threads_for(sbk_device device, uint64_t words);

/* Cuts `count` items into at most `threads` shares, at multiples of `grain`, and returns when all
 * are done. The share of a thread that cannot start falls to the one that tried to start it. */
void sbk_cpu_share(uint32_t threads, uint64_t count, uint64_t grain, sbk_cpu_work *work,
                   const void *context);

#endif
