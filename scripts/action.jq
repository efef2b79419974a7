# Turns the lines of `konane verify --json` into a log, GitHub's annotations, and a summary in Markdown.

# The summary of a step may have 1 MB, and an escaped character takes up to six bytes.
def most_rows: 200;
def longest_cell: 250;

def relative: ltrimstr($folder) | ltrimstr("./");

def rows:
  map({
    verdict: (.verdict // "error"),
    passed: (.verdict == "equal" or .verdict == "holds"),
    file: ((.error.file // .file // "") | relative),
    line: (if .error.file then .error.line else .line end),
    name: (.name // ""),
    text: (.explanation // .error.message // .claimed // "")
  });

def place: .file + (if .line then ":\(.line)" else "" end);

def log: rows[] | "\(.verdict)  \(place)  \(.name): \(.text)";

def as_data: gsub("%"; "%25") | gsub("\r"; "%0D") | gsub("\n"; "%0A");
def as_property: as_data | gsub(":"; "%3A") | gsub(","; "%2C");

# GitHub shows only ten errors of a step, so the values of one range share a mark.
def annotations:
  rows | map(select(.passed | not)) | group_by([.file, .line])[]
  | (length - 1) as $more | .[0]
  | [(select(.file != "") | "file=\(.file | as_property)"), (select(.line) | "line=\(.line)"),
     "title=\("\(.verdict) \(.name)" | as_property)"] as $properties
  | "::error \($properties | join(","))::\(.text | as_data)"
    + (if $more > 0 then "%0A\($more) more at this line did not pass." else "" end);

# Markdown and HTML read no markup in a numeric reference, and GitHub makes no link or emoji within <code>.
def as_code:
  if . == "" then "" else
    (if length > longest_cell then .[:longest_cell] + "…" else . end)
    | explode | map(if . < 32 then " " else ([.] | implode) as $sign
                    | if . < 128 and ($sign | test("[A-Za-z0-9 ]") | not) then "&#\(.);" else $sign end end)
    | "<code>" + join("") + "</code>"
  end;

def summary:
  rows | sort_by(.passed) as $rows
  | "### konane: " + (if $rows == [] then "no claim was checked"
                      else $rows | group_by(.verdict) | map("\(length) \(.[0].verdict)") | join(", ") end),
    "",
    "| verdict | place | name | claim or cause |",
    "|---|---|---|---|",
    ($rows[:most_rows][]
     | "| \(if .passed then .verdict else "**\(.verdict)**" end) | \(place | as_code) | \(.name | as_code) | \(.text | as_code) |"),
    (select(length > most_rows) | "", "The log has the other \(length - most_rows).");
