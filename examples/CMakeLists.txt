set(CMAKE_CUDA_RUNTIME_LIBRARY Shared)

# A program in bin/ that loads the plugin. Its .cu sources are left out of a build without CUDA.
function(seedbank_example name)
  set(sources ${ARGN})
  if(NOT SEEDBANK_HAS_CUDA)
    list(FILTER sources EXCLUDE REGEX "\\.cu$")
  endif()
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE example_common)
  add_dependencies(${name} seedbank)
endfunction()

add_subdirectory(common)
add_subdirectory(langevin)
add_subdirectory(curand_normals)
add_subdirectory(ising)
add_subdirectory(light_slab)
add_subdirectory(critical_slab)
