#pragma once

#include <string_view>

// The build copies the page's source files into the program.
namespace konane {

std::string_view pageHtml();
std::string_view pageStyle();
/// Gives all the modules as one, without their imports of each other.
std::string_view pageScript();

}  // namespace konane
