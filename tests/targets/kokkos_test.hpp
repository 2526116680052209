// What the tests of the Kokkos pools share. Expected values come from banks on the CPU.
#ifndef SEEDBANK_TESTS_KOKKOS_TEST_HPP
#define SEEDBANK_TESTS_KOKKOS_TEST_HPP

#include <seedbank_kokkos.hpp>

#include "tests/support/support.h"

#include <cstring>

inline sbk::bank bank_of(uint32_t kind, uint64_t streams, uint32_t device = SBK_DEVICE_CPU) {
    sbk_settings settings = test_settings(kind, SBK_MODE_PORTABLE, 9, streams);
    settings.device = device;
    sbk::bank bank(sbk::plugin(), settings, sbk_default_bank_options(device));
    bank.init();
    return bank;
}

template <class Call>
void assert_throws(const char *words, Call call) {
    std::string message;
    try {
        call();
    } catch (const sbk::error &refusal) {
        message = refusal.what();
    }
    if (message.find(words) == std::string::npos) fail_msg("got \"%s\"", message.c_str());
}

template <size_t Count>
int run_in_kokkos(int argc, char **argv, const CMUnitTest (&tests)[Count]) {
    start_tests(argc, argv);
    setenv("SEEDBANK_PLUGIN", PLUGIN_PATH, 1);
    Kokkos::ScopeGuard kokkos;
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}

#endif
