add_library(test_cases STATIC cases.c)
target_link_libraries(test_cases PUBLIC test_support)

foreach(name streams fill inline moves refusals)
  seedbank_test(${name} SOURCES test_${name}.c LIBRARIES test_cases BACKENDS cpu cuda)
endforeach()
foreach(name devices huge)
  seedbank_test(${name} SOURCES test_${name}.c LIBRARIES test_cases BACKENDS cuda)
endforeach()
set_tests_properties(huge.cuda PROPERTIES RUN_SERIAL ON)

if(SEEDBANK_HAS_CUDA)
  seedbank_test(kernels SOURCES test_kernels.cu LIBRARIES test_cases BACKENDS cuda)
endif()
if(TARGET CUDA::curand)
  seedbank_test(curand_fill SOURCES test_curand_fill.c
    LIBRARIES test_cases CUDA::curand BACKENDS cpu cuda)
  seedbank_test(curand_streams SOURCES test_curand_streams.cu
    LIBRARIES test_cases BACKENDS cpu cuda)
endif()
if(SEEDBANK_HAS_CUDA AND CURANDDX_INCLUDE_DIR)
  seedbank_test(curanddx SOURCES test_curanddx.cu LIBRARIES test_cases BACKENDS cuda)
  target_include_directories(test_curanddx SYSTEM PRIVATE ${CURANDDX_INCLUDE_DIR})
endif()
