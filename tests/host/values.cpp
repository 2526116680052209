// Prints a line for each call that test_languages.py puts in calls.inc: a fill, from the start.
#include <iomanip>
#include <iostream>
#include <seedbank.hpp>

template <class Value>
static void print(sbk::bank &bank, const sbk_distribution &distribution, size_t count) {
    std::vector<Value> values(count);
    bank.init();
    bank.fill(distribution, values);
    for (Value value : values) std::cout << std::setprecision(17) << value << ' ';
    std::cout << '\n';
}

int main() {
    sbk::plugin plugin;
    sbk::bank bank(plugin, plugin.read_settings("a.ini", {"run=2"}, "noise"));
#include "calls.inc"
}
