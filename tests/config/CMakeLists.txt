seedbank_test(settings_read LIBRARIES seedbank_config)
seedbank_test(settings_resolve LIBRARIES seedbank_config)
seedbank_test(launcher LIBRARIES seedbank_config)
foreach(test test_settings_read test_launcher)
  target_compile_definitions(${test} PRIVATE SAMPLES="${PROJECT_SOURCE_DIR}/config")
endforeach()

seedbank_test(unranked LIBRARIES test_support)

# The reader's tests again, with a shared inih whose options the program has changed.
find_library(INIH_SHARED_LIBRARY libinih.so)
include(CheckSymbolExists)
block()
  set(CMAKE_REQUIRED_INCLUDES ${INIH_INCLUDE_DIR})
  if(INIH_SHARED_LIBRARY)
    set(CMAKE_REQUIRED_LIBRARIES ${INIH_SHARED_LIBRARY})
    check_symbol_exists(ini_max_line ini.h INIH_HAS_OPTIONS)
  endif()
endblock()
if(INIH_HAS_OPTIONS)
  seedbank_test(inih_options SOURCES inih_options.c test_settings_read.c
                LIBRARIES ${INIH_SHARED_LIBRARY} seedbank_config)
  target_include_directories(test_inih_options SYSTEM PRIVATE ${INIH_INCLUDE_DIR})
  target_compile_definitions(test_inih_options PRIVATE SAMPLES="${PROJECT_SOURCE_DIR}/config")
  add_test(NAME inih_options.heap COMMAND test_inih_options)
  set_tests_properties(inih_options.heap PROPERTIES LABELS cpu ENVIRONMENT INIH_ON_HEAP=1)
else()
  seedbank_skip("a shared inih with options, such as Debian's" inih_options)
endif()

if(TARGET seedbank_python AND SEEDBANK_FRAMEWORKS_PYTHON AND NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
  add_test(NAME torchrun COMMAND ${SEEDBANK_FRAMEWORKS_PYTHON} -B -m torch.distributed.run
           --nproc-per-node 2 --master-addr 127.0.0.1 ${CMAKE_CURRENT_SOURCE_DIR}/test_torchrun.py)
  set_tests_properties(torchrun PROPERTIES LABELS cpu ENVIRONMENT
    "SEEDBANK_BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/host")
else()
  seedbank_skip(SEEDBANK_FRAMEWORKS_PYTHON torchrun)
endif()

find_package(MPI QUIET COMPONENTS C)
if(MPI_C_FOUND)
  seedbank_test(mpi_init LIBRARIES test_support MPI::MPI_C)
  set_tests_properties(mpi_init PROPERTIES ENVIRONMENT
    "OMPI_MCA_plm=isolated;OMPI_MCA_oob_tcp_if_include=lo;OMPI_MCA_pml=ob1;OMPI_MCA_btl=self;\
HWLOC_COMPONENTS=-gl,-opencl;ASAN_OPTIONS=detect_leaks=0")
else()
  seedbank_skip(MPI mpi_init)
endif()

add_test(NAME mpirun
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test_mpirun.sh $<TARGET_FILE:seedbank_cli>)
set_tests_properties(mpirun PROPERTIES LABELS cpu SKIP_RETURN_CODE 77)

# docs/architecture.md has the commands.
if(CMAKE_C_FLAGS MATCHES "fuzzer-no-link")
  add_executable(fuzz_settings fuzz_settings.c)
  target_link_libraries(fuzz_settings PRIVATE seedbank_config)
  target_link_options(fuzz_settings PRIVATE -fsanitize=fuzzer)
endif()
