#include "noise.hpp"

#include "clock.hpp"
#include "restart.hpp"

#include <atom.h>
#include <comm.h>
#include <error.h>
#include <universe.h>
#include <update.h>

#include <array>
#include <cstdlib>
#include <utility>

namespace sbk::lammps {

using namespace LAMMPS_NS;

namespace {

// Restart files hold this many bytes.
using SettingsText = std::array<char, 2048>;
static_assert(sizeof(SettingsText) >= SBK_SETTINGS_TEXT_BYTES);

bool is_number(const char *word) {
    char *end = nullptr;
    std::strtod(word, &end);
    return *end == '\0';
}

} // namespace

Noise::Noise(LAMMPS *lmp, std::string style) : Pointers(lmp), style_(std::move(style)) {}

void Noise::refuse(const std::string &reason) const { error->all(FLERR, style_ + ": " + reason); }

// If the action throws on any rank, all stop with the message of the first such rank.
template <class Action>
void Noise::fail_together(Action action) const {
    sbk_error details{};
    int failed = comm->nprocs;
    try {
        action();
    } catch (const sbk::error &refusal) {
        std::snprintf(details.message, sizeof details.message, "%s", refusal.what());
        failed = comm->me;
    }
    int first = 0;
    MPI_Allreduce(&failed, &first, 1, MPI_INT, MPI_MIN, world);
    if (first == comm->nprocs) return;
    MPI_Bcast(details.message, sizeof details.message, MPI_CHAR, first, world);
    refuse(details.message);
}

// Only the first rank reads, since a variable or `seed = random` could differ on the others.
void Noise::read_seed(const char *word) {
    SettingsText text{};
    uint32_t is_random = 0;
    fail_together([&] {
        if (comm->me != 0) return;
        std::vector<std::string> overrides = {"rank=0", "ranks=1"};
        std::string path = word;
        if (path == "random" || is_number(word)) {
            overrides.push_back("seed=" + std::exchange(path, {}));
        }
        const plugin reader;
        const sbk_settings settings = reader.read_settings(path, overrides);
        call(reader->print_settings, &settings, text.data(), text.size());
        is_random = settings.seed_is_random;
    });
    MPI_Bcast(text.data(), sizeof text, MPI_CHAR, 0, world);
    MPI_Bcast(&is_random, 1, MPI_UINT32_T, 0, world);
    adopt(text.data());
    settings_.seed_is_random = is_random;
}

void Noise::adopt(const char *printed_settings) {
    fail_together([&] {
        const plugin &api = plugin_.emplace();
        sbk_settings_source source = sbk_default_settings_source();
        source.text = printed_settings;
        call(api->read_settings, &source, &settings_);

        sbk_settings smallest = sbk_default_settings();
        smallest.device = SBK_DEVICE_CPU;
        smallest.streams = 1;
        cpu_.emplace(api, smallest);
    });
    rewinds_of_key_.reset();
}

void Noise::start(std::string purpose) {
    if (!atom->tag_enable) refuse("the noise follows atom IDs; remove \"atom_modify id no\"");
    purpose_ = std::move(purpose);
    rewinds_of_key_.reset();

    Clock &clock = Clock::start(lmp);
    if (std::exchange(settings_.seed_is_random, 0)) {
        settings_.seed = clock.random_seed(settings_.seed);
        if (comm->me == 0) utils::logmesg(lmp, "{}: seed = {}\n", style_, settings_.seed);
    }
}

sbk_key Noise::key() {
    if (static_cast<uint64_t>(update->ntimestep) >= SBK_KEYED_ARRAY_STEPS) {
        refuse(fmt::format("step {} is not from 0 to 2^38 - 1; lower it with reset_timestep",
                           update->ntimestep));
    }
    const uint64_t rewinds = Clock::of(lmp).tick();
    if (rewinds_of_key_ != rewinds) {
        const std::string purpose =
            fmt::format("lammps {} partition {} rewinds {}", purpose_, universe->iworld, rewinds);
        fail_together([&] { key_ = plugin_->derive_key(settings_, purpose); });
        rewinds_of_key_ = rewinds;
    }
    return key_;
}

void Noise::write_restart(FILE *file) const {
    SettingsText text{};
    plugin_->print_settings(settings_).copy(text.data(), text.size() - 1);
    write_value(file, text);
}

void Noise::read_restart(FILE *file) {
    SettingsText text{};
    read_value(lmp, file, text);
    text.back() = '\0';
    adopt(text.data());
}

} // namespace sbk::lammps
