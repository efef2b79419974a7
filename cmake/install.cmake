include(CMakePackageConfigHelpers)

set(generated ${PROJECT_BINARY_DIR}/generated)
add_custom_command(
  OUTPUT ${generated}/konane.1 ${generated}/konane
  COMMAND ${CMAKE_COMMAND} -E make_directory ${generated}
  COMMAND konane_program generate man > ${generated}/konane.1
  COMMAND konane_program generate bash > ${generated}/konane
  DEPENDS konane_program)
add_custom_target(konane_generated ALL DEPENDS ${generated}/konane.1 ${generated}/konane)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/konane)
set(doc_folder ${CMAKE_INSTALL_DATADIR}/doc/konane)
install(TARGETS konane_program konane-check)
install(FILES compiler/checker/konane-check.cpp DESTINATION ${CMAKE_INSTALL_DATADIR}/konane)
install(TARGETS konane EXPORT konane)
install(EXPORT konane NAMESPACE konane:: FILE konaneConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(${generated}/konaneConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${generated}/konaneConfigVersion.cmake DESTINATION ${package_folder})
list(TRANSFORM konane_public_folders APPEND /konane OUTPUT_VARIABLE header_folders)
install(DIRECTORY ${header_folders} TYPE INCLUDE)
install(FILES ${generated}/konane.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${generated}/konane DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(DIRECTORY specs DESTINATION ${CMAKE_INSTALL_DATADIR}/konane)
install(FILES README.md CHANGELOG.md LICENSE CITATION.cff DESTINATION ${doc_folder})
install(DIRECTORY docs DESTINATION ${doc_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The konane developers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-lmodern, fonts-dejavu-core")
include(CPack)
