# Only the programs that call the scalar functions get their code.
add_library(seedbank_loader STATIC seedbank_loader.c ../scalar/draws.c ../scalar/rngs.c)
add_library(seedbank::loader ALIAS seedbank_loader)
set_target_properties(seedbank_loader PROPERTIES EXPORT_NAME loader)
target_include_directories(seedbank_loader PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_link_libraries(seedbank_loader PUBLIC seedbank::headers PRIVATE ${CMAKE_DL_LIBS})

file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
target_compile_definitions(seedbank_loader PRIVATE SEEDBANK_BIN_TO_LIB="${bin_to_lib}")

# CMake puts a link directory on a program's run path, where dlopen then finds the plugin.
target_link_directories(seedbank_loader INTERFACE
  $<BUILD_INTERFACE:${CMAKE_LIBRARY_OUTPUT_DIRECTORY}>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_LIBDIR}>)

# Inside a simulator's build, nothing else would ask for the plugin.
if(NOT PROJECT_IS_TOP_LEVEL)
  add_dependencies(seedbank_loader seedbank)
endif()
