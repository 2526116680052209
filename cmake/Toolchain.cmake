# Languages, warnings and where built files go. Sets SEEDBANK_HAS_CUDA.

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${SEEDBANK_WERROR})

# The build tree has an installation's shape, so programs find the plugin the same way in both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)

add_compile_options(
  "$<$<COMPILE_LANGUAGE:C>:-Wall;-Wextra;-Wpedantic;-Wshadow;-Wconversion;-Wformat=2>"
  "$<$<COMPILE_LANGUAGE:C>:-D_XOPEN_SOURCE=700;-D_FILE_OFFSET_BITS=64>"
  "$<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-Wall,-Wextra>")

# GCC copies and clears structs with x86's string instructions, whose start-up shows in short calls.
include(CheckCCompilerFlag)
check_c_compiler_flag(-mstringop-strategy=libcall has_string_strategy)
set(short_call_flags $<$<BOOL:${has_string_strategy}>:-mstringop-strategy=libcall>)

find_package(Threads REQUIRED)

set(SEEDBANK_HAS_CUDA OFF)
if(SEEDBANK_CUDA)
  find_package(CUDAToolkit 12 QUIET)
endif()
if(SEEDBANK_CUDA AND CUDAToolkit_FOUND AND CUDAToolkit_NVCC_EXECUTABLE)
  set(SEEDBANK_HAS_CUDA ON)
  if(NOT CMAKE_CUDA_COMPILER AND NOT DEFINED ENV{CUDACXX})
    set(CMAKE_CUDA_COMPILER ${CUDAToolkit_NVCC_EXECUTABLE})
  endif()
  if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
    execute_process(COMMAND ${CUDAToolkit_NVCC_EXECUTABLE} --list-gpu-arch OUTPUT_VARIABLE targets)
    string(REGEX MATCHALL "[0-9]+" targets "${targets}")
    list(SORT targets COMPARE NATURAL)
    list(GET targets 0 oldest)
    # Native code from the T4 to Blackwell. Any other GPU compiles the PTX, which takes seconds.
    list(FILTER targets INCLUDE REGEX "^(75|80|90|100|120)$")
    list(TRANSFORM targets APPEND -real)
    set(CMAKE_CUDA_ARCHITECTURES ${oldest}-virtual ${targets})
  endif()
  enable_language(CXX CUDA)
  set(CMAKE_CUDA_STANDARD 17)
  set(CMAKE_CUDA_VISIBILITY_PRESET hidden)
  message(STATUS "Seedbank: CUDA ${CUDAToolkit_VERSION} for ${CMAKE_CUDA_ARCHITECTURES}")
else()
  message(STATUS "Seedbank: building for the CPU alone")
endif()
