/-!
A table of two bits for each cell, which can be copied for nothing. Its leaves are tiles of 8 × 7 cells, so that
a leaf's masks are machine words. A tree of depth `d` has `2 ^ d` tiles each way.
-/
namespace Konane

/-- This is `Nat.testBit`, but the compiler can make a few instructions of it. -/
@[inline] def hasBit (mask index : Nat) : Bool := (mask >>> index) &&& 1 != 0

@[simp] theorem hasBit_eq (mask index : Nat) : hasBit mask index = mask.testBit index := by
  simp only [hasBit, Nat.testBit, Nat.and_comm]

inductive Tree | empty | leaf (first second : Nat) | fork (a b c d : Tree)

namespace Tree

@[inline] def first : Tree → Nat | leaf first _ => first | _ => 0
@[inline] def second : Tree → Nat | leaf _ second => second | _ => 0
@[inline] def isEmpty : Tree → Bool | empty => true | _ => false

@[inline] def child (tree : Tree) (right up : Bool) : Tree :=
  match tree with
  | fork a b c d => if up then (if right then d else c) else (if right then b else a)
  | _ => empty

@[inline] def build (part : Bool → Bool → Tree) : Tree :=
  fork (part false false) (part true false) (part false true) (part true true)

@[simp] theorem child_build (part : Bool → Bool → Tree) (right up : Bool) : (build part).child right up = part right up := by
  cases right <;> cases up <;> rfl

theorem eq_empty {tree : Tree} (h : tree.isEmpty) : tree = empty := by cases tree <;> simp_all [isEmpty]

def tile (tree : @& Tree) (x y : @& Nat) : (depth : @& Nat) → Tree
  | 0 => tree
  | depth + 1 => tile (tree.child (hasBit x depth) (hasBit y depth)) x y depth

@[simp] theorem tile_empty (x y depth : Nat) : empty.tile x y depth = empty := by
  induction depth <;> simp_all [tile, child]

/-- Taking the fork apart lets Lean change it in place, if nothing else holds it. -/
@[inline] def mapChild (tree : Tree) (right up : Bool) (change : Tree → Tree) : Tree :=
  match tree with
  | fork a b c d =>
    if up then (if right then fork a b c (change d) else fork a b (change c) d)
    else (if right then fork a (change b) c d else fork (change a) b c d)
  | _ => let part := change empty; build fun r u => if r = right ∧ u = up then part else empty

theorem child_mapChild (tree : Tree) (right up r u : Bool) (change : Tree → Tree) :
    (tree.mapChild right up change).child r u = if r = right ∧ u = up then change (tree.child r u) else tree.child r u := by
  cases tree <;> cases right <;> cases up <;> cases r <;> cases u <;> rfl

def withTile (tree : Tree) (x y : @& Nat) (fresh : Tree) : (depth : @& Nat) → Tree
  | 0 => fresh
  | depth + 1 => tree.mapChild (hasBit x depth) (hasBit y depth) (withTile · x y fresh depth)

theorem tile_withTile (tree fresh : Tree) (x y x' y' depth : Nat) :
    (tree.withTile x y fresh depth).tile x' y' depth =
      if ∀ i < depth, x'.testBit i = x.testBit i ∧ y'.testBit i = y.testBit i then fresh else tree.tile x' y' depth := by
  induction depth generalizing tree with
  | zero => simp [withTile, tile]
  | succ depth ih =>
    simp only [withTile, tile, child_mapChild, hasBit_eq, Nat.forall_lt_succ_right]
    split <;> simp_all

def union (a b : Tree) : (depth : Nat) → Tree
  | 0 => leaf (a.first ||| b.first) (a.second ||| b.second)
  | depth + 1 =>
    if b.isEmpty then a else if a.isEmpty then b else build fun right up => union (a.child right up) (b.child right up) depth

theorem tile_union (a b : Tree) (x y depth : Nat) :
    ((a.union b depth).tile x y depth).first = (a.tile x y depth).first ||| (b.tile x y depth).first ∧
    ((a.union b depth).tile x y depth).second = (a.tile x y depth).second ||| (b.tile x y depth).second := by
  induction depth generalizing a b with
  | zero => exact ⟨rfl, rfl⟩
  | succ depth ih =>
    rw [union]
    split
    · simp [eq_empty ‹_›, show empty.first = 0 from rfl, show empty.second = 0 from rfl]
    split
    · simp [eq_empty ‹a.isEmpty›, show empty.first = 0 from rfl, show empty.second = 0 from rfl]
    · simpa only [tile, child_build] using ih _ _

/-- Tests the tiles of three trees together, wherever the first has one. -/
@[specialize] def all (test : Tree → Tree → Tree → Bool) (a b c : @& Tree) : (depth : @& Nat) → Bool
  | 0 => test a b c
  | depth + 1 =>
    let part right up := (a.child right up).isEmpty || all test (a.child right up) (b.child right up) (c.child right up) depth
    part false false && part true false && part false true && part true true

theorem test_of_all {test : Tree → Tree → Tree → Bool} (skips : ∀ b c, test empty b c) {a b c : Tree} {depth : Nat}
    (h : all test a b c depth) (x y : Nat) : test (a.tile x y depth) (b.tile x y depth) (c.tile x y depth) := by
  induction depth generalizing a b c with
  | zero => exact h
  | succ depth ih =>
    simp only [all, Bool.and_eq_true, Bool.or_eq_true] at h
    have each (right up : Bool) :
        (a.child right up).isEmpty ∨ all test (a.child right up) (b.child right up) (c.child right up) depth := by
      cases right <;> cases up <;> grind
    obtain none | rest := each (x.testBit depth) (y.testBit depth)
    · simp only [tile, hasBit_eq, eq_empty none, tile_empty, skips]
    · simpa only [tile, hasBit_eq] using ih rest

/-- Shifting a natural number would take a detour through the library for large ones. -/
@[inline] def bit (index : Nat) : Nat := ((1 : UInt64) <<< index.toUInt64).toNat

theorem bit_eq : ∀ index < 56, bit index = 2 ^ index := by decide

@[inline] def withBit (mask index : Nat) (value : Bool) : Nat := if hasBit mask index = value then mask else mask ^^^ bit index

theorem testBit_withBit {index : Nat} (small : index < 56) (mask other : Nat) (value : Bool) :
    (withBit mask index value).testBit other = if other = index then value else mask.testBit other := by
  simp only [withBit, hasBit_eq]
  split
  · grind
  · rw [Nat.testBit_xor, bit_eq index small, Nat.testBit_two_pow]; cases value <;> grind

end Tree
end Konane
