set(worker ${PROJECT_SOURCE_DIR}/render/web/worker.js)

add_executable(konane_site)
konane_link(konane_site)
target_link_libraries(konane_site PRIVATE konane_web)
# Work may use half of the stack, and the rest is for the frames that count as no level.
math(EXPR stack "2 * ${konane_browser_stack}")
target_link_options(
  konane_site PRIVATE -fwasm-exceptions --no-entry -sEXPORTED_FUNCTIONS=_konane_answer -sEXPORTED_RUNTIME_METHODS=FS
  -sMODULARIZE -sEXPORT_NAME=startKonane -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH
  -sSTACK_SIZE=${stack} -sINITIAL_HEAP=16MB --extern-post-js=${worker})
set_target_properties(konane_site PROPERTIES OUTPUT_NAME konane LINK_DEPENDS ${worker})

set(page ${CMAKE_CURRENT_BINARY_DIR}/index.html)
konane_page(${page} ${PROJECT_SOURCE_DIR}/render/web/index.html)
add_custom_target(
  konane_published_site
  COMMAND ${CMAKE_COMMAND} -DPAGE=${page} -DPROGRAM=$<TARGET_FILE_DIR:konane_site>/konane -DSITE=${KONANE_SITE} -P
          ${PROJECT_SOURCE_DIR}/cmake/publish_site.cmake
  DEPENDS konane_site ${page})
