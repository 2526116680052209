add_library(seedbank_kernels STATIC generator.c)
target_include_directories(seedbank_kernels PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(seedbank_kernels PUBLIC seedbank::headers Threads::Threads)

add_subdirectory(cpu)
add_subdirectory(cuda)
