// Prints a line for each case of support.py's DISTRIBUTIONS: a fill, from the start of the bank.
#include <iomanip>
#include <iostream>
#include <seedbank.hpp>

template <class Value>
static void print(sbk::bank &bank, const sbk_distribution &distribution) {
    Value values[9];
    bank.init();
    bank.fill(distribution, values);
    for (Value value : values) std::cout << std::setprecision(17) << value << ' ';
    std::cout << '\n';
}

int main(int, char **argv) try {
    sbk::plugin plugin;
    sbk::bank bank(plugin, plugin.read_settings(argv[1], {"run=2"}, "noise"));
    print<uint32_t>(bank, sbk::bits());
    print<uint64_t>(bank, sbk::below(1000000000000));
    print<float>(bank, sbk::uniform(-1, 3));
    print<double>(bank, sbk::normal(1, 2));
    print<float>(bank, sbk::normal_icdf(1, 2));
    print<double>(bank, sbk::lognormal(0.5, 0.25));
    print<double>(bank, sbk::exponential(3));
    print<double>(bank, sbk::gamma(0.5, 2));
    print<uint32_t>(bank, sbk::poisson(40));
    print<uint64_t>(bank, sbk::binomial(100, 0.25));
    print<double>(bank, sbk::direction());
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
