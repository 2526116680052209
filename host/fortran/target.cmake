# seedbank::fortran, in projects that have enabled Fortran. Module files belong to one compiler, so
# each project builds its own.
if(CMAKE_Fortran_COMPILER_LOADED AND NOT TARGET seedbank_fortran)
  add_library(seedbank_fortran STATIC EXCLUDE_FROM_ALL
    "${CMAKE_CURRENT_LIST_DIR}/seedbank_abi.f90" "${CMAKE_CURRENT_LIST_DIR}/seedbank.f90")
  add_library(seedbank::fortran ALIAS seedbank_fortran)
  set_target_properties(seedbank_fortran PROPERTIES
    Fortran_MODULE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/seedbank-modules"
    POSITION_INDEPENDENT_CODE ON)
  target_include_directories(seedbank_fortran PUBLIC "${CMAKE_CURRENT_BINARY_DIR}/seedbank-modules")
  target_link_libraries(seedbank_fortran PUBLIC seedbank::loader)
endif()
