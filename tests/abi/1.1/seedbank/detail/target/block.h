/* In CUDA and HIP, a thread block shares an MTGP32 state. */
#ifndef SEEDBANK_DETAIL_TARGET_BLOCK_H
#define SEEDBANK_DETAIL_TARGET_BLOCK_H

#include "language.h"

#define SBK_ON_GPU 1

SBK_INLINE uint32_t sbk_team_size(void) { return blockDim.x * blockDim.y * blockDim.z; }
SBK_INLINE uint32_t sbk_team_rank(void) {
    return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
}
SBK_INLINE void sbk_team_sync(void) { __syncthreads(); }

#endif
