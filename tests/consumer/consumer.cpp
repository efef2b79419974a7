#include <iostream>
#include <konane/konane.hpp>

int main() try {
  konane::Session session;
  const konane::Game game = session.parse("{0,*|-1}") + session.parse("^");
  const konane::Layout layout = session.compile(game, {konane::Strategy::Compact});
  std::cout << game << ": " << layout.board().stoneCount() << " stones\n";

  konane::Board board = konane::Board::parse(".xo.o.");
  const konane::Move move = board.moves(konane::Player::Left).back();
  board.play(move);
  std::cout << move.text() << " leaves " << session.solve(board) << '\n';

  const std::string svg = session.render(layout, konane::Format::Svg, {{"show-value", "true"}});
  const bool works = session.verify(layout.board(), game).holds() && session.solve(board) == game + -game &&
                     svg.find("<svg") != std::string::npos;
  return works ? 0 : 1;
} catch (const konane::Error& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
