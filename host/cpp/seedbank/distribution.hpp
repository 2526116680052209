/// @file
/// Distributions for arrays.
#ifndef SEEDBANK_DISTRIBUTION_HPP
#define SEEDBANK_DISTRIBUTION_HPP

#include <seedbank/plugin.hpp>
#include <seedbank/random.h>

#include <type_traits>

namespace sbk {

// A function for each row of seedbank/catalogue/distributions.h, such as gamma(shape, scale = 1).
// These have no result type: draw and fill take that from their array.
// Pasting keeps a simulator's macros, such as kappa, out of the parameters' names.
#define SBK_NEEDED(name, field, range) decltype(sbk_distribution::field) the_##name
// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares a parameter.
#define SBK_OPTIONAL(name, field, range, value) decltype(sbk_distribution::field) the_##name = value
#define SBK_ASSIGNED(name, field, ...) made.field = the_##name
#define SBK_FUNCTION(constant, number, name, types, values, parameters, summary)                   \
    inline sbk_distribution name(parameters(SBK_NEEDED, SBK_OPTIONAL)) {                           \
        sbk_distribution made = sbk_dist(constant, 0, 0, 0);                                       \
        parameters(SBK_ASSIGNED, SBK_ASSIGNED);                                                    \
        return made;                                                                               \
    }
SBK_PLAIN_DISTRIBUTION_ROWS(SBK_FUNCTION)
#undef SBK_NEEDED
#undef SBK_OPTIONAL
#undef SBK_ASSIGNED
#undef SBK_FUNCTION

namespace detail {

template <class Value>
constexpr uint32_t type_of() {
    static_assert(std::is_arithmetic<Value>::value && (sizeof(Value) == 4 || sizeof(Value) == 8),
                  "arrays hold integers of 32 or 64 bits, floats or doubles");
    return (std::is_floating_point<Value>::value ? SBK_F32
            : std::is_signed<Value>::value       ? SBK_I32
                                                 : SBK_U32) +
           (sizeof(Value) == 8);
}

template <class Value>
sbk_distribution typed(sbk_distribution distribution) {
    distribution.type = type_of<Value>();
    return distribution;
}

} // namespace detail

/// Gives a parameter, counted from 0, a value for each draw, as sbk_parameter_array describes:
/// `each<0>(poisson(0), means)`.
template <size_t Parameter, class Value>
sbk_distribution each(sbk_distribution distribution, const Value *data, int64_t stride = 1,
                      int64_t row_stride = 0) {
    static_assert(Parameter < SBK_MAX_PARAMETERS, "no distribution has so many parameters");
    if (!data) throw error(SBK_ERROR_ARGUMENT, "the array of parameters is null");
    distribution.each[Parameter] = {data, stride, row_stride, detail::type_of<Value>(), 0};
    return distribution;
}

} // namespace sbk

#endif
