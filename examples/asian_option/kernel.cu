#include "common/device.h"
#include "option.h"

static __global__ void price(sbk_view bank, sbk_table_view bridge, double *payoffs,
                             uint64_t paths) {
    uint64_t path = thread_index();
    if (path < paths) payoffs[path] = discounted_payoff(bank, bridge, path);
}

void price_on_gpu(sbk_view bank, sbk_table_view bridge, double *payoffs, uint64_t paths) {
    price<<<blocks_for(paths, 256), 256>>>(bank, bridge, payoffs, paths);
    check_launch();
}
