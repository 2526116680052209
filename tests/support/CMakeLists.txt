add_library(plain_inline INTERFACE)
target_compile_options(plain_inline INTERFACE
  $<$<COMPILE_LANGUAGE:C,CXX>:-include${CMAKE_CURRENT_SOURCE_DIR}/plain_inline.h>)

add_library(test_support STATIC examples.c memory.c support.c ../distributions/case_table.c)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR} ${CMOCKA_INCLUDE_DIR})
target_compile_definitions(test_support PUBLIC
  PLUGIN_PATH="$<TARGET_FILE:seedbank>" SEEDBANK_HAS_CUDA=$<BOOL:${SEEDBANK_HAS_CUDA}>
  DISTRIBUTIONS_FOLDER="${PROJECT_SOURCE_DIR}/tests/distributions")
target_link_libraries(test_support PUBLIC plain_inline seedbank::loader ${CMOCKA_LIBRARY})
add_dependencies(test_support seedbank)
if(SEEDBANK_HAS_CUDA)
  target_link_libraries(test_support PUBLIC CUDA::cudart)
endif()
