konane_module(game game USES base)
konane_module(notation notation USES game)
konane_module(rules rules USES board)
konane_module(solver solver USES game rules)
konane_module(construct construct USES game layout)
konane_module(atlas atlas USES solver notation)
konane_module(compact compact USES atlas construct)
konane_module(verify verify USES solver notation)
konane_module(figure figure USES solver notation render)
konane_module(fibnim fibnim USES base)
konane_module(spec spec USES base LIBRARIES yaml-cpp::yaml-cpp)
konane_module(pipeline pipeline USES compact verify figure fibnim spec LIBRARIES nlohmann_json::nlohmann_json)
konane_module(cli cli USES pipeline LIBRARIES CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(konane_cli PRIVATE KONANE_VERSION="${PROJECT_VERSION}")

add_executable(konane_program cli/main.cpp)
target_link_libraries(konane_program PRIVATE konane_cli)
set_target_properties(konane_program PROPERTIES OUTPUT_NAME konane RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Shared, so that its users need none of its dependencies' headers or link lines.
add_library(konane SHARED pipeline/public_api.cpp)
add_library(konane::konane ALIAS konane)
target_link_libraries(konane PRIVATE konane_pipeline)
target_compile_features(konane PUBLIC cxx_std_17)
target_include_directories(
  konane PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/layout/base/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(konane PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

set(atlas_file ${CMAKE_CURRENT_SOURCE_DIR}/atlas/atlas.tsv)
# The hash is there for compiler caches, which do not see what the assembler reads.
file(SHA256 ${atlas_file} atlas_hash)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${atlas_file})
set_source_files_properties(atlas/built_in_atlas.cpp PROPERTIES COMPILE_DEFINITIONS
                            "KONANE_ATLAS_FILE=\"${atlas_file}\";KONANE_ATLAS_HASH=${atlas_hash}")
