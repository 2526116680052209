seedbank_example(langevin main.c kernel.cu restart.c)

find_package(HDF5 QUIET COMPONENTS C)
if(HDF5_FOUND)
  seedbank_example(langevin_hdf5 main.c kernel.cu restart_hdf5.c)
  target_link_libraries(langevin_hdf5 PRIVATE HDF5::HDF5)
endif()
