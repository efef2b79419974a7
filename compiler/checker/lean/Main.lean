import Konane.Checker.File

open Konane

def usage (complaint : String) : IO UInt32 := do
  IO.eprintln s!"{complaint}usage: konane-check-lean FILE.proof"
  return 2

def main : List String → IO UInt32
  | [name] => do
    let .ok file ← (IO.FS.readBinFile name).toBaseIO
      | usage s!"cannot read {name.map fun sign => if ' ' ≤ sign && sign ≤ '~' then sign else '?'}\n"
    let verdict := check file
    IO.println ("\n".intercalate (verdict.statement.elim [] (·.lines verdict.names) ++ [verdict.text]))
    return verdict.status
  | _ => usage ""
