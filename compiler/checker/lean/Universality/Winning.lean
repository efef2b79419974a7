import Konane.Theory.Order
import Universality.Region

/-!
# Winning strategies on an unbounded checkerboard

The player `p`, "she", wins the board less a target game against her opponent, "he". A move is taken one jump at a time.
-/
namespace Konane

/-- After `landed next`, a stone has just landed on the start of `next`. Its owner may make that jump, or stop. -/
inductive Phase | waiting | toMove | landed (next : Jump) deriving DecidableEq

/-- Her stones are on the even cells if `side` is true. Whatever he does, every stone stays in the `zone`, and `keep`
holds of the board whenever she has finished a move. -/
inductive Winning (p : Player) (side : Bool) (zone : Region) (keep : Region → Prop) : Phase → Region → Game → Prop
  | wait {stones : Region} {target : Game} (inside : stones ⊆ zone) (kept : keep stones)
      (onBoard : ∀ j : Jump, j.start.isEven ≠ side → stones.CanJump j →
        Winning p side zone keep (.landed j.onward) (stones.after j) target)
      (inTarget : ∀ option ∈ target.options p, Winning p side zone keep .toMove stones option) :
      Winning p side zone keep .waiting stones target
  | watch {stones : Region} {target : Game} {j : Jump} (his : j.start.isEven ≠ side) (present : stones j.start)
      (stops : Winning p side zone keep .toMove stones target)
      (goesOn : stones.CanJump j → Winning p side zone keep (.landed j.onward) (stones.after j) target) :
      Winning p side zone keep (.landed j) stones target
  | jump {phase : Phase} {stones : Region} {target : Game} (j : Jump) (may : phase = .toMove ∨ phase = .landed j)
      (inside : stones ⊆ zone) (hers : j.start.isEven = side) (legal : stones.CanJump j)
      (next : Winning p side zone keep (.landed j.onward) (stones.after j) target) :
      Winning p side zone keep phase stones target
  | stop {stones : Region} {target : Game} {j : Jump} (hers : j.start.isEven = side)
      (next : Winning p side zone keep .waiting stones target) : Winning p side zone keep (.landed j) stones target
  | shift {stones : Region} {target option : Game} (isOption : option ∈ target.options p.other)
      (next : Winning p side zone keep .waiting stones option) : Winning p side zone keep .toMove stones target

namespace Winning

variable {p : Player} {side : Bool} {zone : Region} {keep : Region → Prop} {phase : Phase} {stones : Region} {target : Game}

theorem inside (wins : Winning p side zone keep phase stones target) : stones ⊆ zone := by
  induction wins <;> assumption

theorem kept (wins : Winning p side zone keep .waiting stones target) : keep stones := by
  cases wins with
  | wait _ kept => exact kept
  | jump _ may => simp at may

theorem mono (wins : Winning p side zone keep phase stones target) {wider : Region} {weaker : Region → Prop}
    (within : zone ⊆ wider) (implies : ∀ stones, keep stones → weaker stones) :
    Winning p side wider weaker phase stones target := by
  induction wins with
  | wait inside kept _ _ onBoard inTarget => exact .wait (by grind) (implies _ kept) onBoard inTarget
  | watch his present _ _ stops goesOn => exact .watch his present stops goesOn
  | jump j may inside hers legal _ next => exact .jump j may (by grind) hers legal next
  | stop hers _ next => exact .stop hers next
  | shift isOption _ next => exact .shift isOption next

/-- Whoever wins against a game wins against any that is no better for her. -/
theorem retarget (wins : Winning p side zone keep phase stones target) (lower : Game) :
    (AtLeast p target lower → Winning p side zone keep phase stones lower) ∧
      (phase = .waiting → ¬AtLeast p lower target → Winning p side zone keep .toMove stones lower) := by
  induction wins generalizing lower with
  | wait inside kept _ _ onBoard inTarget =>
    induction lower using Game.induction with | step lower ih => ?_
    refine ⟨fun order => .wait inside kept (fun j his legal => (onBoard j his legal lower).1 order) ?_, fun _ order => ?_⟩
    · exact fun option h => (ih _ option h).2 rfl ((atLeast_iff.1 order).2 option h)
    · obtain ⟨option, h, order⟩ | ⟨option, h, order⟩ := not_atLeast_iff.1 order
      · exact (inTarget option h lower).1 order
      · exact .shift h ((ih _ option h).1 order)
  | watch his present _ _ stops goesOn =>
    exact ⟨fun order => .watch his present ((stops lower).1 order) fun legal => (goesOn legal lower).1 order, nofun⟩
  | jump j may inside hers legal _ next =>
    exact ⟨fun order => .jump j may inside hers legal ((next lower).1 order), by grind⟩
  | stop hers _ next => exact ⟨fun order => .stop hers ((next lower).1 order), nofun⟩
  | shift isOption _ next => exact ⟨fun order => (next lower).2 rfl ((atLeast_iff.1 order).1 _ isOption), nofun⟩

/-- If she has no move in the target, she answers each of his jumps on the board, and is then as well off as before. -/
theorem persists (wins : Winning p side zone keep phase stones target) (noMove : target.options p.other = [])
    {idle : Game} (isIdle : idle.options p = []) :
    Winning p side zone (Winning p side zone keep .waiting · target) phase stones idle := by
  induction wins with
  | wait inside kept onBoard inTarget ih =>
    exact .wait inside (.wait inside kept onBoard inTarget) (fun j his legal => ih j his legal noMove) (by simp [isIdle])
  | watch his present _ _ stops goesOn => exact .watch his present (stops noMove) (goesOn · noMove)
  | jump j may inside hers legal _ next => exact .jump j may inside hers legal (next noMove)
  | stop hers _ next => exact .stop hers (next noMove)
  | shift isOption => simp [noMove] at isOption

def _root_.Konane.Phase.within (frame : Frame) : Phase → Phase
  | .landed j => .landed (frame.jump j)
  | other => other

/-- A strategy works wherever its gadget is placed. -/
theorem within (frame : Frame) (wins : Winning p (frame.side side) zone keep phase stones target) :
    Winning p side (zone.within frame) (fun placed => ∃ stones, keep stones ∧ placed = stones.within frame)
      (phase.within frame) (stones.within frame) target := by
  have owner (j : Jump) : (frame.jump j).start.isEven = side ↔ j.start.isEven = frame.side side := frame.isEven_outer ..
  induction wins with
  | wait inside kept _ _ onBoard inTarget =>
    refine .wait (fun _ => inside _) ⟨_, kept, rfl⟩ (fun j his legal => ?_) inTarget
    obtain ⟨j, rfl⟩ := frame.exists_jump j
    rw [frame.onward_jump, frame.after_jump]
    exact onBoard j (mt (owner j).2 his) (frame.canJump_jump.1 legal)
  | watch his present _ _ stops goesOn =>
    refine .watch (mt (owner _).1 his) (by simpa [Region.within, Frame.jump]) stops fun legal => ?_
    rw [frame.onward_jump, frame.after_jump]
    exact goesOn (frame.canJump_jump.1 legal)
  | jump j may inside hers legal _ next =>
    refine .jump (frame.jump j) (by grind [Phase.within]) (fun _ => inside _) ((owner j).2 hers) (frame.canJump_jump.2 legal) ?_
    rw [frame.onward_jump, frame.after_jump]
    exact next
  | stop hers _ next => exact .stop ((owner _).2 hers) next
  | shift isOption _ next => exact .shift isOption next

end Winning
end Konane
