# The reader of @FILE stands apart so that it can be fuzzed.
add_library(seedbank_cli_files OBJECT
  files/cells.c files/heading.c files/lines.c files/notation.c files/table.c number.c)
target_link_libraries(seedbank_cli_files PUBLIC seedbank::headers)

add_executable(seedbank_cli
  arguments.c as_curand.c catalogue.c complain.c distribution.c generate.c help.c list.c main.c
  output.c report.c settings.c)
set_target_properties(seedbank_cli PROPERTIES OUTPUT_NAME seedbank EXPORT_NAME cli)
file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
target_compile_definitions(seedbank_cli PRIVATE
  SEEDBANK_VERSION="${PROJECT_VERSION}" SEEDBANK_BIN_TO_LIB="${bin_to_lib}")
add_dependencies(seedbank_cli seedbank_curand)
target_link_libraries(seedbank_cli PRIVATE seedbank_cli_files seedbank::loader)
