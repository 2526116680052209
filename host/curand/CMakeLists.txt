add_library(seedbank_curand SHARED
  bank.c capture.c comparison.c dlopen.c exports.c generator.c hand_over.c history.c host_normals.c
  libraries.c nvidia.c plugin.c report.c values.c)
add_library(seedbank::curand ALIAS seedbank_curand)
target_link_libraries(seedbank_curand PRIVATE seedbank::loader ${CMAKE_DL_LIBS} Threads::Threads m)
target_compile_definitions(seedbank_curand PRIVATE _GNU_SOURCE)
if(SEEDBANK_HAS_CUDA)
  target_sources(seedbank_curand PRIVATE gpu.cu)
  target_compile_options(seedbank_curand PRIVATE
    $<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-fno-exceptions,-fno-threadsafe-statics>)
  target_link_libraries(seedbank_curand PRIVATE CUDA::cudart_static)
else()
  target_sources(seedbank_curand PRIVATE no_gpu.c)
endif()
target_link_options(seedbank_curand PRIVATE
  "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map"
  "LINKER:--exclude-libs,ALL" "LINKER:-z,nodelete" "LINKER:--as-needed")

# The plugin lies beside it, or a folder above its aliases.
set_target_properties(seedbank_curand PROPERTIES EXPORT_NAME curand LINKER_LANGUAGE C
  LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map
  BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH "$ORIGIN;$ORIGIN/..")

# Its dlopen must end in a jump, however the rest is built.
set_source_files_properties(dlopen.c libraries.c PROPERTIES
  COMPILE_OPTIONS "-O2;-fno-sanitize=all")

# A folder in which it has NVIDIA's names, for a machine without that library.
file(MAKE_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/seedbank)
foreach(name libcurand.so libcurand.so.10)
  file(CREATE_LINK ../libseedbank_curand.so ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/seedbank/${name}
       SYMBOLIC)
endforeach()
