# Runs the script NAME.sh, if the example that it needs is built, once for each back end.
function(seedbank_example_test name example)
  if(NOT TARGET ${example})
    return()
  endif()
  foreach(backend IN LISTS ARGN)
    add_test(NAME example.${name}.${backend}
             COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh ${PROJECT_BINARY_DIR}/bin ${backend})
    set_tests_properties(example.${name}.${backend} PROPERTIES
      LABELS ${backend} SKIP_RETURN_CODE 77 TIMEOUT 600)
  endforeach()
endfunction()

seedbank_example_test(langevin_diffuses_as_predicted langevin cpu cuda)
seedbank_example_test(langevin_ends_with_one_hash langevin cpu cuda)
seedbank_example_test(langevin_refuses_bad_input langevin cpu)
seedbank_example_test(langevin_resumes_from_hdf5 langevin_hdf5 cpu cuda)
seedbank_example_test(own_kernels_equal_curand curand_normals cuda)
seedbank_example_test(ising_matches_partition_function ising cpu cuda)
seedbank_example_test(critical_slab_is_critical critical_slab cpu cuda)
seedbank_example_test(neutrons_ignore_other_families critical_slab cpu cuda)
seedbank_example_test(light_matches_doubling_method light_slab cpu cuda)
seedbank_example_test(light_ignores_rank_count light_slab cpu cuda)
seedbank_example_test(light_resumes_on_other_ranks light_slab cpu cuda)
