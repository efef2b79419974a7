import Konane.Checker.Field
import Konane.Theory.Wins

/-!
A footprint records what a check has read and changed. What the check finds then holds on every grid that matches
the board there, and for every reach that the footprint fits in.
-/
namespace Konane

structure Footprint where
  /-- The first bit says that a cell was read, and the second that it was changed. -/
  cells : Tree := .empty
  /-- Under `edge-free`, a stone has been found that could jump if the board went on. -/
  crossesEdge : Bool := false

variable (field : Field)

/-- Nothing beyond the edge may be rewritten, so all of that counts as read. -/
def Footprint.reach (print : Footprint) : Reach where
  reads c := field.has c → (field.bits print.cells c).1
  changes c := field.has c ∧ (field.bits print.cells c).2

def Footprint.Fits (print : Footprint) (reach : Reach) : Prop := print.crossesEdge = false ∧ (print.reach field).Within reach

/-- The grid is the board wherever that is read. Under `edge-free`, it may have empty cells beyond the edge. -/
def Field.Matches (reach : Reach) (board : Tree) (grid : Grid) : Prop :=
  ∀ c, reach.reads c → grid c = field.content board c ∨ (field.has c = false ∧ field.isEdgeFree ∧ grid c = .empty)

@[inline] def Footprint.read (print : Footprint) (c : Cell) : Footprint :=
  if field.has c && !(field.bits print.cells c).1 then
    { print with cells := field.withBits print.cells c true (field.bits print.cells c).2 }
  else print

@[inline] def Footprint.readLanding (print : Footprint) (c : Cell) : Footprint :=
  if field.isEdgeFree && !field.has c then { print with crossesEdge := true } else print.read field c

def Footprint.change (print : Footprint) (c : @& Cell) : Footprint :=
  if (field.bits print.cells c).1 && (field.bits print.cells c).2 then print
  else { print with cells := field.withBits print.cells c true true }

def Footprint.union (print other : Footprint) : Footprint :=
  ⟨print.cells.union other.cells field.depth, print.crossesEdge || other.crossesEdge⟩

def Footprint.agrees (print : Footprint) (old now : Tree) : Bool :=
  Tree.all (fun seen a b => ((a.first ^^^ b.first) ||| (a.second ^^^ b.second)) &&& seen.first = 0) print.cells old now field.depth

def Footprint.isApart (print other : Footprint) : Bool :=
  Tree.all (fun a b _ => (a.second &&& b.first) ||| (b.second &&& a.first) = 0) print.cells other.cells .empty field.depth

variable {field} {print other : Footprint} {reach : Reach} {board : Tree} {grid : Grid} {c : Cell}

theorem Footprint.fits_read (fits : (print.read field c).Fits field reach) : print.Fits field reach ∧ reach.reads c := by
  have := fun c' a b => field.bits_withBits (c := c) (c' := c') a b print.cells true (field.bits print.cells c).2
  simp only [Fits, Reach.Within, Footprint.reach, read] at *
  split at fits <;> grind

theorem Footprint.fits_change (inside : field.has c) (fits : (print.change field c).Fits field reach) :
    print.Fits field reach ∧ reach.changes c := by
  have := fun c' h => field.bits_withBits (c' := c') inside h print.cells true true
  simp only [Fits, Reach.Within, Footprint.reach, change] at *
  split at fits <;> grind

theorem Footprint.fits_union (fits : (print.union field other).Fits field reach) :
    print.Fits field reach ∧ other.Fits field reach := by
  simp only [Fits, Reach.Within, Footprint.reach, union, Field.bits, hasBit_eq, Tree.tile_union, Nat.testBit_or] at *
  grind

/-- Reading a cell tells whose stone is on it. -/
theorem Footprint.stone_iff (fits : (print.read field c).Fits field reach) (same : field.Matches reach board grid) (p : Player) :
    grid c = .stone p ↔ field.content board c = .stone p := by
  have := same c (fits_read fits).2
  have := @Field.has_of_content field board c
  grind

theorem Footprint.fits_readLanding (fits : (print.readLanding field c).Fits field reach) :
    print.Fits field reach ∧ ∀ board grid, field.Matches reach board grid → grid c = field.content board c := by
  unfold readLanding at fits
  split at fits
  · cases fits.1
  · exact ⟨(fits_read fits).1, fun board grid same => by have := same c (fits_read fits).2; grind⟩

theorem Footprint.matches_of_agrees {old : Tree} (agrees : print.agrees field old board) (fits : print.Fits field reach)
    (same : field.Matches reach board grid) : field.Matches (print.reach field) old grid := by
  intro c reads
  suffices field.content old c = field.content board c from this ▸ same c (fits.2.1 c reads)
  unfold Field.content
  split
  · have tiles := Tree.test_of_all (by simp [Tree.first]) agrees c.place.x c.place.y
    have masks := congrArg (·.testBit c.place.index) (of_decide_eq_true tiles)
    have seen := reads ‹_›
    simp only [Field.bits, hasBit_eq] at seen
    have : field.bits old c = field.bits board c := by simpa [seen, Field.bits] using masks
    rw [this]
  · rfl

theorem Footprint.apart_of_isApart (apart : print.isApart field other) : (print.reach field).Apart (other.reach field) := by
  intro c
  have tiles := Tree.test_of_all (by simp [Tree.first, Tree.second]) apart c.place.x c.place.y
  have masks := congrArg (·.testBit c.place.index) (of_decide_eq_true tiles)
  simp only [Nat.testBit_or, Nat.testBit_and, Nat.zero_testBit] at masks
  simp only [Footprint.reach, Field.bits, hasBit_eq]
  grind

end Konane
