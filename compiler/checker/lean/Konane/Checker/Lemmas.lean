import Konane.Checker.Orders
import Konane.Checker.Play
import Konane.Theory.SideBySide

/-! What a lemma says, how one is used, and the step `sum`. -/
namespace Konane

/-- A lemma keeps the whole board on which it was checked, since that costs nothing. -/
structure Lemma where
  position : Position
  target : Term
  print : Footprint
  /-- With this, the lemma is about a stone of the opponent's that is about to make this jump. -/
  run : Option Jump := none

variable (field : Field) (games : Games) (p : Player)

/-- The prover wins on every grid that the position may stand for. -/
def Position.Won (here : Position) (turn : Bool) (target : Term) (reach : Reach) : Prop :=
  ∀ meaning grid, games.Allows meaning → field.Matches reach here.board grid →
    Wins p reach turn grid (· ∈ here.live) (meaning target)

/-- The opponent holds his stone above the jump's start. Wherever he stops, the prover wins moving first. -/
def Position.Answered (here : Position) (jump : Jump) (target : Term) (reach : Reach) : Prop :=
  ∀ meaning start live grid after, games.Allows meaning → here.Tracks field reach start live grid → Run p.other jump grid after →
    reach.Allows start after ∧ Wins p reach true after (live.after start after) (meaning target)

def Lemma.HoldsWithin (lemma : Lemma) (reach : Reach) : Prop :=
  match lemma.run with
  | none => lemma.position.Won field games p false lemma.target reach
  | some jump => lemma.position.Answered field games p jump lemma.target reach

def Lemma.Holds (lemma : Lemma) : Prop := lemma.HoldsWithin field games p (lemma.print.reach field)

