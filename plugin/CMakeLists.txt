add_library(seedbank MODULE
  api.c arrays.c bank.c catalogue.c create.c gather_scatter.c header_text.c init.c keyed.c
  keyed_limit.c move_repeats.c mtgp32.c order.c repeats.c settings.c sized_struct.c sobol.c
  staging.c view.c)
add_subdirectory(checkpoint)
add_subdirectory(distributions)

set(header_text ${CMAKE_CURRENT_BINARY_DIR}/header_text.h)
set(join_headers ${PROJECT_SOURCE_DIR}/cmake/JoinHeaders.cmake)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/abi/*.h)
add_custom_command(OUTPUT ${header_text} DEPENDS ${headers} ${join_headers} VERBATIM
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/abi/seedbank -DOUTPUT=${header_text}
          -P ${join_headers})
target_sources(seedbank PRIVATE ${header_text})
set_source_files_properties(header_text.c PROPERTIES
  COMPILE_DEFINITIONS SBK_HEADER_TEXT_PATH="${header_text}" OBJECT_DEPENDS ${header_text})

target_compile_definitions(seedbank PRIVATE
  SEEDBANK_VERSION="${PROJECT_VERSION}" SEEDBANK_HAS_CUDA=$<BOOL:${SEEDBANK_HAS_CUDA}>)
target_compile_options(seedbank PRIVATE ${short_call_flags})
target_link_libraries(seedbank PRIVATE seedbank_config seedbank_kernels m)

# The libraries inside stay private, so they cannot clash with a simulator's own copies. The plugin
# stays mapped after dlclose, because the CUDA runtime registers handlers that outlive it.
target_link_options(seedbank PRIVATE
  "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map"
  "LINKER:--exclude-libs,ALL" "LINKER:-z,nodelete" "LINKER:--as-needed")
# Clang leaves a sanitizer's runtime for the program to supply.
if(NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
  target_link_options(seedbank PRIVATE "LINKER:-z,defs")
endif()
set_target_properties(seedbank PROPERTIES
  LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map LINKER_LANGUAGE C)
