foreach(name mtgp32 sobol xoshiro128)
  seedbank_test(${name} LIBRARIES test_cases BACKENDS cpu cuda)
endforeach()

# The runtime can load compiled kernels from 12.8 on.
if(SEEDBANK_HAS_CUDA AND TARGET CUDA::nvrtc AND CUDAToolkit_VERSION VERSION_GREATER_EQUAL 12.8)
  seedbank_test(own_kernels SOURCES run_with_nvrtc.c
                LIBRARIES test_cases CUDA::nvrtc BACKENDS cpu cuda)
  target_compile_definitions(test_own_kernels PRIVATE WITH_NVRTC SOURCE_ROOT="${PROJECT_SOURCE_DIR}")
else()
  seedbank_test(own_kernels LIBRARIES test_cases BACKENDS cpu)
  seedbank_skip("NVRTC 12.8" own_kernels.cuda)
endif()

if(TARGET CUDA::curand)
  seedbank_test(curand_sobol
                LIBRARIES test_cases CUDA::curand BACKENDS cpu cuda)
  seedbank_test(curand_mtgp32
                LIBRARIES test_cases CUDA::curand BACKENDS cpu cuda)
else()
  seedbank_skip(cuRAND curand_sobol curand_mtgp32)
endif()
