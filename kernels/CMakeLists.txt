file(GLOB generator_sources CONFIGURE_DEPENDS generators/*/*.c)
add_library(seedbank_kernels STATIC
  distributions/request.c generators/generator.c ${generator_sources})
target_include_directories(seedbank_kernels PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(seedbank_kernels PUBLIC SBK_IN_PLUGIN)
target_link_libraries(seedbank_kernels PUBLIC seedbank::headers Threads::Threads)

set(joe_kuo ${CMAKE_CURRENT_SOURCE_DIR}/generators/sobol/joe_kuo.bin)
set_source_files_properties(generators/sobol/directions.c PROPERTIES
  COMPILE_DEFINITIONS SBK_JOE_KUO_PATH="${joe_kuo}" OBJECT_DEPENDS ${joe_kuo})

add_subdirectory(backends/cpu)
add_subdirectory(backends/cuda)
