add_library(seedbank_loader STATIC seedbank_loader.c)
add_library(seedbank::loader ALIAS seedbank_loader)
set_target_properties(seedbank_loader PROPERTIES EXPORT_NAME loader)
target_include_directories(seedbank_loader PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_link_libraries(seedbank_loader PUBLIC seedbank::headers PRIVATE ${CMAKE_DL_LIBS})

# dlopen follows the program's run path, so a program in any folder finds this build's plugin.
target_link_options(seedbank_loader INTERFACE
  $<BUILD_INTERFACE:$<HOST_LINK:LINKER:-rpath,${CMAKE_LIBRARY_OUTPUT_DIRECTORY}>>)
