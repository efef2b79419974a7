// Nothing that is drawn over a board may cross a stone, unless it marks that one stone. This is measured on
// the finished scene, by geometry that knows nothing of cells.
#include "tests/support/figures.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

constexpr double kRounding = 1e-6;

double distanceTo(Point point, Point from, Point to) {
  const Point side = to - from;
  const double square = side.x * side.x + side.y * side.y;
  const double share = square == 0 ? 0 : ((point - from).x * side.x + (point - from).y * side.y) / square;
  return (from + std::clamp(share, 0.0, 1.0) * side - point).length();
}

Line flattened(Line line, Stroke form) {
  if (form == Stroke::Closed || form == Stroke::Area) line.push_back(line[0]);
  if (form != Stroke::Curved) return line;
  Line points;
  for (int step = 0; step <= 16; ++step) {
    const double t = step / 16.0;
    const double s = 1 - t;
    points.push_back(s * s * s * line[0] + 3 * s * s * t * line[1] + 3 * s * t * t * line[2] +
                     t * t * t * line[3]);
  }
  return points;
}

bool surrounds(const Line& loop, Point point) {
  bool isInside = false;
  for (std::size_t index = 1; index < loop.size(); ++index) {
    const Point a = loop[index - 1];
    const Point b = loop[index];
    if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
      isInside = !isInside;
  }
  return isInside;
}

class Inspector {
 public:
  explicit Inspector(const Scene& scene) {
    for (const Discs& discs : itemsOf<Discs>(scene)) {
      for (const Point centre : discs.role == Role::Stone ? discs.centres : Line())
        stones_.emplace(centre.x, Stone{centre, discs.radius + discs.paint.width / 2});
    }
    for (const Primitive& item : scene.items()) std::visit(*this, item);
  }

  void operator()(const Paths& paths) {
    for (const Line& written : paths.lines) {
      const Line line = flattened(written, paths.form);
      if (paths.role == Role::Ground) {
        for (const Stone& stone : near(line)) expect(!isDrawn(stone), "ground lies over a stone");
      } else if (paths.role == Role::OnStone) {
        expectWithinAStone(line, paths.paint.width / 2);
      } else {
        expectClear(line, paths.paint);
      }
    }
  }

  void operator()(const Discs& discs) {
    for (const Point centre : discs.centres) {
      if (discs.role == Role::Stone) drawn_.emplace(centre.x, centre.y);
      if (discs.role == Role::OnStone) expectWithinAStone({centre}, discs.radius);
      for (const Stone& stone : discs.role == Role::Other ? near({centre}) : std::vector<Stone>()) {
        const double outside = (stone.centre - centre).length() - discs.radius;
        expect((discs.paint.fill ? outside : std::abs(outside)) + kRounding >=
                   stone.radius + discs.paint.width / 2,
               "a marker crosses a stone");
      }
    }
  }

  void operator()(const Label& label) {
    const Box box = label.box();
    for (const Stone& stone : near({box.low, box.high}))
      expect((box.nearestTo(stone.centre) - stone.centre).length() >= stone.radius,
             "the label " + label.text.plain + " crosses a stone");
    for (const Box& other : labels_)
      expect(!box.grown(-kRounding).meets(other), "the label " + label.text.plain + " covers another");
    labels_.push_back(box);
  }

  std::set<std::string> faults;

 private:
  struct Stone {
    Point centre;
    double radius = 0;
  };

  void expect(bool holds, const std::string& fault) {
    if (!holds) faults.insert(fault);
  }

  [[nodiscard]] bool isDrawn(const Stone& stone) const {
    return drawn_.contains({stone.centre.x, stone.centre.y});
  }

  /// Gives the stones that may touch the bounds of the points, or a marker on one of them.
  [[nodiscard]] std::vector<Stone> near(const Line& points) const {
    Box bounds;
    for (const Point point : points) bounds.include({point, point});
    std::vector<Stone> stones;
    for (auto stone = stones_.lower_bound(bounds.low.x - 20);
         stone != stones_.end() && stone->first < bounds.high.x + 20; ++stone) {
      const Point centre = stone->second.centre;
      if ((bounds.nearestTo(centre) - centre).length() < 2.5 * stone->second.radius)
        stones.push_back(stone->second);
    }
    return stones;
  }

  void expectClear(const Line& line, const Paint& paint) {
    for (const Stone& stone : near(line)) {
      // A hairline may be wider than the gap between two specks.
      const double reach = stone.radius + (stone.radius < 1 && paint.width <= 0.4 ? 0 : paint.width / 2);
      expect(!paint.fill || !surrounds(line, stone.centre), "a filled shape covers a stone");
      for (std::size_t index = 1; index < line.size(); ++index) {
        if (distanceTo(stone.centre, line[index - 1], line[index]) + kRounding < reach)
          faults.insert(fmt::format("a line of width {:.2f} crosses the stone at {:.0f},{:.0f}", paint.width,
                                    stone.centre.x, stone.centre.y));
      }
    }
  }

