import Konane.Theory.Grid

/-! The steps of a proof, once they have been read. Nothing here is trusted. -/
namespace Konane

/-- Why a proof is not accepted. -/
inductive Refusal | wrong (reason : String) | unreadable (reason : String)

abbrev Checked := Except Refusal

/-- Goes on only if the claim is true, and gives the evidence. -/
@[inline] def demand (claim : Prop) [Decidable claim] (reason : String) : Checked (PLift claim) :=
  if h : claim then .ok ⟨h⟩ else .error (.wrong reason)

def noSuchItem : Refusal := .wrong "there is no such jump, option or lemma"

def pick {α : Type} (items : List α) (number : Int) : Checked { item // item ∈ items } :=
  match h : items[number.toNat]? with
  | some item => if number < 0 then .error noSuchItem else .ok ⟨item, List.mem_of_getElem? h⟩
  | none => .error noSuchItem

/-- This is the game `a + b - c`. -/
structure Sum where (a b c : Term) deriving DecidableEq

inductive Part | a | b | c

structure Reply where
  part : Part
  option : Int

inductive Answer
  | onBoard (jump count lemma : Int)
  | inTarget (option lemma : Int)
  | restOfRun (lemma : Int)

inductive Step
  | game (definition : Definition)
  | prover (player : Player)
  | order (sum : Sum) (replies : List Reply)
  | equal (written value form : Term)
  | play (number : Int) (target : Term) (live : List Jump) (answers : List Answer) (repeatsLast : Bool)
  | run (number : Int) (target : Term) (next : Jump) (live : List Jump) (answers : List Answer)
  | sum (number : Int) (target : Term) (first second : Int)
  | move (jump : Jump) (count : Int)
  | undo
  | forget (lemma : Int)
  | secondOnBoard (lemma : Int)
  | firstOnBoard (answer : Answer)
  | secondInGames
  | firstInGames (reply : Reply)

end Konane
