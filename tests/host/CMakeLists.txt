set(SEEDBANK_PYTHON python3 CACHE STRING "The Python, with NumPy, that runs the tests")
set(SEEDBANK_FRAMEWORKS_PYTHON "" CACHE STRING "Another Python, with PyTorch, SciPy and Dask")

# Stand-ins for plugins of other versions.
function(fake_plugin name)
  add_library(fake_${name} MODULE fake_plugin.c)
  target_compile_definitions(fake_${name} PRIVATE ${ARGN})
  target_link_libraries(fake_${name} PRIVATE seedbank::headers)
  set_target_properties(fake_${name} PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  add_dependencies(test_loader fake_${name})
endfunction()

seedbank_test(loader LIBRARIES test_support)
target_compile_definitions(test_loader PRIVATE FAKES="${CMAKE_CURRENT_BINARY_DIR}")
fake_plugin(foreign SYMBOL=other_symbol)
fake_plugin(next_major MAJOR=2 MINOR=3)
fake_plugin(next_minor MINOR=99)
fake_plugin(short SIZE=16)

find_package(GSL QUIET)
if(GSL_FOUND)
  seedbank_test(gsl LIBRARIES test_support GSL::gsl)
else()
  seedbank_skip(GSL gsl)
endif()

# Programs that print every distribution, for test_languages.py to compare.
if(CMAKE_CXX_COMPILER_LOADED)
  seedbank_test(cpp LIBRARIES test_support)
  add_executable(values_cpp values.cpp)
  target_link_libraries(values_cpp PRIVATE seedbank::loader)
else()
  seedbank_skip("a C++ compiler" cpp)
endif()
if(TARGET seedbank::fortran)
  add_executable(values_fortran values.f90)
  target_link_libraries(values_fortran PRIVATE seedbank::fortran)
endif()
if(SEEDBANK_HAS_CUDA)
  add_library(cpp_in_kernel OBJECT cpp_in_kernel.cu)
  target_link_libraries(cpp_in_kernel PRIVATE seedbank::loader)
endif()

# test_SCRIPT.py. Its arguments name test classes, and by default all run.
function(python_test name label script)
  add_test(NAME ${name}
           COMMAND ${SEEDBANK_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_${script}.py ${ARGN})
  set_tests_properties(${name} PROPERTIES LABELS ${label} SKIP_RETURN_CODE 77
    ENVIRONMENT "SEEDBANK_BUILD=${PROJECT_BINARY_DIR}")
endfunction()

python_test(command_line cpu command_line)

# Python cannot load a sanitizer's plugin, nor can a plain program link a sanitizer's loader.
if(NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
  python_test(python cpu python)
  python_test(python.copies cpu python_copies)
  python_test(python.cuda cuda python_cuda)
  block()
    if(SEEDBANK_FRAMEWORKS_PYTHON)
      set(SEEDBANK_PYTHON ${SEEDBANK_FRAMEWORKS_PYTHON})
      # NumPy 1 and 2 copy and pickle their generators differently.
      python_test(python.copies.other_numpy cpu python_copies)
    endif()
    python_test(python.torch cpu python_frameworks Torch)
    python_test(python.scipy cpu python_frameworks SciPy)
    python_test(python.dask cpu python_frameworks Dask)
  endblock()
  if(SEEDBANK_EXAMPLES)
    python_test(languages cpu languages)
  else()
    seedbank_skip(SEEDBANK_EXAMPLES languages)
  endif()
  if(SEEDBANK_INSTALL)
    python_test(package.installed package package Installed)
  else()
    seedbank_skip(SEEDBANK_INSTALL package.installed)
  endif()
  python_test(package.reconfigured package package Reconfigured)
  # These two build the plugin again, for the CPU alone, and the second needs PyPI.
  python_test(package.fetched package package Fetched)
  python_test(package.pip package package Pip)
endif()
