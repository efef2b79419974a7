find_package(Python 3.9 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

set(package ${PROJECT_BINARY_DIR}/python/konane)
pybind11_add_module(konane_python MODULE NO_EXTRAS bindings.cpp calls.cpp counted_memory.cpp home.cpp)
target_compile_definitions(konane_python PRIVATE KONANE_VERSION="${PROJECT_VERSION}")
konane_link(konane_python)
konane_optimise(-O1 python)
# Only Python's entry point is exported, so the module's own `operator new` serves the module alone.
target_link_options(konane_python PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map>
                    $<$<PLATFORM_ID:Darwin>:LINKER:-exported_symbol,_PyInit__core>)
set_target_properties(konane_python PROPERTIES OUTPUT_NAME _core UNITY_BUILD ON LIBRARY_OUTPUT_DIRECTORY ${package})

file(GLOB sources CONFIGURE_DEPENDS konane/*.py konane/*.pyi konane/py.typed)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME)
  configure_file(${source} ${package}/${name} COPYONLY)
endforeach()

if(SKBUILD)
  install(TARGETS konane_python DESTINATION konane COMPONENT python)
  install(TARGETS konane_program konane-check DESTINATION konane/bin COMPONENT python)
endif()
