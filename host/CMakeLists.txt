add_subdirectory(loader)
add_subdirectory(curand)
add_subdirectory(cli)
include(fortran/target.cmake)
if(SKBUILD OR SEEDBANK_TESTS OR SEEDBANK_EXAMPLES)
  add_subdirectory(python)
endif()

# The C++ and GSL bindings are headers, which an installation has beside the loader's.
target_include_directories(seedbank_loader INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/cpp>
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/gsl>)

# The names that an installation exports.
add_library(seedbank::plugin ALIAS seedbank)
add_executable(seedbank::cli ALIAS seedbank_cli)
