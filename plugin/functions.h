/* The functions behind the API. api.h gives their contracts. */
#ifndef SEEDBANK_PLUGIN_FUNCTIONS_H
#define SEEDBANK_PLUGIN_FUNCTIONS_H

#include <seedbank/api.h>

/* In any order: the struct is filled by name. */
#define SBK_API_FUNCTIONS(X)                                                                       \
    X(plugin_info)                                                                                 \
    X(read_settings)                                                                               \
    X(print_settings)                                                                              \
    X(derive_key)                                                                                  \
    X(bank_bytes)                                                                                  \
    X(create)                                                                                      \
    X(init)                                                                                        \
    X(clone)                                                                                       \
    X(destroy)                                                                                     \
    X(describe)                                                                                    \
    X(view)                                                                                        \
    X(draw)                                                                                        \
    X(fill)                                                                                        \
    X(skip)                                                                                        \
    X(gather)                                                                                      \
    X(scatter)                                                                                     \
    X(checkpoint_bytes)                                                                            \
    X(save)                                                                                        \
    X(restore)                                                                                     \
    X(inspect)                                                                                     \
    X(create_table)                                                                                \
    X(create_poisson_table)                                                                        \
    X(table_view)                                                                                  \
    X(destroy_table)                                                                               \
    X(points)                                                                                      \
    X(set_sobol_directions)                                                                        \
    X(set_mtgp32_parameters)                                                                       \
    X(get_mtgp32_parameters)                                                                       \
    X(describe_generator)                                                                          \
    X(describe_distribution)                                                                       \
    X(describe_parameter)                                                                          \
    X(get_memory)                                                                                  \
    X(set_memory)                                                                                  \
    X(header_text)                                                                                 \
    X(prepare_table)                                                                               \
    X(shuffle)                                                                                     \
    X(count_bad_draws)                                                                             \
    X(draw_keyed)                                                                                  \
    X(fill_keyed)                                                                                  \
    X(init_curand_states)                                                                          \
    X(seek_fill)                                                                                   \
    X(update_table)                                                                                \
    X(draw_keyed_indirect)                                                                         \
    X(fill_keyed_indirect)

/* Each has its member's type. */
#define SBK_DECLARE_FUNCTION(name) __typeof__(*((sbk_api *)NULL)->name) sbk_api_##name;
SBK_API_FUNCTIONS(SBK_DECLARE_FUNCTION)
#undef SBK_DECLARE_FUNCTION

#endif
