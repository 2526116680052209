if(SEEDBANK_HAS_CUDA AND TARGET CUDA::curand)
  seedbank_example(curand_normals main.cu)
  target_link_libraries(curand_normals PRIVATE CUDA::curand)
endif()
