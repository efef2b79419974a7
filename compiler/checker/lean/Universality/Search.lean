import Universality.Beats

/-! A search of all play among a few given stones. Lean's kernel runs it, to settle the small cases of each gadget. -/
namespace Konane
open Region

def directions : List Direction := [.east, .north, .west, .south]

theorem mem_directions (way : Direction) : way ∈ directions := by cases way <;> decide

def canJump (stones : List Cell) (j : Jump) : Bool := j.over ∈ stones ∧ j.start ∈ stones ∧ j.landing ∉ stones

def afterJump (stones : List Cell) (j : Jump) : List Cell := j.landing :: stones.filter fun c => c ≠ j.start ∧ c ≠ j.over

def jumpsOf (stones : List Cell) (side : Bool) : List Jump :=
  (stones.filter (·.isEven = side)).flatMap fun start => (directions.map (Jump.mk start)).filter (canJump stones)

variable {p : Player} {side : Bool} {stones : List Cell} {j : Jump}

theorem canJump_iff : canJump stones j ↔ (of stones).CanJump j := by grind [canJump, CanJump]

theorem of_afterJump : of (afterJump stones j) = (of stones).after j := by ext; grind [afterJump, after]

theorem mem_jumpsOf : j ∈ jumpsOf stones side ↔ j.start.isEven = side ∧ (of stones).CanJump j := by
  simp only [jumpsOf, List.mem_flatMap, List.mem_filter, List.mem_map, canJump_iff]
  exact ⟨by grind, fun ⟨own, legal⟩ => ⟨j.start, ⟨legal.1, by simpa⟩, ⟨j.way, mem_directions _, rfl⟩, legal⟩⟩

/-- Says whether she wins against the integer `k`, with every stone staying in the `room`. -/
def search (room : Cell → Bool) (side : Bool) : (depth : Nat) → Phase → List Cell → (k : Int) → Bool
  | 0, _, _, _ => false
  | depth + 1, phase, stones, k =>
    let play (j : Jump) := room j.landing && search room side depth (.landed j.onward) (afterJump stones j) k
    match phase with
    | .waiting => (jumpsOf stones !side).all play && (k ≤ 0 || search room side depth .toMove stones (k - 1))
    | .toMove => (jumpsOf stones side).any play || k < 0 && search room side depth .waiting stones (k + 1)
    | .landed j =>
      if j.start.isEven = side then search room side depth .waiting stones k || canJump stones j && play j
      else j.start ∈ stones && search room side depth .toMove stones k && (!canJump stones j || play j)

theorem search_sound {room : Cell → Bool} {depth : Nat} {phase : Phase} {k : Int} (inside : ∀ c ∈ stones, room c)
    (found : search room side depth phase stones k) : Beats p side (room ·) phase (of stones) .zero k := by
  induction depth generalizing phase stones k with
  | zero => cases found
  | succ depth ih =>
    have play {j : Jump} (found : room j.landing ∧ search room side depth (.landed j.onward) (afterJump stones j) k) :
        Beats p side (room ·) (.landed j.onward) ((of stones).after j) .zero k :=
      of_afterJump ▸ ih (by grind [afterJump]) found.2
    cases phase <;> simp only [search] at found
    · exact Winning.wait inside trivial (fun j his legal => play (by have := @mem_jumpsOf (!side) stones j; grind))
        (Beats.in_target (by simp) fun _ => ih inside (by grind))
    · obtain found | found := Bool.or_eq_true_iff.1 found
      · obtain ⟨j, isJump, found⟩ := List.any_eq_true.1 found
        exact Winning.jump j (.inl rfl) inside (mem_jumpsOf.1 isJump).1 (mem_jumpsOf.1 isJump).2 (play (by grind))
      · exact (ih inside (by grind)).spare
    · split at found
      · obtain found | found := Bool.or_eq_true_iff.1 found
        · exact Winning.stop ‹_› (ih inside found)
        · exact Winning.jump _ (.inr rfl) inside ‹_› (canJump_iff.1 (by grind)) (play (by grind))
      · exact Winning.watch ‹_› (by grind) (ih inside (by grind)) fun legal => play (by have := canJump_iff.2 legal; grind)

/-- The stones are in the room, and the search succeeds. No gadget has a longer line of play than this depth. -/
def wins (room : Cell → Bool) (side : Bool) (phase : Phase) (stones : List Cell) (k : Int) : Bool :=
  stones.all room && search room side 24 phase stones k

theorem Beats.of_search {room : Cell → Bool} {phase : Phase} {k : Int} (found : wins room side phase stones k) :
    Beats p side (room ·) phase (of stones) .zero k :=
  search_sound (depth := 24) (by grind [wins]) (by grind [wins])

end Konane
