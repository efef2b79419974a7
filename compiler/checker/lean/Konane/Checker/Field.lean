import Konane.Checker.Tree
import Konane.Theory.Grid

/-! Boards as the checker holds them: in trees, within one rectangle. -/
namespace Konane

/-- This is what all the boards of one proof have in common. -/
structure Field where
  width : Nat
  height : Nat
  isEdgeFree : Bool
  depth : Nat
  fits : width ≤ 8 * 2 ^ depth ∧ height ≤ 7 * 2 ^ depth

/-- Each cell has its own pair of bits in a tree. -/
structure Place where (x y index : Nat)

@[inline] def Cell.place (c : Cell) : Place := ⟨c.x.natAbs / 8, c.y.natAbs / 7, c.x.natAbs % 8 + c.y.natAbs % 7 * 8⟩

namespace Field
variable (field : Field)

@[inline] def has (c : Cell) : Bool := 0 ≤ c.x && c.x.natAbs < field.width && 0 ≤ c.y && c.y.natAbs < field.height

@[inline] def bits (tree : Tree) (c : Cell) : Bool × Bool :=
  let tile := tree.tile c.place.x c.place.y field.depth
  (hasBit tile.first c.place.index, hasBit tile.second c.place.index)

def withBits (tree : Tree) (c : @& Cell) (first second : Bool) : Tree :=
  let tile := tree.tile c.place.x c.place.y field.depth
  let fresh := .leaf (Tree.withBit tile.first c.place.index first) (Tree.withBit tile.second c.place.index second)
  tree.withTile c.place.x c.place.y fresh field.depth

theorem eq_of_low_bits {a b depth : Nat} (ha : a < 2 ^ depth) (hb : b < 2 ^ depth)
    (same : ∀ i < depth, a.testBit i = b.testBit i) : a = b := by
  refine Nat.eq_of_testBit_eq fun i => (Nat.lt_or_ge i depth).elim (same i) fun high => ?_
  have := Nat.pow_le_pow_right (n := 2) (by decide) high
  rw [Nat.testBit_lt_two_pow (by omega), Nat.testBit_lt_two_pow (by omega)]

theorem bits_withBits {c c' : Cell} (inside : field.has c) (inside' : field.has c') (tree : Tree) (first second : Bool) :
    field.bits (field.withBits tree c first second) c' = if c' = c then (first, second) else field.bits tree c' := by
  have fits := field.fits
  have small : c.place.index < 56 := by simp only [Cell.place]; omega
  simp only [has, Bool.and_eq_true, decide_eq_true_eq] at inside inside'
  simp only [bits, withBits, hasBit_eq, Tree.tile_withTile]
  split
  · rename_i same
    have column := eq_of_low_bits (by simp only [Cell.place]; omega) (by simp only [Cell.place]; omega) fun i h => (same i h).1
    have row := eq_of_low_bits (by simp only [Cell.place]; omega) (by simp only [Cell.place]; omega) fun i h => (same i h).2
    have : c'.place.index = c.place.index ↔ c' = c := by
      cases c; cases c'; simp only [Cell.place, Cell.mk.injEq] at *; omega
    simp only [show ∀ a b, (Tree.leaf a b).first = a from fun _ _ => rfl, show ∀ a b, (Tree.leaf a b).second = b from fun _ _ => rfl,
      Tree.testBit_withBit small, column, row, this]
    split <;> rfl
  · grind

/-- A blocked cell has both bits. So has every cell beyond the edge. -/
@[inline] def content (board : Tree) (c : Cell) : Content :=
  if field.has c then
    match field.bits board c with
    | (false, false) => .empty | (true, false) => .stone .left | (false, true) => .stone .right | (true, true) => .blocked
  else .blocked

def put (board : Tree) (c : Cell) : Content → Tree
  | .empty => field.withBits board c false false
  | .stone .left => field.withBits board c true false
  | .stone .right => field.withBits board c false true
  | .blocked => field.withBits board c true true

variable {field}

theorem has_of_content {board : Tree} {c : Cell} (h : field.content board c ≠ .blocked) : field.has c := by
  unfold content at h; grind

theorem content_put {c : Cell} (inside : field.has c) (board : Tree) (value : Content) :
    field.content (field.put board c value) = Grid.set (field.content board) c value := by
  funext c'
  by_cases inside' : field.has c'
  · rcases value with (_ | _) | _ | _ <;>
      simp only [content, put, Grid.set, inside', field.bits_withBits inside inside', if_true] <;>
      by_cases same : c' = c <;> simp [same]
  · have : c' ≠ c := by grind
    simp [content, Grid.set, inside', this]

end Field
end Konane
