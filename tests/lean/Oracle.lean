import Konane.Checker.File
import Universality.Build

/-!
This serves the tests, for which a process for each proof would be too slow. Each line of its input is a proof,
with `;` for its line breaks. For each it prints the checker's status and line. With the argument `truth`, it prints
instead what the definitions of `Meaning.lean` make of the statement, with no cell added. With `gadgets`, it prints the
boards of `specs/theorem.yaml`.
-/
open Konane

def outcomeOf (verdict : Verdict) : String :=
  match verdict with
  | .proved .. => "0 0"
  | .refused _ _ line _ => s!"{verdict.status} {line}"

def withMargin (stones : List Cell) : List (List Content) :=
  let reach (distance : Cell → Int) := (stones.map (distance · |>.toNat)).foldr max 0 + 1
  Piece.rows { stones, west := reach (-·.x), east := reach (·.x), south := reach (-·.y), north := reach (·.y) }

def gadgets : List (List (List Content)) :=
  [withMargin (stairs 4), withMargin (guard 3), withMargin (gift 2), withMargin (window 2 1),
    withMargin (Piece.fork 0 (.stairs 0) (.stairs 0)).stones, build (.mk [.ofInt 0] [.ofInt 0])]

def main (arguments : List String) : IO Unit := do
  if arguments == ["gadgets"] then return ← gadgets.flatten.forM fun row => IO.println (String.ofList (row.map Content.sign))
  for line in ← (← IO.getStdin).lines do
    let verdict := check (line.replace ";" "\n").toUTF8
    IO.println <| if arguments == ["truth"] then verdict.statement.elim "unreadable" fun statement => toString (statement.holdsWith fun _ => false)
      else outcomeOf verdict
