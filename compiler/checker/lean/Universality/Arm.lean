import Universality.Stairs

/-!
# The arm

An arm is a column of stones that starts and ends with the runner's. Her opponent can eat it from either end, one jump for
each stone of his, and she has no move in it. A guard stands at its far end.
-/
namespace Konane
open Region

variable {p : Player} {side : Bool} {near row : Int} {m n : Nat} {others : Region} {j : Jump}

/-- The arm's stones, from the row `near` up to the guard's row. -/
@[simp] def armBetween (near row : Int) : Region := fun c => c.x = 4 ∧ near ≤ c.y ∧ c.y < row

theorem of_arm : of (arm near n) = armBetween near (near + 2 * n + 1) := by
  ext c
  simp only [of_iff, arm, List.mem_map, List.mem_range, armBetween, Cell.eq_iff]
  exact ⟨by omega, fun _ => ⟨(c.y - near).toNat, by omega⟩⟩

def farGuard (row : Int) (m : Nat) : Region := (of (guard m)).within (.shift 4 row)

@[simp] def farGuardZone (row : Int) (m : Nat) : Region := (guardZone m).within (.shift 4 row)

@[simp] def armZone (near row : Int) (m : Nat) : Region := armBetween (near - 1) row ∪ farGuardZone row m

/-- Stones on these cells touch neither the arm nor each other. Only the guards of its two ends are the runner's. -/
@[simp] def besideArm (row : Int) : Region := fun c => c = ⟨5, 1⟩ ∨ c = ⟨3, row⟩ ∨ (c.x + c.y) % 2 = 1 ∧
  (c.x ≤ 1 ∨ c.x = 2 ∧ c.y ≤ 3 ∨ c.x = 5 ∧ row ≤ c.y ∨ 6 ≤ c.x ∧ 3 ≤ c.y)

theorem farGuard_stones (odd : row % 2 = 1) (far : 5 ≤ row) (c : Cell) (stone : farGuard row m c) :
    besideArm row c ∧ farGuardZone row m c ∧ (c.x = 3 ∨ 5 ≤ c.x) ∧ 3 ≤ c.y := by
  have := mem_guard stone
  revert this; geometry

def nearJump (near : Int) : Jump := ⟨⟨4, near + 1⟩, .south⟩
def farJump (row : Int) : Jump := ⟨⟨4, row - 2⟩, .north⟩

/-- The only jumps are those out of the two ends. -/
theorem arm_jumps (even : near % 2 = 0) (odd : row % 2 = 1) (low : 2 ≤ near) (far : 5 ≤ row) (beside : others ⊆ besideArm row)
    (legal : (armBetween near row ∪ others).CanJump j) :
    near + 1 < row ∧ j.start.isEven = false ∧ (j = nearJump near ∨ j = farJump row) := by
  have start := legal.1.imp_right (beside _)
  have over := legal.2.1.imp_right (beside _)
  have landing := fun h => legal.2.2 (.inl h)
  obtain ⟨⟨x, y⟩, way⟩ := j
  revert start over landing
  cases way <;> simp only [nearJump, farJump, Jump.landing, Jump.over, Cell.next, Cell.isEven] <;> geometry

theorem after_nearJump (beside : others ⊆ besideArm row) :
    (armBetween near row ∪ others).after (nearJump near) = (others ∪ of [⟨4, near - 1⟩]) ∪ armBetween (near + 2) row := by
  ext c
  have := beside c
  simp [after, nearJump, Jump.landing, Jump.over, Cell.next, Direction.dx, Direction.dy, Cell.eq_iff] at this ⊢
  grind

/-- After a jump out of the far end, the guard wins `m` moves. It remains to bound what is left. -/
theorem farJump_punished {zone wider : Region} {i k : Int} (odd : row % 2 = 1) (far : 5 ≤ row) (beside : others ⊆ besideArm row)
    (rest : Beats p true zone .waiting (armBetween near (row - 2) ∪ others) .zero i) (apart : Apart (farGuardZone row m) zone)
    (within : farGuardZone row m ∪ zone ⊆ wider) (enough : k ≤ m + i) :
    Beats p true wider (.landed (farJump row).onward) ((armBetween near row ∪ (others ∪ farGuard row m)).after (farJump row))
      .zero k := by
  have guard := (guard_punishes p m).within (.shift 4 row) true (by simp [Frame.side, Cell.isEven]; omega)
  have phase : Phase.landed (farJump row).onward = Phase.arrived.within (.shift 4 row) := by
    simp [farJump, Jump.onward, Jump.landing, Jump.over, Cell.next, Phase.arrived, Phase.within, Frame.jump, Frame.outer,
      Frame.way, Direction.dx, Direction.dy]; omega
  have stones : (armBetween near row ∪ (others ∪ farGuard row m)).after (farJump row) =
      (farGuard row m ∪ of [⟨4, row⟩]) ∪ (armBetween near (row - 2) ∪ others) := by
    ext c
    have inOthers := beside c
    have inGuard := fun h => (farGuard_stones (m := m) odd far c h).2.2.1
    simp [after, farJump, Jump.landing, Jump.over, Cell.next, Direction.dx, Direction.dy, Cell.eq_iff] at inOthers ⊢
    grind
  rw [phase, stones, show farGuard row m ∪ of [⟨4, row⟩] = (of (Konane.guard m)).withRunner.within (.shift 4 row) by
    ext; simp [farGuard, Region.within, withRunner, Frame.inner, Direction.dx, Direction.dy, Cell.eq_iff, Int.sub_eq_zero]]
  exact guard.add rest apart within enough

