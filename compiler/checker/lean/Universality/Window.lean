import Universality.Arm

/-!
# The window

An arm stands beside the lane. The guard of its near end, on `5,1`, reaches its stairs only by jumping the lane's stone on
`0,1`. Once the runner has taken that stone, her opponent can eat the arm.
-/
namespace Konane.Window
open Region

variable {p : Player} {side : Bool} {loss bonus : Nat} {core : List Cell} {room : Cell → Bool} {phase : Phase} {k : Int}

/-- The stones whose number varies: the arm, its far guard, and the stairs of its near guard. -/
def outerStones (loss bonus : Nat) : Region :=
  armBetween 2 (2 * loss + 5) ∪ (of (nearStairs.map (stairs (loss + bonus))) ∪ farGuard (2 * loss + 5) (loss + bonus + 2))

theorem outerStones_beside {c : Cell} (stone : outerStones loss bonus c) : c.x < -1 ∨ 1 < c.x := by
  have := stone.imp_right <| Or.imp (fun h => (mem_stairs ((Frame.mem_map _).1 h)).1.1.1)
    fun h => (farGuard_stones (by omega) (by omega) c h).2.2.1
  revert this; geometry

/-- All but the `room` of the core. -/
@[simp] def zoneWith (loss bonus : Nat) (room : Cell → Bool) : Region := fun c =>
  armZone 2 (2 * loss + 5) (loss + bonus + 2) c ∨ (stairsZone (loss + bonus)).within nearStairs c ∨ room c

/-- The core's cells are beside the arm, and in the room. The room is clear of the arm, but for its near end. -/
private structure Fits (room : Cell → Bool) (core : List Cell) : Prop where
  small : ∀ c : Cell, room c → -5 ≤ c.x ∧ c.x ≤ 6 ∧ (c.y ≤ 1 ∨ c.x ≤ 2 ∧ c.y ≤ 3) := by geometry
  beside : ∀ c ∈ core, room c ∧ (c = ⟨5, 1⟩ ∨ (c.x + c.y) % 2 = 1 ∧ c.x ≤ 2) := by decide

private theorem Fits.others (fits : Fits room core) (c : Cell) (stone : (of (nearStairs.map (stairs (loss + bonus))) ∪ of core) c) :
    ((stairsZone (loss + bonus)).within nearStairs c ∨ room c) ∧ (c = ⟨5, 1⟩ ∨ (c.x + c.y) % 2 = 1 ∧ c.x ≤ 2) ∧
      besideArm (2 * loss + 5) c := by
  obtain stone | stone := stone
  · have := mem_stairs ((Frame.mem_map _).1 stone)
    exact ⟨.inl this.1.1, by revert this; geometry⟩
  · obtain ⟨inRoom, beside⟩ := fits.beside c stone
    have := fits.small c inRoom
    exact ⟨.inr inRoom, by revert this beside; geometry⟩

private theorem stones_eq : outerStones loss bonus ∪ of core = armBetween 2 (2 * loss + 5) ∪
    ((of (nearStairs.map (stairs (loss + bonus))) ∪ of core) ∪ farGuard (2 * loss + 5) (loss + bonus + 2)) := by
  ext; simp only [outerStones, union_iff]; grind

private theorem Fits.beside_arm (fits : Fits room core) : (of (nearStairs.map (stairs (loss + bonus))) ∪ of core) ∪
    farGuard (2 * loss + 5) (loss + bonus + 2) ⊆ besideArm (2 * loss + 5) :=
  fun c h => h.elim (fun h => (fits.others c h).2.2) fun h => (farGuard_stones (by omega) (by omega) c h).1

private theorem Fits.inside (fits : Fits room core) : outerStones loss bonus ∪ of core ⊆ zoneWith loss bonus room := by
  rw [stones_eq]
  rintro c (stone | stone | stone)
  · exact .inl (.inl (by revert stone; geometry))
  · exact .inr (fits.others c stone).1
  · exact .inl (.inr (farGuard_stones (by omega) (by omega) c stone).2.1)

private theorem Fits.jumps (fits : Fits room core) {j : Jump} (legal : (outerStones loss bonus ∪ of core).CanJump j) :
    j.start.isEven = false ∧ (j = nearJump 2 ∨ j = farJump (2 * loss + 5)) :=
  (arm_jumps (by decide) (by omega) (by decide) (by omega) fits.beside_arm (stones_eq ▸ legal)).2

