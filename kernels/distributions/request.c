#include "kernels/distributions/request.h"

sbk_fault sbk_check_request(const sbk_request *request) { return sbk_check_any(request); }

void sbk_prepare_request(const sbk_request *request, sbk_sampler_parameters *parameters) {
    sbk_prepare_any(request, parameters);
    /* cuRAND's uniforms reach their upper end. */
    if (request->as_curand && request->kind == SBK_DIST_UNIFORM) {
        parameters->uniform.narrow.most = sbk_narrow(request->b);
        parameters->uniform.wide.most = request->b;
    }
}
