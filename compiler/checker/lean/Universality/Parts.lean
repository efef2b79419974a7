import Universality.Backdrop

/-!
Most gadgets are a core with some *parts*, which are smaller gadgets. He may jump in a part that play has not reached,
and she then answers there. So a part's stones change, and only what she keeps true of them is known.
-/
namespace Konane
open Region

/-- Each part is placed by its frame. Its zone is within its `bound`, whatever the part's size. -/
structure Slots (ι : Type) where
  frame : ι → Frame
  bound : ι → Cell → Bool

/-- The zone of each part, and what she keeps true of its stones. -/
structure Parts {ι : Type} (slots : Slots ι) (p : Player) (side : Bool) where
  zone : ι → Region
  keep : ι → Region → Prop
  bounded : ∀ i c, zone i c → slots.bound i c
  apart : ∀ i j, i ≠ j → Apart ((zone i).within (slots.frame i)) ((zone j).offLane.within (slots.frame j))

variable {ι : Type} {slots : Slots ι} {p : Player} {side : Bool}

/-- The stones of the parts, at some time of play. -/
structure Scene (parts : Parts slots p side) where
  stones : ι → Region
  keeps : ∀ i, Keeps p ((slots.frame i).side side) (parts.zone i).offLane (parts.keep i) (stones i)

def Slots.placed (slots : Slots ι) (regions : ι → Region) (active : List ι) : Region :=
  fun c => ∃ i ∈ active, (regions i).within (slots.frame i) c

def Slots.taken (slots : Slots ι) (active : List ι) (c : Cell) : Bool :=
  active.any fun i => slots.bound i ((slots.frame i).inner c) && ((slots.frame i).inner c).isOffLane

variable {parts : Parts slots p side}

theorem Parts.takes {active : List ι} (c : Cell) (inside : slots.placed (parts.zone · |>.offLane) active c) :
    slots.taken active c := by
  obtain ⟨i, isActive, inZone, offLane⟩ := inside
  exact List.any_eq_true.2 ⟨i, isActive, by simp [offLane, parts.bounded i _ inZone]⟩

/-- The `active` parts are those that have not been set aside. -/
def Scene.backdrop (scene : Scene parts) (room : Cell → Bool) (active : List ι) : Backdrop room (slots.taken active) where
  zone := slots.placed parts.zone active ∪ (room ·)
  stones := slots.placed scene.stones active
  has_room _ := .inr
  inside := fun _ ⟨i, isActive, stone⟩ => .inl ⟨i, isActive, ((scene.keeps i).inside _ stone).1⟩
  takes := fun c ⟨i, isActive, stone⟩ => parts.takes c ⟨i, isActive, (scene.keeps i).inside _ stone⟩

abbrev Scene.Beats (scene : Scene parts) (room : Cell → Bool) (active : List ι) (phase : Phase) (core : List Cell)
    (g : Game) (k : Int) (keep : Region → Prop := fun _ => True) : Prop :=
  (scene.backdrop room active).Beats p side phase core g k keep

variable [DecidableEq ι]

/-- She can keep up all the parts at once. -/
theorem Scene.keeps_all (scene : Scene parts) {active : List ι} (distinct : active.Nodup) :
    Keeps p side (slots.placed (parts.zone · |>.offLane) active)
      (fun stones => ∃ later : Scene parts, stones = slots.placed later.stones active) (slots.placed scene.stones active) := by
  induction active with
  | nil => exact .of_no_jump (by simp [subset_iff, Slots.placed]) (by simp [CanJump, Slots.placed]) ⟨scene, rfl⟩
  | cons i rest ih =>
    obtain ⟨isNew, distinct⟩ := List.nodup_cons.1 distinct
    have split (regions : ι → Region) :
        slots.placed regions (i :: rest) = (regions i).within (slots.frame i) ∪ slots.placed regions rest := by
      ext; simp [Slots.placed]
    rw [split, split]
    refine ((scene.keeps i).placed (slots.frame i) side).add (ih distinct)
      (fun c d inFirst ⟨j, _, inOther⟩ => parts.apart i j (by grind) c d inFirst.1 inOther) (subset_refl _) (by decide) ?_
    rintro _ _ ⟨stones, keeps, rfl⟩ ⟨later, rfl⟩
    refine ⟨⟨fun j => if j = i then stones else later.stones j, fun j => ?_⟩, ?_⟩
    · split
      · subst j; exact keeps
      · exact later.keeps j
    · rw [split]; ext; simp only [union_iff, Slots.placed]; grind

