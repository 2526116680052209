#include "tests/numbers/answers.h"
#include "tests/targets/runner.h"

#include <Kokkos_Core.hpp>

const char *open_device(bool) {
    static Kokkos::ScopeGuard kokkos;
    return Kokkos::DefaultExecutionSpace::name();
}

bool run_job(answer_job *job, size_t bytes) {
    Kokkos::View<char *, Kokkos::HostSpace, Kokkos::MemoryUnmanaged> host(
        reinterpret_cast<char *>(job), bytes);
    Kokkos::View<char *> copy("job", bytes);
    Kokkos::deep_copy(copy, host);
    Kokkos::parallel_for(
        ANSWER_STREAMS, KOKKOS_LAMBDA(uint32_t i) {
            sbk_mtgp32_memory memory;
            answer_column(reinterpret_cast<answer_job *>(copy.data()), i, &memory);
        });
    Kokkos::deep_copy(host, copy);
    return true;
}