/-- After a jump out of the near end, the rest of the arm is open, and is a game by itself. -/
private theorem Fits.near (fits : Fits room core) (lead : Int) (enough : k ≤ lead + signed side (-loss))
    (inCore : (Scene.stairs nearStairs p side (loss + bonus)).Beats room [()] (.landed (nearJump 2).onward) (⟨4, 1⟩ :: core)
      .zero lead) :
    Beats p side (zoneWith loss bonus room) (.landed (nearJump 2).onward) ((outerStones loss bonus ∪ of core).after (nearJump 2))
      .zero k := by
  rw [stones_eq, after_nearJump fits.beside_arm, ← Scene.placed_stairs (p := p) (side := side)]
  rw [show ∀ a b c : Region, (((a ∪ of core) ∪ b) ∪ of [⟨4, 2 - 1⟩]) ∪ c = (a ∪ of (⟨4, 1⟩ :: core)) ∪ (c ∪ b) by
    intros; ext; simp only [union_iff]; grind]
  refine Beats.add inCore (open_arm (n := loss) (by decide) (by decide) (by omega)) ?_ ?_ enough
  · intro c d inCore
    have := inCore.imp_right (fits.small c)
    revert this; geometry
  · rintro c ((inStairs | inRoom) | inArm)
    · exact .inr (.inl (inStairs.elim fun _ h => h.2))
    · exact .inr (.inr inRoom)
    · exact .inl (by revert inArm; geometry)

/-- After a jump out of the far end, he can take at most the rest of the arm and the near guard. -/
private theorem Fits.far (fits : Fits room core) (landings : room ⟨6, 1⟩ ∧ room ⟨5, 1⟩ := by decide) :
    Beats p true (zoneWith loss bonus room) (.landed (farJump (2 * loss + 5)).onward)
      ((outerStones loss bonus ∪ of core).after (farJump (2 * loss + 5))) .zero bonus := by
  let others := of (nearStairs.map (stairs (loss + bonus))) ∪ of core
  let zone : Region := fun c => armBetween 1 (2 * loss + 4) c ∨ c.y = 1 ∧ 5 ≤ c.x ∧ c.x ≤ 6 ∨ c.x ≤ 2 ∧ others c
  rw [stones_eq]
  refine farJump_punished (zone := zone) (by omega) (by omega) (fun c h => (fits.others c h).2.2)
    (.of_count (⟨5, 1⟩ :: armStones 2 (loss + 1)) ?_ ?_ ?_) ?_ ?_ (by simp [armStones]; omega)
  · rintro c (stone | stone)
    · exact .inl (by revert stone; geometry)
    · exact .inr ((fits.others c stone).2.1.imp (by geometry) fun h => ⟨h.2, stone⟩)
  · intro c stone
    have := stone.imp_right fun h => (fits.others c h).2.1
    revert this; simp only [List.mem_cons, mem_armStones, Cell.isEven]; geometry
  · rintro ⟨⟨x, y⟩, way⟩ - start over
    have start := start.imp_right (Or.imp_right And.left)
    refine (or_assoc.1 (.inl ?_))
    revert start over
    cases way <;> simp only [List.mem_cons, mem_armStones, Jump.landing, Jump.over, Cell.next] <;> geometry
  · intro c d inGuard inZone
    have := inZone.imp_right (Or.imp_right fun h => (⟨h.1, (fits.others d h.2).2.2⟩ : _ ∧ _))
    revert inGuard this; geometry
  · rintro c (inGuard | inArm | inRow | ⟨-, stone⟩)
    · exact .inl (.inr inGuard)
    · exact .inl (.inl (by revert inArm; geometry))
    · obtain rfl | rfl : c = ⟨6, 1⟩ ∨ c = ⟨5, 1⟩ := by revert inRow; geometry
      all_goals simp [landings]
    · exact .inr (fits.others c stone).1

/-- Her opponent is the runner, and the near guard cannot reach its stairs. So she eats the arm. -/
private theorem Fits.eats (fits : Fits room core)
    (inCore : (Scene.stairs nearStairs p false (loss + bonus)).Beats room [()] (.landed (nearJump 2).onward) (⟨4, 1⟩ :: core)
      .zero (-1)) :
    Beats p false (zoneWith loss bonus room) .waiting (outerStones loss bonus ∪ of core) .zero loss := by
  refine Winning.wait fits.inside trivial (fun j his legal => absurd (fits.jumps legal).1 his)
    (Beats.in_target (by simp) fun _ => ?_)
  refine Winning.jump (nearJump 2) (.inl rfl) fits.inside rfl ?_ (fits.near (-1) (by simp; omega) inCore)
  rw [stones_eq]
  refine ⟨.inl (by simp [nearJump]; omega), .inl (by simp [nearJump, Jump.over, Cell.next, Direction.dx, Direction.dy]; omega), ?_⟩
  exact fun stone => absurd (stone.imp_right (fits.beside_arm _)) (by
    simp [nearJump, Jump.landing, Jump.over, Cell.next, Direction.dx, Direction.dy])