/-- If he has no jump in the core, she has only the parts to keep up. -/
theorem Scene.keeps_beside (scene : Scene parts) (active : List ι) (core : List Cell) {zone : Region} {keep : Region → Prop}
    (within : slots.placed (parts.zone · |>.offLane) active ∪ of core ⊆ zone)
    (kept : ∀ later : Scene parts, keep (slots.placed later.stones active ∪ of core))
    (check : active.Nodup ∧ jumpsOf core (!side) = [] ∧ ∀ c ∈ core, isClear (slots.taken active) c := by decide +kernel) :
    Keeps p side zone keep (slots.placed scene.stones active ∪ of core) :=
  (scene.keeps_all check.1).add (j := 0) (second := (· = of core))
    (.of_no_jump (subset_refl _) fun j _ legal => by have := @mem_jumpsOf (!side) core j; grind)
    (apart_of_isClear parts.takes check.2.2) within (by decide) fun _ _ ⟨later, first⟩ second => first ▸ second ▸ kept later

namespace Backdrop.Beats

variable {scene : Scene parts} {room : Cell → Bool} {active : List ι} {phase : Phase} {core : List Cell} {g : Game}
  {i j k : Int} {keep : Region → Prop}

/-- It is his move. He has just these `jumps` in the core, and his moves in the target. -/
theorem wait (jumps : List Jump)
    (onBoard : ∀ later : Scene parts, ∀ j ∈ jumps, later.Beats room active (.landed j.onward) (afterJump core j) g k keep)
    (inGame : ∀ later : Scene parts, ∀ option ∈ g.options p, later.Beats room active .toMove core option k keep)
    (inInteger : ∀ later : Scene parts, 0 < k → later.Beats room active .toMove core g (k - 1) keep)
    (kept : ∀ later : Scene parts, keep (slots.placed later.stones active ∪ of core) := by intros; trivial)
    (check : active.Nodup ∧ jumpsOf core (!side) ⊆ jumps ∧ ∀ c ∈ core, room c ∧ isClear (slots.taken active) c := by
      decide +kernel) :
    scene.Beats room active .waiting core g k keep := by
  obtain ⟨distinct, listed, clear⟩ := check
  refine Winning.wait_beside (scene.keeps_all distinct) (Game.options_zero_plus_other (Int.le_refl 0))
    (apart_of_isClear parts.takes fun c h => (clear c h).2)
    (fun c h => h.imp (fun ⟨i, isActive, inside⟩ => ⟨i, isActive, inside.1⟩) fun h => (clear c h).1) ?_
  rintro _ ⟨later, rfl⟩
  exact ⟨kept later, fun j his legal => of_afterJump ▸ onBoard later j (listed (mem_jumpsOf.2 ⟨by grind, legal⟩)),
    Konane.Beats.in_target (inGame later) (inInteger later)⟩

/-- The cells of the room that touch no taken cell. -/
def outside (room taken : Cell → Bool) (c : Cell) : Bool := room c && isClear taken c

private theorem searched (distinct : active.Nodup) (found : wins (outside room (slots.taken active)) side phase core k) :
    Konane.Beats p side (slots.placed (parts.zone · |>.offLane) active ∪ (room ·)) phase
      (slots.placed scene.stones active ∪ of core) .zero k :=
  union_comm (of core) _ ▸ (Konane.Beats.of_search found).add (scene.keeps_all distinct)
    (apart_of_isClear parts.takes fun _ h => (Bool.and_eq_true_iff.1 h).2).symm
    (fun _ h => h.symm.imp_right fun h => (Bool.and_eq_true_iff.1 h).1) (by omega)

/-- The search shows that the core is worth `lead` to her, and play reaches no part. -/
theorem by_search (lead : Int) (enough : k ≤ lead := by omega)
    (check : active.Nodup ∧ wins (outside room (slots.taken active)) side phase core lead := by decide +kernel) :
    scene.Beats room active phase core .zero k :=
  ((searched check.1 check.2).lower enough).mono fun _ h => h.imp_left fun ⟨i, isActive, inside⟩ => ⟨i, isActive, inside.1⟩

private theorem stones_split {part : ι} (isActive : part ∈ active) {moved : List Cell}
    (inCore : (slots.frame part).map moved ⊆ core) :
    slots.placed scene.stones active ∪ of core = (scene.stones part ∪ of moved).within (slots.frame part) ∪
      (slots.placed scene.stones (active.filter (· ≠ part)) ∪ of (core.filter (· ∉ (slots.frame part).map moved))) := by
  ext c
  have := @inCore c
  have := (slots.frame part).mem_map (c := c) (cells := moved)
  simp only [union_iff, Slots.placed, Region.within]; grind

