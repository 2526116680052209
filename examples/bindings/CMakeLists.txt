# One job in each language. They print the same counts and resume from each other's checkpoints.
add_executable(counts_c counts.c)
target_link_libraries(counts_c PRIVATE seedbank::loader)

if(CMAKE_CXX_COMPILER_LOADED)
  add_executable(counts_cpp counts.cpp)
  target_link_libraries(counts_cpp PRIVATE seedbank::loader)
endif()

if(TARGET seedbank::fortran)
  add_executable(counts_fortran counts.f90)
  target_link_libraries(counts_fortran PRIVATE seedbank::fortran)
endif()
