konane_module(game FOLDERS game USES base)
konane_module(notation FOLDERS notation USES base game)
konane_module(fibnim FOLDERS fibnim USES base)
konane_module(spec FOLDERS spec USES base LIBRARIES yaml-cpp::yaml-cpp nlohmann_json::nlohmann_json)
konane_module(solver FOLDERS solver USES platform base board game)
konane_module(rulesets FOLDERS rulesets USES base board layout game)
konane_module(functions FOLDERS functions USES base board game notation fibnim solver rulesets)
konane_module(prover FOLDERS prover USES base board game solver)
konane_module(checker FOLDERS checker)
target_compile_definitions(konane_checker PRIVATE KONANE_CHECK_AS_LIBRARY)
konane_module(atlas FOLDERS atlas USES base board game notation solver)
konane_embed(atlas builtInAtlasText atlas/atlas.tsv)
konane_module(assembly FOLDERS assembly USES base board layout game atlas)
konane_module(search FOLDERS search USES base board game notation solver atlas assembly)
# Clang warns where it does not take the hint to unroll a loop.
target_compile_options(konane_search PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-pass-failed>)
konane_module(strategy FOLDERS strategy strategy/compact USES base board layout carvalho_santos crossbar
              checkerboard game notation solver atlas assembly search)
konane_module(verify FOLDERS verify USES base board game solver prover checker)
konane_module(explain FOLDERS explain USES base board layout page game notation solver prover verify)
konane_module(figure FOLDERS figure USES base board layout render page game notation rulesets solver explain)
konane_module(api FOLDERS api api/internal USES public platform base board layout render game notation fibnim solver
              functions atlas search strategy verify explain figure)
# Of that module, the entries see only the calls in this folder.
set_property(GLOBAL PROPERTY konane_folders_internal compiler/api/internal)
konane_module(entries FOLDERS entries USES public base board layout spec strategy figure internal)
konane_module(web FOLDERS web USES public platform base spec entries checker LIBRARIES nlohmann_json::nlohmann_json APART)
konane_optimise(-O2 fibnim checker)
konane_optimise(-O1 notation atlas strategy verify)
konane_optimise(-Og spec functions explain figure api entries web)
if(EMSCRIPTEN)
  konane_guard_layers()
  add_subdirectory(web)
  return()
endif()

konane_module(cli FOLDERS cli USES public platform base spec entries
              LIBRARIES CLI11::CLI11 nlohmann_json::nlohmann_json pugixml::pugixml APART)
target_compile_definitions(konane_cli PRIVATE KONANE_VERSION="${PROJECT_VERSION}")
# The commands are compiled last, so a second unit keeps another core busy until the end.
set_source_files_properties(cli/command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# At -Og, GCC warns falsely about the regular expressions in CLI11.
target_compile_options(konane_cli PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
konane_optimise(-Og cli)
konane_layer(python compiler/python "public;platform;base;spec;entries")
file(GLOB bindings CONFIGURE_DEPENDS python/*.[ch]pp)
set_property(GLOBAL APPEND PROPERTY konane_sources ${bindings})
konane_guard_layers()

add_executable(konane_program)
# The linker keeps the first copy of a template, so the modules that are least optimised come last.
konane_link(konane_program)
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
add_library(konane ${linkage})
add_library(konane::konane ALIAS konane)
konane_link(konane)
# The library must use its own copies of inline functions, even in a program built against older headers.
target_link_options(konane PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:-Bsymbolic-functions>)
target_compile_features(konane PUBLIC cxx_std_17)
target_include_directories(konane PUBLIC "$<BUILD_INTERFACE:${konane_public_folders}>"
                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(konane PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
