if(NOT SEEDBANK_HAS_CUDA)
  target_sources(seedbank_kernels PRIVATE absent.c)
  return()
endif()

add_executable(seedbank_print_jump_tables print_jump_tables.c)
target_link_libraries(seedbank_print_jump_tables PRIVATE seedbank::headers)
set_target_properties(seedbank_print_jump_tables PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(OUTPUT jump_tables.inc
  COMMAND seedbank_print_jump_tables > jump_tables.inc DEPENDS seedbank_print_jump_tables)

file(GLOB generator_sources CONFIGURE_DEPENDS ../../generators/*/*.cu)
add_library(seedbank_cuda OBJECT jump_tables.inc
  backend.cu context.cu each_in_teams.cu each_rejecting.cu id_search.cu keyed.cu order.cu
  positions.cu rejection.cu running_sums.cu selection.cu shared.cu slots.cu
  gammas.cu shaping.cu shares.cu short_permutations.cu vectors.cu ${generator_sources})
target_include_directories(seedbank_cuda PRIVATE ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(seedbank_cuda PRIVATE SBK_IN_PLUGIN)
target_link_libraries(seedbank_cuda PRIVATE seedbank::headers)
# Without exceptions and guarded statics, the plugin needs no C++ library.
target_compile_options(seedbank_cuda PRIVATE
  -Xcompiler=-fno-exceptions,-fno-threadsafe-statics -Xfatbin=-compress-all --ftz=false)

# Local memory would cost the device a hidden allocation for every thread that it can hold.
set_source_files_properties(positions.cu ../../generators/mtgp32/positions.cu
  ../../generators/sobol/points.cu PROPERTIES COMPILE_OPTIONS -Xptxas=--warn-on-local-memory-usage)

target_sources(seedbank_kernels PRIVATE $<TARGET_OBJECTS:seedbank_cuda>)
target_link_libraries(seedbank_kernels PUBLIC CUDA::cudart_static)
