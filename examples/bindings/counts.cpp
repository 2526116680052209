// counts.c in C++.
//   counts_cpp counts.ini counts.sbk STEPS
#include <filesystem>
#include <iostream>
#include <numeric>
#include <seedbank.hpp>

static bool is_count(const std::string &text) {
    return !text.empty() && text.size() <= 9 && text.find_first_not_of("0123456789") == text.npos;
}

int main(int argc, char **argv) try {
    if (argc != 4 || !is_count(argv[3])) {
        std::cerr << "usage: " << argv[0] << " INI CHECKPOINT STEPS, a whole number below 10^9\n";
        return 2;
    }
    sbk::plugin plugin;
    sbk::bank bank(plugin, plugin.read_settings(argv[1]));

    uint64_t step = 0;
    if (std::filesystem::exists(argv[2])) {
        step = bank.restore(argv[2]);
    } else {
        bank.init();
    }

    std::vector<uint32_t> counts(bank.info().slots);
    for (long left = std::stol(argv[3]); left > 0; left--) {
        bank.draw(sbk::poisson(4.5), counts.data(), 1);
        uint64_t total = std::accumulate(counts.begin(), counts.end(), uint64_t{0});
        std::cout << "step " << ++step << ": " << total << '\n';
    }
    bank.save(argv[2], step);
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
