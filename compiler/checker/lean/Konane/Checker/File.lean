import Konane.Checker.State
import Konane.Checker.StatementText

/-! Going through a file, line by line. -/
namespace Konane

inductive Stage
  | stating (draft : Draft)
  | proving (statement : Statement) (names : Array String) (setting : Setting statement) (state : State setting)

def Stage.statement : Stage → Option Statement
  | stating _ => none
  | proving statement _ _ _ => statement

/-- These are the names of the statement's games. -/
def Stage.names : Stage → Array String
  | stating _ => #[]
  | proving _ names _ _ => names

def Stage.readLine (stage : Stage) (names : Names) (kind : String) (words : List Word) : Checked (Stage × Names) := do
  if kind == "game" then
    let (name, definition) ← readDefinition names words
    let names := names.insert name names.size
    match stage with
    | stating draft => return (stating { draft with definitions := definition :: draft.definitions }, names)
    | proving statement stated setting state => return (proving statement stated setting (← state.step (.game definition)), names)
  else
    match stage with
    | stating draft =>
      match ← draft.readLine names kind words with
      | .inl draft => return (stating draft, names)
      | .inr statement =>
        let setting ← Setting.of statement
        return (proving statement names.inOrder setting (← State.start setting), names)
    | proving statement stated setting state =>
      let step ← readStep names (statement.left matches .board _) kind words
      return (proving statement stated setting (← state.step step), names)

inductive Verdict
  | proved (statement : Statement) (names : Array String) (holds : statement.Holds)
  | refused (statement : Option Statement) (names : Array String) (line : Nat) (refusal : Refusal)

def Stage.verdict (line : Nat) : Stage → Verdict
  | stating _ => .refused none #[] line (.unreadable "there is no claim")
  | proving statement names _ state =>
    match state.finish with
    | .ok ⟨holds⟩ => .proved statement names holds
    | .error refusal => .refused statement names line refusal

/-- A file has no more lines than bytes, which is the `fuel`. -/
def checkLines (file : ByteArray) (start line : Nat) (stage : Stage) (names : Names) : (fuel : Nat) → Verdict
  | 0 => stage.verdict line
  | fuel + 1 =>
    if file.size ≤ start then stage.verdict line else
    let stop := endOfLine file start
    match file[start]! == byteOf '#', wordsIn file start (count := stop - start) with
    | false, kind :: words =>
      let (statement, stated) := (stage.statement, stage.names)
      match stage.readLine names kind.text words with
      | .ok (stage, names) => checkLines file (stop + 1) (line + 1) stage names fuel
      | .error refusal => .refused statement stated line refusal
    | _, _ => checkLines file (stop + 1) (line + 1) stage names fuel

def check (file : ByteArray) : Verdict :=
  let stop := endOfLine file 0
  let first := ((file.extract 0 stop).toList.reverse.dropWhile (" \t\r".toUTF8.toList.contains ·)).reverse
  if ["konane-proof 1", "\uFEFFkonane-proof 1", "konane-proof 2", "\uFEFFkonane-proof 2"].any (·.toUTF8.toList == first) then
    checkLines file (stop + 1) 2 (.stating {}) ∅ file.size
  else .refused none #[] 1 (.unreadable "this is not a proof of format 1 or 2")

def Verdict.statement : Verdict → Option Statement
  | proved statement _ _ => statement
  | refused statement _ _ _ => statement

def Verdict.names : Verdict → Array String
  | proved _ names _ | refused _ names _ _ => names

def Verdict.status : Verdict → UInt32
  | proved .. => 0
  | refused _ _ _ (.wrong _) => 1
  | refused _ _ _ (.unreadable _) => 2

def Verdict.text : Verdict → String
  | proved .. => "proved"
  | refused _ _ line (.wrong reason) => s!"not proved: line {line}: {reason}"
  | refused _ _ line (.unreadable reason) => s!"unreadable: line {line}: {reason}"

end Konane
