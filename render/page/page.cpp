#include "render/page/page.hpp"

#include <nlohmann/json.hpp>

namespace konane {
namespace {

using Json = nlohmann::ordered_json;

Json cellJson(Cell cell) { return {cell.x, cell.y}; }

Json movesJson(const std::vector<Move>& moves) {
  Json list = Json::array();
  for (const Move move : moves) list.push_back(move.text());
  return list;
}

Json nodeJson(const PageBoard::Node& node) {
  Json object{{"value", node.value}, {"options", Json::array()}};
  for (const auto& [mover, target, exchange] : node.options)
    object["options"].push_back(
        {{"mover", playerName(mover)}, {"node", target}, {"exchange", movesJson(exchange)}});
  if (node.focalPoint) object["focalPoint"] = cellJson(*node.focalPoint);
  for (const Loop& loop : node.outline) {
    Json& corners = object["outline"].emplace_back();
    for (const Cell corner : loop) corners.push_back(cellJson(corner));
  }
  return object;
}

Json positionJson(const PageBoard::Position& position) {
  // An ordered object would search its keys for each one that is added.
  nlohmann::json steps = nlohmann::json::object();
  for (const auto& [move, to, verdict, wins, isMistake] : position.steps) {
    nlohmann::json& step = steps[move.text()] = nlohmann::json::object();
    if (to) step["to"] = *to;
    if (wins) step["wins"] = *wins;
    if (isMistake) step["isMistake"] = true;
    if (!verdict) continue;
    step["verdict"] = {
        {"kind", verdict->kind}, {"exchange", movesJson(verdict->exchange)}, {"leaves", verdict->leaves}};
    if (verdict->isBound) step["verdict"]["isBound"] = true;
    if (!verdict->option.empty()) step["verdict"]["option"] = verdict->option;
  }
  Json object{{"value", position.value}, {"outcome", position.outcome}, {"steps", steps}};
  if (!position.remark.empty()) object["remark"] = position.remark;
  for (const Player player : kPlayers) {
    if (const auto& best = position.best[player]) object["best"][playerName(player)] = best->text();
  }
  return object;
}

Json boardJson(const PageBoard& page) {
  std::string cells = page.board.text();
  std::erase(cells, '\n');
  Json object{{"title", page.title},
              {"caption", page.caption},
              {"width", page.board.width()},
              {"height", page.board.height()},
              {"cells", cells},
              {"construction",
               std::array{"nested", "crossbar", "checkerboard"}.at(static_cast<int>(page.construction))},
              {"hasLetters", page.names == CellNames::Algebraic},
              {"isWhole", page.isWhole},
              {"isExercise", page.isExercise},
              {"played", movesJson(page.played)},
              {"coming", movesJson(page.coming)},
              {"numbers", page.numbers}};
  for (const char* list : {"parts", "tree", "positions"}) object[list] = Json::array();
  for (const Spot& stone : page.stones) {
    for (const int number : {stone.cell.x, stone.cell.y, static_cast<int>(stone.gadget), stone.subgame})
      object["parts"].push_back(number);
  }
  for (const PageBoard::Node& node : page.tree) object["tree"].push_back(nodeJson(node));
  for (const PageBoard::Position& position : page.positions)
    object["positions"].push_back(positionJson(position));
  return object;
}

/// Without a `<`, no text in the data can end its element.
std::string scriptSafe(const Json& data) {
  std::string text;
  for (const char byte : data.dump(-1, ' ', false, Json::error_handler_t::replace)) {
    if (byte == '<') {
      text += "\\u003c";
    } else {
      text += byte;
    }
  }
  return text;
}

}  // namespace

/// The build copies the page into the program, with its styles and its script.
std::string_view pageHtml();

std::string boardData(const PageBoard& board) { return scriptSafe(boardJson(board)); }

std::string writePage(const std::string& title, const std::string& caption,
                      const std::vector<PageBoard>& boards) {
  Json data{{"title", title}, {"caption", caption}};
  for (const PageBoard& board : boards) data["boards"].push_back(boardJson(board));
  constexpr std::string_view kMark = "<!-- data -->";
  std::string page(pageHtml());
  return page.replace(page.find(kMark), kMark.size(),
                      R"(<script type="application/json" id="data">)" + scriptSafe(data) + "</script>");
}

}  // namespace konane
