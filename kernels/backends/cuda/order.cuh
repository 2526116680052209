/* Keeping one bank's calls in order as they change streams. */
#ifndef SEEDBANK_KERNELS_BACKENDS_CUDA_ORDER_CUH
#define SEEDBANK_KERNELS_BACKENDS_CUDA_ORDER_CUH

#include "kernels/backends/backend.h"

#include <cuda_runtime.h>

namespace seedbank {

extern const sbk_ordering ordering;

/* While one lives, CUDA does not end a capture because this thread waits for other work. */
class SparingCaptures {
  public:
    SparingCaptures() { cudaThreadExchangeStreamCaptureMode(&mode); }
    SparingCaptures(const SparingCaptures &) = delete;
    ~SparingCaptures() { cudaThreadExchangeStreamCaptureMode(&mode); }

  private:
    cudaStreamCaptureMode mode = cudaStreamCaptureModeRelaxed;
};

} // namespace seedbank

#endif
