# Static, so that the programs also run on a GPU node without GSL.
find_library(GSL_ARCHIVE NAMES libgsl.a gsl REQUIRED)

seedbank_test(completeness LIBRARIES numbers_support)
seedbank_test(word_counts LIBRARIES test_support BACKENDS cpu cuda)
seedbank_test(parameters LIBRARIES test_support BACKENDS cpu cuda)
seedbank_test(extreme_shapes LIBRARIES test_support m BACKENDS cpu cuda)
seedbank_test(density_edges LIBRARIES test_support BACKENDS cpu cuda)
seedbank_test(categorical LIBRARIES test_support m BACKENDS cpu cuda)
seedbank_test(bernoulli LIBRARIES test_support m)
seedbank_test(axis LIBRARIES test_support m)
seedbank_test(range_ends LIBRARIES test_support)
seedbank_test(extreme_words LIBRARIES test_support)
seedbank_test(methods LIBRARIES test_support m)
seedbank_test(discrete_probabilities LIBRARIES test_support ${GSL_ARCHIVE} m)
seedbank_test(fit SOURCES reference_cdf.c LIBRARIES numbers_support ${GSL_ARCHIVE} m
              BACKENDS cpu cuda)

add_library(released_attempts OBJECT released_attempts.c)
target_include_directories(released_attempts PRIVATE ${PROJECT_BINARY_DIR}/tests/abi/1.0)
seedbank_test(acceptance_shortcuts LIBRARIES released_attempts test_support m)

if(SEEDBANK_FRAMEWORKS_PYTHON)
  foreach(device cpu cuda)
    add_test(NAME scipy_fit.${device}
      COMMAND ${SEEDBANK_FRAMEWORKS_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_scipy_fit.py ${device})
    set_tests_properties(scipy_fit.${device} PROPERTIES LABELS ${device} SKIP_RETURN_CODE 77 ENVIRONMENT
      "PYTHONPATH=${PROJECT_SOURCE_DIR}/host/python;SEEDBANK_PLUGIN=$<TARGET_FILE:seedbank>")
  endforeach()
else()
  seedbank_skip(SEEDBANK_FRAMEWORKS_PYTHON scipy_fit)
endif()
