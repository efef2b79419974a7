#include "compiler/cli/claim_report.hpp"

#include <fmt/format.h>

#include <pugixml.hpp>
#include <set>
#include <sstream>

#include "base/text.hpp"
#include "compiler/cli/json.hpp"
#include "compiler/cli/report.hpp"
#include "compiler/cli/story_report.hpp"

namespace konane {
namespace {

const char* verdictName(const ClaimReport& claim) {
  return std::array{claim.isEquality ? "equal" : "holds", "undecided", "error",
                    claim.isEquality ? "differs" : "fails", "error"}[static_cast<int>(claim.status)];
}

/// A line that names no witness is the solver's. A refutation names its own.
std::string remarksOn(const ClaimReport& claim) {
  std::vector<std::string> remarks;
  if (claim.witness == Witness::Both) remarks.emplace_back("by the solver, and by a checked proof");
  if (claim.witness == Witness::Checker && claim.status == Status::Ok)
    remarks.emplace_back("by a checked proof");
  if (!claim.unchecked.empty()) remarks.push_back(claim.uncheckedText);
  return (!claim.written ? ""
                         : (claim.explanation.empty() ? ", written as " : "; the claim was written as ") +
                               *claim.written) +
         (remarks.empty() ? "" : " (" + join(remarks, "; ") + ")");
}

auto countOf(const std::vector<ClaimReport>& claims, Status status) {
  return std::ranges::count_if(
      claims, [&](const ClaimReport& claim) { return claim.status == status && !claim.claimsNothing; });
}

auto countErrors(const std::vector<ClaimReport>& claims) {
  return countOf(claims, Status::BadInput) + countOf(claims, Status::OwnFault);
}

std::string errorsText(const std::vector<ClaimReport>& claims) {
  const std::size_t unchecked = countErrors(claims);
  std::size_t errors = unchecked;
  std::set<std::string> slips;
  for (const ClaimReport& claim : claims) {
    if (claim.error && isSlip(*claim.error) && !slips.insert(identityOf(*claim.error)).second) --errors;
  }
  return errors == 0
             ? ""
             : "; " + counted(errors, "error") +
                   (errors < unchecked ? fmt::format(", which left {} unchecked", counted(unchecked, "claim"))
                                       : "");
}

auto countIdle(const std::vector<ClaimReport>& claims) {
  return std::ranges::count_if(claims, &ClaimReport::claimsNothing);
}

/// CI systems merge tests of the same name, so a name that recurs gets its place, and then a number.
std::vector<std::string> uniqueNames(const std::vector<ClaimReport>& claims) {
  std::map<std::string, int> uses;
  for (const ClaimReport& claim : claims) ++uses[xmlText(claim.name)];
  std::set<std::string> taken;
  std::vector<std::string> names;
  for (const ClaimReport& claim : claims) {
    const std::string base = xmlText(uses[xmlText(claim.name)] == 1
                                         ? claim.name
                                         : fmt::format("{} ({}:{})", claim.name, claim.file, claim.line));
    std::string name = base;
    for (int number = 2; !taken.insert(name).second; ++number) name = fmt::format("{} #{}", base, number);
    names.push_back(name);
  }
  return names;
}

}  // namespace

std::string ClaimReport::textLine() const {
  const std::string where = file.empty() || file == name ? name : file + ": " + name;
  // Standard error describes a slip, with its line.
  const std::string verdict = error && isSlip(*error)
                                  ? "not checked, because of the error at " + placeText(error->place())
                              : explanation.empty() ? claimed.value()
                                                    : explanation;
  return printable(fmt::format("{:<9}  {}: {}{}", claimsNothing ? "no claim" : verdictName(*this), where,
                               verdict, remarksOn(*this))) +
         "\n";
}

std::string ClaimReport::jsonLine() const {
  const auto orNull = [](const std::optional<std::string>& text) { return text ? Json(*text) : Json(); };
  Json object{{"name", name}};
  if (!file.empty()) object.update({{"file", file}, {"line", line}});
  if (status != Status::BadInput && status != Status::OwnFault)
    object.update({{"verdict", verdictName(*this)},
                   {"claimed", orNull(claimed)},
                   {"found", orNull(found)},
                   {"witness", witnessJson(witness)}});
  if (written) object["written"] = *written;
  if (!unchecked.empty()) object["unchecked"] = unchecked;
  if (proofFile) object["proof"] = *proofFile;
  if (!moves.empty()) object["moves"] = storiesJson(moves);
  if (!explanation.empty()) object["explanation"] = explanation;
  if (error) object["error"] = errorJson(*error);
  return konane::jsonLine(object);
}

std::string totalLine(const std::vector<ClaimReport>& claims) {
  const auto errors = countErrors(claims);
  const bool areEqualities = std::ranges::all_of(claims, &ClaimReport::isEquality);
  return fmt::format(
      "{}: {} {}, {} {}, {} undecided{}\n", counted(claims.size() - errors - countIdle(claims), "claim"),
      countOf(claims, Status::Ok), areEqualities ? "equal" : "hold", countOf(claims, Status::Differs),
      areEqualities ? "differ" : "fail", countOf(claims, Status::LimitReached), errorsText(claims));
}

std::string junitXml(const std::vector<ClaimReport>& claims) {
  pugi::xml_document document;
  pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  declaration.append_attribute("version") = "1.0";
  declaration.append_attribute("encoding") = "UTF-8";
  pugi::xml_node suite = document.append_child("testsuites").append_child("testsuite");
  suite.append_attribute("name") = "konane";
  suite.append_attribute("tests") = claims.size();
  suite.append_attribute("failures") = countOf(claims, Status::Differs);
  // An undecided claim is an error and not a skip, since CI must not pass on it.
  suite.append_attribute("errors") = countErrors(claims) + countOf(claims, Status::LimitReached);
  suite.append_attribute("skipped") = countIdle(claims);
  const std::vector<std::string> names = uniqueNames(claims);
  for (const ClaimReport& claim : claims) {
    pugi::xml_node test = suite.append_child("testcase");
    test.append_attribute("classname") = xmlText(claim.file).c_str();
    test.append_attribute("name") = names[&claim - claims.data()].c_str();
    test.append_attribute("file") = xmlText(claim.sourceFile).c_str();
    test.append_attribute("line") = claim.line;
    if (claim.claimsNothing)
      test.append_child("skipped").append_attribute("message") = claim.explanation.c_str();
    if (claim.status == Status::Ok && !claim.unchecked.empty())
      test.append_child("system-out").text() = xmlText(claim.uncheckedText).c_str();
    if (claim.status == Status::Ok) continue;
    pugi::xml_node problem = test.append_child(claim.status == Status::Differs ? "failure" : "error");
    problem.append_attribute("type") = verdictName(claim);
    problem.append_attribute("message") = xmlText(claim.explanation).c_str();
    if (!claim.moves.empty()) problem.text() = storiesText(claim.moves, "").c_str();
  }
  std::ostringstream xml;
  document.save(xml, "  ");
  return xml.str();
}

}  // namespace konane
