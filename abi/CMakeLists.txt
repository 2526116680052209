add_library(seedbank_headers INTERFACE)
add_library(seedbank::headers ALIAS seedbank_headers)
set_target_properties(seedbank_headers PROPERTIES EXPORT_NAME headers)
target_include_directories(seedbank_headers INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(seedbank_headers INTERFACE m)
