# Turns the lines of `konane verify --json` into a log, GitHub's annotations, and a summary in Markdown.
# $remarks is what that command wrote to stderr, and $folder is where it ran.

# The summary of a step may have 1 MB, and an escaped character takes up to six bytes.
def most_rows: 200;
def longest_cell: 250;

def relative: ltrimstr($folder) | ltrimstr("./");

def row:
  {
    verdict: (.verdict // "error"),
    passed: (.verdict == "equal" or .verdict == "holds"),
    file: ((.error.file // .file // "") | relative),
    line: (if .error.file then .error.line else .line end),
    name: ((.name // "") | relative),
    text: (.explanation // .error.message // .claimed // "")
  }
  # A spec that cannot be read is named after its file.
  | if .name == .file then .name = "" else . end;

def remarks: $remarks | split("\n")[];
def joined($separator): map(select(. != "")) | join($separator);
def place: .file + (if .line then ":\(.line)" else "" end);

def log: row | "\(.verdict)  \([place, .name, .text] | joined(": "))";

def as_data: gsub("%"; "%25") | gsub("\r"; "%0D") | gsub("\n"; "%0A");
def as_property: as_data | gsub(":"; "%3A") | gsub(","; "%2C");

# GitHub shows only ten errors of a step, so the values of one range share a mark.
def annotations:
  (map(row | select(.passed | not)) | group_by([.file, .line])[]
  | (length - 1) as $more | .[0]
  | [(select(.file != "") | "file=\(.file | as_property)"), (select(.line) | "line=\(.line)"),
     "title=\([.verdict, .name] | joined(" ") | as_property)"] as $properties
  | "::error \($properties | join(","))::\(.text | as_data)"
    + (if $more > 0 then "%0A\($more) more at this line did not pass." else "" end)),
  (remarks | select(startswith("no claim ")) | "::warning title=no claim::\(sub("no claim +"; "") | as_data)");

# Markdown and HTML read no markup in a numeric reference, and GitHub makes no link or emoji within <code>.
def as_code:
  if . == "" then "" else
    (if length > longest_cell then .[:longest_cell] + "…" else . end)
    | explode | map(if . < 32 then " " else ([.] | implode) as $sign
                    | if . < 128 and ($sign | test("[A-Za-z0-9 ]") | not) then "&#\(.);" else $sign end end)
    | "<code>" + join("") + "</code>"
  end;

def summary:
  # An error is listed once, though it stops every value of a range.
  map(row) as $all
  | (($all | map(select(.verdict == "error")) | unique_by([.file, .line]))
     + ($all | map(select(.verdict != "error")) | sort_by(.passed))) as $rows
  | "### konane: \([remarks | select(test("^[0-9,]+ claims?: "))] | last // "no claim was checked")",
    "",
    "| verdict | place | name | claim or cause |",
    "|---|---|---|---|",
    ($rows[:most_rows][]
     | "| \(if .passed then .verdict else "**\(.verdict)**" end) | \(place | as_code) | \(.name | as_code) | \(.text | as_code) |"),
    ($rows | select(length > most_rows) | "", "The log has the other \(length - most_rows).");