  void expectWithinAStone(const Line& points, double margin) {
    const auto holdsAll = [&](const Stone& stone) {
      return std::ranges::all_of(
          points, [&](Point point) { return (point - stone.centre).length() + margin <= stone.radius; });
    };
    expect(std::ranges::any_of(near(points), holdsAll), "a mark leaves its stone");
  }

  std::multimap<double, Stone> stones_;
  std::set<std::pair<double, double>> drawn_;
  std::vector<Box> labels_;
};

class Clearance : public FigureTest {
 protected:
  void expectClear(const std::string& yaml) {
    EXPECT_EQ(Inspector(draw(yaml)).faults, std::set<std::string>()) << yaml;
  }

  /// Gives options that draw a move of each player, and a mark and a label on the stones that make them.
  static std::string movesOn(const Board& board) {
    std::string arrows;
    std::string cells;
    for (const Player player : kPlayers) {
      const std::vector<Move> moves = board.moves(player);
      if (moves.empty()) continue;
      arrows += fmt::format("'{}=move', ", moves.back().text());
      cells = fmt::format("marks: '{0}', labels: '{0}=this stone', ", cellText(moves.back().from));
    }
    return fmt::format("{}arrows: [{}]", cells, arrows);
  }

  void expectClearForSeededGames(int day, std::size_t count) {
    int turn = 0;
    for (const GameId game : randomGames(store, day, count, 16)) {
      const std::string text = printGame(store, game);
      const std::string path = "L:" + printGame(store, store.sortedOptions(game, Player::Left)[0]);
      for (const StrategyRow& row : strategyTable()) {
        const std::string look =
            fmt::format("rotate: {}, theme: {}, ", 90 * (turn % 4), kThemes.at(turn % 3).name);
        ++turn;
        const Board board = built(known, game, row.strategy).layout.board;
        expectClear(fmt::format("board: '{}'\nfigure: {{{}{}}}", boardLine(board), look, movesOn(board)));
        if (row.strategy == Strategy::Compact) continue;
        const std::string spec =
            fmt::format("game: '{}'\nstrategy: {}\nfigure: {{annotate: true, {}", text, row.name, look);
        expectClear(spec + fmt::format("depth: 2, stops: true, show-option: '{}'}}", path));
        expectClear(spec + fmt::format("{}: '{}'}}", turn % 2 == 0 ? "crop" : "inset", path));
      }
    }
  }

  Budget budget;
  GameStore store{budget};
  KnownBoards known{store, builtInAtlas};
};
using SweepClearance = Clearance;

TEST_F(Clearance, TheInspectorSeesEachKindOfFault) {
  Scene scene;
  scene.add(Discs{{{0, 0}}, 4, {Ink{}}, Role::Stone});
  scene.addLine({-9, 4.2}, {9, 4.2}, {{}, Ink{}, 1});
  scene.addBox(Box::around({}, {20, 20}), {Ink{}});
  scene.addBox(Box::around({}, {20, 20}), {Ink{}}, Role::Ground);
  scene.add(Discs{{{5, 0}}, 2, {Ink{}}});
  scene.add(Discs{{{3, 0}}, 2, {Ink{}}, Role::OnStone});
  for (const double x : {0, 1}) scene.add(Label{{"A", {}}, {x, 0}, 10});
  EXPECT_EQ(Inspector(scene).faults.size(), 7U);
}

TEST_F(Clearance, HoldsForSeededGamesUnderEveryStrategy) { expectClearForSeededGames(4, 4); }
TEST_F(SweepClearance, HoldsForMoreAndOlderGames) {
  expectClearForSeededGames(4, 20);
  expectClearForSeededGames(5, 4);
}

TEST_F(Clearance, HoldsOnACrowdedBoard) {
  Random random(16);
  for (int round = 0; round < 20; ++round) {
    const Board board = randomBoard(random, 8, 8, 48);
    const std::string spec = fmt::format("board: '{}'\n", boardLine(board));
    expectClear(spec + "figure: {" + movesOn(board) + "}");
    for (const Move move : board.moves(Player::Right))
      expectClear(spec +
                  fmt::format("play: '{0}'\nfigure: {{arrows: '{0}', cell: {1}pt}}", move.text(), 3 + round));
  }
}

TEST_F(Clearance, HoldsInAStripAndInTheExample) {
  expectClear("game: '{0,^*,+-1|-1,{*|-1}}'\nfigure: {annotate: true, depth: 2}");
  expectClear("game: '^*'\nfigure: {annotate: true, show-option: 'L:0', strip: true}");
  expectClear("game: '*3'\nstrategy: crossbar\nfigure: {annotate: true, show-option: 'L:*2', strip: true}");
  EXPECT_TRUE(notices.empty());
}

}  // namespace
}  // namespace konane
