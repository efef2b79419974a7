konane_module(game FOLDERS game USES base)
konane_module(notation FOLDERS notation USES base game)
konane_module(fibnim FOLDERS fibnim USES base)
konane_module(spec FOLDERS spec USES base LIBRARIES yaml-cpp::yaml-cpp nlohmann_json::nlohmann_json)
konane_module(solver FOLDERS solver USES base board game)
konane_module(prover FOLDERS prover USES base board game solver)
konane_module(checker FOLDERS checker)
set_source_files_properties(checker/konane-check.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
target_compile_definitions(konane_checker PRIVATE KONANE_CHECK_AS_LIBRARY)
konane_module(atlas FOLDERS atlas USES base board game notation solver)
konane_module(strategy FOLDERS strategy strategy/compact USES base board layout carvalho_santos crossbar game
              notation solver atlas)
konane_module(verify FOLDERS verify USES base board game notation solver prover checker)
konane_module(figure FOLDERS figure USES base board layout render page game notation solver verify)
konane_module(pipeline FOLDERS pipeline USES base board layout carvalho_santos game notation fibnim spec solver atlas
              strategy verify figure)
konane_module(cli FOLDERS cli USES base board notation fibnim spec solver atlas pipeline
              LIBRARIES CLI11::CLI11 nlohmann_json::nlohmann_json pugixml::pugixml PRECOMPILE <nlohmann/json.hpp>)
set_property(SOURCE cli/command_line.cpp cli/generate_command.cpp PROPERTY COMPILE_DEFINITIONS
             KONANE_VERSION="${PROJECT_VERSION}")
# These modules only pass work on, so optimising them further would slow the build and gain nothing.
foreach(module spec figure pipeline cli)
  target_compile_options(konane_${module} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()

add_executable(konane_program cli/main.cpp)
target_link_libraries(konane_program PRIVATE konane_cli)
set_target_properties(konane_program PROPERTIES OUTPUT_NAME konane RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(konane-check checker/konane-check.cpp)
target_compile_options(konane-check PRIVATE $<TARGET_PROPERTY:konane_settings,INTERFACE_COMPILE_OPTIONS>)
set_target_properties(konane-check PROPERTIES CXX_STANDARD 17 RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(konane_program konane-check)

# The library that is installed is shared, so that its users need none of its dependencies' headers or link lines.
# Within another project it is shared too, unless that project says otherwise.
set(linkage SHARED)
if(DEFINED BUILD_SHARED_LIBS AND NOT BUILD_SHARED_LIBS)
  if(PROJECT_IS_TOP_LEVEL)
    message(WARNING "BUILD_SHARED_LIBS=OFF has no effect here, since the library that is installed is always shared")
  else()
    set(linkage STATIC)
  endif()
endif()
add_library(konane ${linkage} $<TARGET_OBJECTS:konane_pipeline> $<TARGET_OBJECTS:konane_board>)
add_library(konane::konane ALIAS konane)
target_link_libraries(konane PRIVATE konane_pipeline)
# A static library would not otherwise wait for the objects that it takes.
add_dependencies(konane konane_pipeline)
# The library must use its own copies of inline functions, even in a program built against older headers.
target_link_options(konane PRIVATE LINKER:-Bsymbolic-functions)
target_compile_features(konane PUBLIC cxx_std_17)
target_include_directories(konane PUBLIC "$<BUILD_INTERFACE:${konane_public_folders}>"
                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(konane PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

set(atlas_file ${CMAKE_CURRENT_SOURCE_DIR}/atlas/atlas.tsv)
# The hash is there for compiler caches, which do not see what the assembler reads.
file(SHA256 ${atlas_file} atlas_hash)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${atlas_file})
set_source_files_properties(atlas/built_in_atlas.cpp PROPERTIES COMPILE_DEFINITIONS
                            "KONANE_ATLAS_FILE=\"${atlas_file}\";KONANE_ATLAS_HASH=${atlas_hash}")
