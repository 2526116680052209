/// @file
/// Geant4's run managers on Seedbank's engine. Each event has a stream of its own, which is the
/// same under any manager and on any number of threads. See docs/geant4.md.
#ifndef SEEDBANK_GEANT4_HPP
#define SEEDBANK_GEANT4_HPP

// Qt makes a macro of `slots`, which is a field of sbk_view. Geant4's units are globals with the
// names of our locals, such as `s`, and its flags warn of that.
#pragma push_macro("slots")
#undef slots
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#include <seedbank.hpp>
#pragma GCC diagnostic pop
#pragma pop_macro("slots")
#include <seedbank/detail/geant4_managers.hpp>

#include <G4RunManagerFactory.hh>

#include <cstdlib>

namespace sbk {
namespace detail {

// As G4RunManagerFactory chooses, so that the environment may change any type but an ...Only one.
inline G4RunManagerType geant4_manager_type(G4RunManagerType asked) {
    const int number = static_cast<int>(asked);
    const bool is_only = asked != G4RunManagerType::Default && number % 2 == 1;
    if (is_only) return static_cast<G4RunManagerType>(number - 1);
    for (const char *variable : {"G4FORCE_RUN_MANAGER_TYPE", "G4RUN_MANAGER_TYPE"}) {
        const char *name = std::getenv(variable);
        if (name && *name) return G4RunManagerFactory::GetType(name);
    }
    if (asked != G4RunManagerType::Default) return asked;
    return G4RunManagerFactory::GetType(G4RunManagerFactory::GetDefault());
}

// Geant4 numbers each process's events from 0, so each rank needs a key of its own.
inline sbk_key geant4_key(const plugin &api, const sbk_settings &settings) {
    // Only a bank's init knows whether settings give every rank the same numbers.
    sbk_settings smallest = settings;
    smallest.generator = SBK_PHILOX, smallest.streams = settings.ranks;
    smallest.device = SBK_DEVICE_CPU, smallest.device_index = SBK_CURRENT_DEVICE;
    bank(api, smallest).init();
    return api.derive_key(settings, "geant4." + std::to_string(settings.rank));
}

template <class Call>
auto or_fatal(Call call) {
    try {
        return call();
    } catch (const error &refusal) {
        geant4_fatal(refusal.what());
    }
}

} // namespace detail

/// Takes the place of `G4RunManagerFactory::CreateRunManager`, and heeds the same environment
/// variables. The numbers follow from the settings' seed, run, name and rank, which it prints. The
/// caller owns the manager. A refusal is a fatal `G4Exception`.
inline G4RunManager *create_run_manager(const sbk_settings &settings,
                                        G4RunManagerType type = G4RunManagerType::Default) {
    const sbk_key key = detail::or_fatal([&] { return detail::geant4_key(plugin(), settings); });
    type = detail::geant4_manager_type(type);
    const std::string name = G4RunManagerFactory::GetName(type);
    if (G4RunManagerFactory::GetOptions().count(name) == 0 || type > G4RunManagerType::TBB)
        detail::geant4_fatal("the call or G4RUN_MANAGER_TYPE names a run manager that is not here; "
                             "ask for Serial, MT or Tasking");
    G4cout << "Seedbank: seed " << settings.seed << ", run " << settings.run;
    if (settings.name[0]) G4cout << ", name " << settings.name;
    if (settings.ranks > 1) G4cout << ", rank " << settings.rank;
    G4cout << G4endl;
    if (type == G4RunManagerType::Serial) return new detail::serial_manager(key);
    if (type == G4RunManagerType::MT)
        return new detail::master_manager<G4MTRunManager, G4UserWorkerThreadInitialization>(key);
    return new detail::master_manager<G4TaskRunManager, G4UserTaskThreadInitialization>(
        key, type == G4RunManagerType::TBB);
}

/// The same from an INI file, or from a seed if `file_or_seed` is an integer or `random`.
inline G4RunManager *create_run_manager(const std::string &file_or_seed,
                                        G4RunManagerType type = G4RunManagerType::Default) {
    const bool is_seed = file_or_seed == "random" ||
                         file_or_seed.find_first_not_of("+-0123456789") == std::string::npos;
    const sbk_settings settings = detail::or_fatal([&] {
        return is_seed ? plugin().read_settings("", {"seed=" + file_or_seed})
                       : plugin().read_settings(file_or_seed);
    });
    return create_run_manager(settings, type);
}

/// The same from a seed, as with a file that gives nothing else.
inline G4RunManager *create_run_manager(uint64_t seed,
                                        G4RunManagerType type = G4RunManagerType::Default) {
    return create_run_manager(std::to_string(seed), type);
}

} // namespace sbk

#endif
