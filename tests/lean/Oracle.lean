import Konane.Checker.File

/-!
This serves the tests, for which a process for each proof would be too slow. Each line of its input is a proof,
with `;` for its line breaks. For each it prints the checker's status and line. With the argument `truth`, it prints
instead what the definitions of `Meaning.lean` make of the statement, with no cell added.
-/
open Konane

def outcomeOf (verdict : Verdict) : String :=
  match verdict with
  | .proved .. => "0 0"
  | .refused _ _ line _ => s!"{verdict.status} {line}"

def main (arguments : List String) : IO Unit := do
  for line in ← (← IO.getStdin).lines do
    let verdict := check (line.replace ";" "\n").toUTF8
    IO.println <| if arguments == ["truth"] then verdict.statement.elim "unreadable" fun statement => toString (statement.holdsWith fun _ => false)
      else outcomeOf verdict
