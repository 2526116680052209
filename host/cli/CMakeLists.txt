add_executable(seedbank_cli
  arguments.c catalogue.c complain.c distribution.c generate.c help.c list.c main.c number.c
  output.c report.c settings.c)
set_target_properties(seedbank_cli PROPERTIES OUTPUT_NAME seedbank EXPORT_NAME cli)
target_compile_definitions(seedbank_cli PRIVATE SEEDBANK_VERSION="${PROJECT_VERSION}")
target_link_libraries(seedbank_cli PRIVATE seedbank::loader)
