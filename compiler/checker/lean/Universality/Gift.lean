import Universality.Stairs

/-! A runner who lands in a gift gives her opponent a whole number of moves, and neither is in a hurry to play there. -/
namespace Konane
open Region

@[simp] private def giftRoom (c : Cell) : Bool := c.y = 0 ∧ -2 ≤ c.x ∧ c.x ≤ 3 ∨ c.x = -2 ∧ -1 ≤ c.y ∧ c.y ≤ 5

@[simp] def giftBound (c : Cell) : Bool :=
  c.y = 0 ∧ -2 ≤ c.x ∧ c.x ≤ 3 ∨ c.x = -2 ∧ -1 ≤ c.y ∧ c.y ≤ 5 ∨
    stairsBound ⟨c.y, c.x - 3⟩ ∨ stairsBound ⟨c.x + 2, c.y - 5⟩

@[simp] def giftZone (n : Nat) : Region := fun c => giftBound c ∧ c.x ≤ n + 3 ∧ c.y ≤ n + 6

/-- The second guard captures a runner who jumps the first. -/
private inductive Guard | first | second deriving DecidableEq

@[simp] private def Guard.moves (n : Nat) : Guard → Nat | .first => n | .second => n + 1

private abbrev slots : Slots Guard where
  frame | .first => guardStairs | .second => giftStairs
  bound _ := stairsBound

private abbrev parts (p : Player) (side : Bool) (n : Nat) : Parts slots p side where
  zone i := stairsZone (i.moves n)
  keep i := IsWorth p ((slots.frame i).side side) (stairsZone (i.moves n)) .zero (i.moves n)
  bounded _ _ := And.left
  apart i j different := by cases i <;> cases j <;> first | contradiction | geometry

private theorem entered {p : Player} {side : Bool} {n : Nat} (scene : Scene (parts p side n)) :
    scene.Beats giftRoom [.first, .second] .waiting (⟨0, 0⟩ :: giftCore) .zero (signed side (-(n + 1))) := by
  cases side <;> simp only [signed_true, signed_false]
  · refine .wait [⟨⟨0, 0⟩, .west⟩] (fun later => List.forall_mem_singleton.2 ?_) (by simp) fun later _ => ?_
    · exact .halts <| .play (-2) (-1) .north <| .onward <| .onward <|
        .enter .second 0 (j := (n + 1 : Nat)) (IsWorth.stop (later.keeps .second).kept)
    · exact .play (-1) 0 .east <| .onward <| .enter .first 0 (j := n) (IsWorth.stop (later.keeps .first).kept)
  · refine .wait [⟨⟨-1, 0⟩, .east⟩] (fun later => List.forall_mem_singleton.2 ?_) (by simp) (by omega)
    exact .watch (.by_search 0) (.enter .first 0 (j := -n - 1) (IsWorth.spare (later.keeps .first).kept))

theorem gift_worth (p : Player) (side : Bool) (n : Nat) : Worth p side (giftZone n) .zero (-(n + 1)) (of (gift n)) := by
  let scene : Scene (parts p side n) := ⟨fun i => of (stairs (i.moves n)), fun _ => stairs_worth ..⟩
  rw [show of (gift n) = slots.placed scene.stones [.first, .second] ∪ of giftCore by
    ext; simp [gift, Slots.placed, within, scene]; grind]
  refine scene.keeps_beside _ _ (by unfold giftCore; geometry) (fun later => ⟨?_, (entered later).withRunner (by geometry)⟩)
    (by cases side <;> decide +kernel)
  exact fun stone => stone.elim (fun stone => absurd ((later.backdrop giftRoom _).takes _ stone) (by decide)) (by simp [giftCore])

end Konane
