import Universality.Gadgets

/-! Stairs give the runner free moves, and a guard leads to stairs. -/
namespace Konane
open Region

/-- The diagonal strip in which stairs of any length lie. -/
@[simp] def stairsBound (c : Cell) : Bool :=
  -2 ≤ c.x ∧ -2 ≤ c.y ∧ (0 ≤ c.y ∨ 2 ≤ c.x) ∧ c.y - 2 ≤ c.x ∧ c.x ≤ c.y + 4

@[simp] def stairsZone (n : Nat) : Region := fun c => stairsBound c ∧ c.x ≤ n + 1 ∧ c.y ≤ n

/-- A gadget whose one part is stairs. -/
abbrev Parts.stairs (frame : Frame) (p : Player) (side : Bool) (n : Nat) : Parts (.one frame stairsBound) p side :=
  .one frame stairsBound p side (stairsZone n) (IsWorth p (frame.side side) (stairsZone n) .zero n) fun _ => And.left

@[simp] private def stepRoom (c : Cell) : Bool := c.y = 0 ∧ -2 ≤ c.x ∧ c.x ≤ 2

private theorem step_worth {p : Player} {side : Bool} {n : Nat} (scene : Scene (.stairs nextStep p side n)) :
    scene.Beats stepRoom [()] .waiting [⟨0, 0⟩, ⟨-1, 0⟩, ⟨1, 0⟩] .zero (signed side (n + 1 : Nat)) := by
  cases side <;> simp only [signed_true, signed_false]
  · refine .wait [⟨⟨0, 0⟩, .east⟩, ⟨⟨0, 0⟩, .west⟩] (fun later => ?_) (by simp) (by omega)
    simp only [List.forall_mem_cons]
    exact ⟨.enter () 0 (IsWorth.spare (later.keeps ()).kept), .by_search (-1), nofun⟩
  · exact .wait [] nofun (by simp) fun later _ => .play 0 0 .east <| .enter () 0 (IsWorth.stop (later.keeps ()).kept)

/-- The runner cannot be captured between two stones. One of her two jumps leads to the next step, and the other nowhere. -/
theorem stairs_worth (p : Player) (side : Bool) (n : Nat) : Worth p side (stairsZone n) .zero n (of (stairs n)) := by
  induction n generalizing side with
  | zero =>
    refine .of_no_jump nofun (fun _ _ legal => nomatch legal.1) ⟨nofun, ?_⟩
    rw [show signed side (0 : Nat) = 0 by cases side <;> rfl]
    refine Beats.of_no_jump (by simp only [withRunner, stairs]; geometry) fun j _ legal => j.distinct.1 ?_
    grind [CanJump, stairs]
  | succ n ih =>
    let scene : Scene (.stairs nextStep p side n) := ⟨fun _ => of (stairs n), fun _ => ih _⟩
    rw [show of (stairs (n + 1)) = (Slots.one nextStep stairsBound).placed scene.stones [()] ∪ of [⟨-1, 0⟩, ⟨1, 0⟩] by
      ext; simp [stairs, Slots.placed, within, scene]; grind]
    refine scene.keeps_beside _ _ (by geometry) (fun later => ⟨?_, (step_worth later).withRunner (by geometry)⟩)
      (by cases side <;> decide +kernel)
    exact fun stone => stone.elim (fun stone => absurd ((later.backdrop stepRoom [()]).takes _ stone) (by decide)) (by simp)

theorem mem_stairs {n : Nat} {c : Cell} (stone : c ∈ stairs n) : (stairsZone n).offLane c ∧ (c.x + c.y) % 2 = 1 := by
  refine ⟨(stairs_worth .left true n).inside c stone, ?_⟩
  induction n generalizing c with
  | zero => cases stone
  | succ n ih =>
    obtain stone | stone := List.mem_append.1 stone
    · grind
    · have := ih ((Frame.mem_map _).1 stone)
      revert this; geometry

def Scene.stairs (frame : Frame) (p : Player) (side : Bool) (n : Nat) : Scene (.stairs frame p side n) :=
  ⟨fun _ => of (Konane.stairs n), fun _ => stairs_worth p _ n⟩

theorem Scene.placed_stairs {frame : Frame} {p : Player} {side : Bool} {n : Nat} :
    (Slots.one frame stairsBound).placed (Scene.stairs frame p side n).stones [()] = of (frame.map (Konane.stairs n)) := by
  ext; simp [Slots.placed, within, Scene.stairs]

@[simp] private def guardRoom (c : Cell) : Bool := c.y = 0 ∧ -1 ≤ c.x ∧ c.x ≤ 3

@[simp] def guardZone (m : Nat) : Region := fun c => c.y = 0 ∧ -1 ≤ c.x ∧ c.x ≤ 3 ∨ stairsZone m ⟨c.y, c.x - 3⟩

theorem guard_punishes (p : Player) (m : Nat) : Beats p false (guardZone m) .arrived (of (guard m)).withRunner .zero m := by
  have : (Scene.stairs guardStairs p false m).Beats guardRoom [()] .arrived [⟨0, 0⟩, ⟨-1, 0⟩, ⟨2, 0⟩] .zero m :=
    .halts (j := ⟨⟨0, 0⟩, .north⟩) <| .play (-1) 0 .east <| .onward <| .enter () 0 (IsWorth.stop (stairs_worth p true m).kept)
  rw [show of (guard m) = of (guardStairs.map (stairs m)) ∪ of [⟨-1, 0⟩, ⟨2, 0⟩] by ext; grind [guard],
    ← Scene.placed_stairs (p := p) (side := false)]
  exact this.withRunner (by geometry)

theorem mem_guard {m : Nat} {c : Cell} (stone : c ∈ guard m) :
    (guardZone m).offLane c ∧ (c = ⟨-1, 0⟩ ∨ 1 ≤ c.x ∧ (c.x + c.y) % 2 = 0) := by
  obtain stone | stone := List.mem_append.1 stone
  · revert stone; geometry
  · have := mem_stairs ((Frame.mem_map _).1 stone)
    revert this; geometry

end Konane
