import Konane.Checker.File
import Konane.Checker.TreeSize
import Universality.Build

open Konane

def usage (complaint : String) : IO UInt32 := do
  IO.eprintln s!"{complaint}usage: konane-check-lean [--build] FILE.proof"
  return 2

def withVerdict (name : String) (report : Verdict → IO UInt32) : IO UInt32 := do
  let .ok file ← (IO.FS.readBinFile name).toBaseIO
    | usage s!"cannot read {name.map fun sign => if ' ' ≤ sign && sign ≤ '~' then sign else '?'}\n"
  report (check file)

def printVerdict (verdict : Verdict) : IO UInt32 := do
  IO.println ("\n".intercalate (verdict.statement.elim [] (·.lines verdict.names) ++ [verdict.text]))
  return verdict.status

def mostPositions : Nat := 250
def mostCells : Nat := 25000000

def refuse (reason : String) : IO UInt32 := do
  IO.eprintln s!"{reason}, which is the limit of --build"
  return 3

/-- Prints the board of the theorem of universality for the game on the right of the claim, whether that is proved or not. -/
def printBoard (verdict : Verdict) : IO UInt32 := do
  let some statement := verdict.statement | usage s!"{verdict.text}\n"
  if statement.hasMorePositions mostPositions then return ← refuse s!"the game's tree has more than {mostPositions} positions"
  let game := statement.right.game statement.definitions
  let piece := Piece.whole game
  if (piece.west + piece.east) * (piece.south + piece.north) > mostCells then
    return ← refuse s!"the board would have more than {mostCells} cells"
  for row in build game do IO.println (String.ofList (row.map Content.sign))
  return 0

def main : List String → IO UInt32
  | ["--build", name] => withVerdict name printBoard
  | [name] => withVerdict name printVerdict
  | _ => usage ""
