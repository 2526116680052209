target_sources(seedbank_kernels PRIVATE
  arrays.c backend.c columns.c instruction_set.c job_cores.c kept_blocks.c keyed.c lanes.c
  own_parameters.c packer.c positions.c retries.c retry_walk.c scalar.c scalar_walk.c
  selection.c slots.c span.c span_draws.c stream_walk.c threads.c vector_walk.c weights.c window.c)
target_link_libraries(seedbank_kernels PUBLIC ${CMAKE_DL_LIBS})

# The vector text uses plain operators, so these flags follow and overrule the user's.
# Clang warns if -fno-fast-math meets -ffp-contract=fast, so contraction is turned off first too.
set(exact -ffp-contract=off -fno-fast-math -ffp-contract=off)
function(seedbank_cpu_path source)
  target_sources(seedbank_kernels PRIVATE ${source})
  set_source_files_properties(${source} TARGET_DIRECTORY seedbank_kernels PROPERTIES
    COMPILE_DEFINITIONS SBK_BARE_OPERATORS
    COMPILE_OPTIONS "${exact};-fno-math-errno;-fno-trapping-math;${ARGN}")
endfunction()

seedbank_cpu_path(portable.c)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|amd64|AMD64")
  seedbank_cpu_path(avx2.c -mavx2 -mfma)
  seedbank_cpu_path(avx512.c -mavx512f -mavx512bw -mavx512dq -mfma)
endif()
