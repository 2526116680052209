# C++ and Fortran serve only the examples and tests of their bindings.
include(CheckLanguage)
foreach(language CXX Fortran)
  check_language(${language})
  if(CMAKE_${language}_COMPILER)
    enable_language(${language})
  else()
    message(STATUS "Seedbank: no ${language} compiler, so that binding is not built or tested")
    # Look again next time: tools/test.sh installs compilers that tools/example.sh did without.
    unset(CMAKE_${language}_COMPILER CACHE)
  endif()
endforeach()

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options(
  "$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic;-Wshadow;-Wconversion>"
  "$<$<COMPILE_LANG_AND_ID:Fortran,GNU>:-std=f2018;-Wall;-Wextra>")