/-- The runner's stones in an arm. -/
def armStones (near : Int) (n : Nat) : List Cell := (List.range n).map fun (i : Nat) => ⟨4, near + 2 * i⟩

theorem mem_armStones {c : Cell} :
    c ∈ armStones near n ↔ c.x = 4 ∧ near ≤ c.y ∧ c.y < near + 2 * n ∧ (c.y - near) % 2 = 0 := by
  simp only [armStones, List.mem_map, List.mem_range, Cell.eq_iff]
  exact ⟨by omega, fun _ => ⟨((c.y - near) / 2).toNat, by omega⟩⟩

/-- If nothing guards its near end, an arm with `n` stones of her opponent's is worth `-n` to the runner. -/
theorem open_arm (even : near % 2 = 0) (low : 4 ≤ near) (length : row = near + 2 * n + 1) :
    Beats p side (armZone near row m) .waiting (armBetween near row ∪ farGuard row m) .zero (signed side (-n)) := by
  induction n using Nat.strongRecOn generalizing near with | ind n ih => ?_
  have odd : row % 2 = 1 := by omega
  have guard := farGuard_stones (m := m) odd (by omega)
  have beside : farGuard row m ⊆ besideArm row := fun c h => (guard c h).1
  have jumps {j : Jump} := arm_jumps (j := j) even odd (by omega) (by omega) beside
  have inside : armBetween near row ∪ farGuard row m ⊆ armZone near row m :=
    fun c h => h.imp (by geometry) fun h => (guard c h).2.1
  -- The stone that jumps out of the near end touches nothing, and leaves a shorter arm.
  have shorter (some : 0 < n) : Beats p side (armZone near row m) .waiting
      ((armBetween near row ∪ farGuard row m).after (nearJump near)) .zero (signed side (-(n - 1 : Nat))) := by
    rw [after_nearJump beside, show (farGuard row m ∪ of [⟨4, near - 1⟩]) ∪ armBetween (near + 2) row =
      (armBetween (near + 2) row ∪ farGuard row m) ∪ of [⟨4, near - 1⟩] by ext; simp only [union_iff]; grind]
    exact (ih (n - 1) (by omega) (by omega) (by omega) (by omega)).add (j := 0) (second := fun _ => True)
      (.of_no_jump (subset_refl _) fun j _ legal => j.distinct.1 (by grind [CanJump])) (by geometry) (by geometry) (by omega)
  have isOdd : (nearJump near).onward.start.isEven = false := by
    rw [Jump.isEven_onward]; grind [nearJump, Cell.isEven]
  cases side <;> simp only [signed_true, signed_false] at shorter ⊢
  · refine Winning.wait inside trivial (fun j his legal => absurd (jumps legal).2.1 his) (Beats.in_target (by simp) fun _ => ?_)
    refine Winning.jump (nearJump near) (.inl rfl) inside (by simpa using isOdd) ?_
      (Winning.stop isOdd ((shorter (by omega)).lower (by omega)))
    have := beside ⟨4, near - 1⟩
    simp [CanJump, nearJump, Jump.landing, Jump.over, Cell.next, Direction.dx, Direction.dy] at this ⊢; grind
  refine Winning.wait inside trivial (fun j _ legal => ?_) (Beats.in_target (by simp) (by omega))
  obtain ⟨some, -, rfl | rfl⟩ := jumps legal
  · have shorter := shorter (by omega)
    refine Winning.watch (by simp [isOdd]) (.inl rfl) (shorter.lower (by omega)).spare fun legal => ?_
    have := shorter.inside _ legal.2.1
    exfalso; revert this; simp only [nearJump, Jump.onward, Jump.landing, Jump.over, Cell.next]; geometry
  · rw [show farGuard row m = of [] ∪ farGuard row m by ext; simp]
    refine farJump_punished (zone := armBetween (near - 1) (row - 1)) odd (by omega) nofun
      (.of_count (armStones near n) (by geometry) ?_ ?_) (by geometry) (by geometry) (by simp [armStones]; omega)
    · simp only [mem_armStones, Cell.isEven]; geometry
    · rintro ⟨⟨x, y⟩, way⟩
      cases way <;> simp only [mem_armStones, Jump.landing, Jump.over, Cell.next] <;> geometry

end Konane
