import Universality.Parts

/-!
# What is proved of a gadget

Each statement is made for both players. If `side` is true, she is the runner, and it gives a bound from below on what the
gadget is worth to the runner. If not, she is the runner's opponent, and it gives the bound from above.
-/
namespace Konane
open Region

/-- So many free moves for the runner, as she counts them. -/
def signed (side : Bool) (k : Int) : Int := if side then k else -k

@[simp] theorem signed_true (k : Int) : signed true k = k := rfl
@[simp] theorem signed_false (k : Int) : signed false k = -k := rfl

variable (p : Player) (side : Bool) (h : Nat) (zone : Region)

/-- The runner must stop on `0,0`, and the stones are then worth `g` and `k` free moves for the runner. -/
def IsWorth (g : Game) (k : Int) (stones : Region) : Prop :=
  ¬stones ⟨0, 1⟩ ∧ Beats p side zone .waiting stones.withRunner g (signed side k)

/-- As the runner, she can end her move at any of the options, with `k` free moves. Or else he has spoiled the gadget, and
that has cost him more than the game can be worth. As the runner's opponent, she wins moving first wherever he stops,
against any game that he would not exchange for one of the options. Only games of height `h` or less matter. -/
def IsOffering (options : List Game) (k : Int) (stones : Region) : Prop :=
  match side with
  | true => (∀ option ∈ options, option.height ≤ h → Beats p true zone .arrived stones.withRunner option k) ∨
      Beats p true zone.offLane .waiting stones .zero (2 * h + 1)
  | false => ∀ t : Game, t.height ≤ h → (∀ option ∈ options, ¬AtLeast p t option) →
      Beats p false zone .arrived stones.withRunner t (-k)

/-- This stays true, whatever he plays in the gadget before the runner comes. -/
abbrev Worth (g : Game) (k : Int) : Region → Prop := Keeps p side zone.offLane (IsWorth p side zone g k)

/-- So does this. -/
abbrev Offers (options : List Game) (k : Int) : Region → Prop := Keeps p side zone.offLane (IsOffering p side h zone options k)

variable {p side h zone} {wider stones : Region} {g t : Game} {options : List Game} {j k : Int}

theorem Region.offLane_mono (within : zone ⊆ wider) : zone.offLane ⊆ wider.offLane := fun c h => ⟨within c h.1, h.2⟩

theorem IsWorth.stop (worth : IsWorth p true zone g k stones) : Beats p true zone .arrived stones.withRunner g k :=
  Winning.stop rfl worth.2

theorem IsWorth.halts (worth : IsWorth p false zone g k stones) (next : Beats p false zone .toMove stones.withRunner t j) :
    Beats p false zone .arrived stones.withRunner t j :=
  Winning.watch (by decide) (.inr (by simp)) next fun legal => (legal.2.1.elim worth.1 (by decide : ⟨0, 1⟩ ∉ [Cell.mk 0 0])).elim

/-- He has used a move to get there, and she has one to spare. -/
theorem IsWorth.spare (worth : IsWorth p false zone g k stones) : Beats p false zone .arrived stones.withRunner g (-k - 1) :=
  worth.halts (worth.2.lower (by simp)).spare

theorem Worth.widen (worth : Worth p side zone g k stones) (within : zone ⊆ wider) : Worth p side wider g k stones :=
  Beats.mono worth (offLane_mono within) fun _ worth => ⟨worth.1, worth.2.mono within⟩

theorem Offers.widen (offers : Offers p side h zone options k stones) (within : zone ⊆ wider) :
    Offers p side h wider options k stones := by
  refine Beats.mono offers (offLane_mono within) fun _ offering => ?_
  cases side
  · exact fun t low beyond => (offering t low beyond).mono within
  · exact offering.imp (fun reaches option mem low => (reaches option mem low).mono within) (·.mono (offLane_mono within))

theorem Worth.offers (worth : Worth p side zone g k stones) : Offers p side h zone [g] k stones := by
  refine Beats.mono worth (subset_refl _) fun _ worth => ?_
  cases side
  · exact fun t _ beyond => worth.halts (worth.2.move_first (beyond g (by simp)))
  · exact .inl fun _ mem _ => List.mem_singleton.1 mem ▸ worth.stop

/-- Proves a statement about zones, all of which are given by linear inequalities. -/
macro "geometry" : tactic => `(tactic|
  (simp [Region.Apart, Region.subset_iff, Region.within, Region.offLane, Cell.isOffLane, Cell.Touches, Cell.eq_iff, Frame.inner,
     Direction.dx, Direction.dy, Slots.placed, Scene.backdrop] <;> (intros; omega)))

@[simp] theorem exists_unit {P : Unit → Prop} : (∃ i, P i) ↔ P () := ⟨fun ⟨_, h⟩ => h, fun h => ⟨_, h⟩⟩

/-- The gadget has a single part. -/
abbrev Slots.one (frame : Frame) (bound : Cell → Bool) : Slots Unit := ⟨fun _ => frame, fun _ => bound⟩

abbrev Parts.one (frame : Frame) (bound : Cell → Bool) (p : Player) (side : Bool) (zone : Region) (keep : Region → Prop)
    (bounded : ∀ c, zone c → bound c) : Parts (.one frame bound) p side :=
  ⟨fun _ => zone, fun _ => keep, fun _ => bounded, by simp⟩

end Konane
