#include "kernels/distributions/sampler.h"

sbk_fault sbk_check_request(const sbk_request *request) { return sbk_check_any(request); }

void sbk_prepare_request(const sbk_request *request, sbk_sampler_parameters *parameters) {
    sbk_prepare_any(request, parameters);
}
