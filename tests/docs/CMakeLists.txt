set(compilers c=${CMAKE_C_COMPILER})
if(CMAKE_CXX_COMPILER_LOADED)
  list(APPEND compilers cpp=${CMAKE_CXX_COMPILER})
endif()
if(SEEDBANK_HAS_CUDA)
  list(APPEND compilers cuda=${CMAKE_CUDA_COMPILER})
endif()
find_package(GSL QUIET)
if(GSL_FOUND)
  list(APPEND compilers gsl=found)
endif()
if(CLHEP_LIBRARY)
  list(APPEND compilers CLHEP=found)
endif()
set(folders $<TARGET_PROPERTY:seedbank_loader,INTERFACE_INCLUDE_DIRECTORIES>)
if(TARGET seedbank_fortran)
  list(APPEND compilers fortran=${CMAKE_Fortran_COMPILER})
  list(APPEND folders $<TARGET_PROPERTY:seedbank_fortran,Fortran_MODULE_DIRECTORY>)
endif()

add_test(NAME manual COMMAND_EXPAND_LISTS
  COMMAND ${SEEDBANK_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_manual.py
          ${compilers} "-I$<JOIN:${folders},;-I>")
set_tests_properties(manual PROPERTIES LABELS package)

# A plain program cannot link a sanitizer's loader.
if(NOT SEEDBANK_EXAMPLES)
  seedbank_skip(SEEDBANK_EXAMPLES manual.walkthroughs)
elseif(NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
  set(needs cpu cuda)
  if(TRILINOS_KOKKOS_LIBRARY)
    list(APPEND needs kokkos)
  else()
    seedbank_skip("libtrilinos-kokkos-dev" manual.walkthroughs.kokkos)
  endif()
  foreach(device IN LISTS needs)
    add_test(NAME manual.walkthroughs.${device}
      COMMAND ${SEEDBANK_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_walkthroughs.py
              ${PROJECT_BINARY_DIR} ${device})
    set_tests_properties(manual.walkthroughs.${device} PROPERTIES
      LABELS ${device} SKIP_RETURN_CODE 77)
  endforeach()
  if(SEEDBANK_HAS_CUDA)
    cmake_path(GET CMAKE_CUDA_COMPILER PARENT_PATH toolkit)
    set_tests_properties(manual.walkthroughs.cuda PROPERTIES
      ENVIRONMENT_MODIFICATION PATH=path_list_prepend:${toolkit})
  endif()
endif()

# Python cannot load a sanitizer's plugin.
if(TARGET seedbank_python AND NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
  add_test(NAME generated_text
    COMMAND ${SEEDBANK_PYTHON} -B ${PROJECT_SOURCE_DIR}/tools/write_catalogues.py
            ${PROJECT_BINARY_DIR} --check)
  set_tests_properties(generated_text PROPERTIES LABELS cpu)
endif()
