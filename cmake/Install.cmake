# A relocatable installation: nothing in it names its prefix.
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/seedbank)
set(data_dir ${CMAKE_INSTALL_DATADIR}/seedbank)

file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set_target_properties(seedbank_cli PROPERTIES INSTALL_RPATH $ORIGIN/${bin_to_lib})
set_target_properties(seedbank PROPERTIES EXPORT_NAME plugin)

install(TARGETS seedbank seedbank_cli seedbank_curand seedbank_headers seedbank_loader
        EXPORT seedbank-targets LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR})
install(DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/seedbank DESTINATION ${CMAKE_INSTALL_LIBDIR})
install(DIRECTORY abi/seedbank TYPE INCLUDE)
install(FILES host/loader/seedbank_loader.h host/gsl/seedbank_gsl.h TYPE INCLUDE)
install(DIRECTORY host/cpp/ TYPE INCLUDE)
install(FILES host/loader/seedbank_loader.h host/loader/seedbank_loader.c
        DESTINATION ${data_dir}/loader)
install(DIRECTORY host/fortran DESTINATION ${data_dir})
install(DIRECTORY config/ DESTINATION ${data_dir}/samples FILES_MATCHING PATTERN *.ini)
install(DIRECTORY docs TYPE DOC)
install(FILES README.md TYPE DOC OPTIONAL)
foreach(generator mtgp32 sobol)
  install(FILES kernels/generators/${generator}/NOTICE TYPE DOC RENAME NOTICE.${generator})
endforeach()
install(FILES config/NOTICE.inih config/NOTICE.xxhash TYPE DOC)

install(EXPORT seedbank-targets NAMESPACE seedbank:: DESTINATION ${package_dir})
configure_package_config_file(cmake/seedbank-config.cmake.in package/seedbank-config.cmake
                              INSTALL_DESTINATION ${package_dir} PATH_VARS data_dir)
write_basic_package_version_file(package/seedbank-config-version.cmake
                                 COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/package/seedbank-config.cmake
              ${PROJECT_BINARY_DIR}/package/seedbank-config-version.cmake
        DESTINATION ${package_dir})

foreach(dir INCLUDEDIR DATADIR)
  file(RELATIVE_PATH pc_to_${dir} ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_${dir}})
endforeach()
configure_file(cmake/seedbank.pc.in package/seedbank.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/package/seedbank.pc
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ DEB)
  set(CPACK_PACKAGE_FILE_NAME seedbank-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_PACKAGE_VENDOR "The Seedbank project")
  set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION science)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
      "The plugin, its headers and loader, the seedbank command, and bindings\nfor C++, Fortran and GSL.")
  include(CPack)
endif()
