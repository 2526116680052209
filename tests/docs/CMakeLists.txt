set(compilers c=${CMAKE_C_COMPILER})
if(CMAKE_CXX_COMPILER_LOADED)
  list(APPEND compilers cpp=${CMAKE_CXX_COMPILER})
endif()
if(SEEDBANK_HAS_CUDA)
  list(APPEND compilers cuda=${CMAKE_CUDA_COMPILER})
endif()
set(folders $<TARGET_PROPERTY:seedbank_loader,INTERFACE_INCLUDE_DIRECTORIES>)
if(TARGET seedbank_fortran)
  list(APPEND compilers fortran=${CMAKE_Fortran_COMPILER})
  list(APPEND folders $<TARGET_PROPERTY:seedbank_fortran,Fortran_MODULE_DIRECTORY>)
endif()

add_test(NAME manual COMMAND_EXPAND_LISTS
  COMMAND ${SEEDBANK_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/samples_test.py
          ${compilers} "-I$<JOIN:${folders},;-I>")
set_tests_properties(manual PROPERTIES LABELS package)
