add_library(seedbank MODULE
  api.c arrays.c bank.c catalogue.c create.c gather_scatter.c init.c mtgp32.c repeats.c settings.c
  sized_struct.c sobol.c staging.c)
add_subdirectory(checkpoint)
add_subdirectory(distributions)

target_compile_definitions(seedbank PRIVATE
  SEEDBANK_VERSION="${PROJECT_VERSION}" SEEDBANK_HAS_CUDA=$<BOOL:${SEEDBANK_HAS_CUDA}>)
target_link_libraries(seedbank PRIVATE seedbank_config seedbank_kernels m)

# The libraries inside stay private, so they cannot clash with a simulator's own copies. The plugin
# stays mapped after dlclose, because the CUDA runtime registers handlers that outlive it.
target_link_options(seedbank PRIVATE
  "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map"
  "LINKER:--exclude-libs,ALL" "LINKER:-z,nodelete" "LINKER:--as-needed")
# Clang leaves a sanitizer's runtime for the program to supply.
if(NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
  target_link_options(seedbank PRIVATE "LINKER:-z,defs")
endif()
set_target_properties(seedbank PROPERTIES
  LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map LINKER_LANGUAGE C)
