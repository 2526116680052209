add_library(seedbank_config STATIC error.c)
target_include_directories(seedbank_config PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(seedbank_config PUBLIC seedbank::headers)
