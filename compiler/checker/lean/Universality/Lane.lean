import Universality.Gadgets

/-! A lane can be of any length, since a runner who stops short is captured, and is left with nothing. -/
namespace Konane
open Region

variable {p : Player} {side : Bool} {h : Nat} {options : List Game} {k : Int}

section
variable {zone wider stones : Region}

@[simp] private def laneRoom (c : Cell) : Bool := c.x = 0 ∧ -1 ≤ c.y ∧ c.y ≤ 2

private abbrev laneParts (p : Player) (side : Bool) (h : Nat) (zone : Region) (options : List Game) (k : Int) :=
  Parts.one (.shift 0 2) (fun _ => true) p side zone (IsOffering p side h zone options k) fun _ _ => rfl

private theorem offering_further (ahead : h ≤ k) (moved : zone.within (.shift 0 2) ⊆ wider) (room : ∀ c, laneRoom c → wider c)
    (scene : Scene (laneParts p side h zone options k)) :
    IsOffering p side h wider options k ((Slots.one (.shift 0 2) fun _ => true).placed scene.stones [()] ∪ of [⟨0, 1⟩]) := by
  have within : (scene.backdrop laneRoom [()]).zone ⊆ wider := fun c h => h.elim (fun ⟨_, _, h⟩ => moved c h) (room c)
  have offering := (scene.keeps ()).kept
  cases side
  · exact fun t low beyond => Backdrop.Beats.withRunner (within := within) <|
      .watch (j := ⟨⟨0, 0⟩, .north⟩) (.of_integer low (.by_search 0)) (.enter () 0 (offering t low beyond))
  refine offering.imp (fun reaches option mem low => ?_) fun spoiled => ?_
  · exact Backdrop.Beats.withRunner (within := within) <|
      .onward (j := ⟨⟨0, 0⟩, .north⟩) (.enter () 0 (reaches option mem low))
  · rw [show Slots.placed _ scene.stones [()] = (scene.stones ()).within (.shift 0 2) by ext; simp [Slots.placed]]
    refine (spoiled.within (.shift 0 2) true).add
      (.of_search (room := (· = ⟨0, 1⟩)) (k := 0) (by decide +kernel)) (by geometry) ?_ (by omega)
    exact fun c h => ⟨h.elim (moved c ·.1) fun h => room c (by revert h; geometry), by revert h; geometry⟩

/-- One more stone in front of the gadget changes nothing, as long as the runner stands to gain `h` moves in it. -/
theorem Offers.further (offers : Offers p side h zone options k stones) (ahead : h ≤ k)
    (moved : zone.within (.shift 0 2) ⊆ wider) (room : ∀ c : Cell, c.x = 0 → -1 ≤ c.y → c.y ≤ 2 → wider c) :
    Offers p side h wider options k (stones.within (.shift 0 2) ∪ of [⟨0, 1⟩]) := by
  have room (c : Cell) (inside : laneRoom c) : wider c := by grind [laneRoom]
  let scene : Scene (laneParts p side h zone options k) := ⟨fun _ => stones, fun _ => by cases side <;> exact offers⟩
  rw [show stones.within (.shift 0 2) = (Slots.one (.shift 0 2) fun _ => true).placed scene.stones [()] by
    ext; simp [Slots.placed, scene]]
  refine scene.keeps_beside _ _ (fun c h => ⟨?_, by revert h; geometry⟩) (offering_further ahead moved room)
    (by cases side <;> decide +kernel)
  exact h.elim (fun ⟨_, _, h⟩ => moved c h.1) fun h => room c (by revert h; geometry)

end

/-- The rectangle that a piece says it keeps to. -/
@[simp] def Piece.zone (piece : Piece) : Region := fun c =>
  -piece.west ≤ c.x ∧ c.x ≤ piece.east ∧ -piece.south ≤ c.y ∧ c.y ≤ piece.north

/-- A lane, and then that rectangle. -/
@[simp] def Piece.zoneBeyond (piece : Piece) (gap : Nat) : Region := fun c =>
  c.y ≤ piece.farEnd gap ∧ (c.x = 0 ∧ -1 ≤ c.y ∨ -piece.west ≤ c.x ∧ c.x ≤ piece.east ∧ gap ≤ c.y)

theorem Piece.le_farEnd (piece : Piece) (gap : Nat) : gap ≤ piece.farEnd gap := by unfold farEnd laneLength; omega

theorem mem_lane {n : Nat} {stones : List Cell} {c : Cell} :
    c ∈ lane n stones ↔ c.x = 0 ∧ 0 < c.y ∧ c.y < 2 * n ∧ c.y % 2 = 1 ∨ ⟨c.x, c.y - 2 * n⟩ ∈ stones := by
  rw [lane, List.mem_append, Frame.mem_map]
  refine or_congr ?_ (by simp [Frame.inner, Direction.dx, Direction.dy])
  simp only [List.mem_map, List.mem_range, Cell.eq_iff]
  exact ⟨by omega, fun _ => ⟨(c.y / 2).toNat, by omega⟩⟩

theorem Offers.beyond {piece : Piece} (offers : Offers p side h piece.zone options k (of piece.stones)) (ahead : h ≤ k)
    (gap : Nat) : Offers p side h (piece.zoneBeyond gap) options k (of (piece.beyond gap)) := by
  have each (n : Nat) : Offers p side h (fun c => c.x = 0 ∧ -1 ≤ c.y ∧ c.y ≤ 2 * n ∨ piece.zone ⟨c.x, c.y - 2 * n⟩)
      options k (of (lane n piece.stones)) := by
    induction n with
    | zero =>
      rw [show of (lane 0 piece.stones) = of piece.stones by ext; simp [mem_lane]; omega]
      exact offers.widen (by geometry)
    | succ n ih =>
      rw [show of (lane (n + 1) piece.stones) = (of (lane n piece.stones)).within (.shift 0 2) ∪ of [⟨0, 1⟩] by
        ext; simp [mem_lane, within, Frame.inner, Direction.dx, Direction.dy, Cell.eq_iff]; grind]
      exact ih.further ahead (by geometry) (by geometry)
  refine (each (piece.laneLength gap)).widen fun c => ?_
  simp only [Piece.zone, Piece.zoneBeyond, Piece.farEnd, Piece.laneLength]; omega

end Konane
