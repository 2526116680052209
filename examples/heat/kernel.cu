#include "common/device.h"
#include "physics.h"

static __global__ void update(sbk_tile box, const float *u, const float *noise, float *next) {
    if (thread_index() < sbk_tile_sites(&box)) update_site(&box, u, noise, next, thread_index());
}

void update_on_gpu(const sbk_tile *box, const float *u, const float *noise, float *next) {
    update<<<blocks_for(sbk_tile_sites(box), 256), 256>>>(*box, u, noise, next);
    check_launch();
}