/-- This is a footprint that has grown from `before`, and far enough for the `fact` to hold within it. -/
abbrev Grown (before : Footprint) (fact : Reach → Prop) :=
  { print : Footprint // ∀ reach, print.Fits field reach → before.Fits field reach ∧ fact reach }

/-- These are the orders of one player, and the lemmas since the last `prover` line. A lemma that is forgotten leaves a gap. -/
structure Strategy where
  orders : Orders games p
  lemmas : Array (Option Lemma)
  sound : ∀ lemma, some lemma ∈ lemmas → lemma.Holds field games p

/-- Lemma 0 says that with no jump live, the board is worth 0. -/
def Strategy.start (orders : Orders games p) : Strategy field games p where
  orders := orders
  lemmas := #[some ⟨⟨.empty, []⟩, .integer 0, {}, none⟩]
  sound lemma h := by
    obtain rfl : lemma = _ := by simpa using h
    exact fun meaning _ allowed _ => .wait nofun nofun (by simp [allowed.integer, Game.options_ofInt])

namespace Strategy
variable {field games p} (strategy : Strategy field games p)

def recall (number : Int) : Checked { lemma : Lemma // lemma.Holds field games p } :=
  if number < 0 then .error noSuchItem else
  match h : strategy.lemmas[number.toNat]? with
  | some (some lemma) => .ok ⟨lemma, strategy.sound lemma (Array.mem_of_getElem? h)⟩
  | some none => .error (.wrong "a lemma is used after it was forgotten")
  | none => .error noSuchItem

def otherRun : Refusal := .wrong "a lemma is used for another run than its own, or none"

def recallWon (number : Int) :
    Checked { lemma : Lemma // lemma.position.Won field games p false lemma.target (lemma.print.reach field) } := do
  let ⟨lemma, holds⟩ ← strategy.recall number
  if isPlain : lemma.run = none then return ⟨lemma, by simpa only [Lemma.Holds, Lemma.HoldsWithin, isPlain] using holds⟩
  else .error otherRun

/-- The lemmas stay true when another game is defined. -/
def extend {definition known} : Strategy field games p → Strategy field (games.define definition known) p
  | ⟨orders, lemmas, sound⟩ => ⟨orders.extend, lemmas, fun lemma h => by
    have holds := sound lemma h
    unfold Lemma.Holds Lemma.HoldsWithin at *
    split <;> simp only [*] at holds
    · exact fun m grid allowed => holds m grid allowed.earlier
    · exact fun m start live grid after allowed => holds m start live grid after allowed.earlier⟩

def forget (number : Int) : Checked (Strategy field games p) := do
  let _ ← strategy.recall number
  return ⟨strategy.orders, strategy.lemmas.setIfInBounds number.toNat none, fun lemma h =>
    strategy.sound lemma ((Array.mem_or_eq_of_mem_setIfInBounds h).resolve_right nofun)⟩

def requireInside (print : Footprint) : Checked (PLift (print.crossesEdge = false)) :=
  demand _ "a stone could jump over the edge"

def keep (lemma : Lemma) (won : ∀ reach, lemma.print.Fits field reach → lemma.HoldsWithin field games p reach) :
    Checked (Strategy field games p) := do
  let ⟨inside⟩ ← requireInside lemma.print
  return ⟨strategy.orders, strategy.lemmas.push lemma, fun other h => by
    obtain old | new := Array.mem_push.1 h
    · exact strategy.sound other old
    · exact Option.some.inj new ▸ won _ ⟨inside, fun _ => id, fun _ => id⟩⟩

def requireAgreement (field : Field) (lemma : Lemma) (board : Tree) : Checked (PLift (lemma.print.agrees field lemma.position.board board)) :=
  demand _ "a lemma is used where the cells that it looks at are different"

def use (number : Int) (here : Position) (target : Term) (print : Footprint) :
    Checked (Grown field print (here.Won field games p false target)) := do
  let ⟨lemma, holds⟩ ← strategy.recallWon number
  let ⟨sameLive⟩ ← demand (lemma.position.live = here.live) "a lemma is used where other jumps are live"
  let ⟨agrees⟩ ← requireAgreement field lemma here.board
  let ⟨order⟩ ← strategy.orders.recall ⟨lemma.target, .integer 0, target⟩
  return ⟨print.union field lemma.print, fun reach fits => by
    obtain ⟨before, fits⟩ := Footprint.fits_union fits
    refine ⟨before, fun meaning grid allowed same => ?_⟩
    have wins := holds meaning grid allowed (Footprint.matches_of_agrees agrees fits same)
    have order := allowed.integer 0 ▸ order meaning allowed
    exact ((wins.frame fits.2 (fun _ _ => rfl) (by simp [sameLive])).retarget _).1
      ((atLeast_other.1 (atLeast_add_zero p.other _)).trans order)⟩

/-- Uses a lemma on the rest of a run. The stone may have come from further back than the lemma's did. -/
def useRun (number : Int) (here : Position) (jump : Jump) (target : Term) (print : Footprint) :
    Checked (Grown field print (here.Answered field games p jump target)) := do
  let ⟨lemma, holds⟩ ← strategy.recall number
  if sameRun : lemma.run = some jump then
    let ⟨sameLive⟩ ← demand (lemma.position.live = here.live) "a lemma is used where other jumps are live"
    let ⟨agrees⟩ ← requireAgreement field lemma here.board
    let ⟨order⟩ ← strategy.orders.recall ⟨lemma.target, .integer 0, target⟩
    return ⟨print.union field lemma.print, fun reach fits => by
      obtain ⟨before, fits⟩ := Footprint.fits_union fits
      refine ⟨before, fun meaning start live grid after allowed tracks run => ?_⟩
      simp only [Lemma.Holds, Lemma.HoldsWithin, sameRun] at holds
      obtain ⟨allows, wins⟩ := holds meaning _ _ grid after allowed
        (Position.tracks_start (Footprint.matches_of_agrees agrees fits tracks.same)) run
      have order := allowed.integer 0 ▸ order meaning allowed
      refine ⟨by have := tracks.allows; have := fits.2; grind [Reach.Allows, Reach.Within], ?_⟩
      exact ((wins.frame fits.2 (fun _ _ => rfl) (by have := tracks.covers; grind [Live.after])).retarget _).1
        ((atLeast_other.1 (atLeast_add_zero p.other _)).trans order)⟩
  else .error otherRun

def addSum (board : Tree) (target : Term) (firstNumber secondNumber : Int) : Checked (Strategy field games p) := do
  let ⟨first, firstHolds⟩ ← strategy.recallWon firstNumber
  let ⟨second, secondHolds⟩ ← strategy.recallWon secondNumber
  let ⟨firstAgrees⟩ ← requireAgreement field first board
  let ⟨apart⟩ ← demand (first.print.isApart field second.print) "one part of a sum changes a cell that the other looks at"
  let ⟨secondAgrees⟩ ← requireAgreement field second board
  let ⟨order⟩ ← strategy.orders.recall ⟨first.target, second.target, target⟩
  let live := first.position.live.merge second.position.live fun a b => !b.precedes a
  strategy.keep ⟨⟨board, live⟩, target, first.print.union field second.print, none⟩ fun reach fits meaning grid allowed same => by
    obtain ⟨firstFits, secondFits⟩ := Footprint.fits_union fits
    have both := Wins.sum (Footprint.apart_of_isApart apart) firstFits.2 secondFits.2 (live := (· ∈ live))
      (firstHolds meaning grid allowed (Footprint.matches_of_agrees firstAgrees firstFits same))
      (secondHolds meaning grid allowed (Footprint.matches_of_agrees secondAgrees secondFits same))
      rfl (fun _ _ => rfl) (fun _ _ => rfl) fun _ => List.mem_merge.1
    exact (both.retarget _).1 (order meaning allowed)

end Strategy
end Konane
