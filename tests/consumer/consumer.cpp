#include <iostream>
#include <konane/konane.hpp>

int main() try {
  konane::Session session;
  const std::string game = session.evaluate("{0,*|0}");
  const konane::Compiled compiled = session.compile(game);
  const std::string svg = session.render(compiled, konane::Format::Svg, {{"annotate", "true"}});
  std::cout << game << ": " << compiled.stones << " stones\n";
  return session.solve(compiled.board) == "^*" && svg.find("<svg") != std::string::npos ? 0 : 1;
} catch (const konane::Error& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
