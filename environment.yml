# Builds konane with conda-forge's newest compiler and libraries, on a system that has no apt. See docs/installing.md.
name: konane
channels: [conda-forge]
dependencies:
  - clangxx
  - cmake
  - make
  - pkg-config
  - cli11
  - fmt
  - libboost-devel
  - nlohmann_json
  - pango
  - pugixml
  - tsl_robin_map
  - utfcpp
  - yaml-cpp
  # Pango's and Cairo's .pc files ask for these.
  - expat
  - glib
  - zlib
  - gtest
variables:
  CXX: clang++