/-! ## The window before the runner comes, and after -/

@[simp] def earlyRoom (c : Cell) : Bool := c.y = 1 ∧ -5 ≤ c.x ∧ c.x ≤ 6 ∨ c = ⟨0, 3⟩ ∨ c = ⟨-1, 2⟩
@[simp] def lateRoom (c : Cell) : Bool := c.y = 1 ∧ -5 ≤ c.x ∧ c.x ≤ 6 ∨ c = ⟨-1, 2⟩
@[simp] def stopRoom (c : Cell) : Bool :=
  c.y = 1 ∧ -5 ≤ c.x ∧ c.x ≤ 6 ∨ -1 ≤ c.x ∧ c.x ≤ 2 ∧ 1 ≤ c.y ∧ c.y ≤ 3 ∨ c.x = 0 ∧ -1 ≤ c.y ∧ c.y ≤ 0

def passedCore : List Cell := [⟨-1, 2⟩, ⟨5, 1⟩, ⟨2, 1⟩, ⟨-2, 1⟩, ⟨-4, 1⟩]

/-- A jump at either end of the arm costs him more than the arm is worth. -/
theorem idle : Keeps p side (zoneWith loss bonus earlyRoom) (fun stones => stones = outerStones loss bonus ∪ of windowCore ∨
    side ∧ Beats p side (zoneWith loss bonus earlyRoom) .waiting stones .zero bonus) (outerStones loss bonus ∪ of windowCore) := by
  have fits : Fits earlyRoom windowCore := {}
  cases side
  · exact .of_no_jump fits.inside (fun j his legal => his (fits.jumps legal).1) (.inl rfl)
  refine Winning.wait fits.inside (.inl rfl) (fun j _ legal => ?_) (Beats.in_target (by simp) (by simp))
  refine Beats.persists (k := bonus) ?_ (by omega) fun _ spoiled => .inr ⟨rfl, spoiled⟩
  obtain rfl | rfl := (fits.jumps legal).2
  · exact fits.near (loss + bonus : Nat) (by simp; omega) <| .halts <| .play 5 1 .west <| .onward <| .onward <| .onward <|
      .onward <| .enter () 0 (IsWorth.stop (stairs_worth p true (loss + bonus)).kept)
  · exact fits.far

theorem passed :
    Beats p side (zoneWith loss bonus lateRoom) .waiting (outerStones loss bonus ∪ of passedCore) .zero (signed side (-loss)) := by
  have fits : Fits lateRoom passedCore := {}
  cases side
  · exact (fits.eats (.by_search (-1))).lower (by simp)
  refine Winning.wait fits.inside trivial (fun j _ legal => ?_) (Beats.in_target (by simp) (by simp; omega))
  obtain rfl | rfl := (fits.jumps legal).2
  · exact fits.near 0 (by omega) (.by_search 0)
  · exact fits.far.lower (by simp)

/-- He has stopped just before the stone on `0,1`, which has captured him and so left its cell. -/
theorem after_first_stop : Beats p false (zoneWith loss bonus stopRoom) .waiting
    (outerStones loss bonus ∪ of (afterJump (⟨0, 0⟩ :: windowCore) ⟨⟨0, 1⟩, .south⟩)) .zero loss :=
  Fits.eats {} (.by_search (-1))

/-- He has stopped just past it. She has captured him from the side, since `0,3` would have filled that cell again. -/
theorem after_second_stop : Beats p false (zoneWith loss bonus stopRoom) .waiting
    (outerStones loss bonus ∪ of (afterJump (afterJump (⟨0, 0⟩ :: windowCore) ⟨⟨0, 0⟩, .north⟩) ⟨⟨-1, 2⟩, .east⟩))
    .zero loss :=
  Fits.eats {} (.by_search (-1))

theorem of_window : of (window loss bonus) = outerStones loss bonus ∪ of windowCore := by
  have arm := of_arm (near := 2) (n := loss + 1)
  rw [show (2 + 2 * (loss + 1 : Nat) + 1 : Int) = 2 * loss + 5 by omega] at arm
  ext; simp only [outerStones, ← arm, window, farGuard, within, union_iff, of_iff, List.mem_append, Frame.mem_map]; grind

end Konane.Window
