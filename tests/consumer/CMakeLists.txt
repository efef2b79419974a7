# A project of a stranger's, which scripts/check-install builds both ways.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

if(KONANE_GIT)
  include(FetchContent)
  FetchContent_Declare(konane GIT_REPOSITORY ${KONANE_GIT} GIT_TAG ${KONANE_TAG} BINARY_DIR _deps/konane-src/build)
  FetchContent_MakeAvailable(konane)
else()
  find_package(konane 1.0 REQUIRED)
endif()

add_executable(consumer consumer.cpp)
target_link_libraries(consumer PRIVATE konane::konane)