/-- The moving stone has landed in a part. The search shows that what it leaves of the core is worth `lead` to her. -/
theorem enter (part : ι) (lead : Int)
    (inPart : Konane.Beats p ((slots.frame part).side side) (parts.zone part) .arrived (scene.stones part).withRunner g j)
    (enough : k ≤ j + lead := by omega)
    (check : let frame := slots.frame part
      part ∈ active ∧ active.Nodup ∧ phase = Phase.arrived.within frame ∧ frame.map [⟨0, 0⟩] ⊆ core ∧
      wins (outside (outside room fun c => slots.bound part (frame.inner c)) (slots.taken (active.filter (· ≠ part))))
        side .waiting (core.filter (· ∉ frame.map [⟨0, 0⟩])) lead := by decide +kernel) :
    scene.Beats room active phase core g k := by
  obtain ⟨isActive, distinct, rfl, inCore, found⟩ := check
  show Konane.Beats _ _ _ _ (slots.placed scene.stones active ∪ of core) _ _
  rw [stones_split isActive inCore]
  refine (inPart.within (slots.frame part) side).add (searched (distinct.filter _) found) ?_ ?_ enough
  · rintro c d inside (⟨other, isOther, inOther⟩ | inRoom)
    · exact parts.apart part other (by grind) c d inside inOther
    · exact apart_of_isClear (a := (parts.zone part).within _) (b := (outside room _ ·)) (fun _ => parts.bounded part _)
        (fun _ h => (Bool.and_eq_true_iff.1 h).2) c d inside inRoom
  · rintro c (inside | ⟨other, isOther, inOther⟩ | inRoom)
    · exact .inl ⟨part, isActive, inside⟩
    · exact .inl ⟨other, (List.mem_filter.1 isOther).1, inOther.1⟩
    · exact .inr (Bool.and_eq_true_iff.1 inRoom).1

private theorem set_aside (part : ι) {moved : List Cell} {zone : Region} {bound : Cell → Bool} (within : zone ⊆ parts.zone part)
    (bounded : ∀ c, zone c → bound c)
    (apart : ∀ other ≠ part, Apart ((parts.zone other).within (slots.frame other)) (zone.within (slots.frame part)))
    (worth : Konane.Beats p ((slots.frame part).side side) zone .waiting (scene.stones part ∪ of moved) .zero j)
    (next : scene.Beats (outside room fun c => bound ((slots.frame part).inner c)) (active.filter (· ≠ part)) phase
      (core.filter (· ∉ (slots.frame part).map moved)) g (k - j))
    (check : part ∈ active ∧ (slots.frame part).map moved ⊆ core) : scene.Beats room active phase core g k := by
  show Konane.Beats _ _ _ _ (slots.placed scene.stones active ∪ of core) _ _
  rw [stones_split check.1 check.2, union_comm]
  refine Konane.Beats.add next (worth.within (slots.frame part) side) ?_ ?_ (by omega)
  · rintro c d (⟨other, isOther, inOther⟩ | inRoom) inside
    · exact apart other (by grind) c d inOther inside
    · exact (apart_of_isClear (a := zone.within _) (b := (outside room _ ·)) (fun _ => bounded _)
        (fun _ h => (Bool.and_eq_true_iff.1 h).2)).symm c d inRoom inside
  · rintro c ((⟨other, isOther, inOther⟩ | inRoom) | inside)
    · exact .inl ⟨other, (List.mem_filter.1 isOther).1, inOther⟩
    · exact .inr (Bool.and_eq_true_iff.1 inRoom).1
    · exact .inl ⟨part, check.1, within _ inside⟩

/-- A part that play has not reached is worth `j` to her. She counts that, and leaves the part alone. -/
theorem count (part : ι)
    (worth : Konane.Beats p ((slots.frame part).side side) (parts.zone part).offLane .waiting (scene.stones part) .zero j)
    (next : scene.Beats (outside room fun c =>
        slots.bound part ((slots.frame part).inner c) && ((slots.frame part).inner c).isOffLane)
      (active.filter (· ≠ part)) phase core g (k - j))
    (check : part ∈ active := by decide +kernel) : scene.Beats room active phase core g k := by
  refine set_aside part (moved := []) (j := j) (bound := fun c => slots.bound part c && c.isOffLane) (fun _ => And.left)
    (fun c h => by simp [h.2, parts.bounded part c h.1]) (fun other => parts.apart other part) ?_ ?_ ⟨check, nofun⟩
  · rwa [show scene.stones part ∪ of [] = scene.stones part by ext; simp]
  · rwa [List.filter_eq_self.2 (by simp : ∀ c ∈ core, decide (c ∉ (slots.frame part).map []))]

/-- A stone has stopped in a part, which is then worth `j` to her, and a game by itself. -/
theorem count_entered (part : ι)
    (apart : ∀ other ≠ part, Apart ((parts.zone other).within (slots.frame other)) ((parts.zone part).within (slots.frame part)))
    (worth : Konane.Beats p ((slots.frame part).side side) (parts.zone part) .waiting (scene.stones part).withRunner .zero j)
    (next : scene.Beats (outside room fun c => slots.bound part ((slots.frame part).inner c)) (active.filter (· ≠ part)) phase
      (core.filter (· ∉ (slots.frame part).map [⟨0, 0⟩])) g (k - j))
    (check : part ∈ active ∧ (slots.frame part).map [⟨0, 0⟩] ⊆ core := by decide +kernel) :
    scene.Beats room active phase core g k :=
  set_aside part (subset_refl _) (parts.bounded part) apart worth next check

end Backdrop.Beats
end Konane
