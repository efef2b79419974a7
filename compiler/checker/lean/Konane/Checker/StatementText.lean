import Konane.Checker.Reading

/-! Reading a statement, and printing what was read. -/
namespace Konane

def Content.sign : Content → Char
  | .stone .left => 'x' | .stone .right => 'o' | .empty => '.' | .blocked => '#'

def Relation.sign : Relation → String
  | eq => "==" | ne => "!=" | lt => "<" | le => "<=" | gt => ">" | ge => ">="
  | confused => "<>" | lessOrConfused => "<|" | greaterOrConfused => "|>"

def readRows (word : Word) : Checked (List (List Content)) := do
  let rows := word.splitOn (byteOf '|')
  expect (rows.all fun row => !row.isEmpty && row.length == (rows.headD []).length) "the board is not a rectangle"
  rows.mapM <| List.mapM fun byte =>
    ([.empty, .stone .left, .stone .right, .blocked].find? fun (content : Content) => byteOf content.sign == byte).elim
      (.error (.unreadable "a cell is not x, o, . or #")) .ok

/-- This is a statement whose claim has not been read yet. -/
structure Draft where
  rows : Option (List (List Content)) := none
  isEdgeFree : Bool := false
  definitions : List Definition := []

def Draft.readLine (draft : Draft) (names : Names) (kind : String) (words : List Word) : Checked (Draft ⊕ Statement) := do
  let word (index : Nat) := words.getD index []
  let only (count : Nat) (result : Draft ⊕ Statement) : Checked (Draft ⊕ Statement) := do
    expect (words.length ≤ count) "a line of the statement goes on too long"
    return result
  if kind == "board" && draft.rows.isNone then only 1 (.inl { draft with rows := ← readRows (word 0) })
  else if kind == "edge-free" && draft.rows.isSome then only 0 (.inl { draft with isEdgeFree := true })
  else
    expect (kind == "claim") "the statement is a board, games, and then a claim"
    expect (((word 0).text == "board") == draft.rows.isSome) "the claim is about the board exactly if there is one"
    let left ← draft.rows.elim (.term <$> readTerm names (word 0)) (pure <| .board ·)
    let relations : List Relation := [.eq, .ne, .lt, .le, .gt, .ge, .confused, .lessOrConfused, .greaterOrConfused]
    let some relation := relations.find? (·.sign == (word 1).text) | .error (.unreadable "the relation is unknown")
    only 3 (.inr ⟨draft.isEdgeFree, draft.definitions, left, relation, ← readTerm names (word 2)⟩)

def Term.text (names : Array String) : Term → String
  | .integer n => toString n
  | .defined number => names.getD number "?"

def Definition.words (text : Term → String) : Definition → List String
  | .braces left right => left.map text ++ ["|"] ++ right.map text
  | .negative a => ["-", text a]
  | .sum a b => [text a, "+", text b]
  | .difference a b => [text a, "-", text b]

/-- The `names` are those that the file gives its games, in order. No two are the same. -/
def Statement.lines (statement : Statement) (names : Array String) : List String :=
  let text := Term.text names
  let (board, left) := match statement.left with
    | .board rows => (["board " ++ String.intercalate "|" (rows.map fun row => String.ofList (List.map Content.sign row))], "board")
    | .term term => ([], text term)
  let games := statement.definitions.reverse.zipIdx.map fun ((definition : Definition), number) =>
    String.intercalate " " (["game", text (.defined number), "="] ++ definition.words text)
  board ++ (if statement.isEdgeFree then ["edge-free"] else []) ++ games ++
    [s!"claim {left} {statement.relation.sign} {text statement.right}"]

def Names.inOrder (names : Names) : Array String :=
  names.fold (fun all name number => all.setIfInBounds number name.text) (.replicate names.size "")

end Konane
