import Konane.Checker.Lemmas

/-! The prover's moves. -/
namespace Konane

variable {field : Field} {games : Games} {p : Player}

/-- A position that is won, at the end of a move, wins on the grid that the move has led to. -/
theorem Position.Won.after {here : Position} {turn : Bool} {target : Term} {reach : Reach} {meaning : Meaning}
    {start grid : Grid} {live : Live} (won : here.Won field games p turn target reach) (allowed : games.Allows meaning)
    (tracks : here.Tracks field reach start live grid) :
    reach.Allows start grid ∧ Wins p reach turn grid (live.after start grid) (meaning target) :=
  ⟨tracks.allows, (won meaning grid allowed tracks.same).frame ⟨fun _ => id, fun _ => id⟩ (fun _ _ => rfl) tracks.covers⟩

namespace Strategy
variable (strategy : Strategy field games p)

/-- The prover holds her stone above the jump's start. She makes that jump and so many `more`, and uses a lemma. -/
def checkRun (lemma : Int) (target : Term) (here : Position) (jump : Jump) (print : Footprint) (more : Nat) :
    Checked (Grown field print fun reach => ∀ meaning start live grid, games.Allows meaning → here.Tracks field reach start live grid →
      ∃ after, Run p jump grid after ∧ reach.Allows start after ∧ Wins p reach false after (live.after start after) (meaning target)) := do
  let tested := testOpen field here.board p jump print
  let ⟨isOpen⟩ ← demand (tested.1 = true) "a stone cannot jump so far"
  let captured := here.change field jump.over .empty tested.2
  match more with
  | 0 =>
    let landed := captured.1.change field jump.landing (.stone p) captured.2
    let ⟨print, used⟩ ← strategy.use lemma landed.1 target landed.2
    return ⟨print, fun reach fits => by
      obtain ⟨fits, won⟩ := used reach fits
      obtain ⟨fits, lands⟩ := Position.change_spec (has_of_testOpen isOpen).2 fits
      obtain ⟨fits, captures⟩ := Position.change_spec (has_of_testOpen isOpen).1 fits
      obtain ⟨fits, opens⟩ := testOpen_spec fits
      exact ⟨fits, fun _ _ _ _ allowed tracks =>
        ⟨_, .stop ((opens _ tracks.same).2 isOpen), won.after allowed (lands _ _ _ (captures _ _ _ tracks))⟩⟩⟩
  | more + 1 =>
    let ⟨print, goesOn⟩ ← checkRun lemma target captured.1 jump.onward captured.2 more
    return ⟨print, fun reach fits => by
      obtain ⟨fits, rest⟩ := goesOn reach fits
      obtain ⟨fits, captures⟩ := Position.change_spec (has_of_testOpen isOpen).1 fits
      obtain ⟨fits, opens⟩ := testOpen_spec fits
      refine ⟨fits, fun _ _ _ _ allowed tracks => ?_⟩
      obtain ⟨after, run, wins⟩ := rest _ _ _ _ allowed (captures _ _ _ tracks)
      exact ⟨after, .onward ((opens _ tracks.same).2 isOpen) run, wins⟩⟩

def checkAnswer (here : Position) (target : Term) (print : Footprint) :
    Answer → Checked (Grown field print (here.Won field games p true target))
  | .restOfRun _ => .error (.wrong "the rest of a run is answered where no stone is running")
  | .inTarget number lemma => do
    let ⟨list, unfolds⟩ ← games.optionsOf target p.other
    let ⟨option, isOption⟩ ← pick list number
    let ⟨print, used⟩ ← strategy.use lemma here option print
    return ⟨print, fun reach fits => ⟨(used reach fits).1, fun meaning grid allowed same =>
      .shift (unfolds meaning allowed ▸ List.mem_map_of_mem isOption) ((used reach fits).2 meaning grid allowed same)⟩⟩
  | .onBoard number count lemma => do
    let ⟨jump, _⟩ ← pick here.live number
    let ⟨own⟩ ← demand (field.content here.board jump.start = .stone p) "the prover moves a stone of the opponent"
    let _ ← demand (0 < count) "an answer has no jump"
    let lifted := here.change field jump.start .empty (print.read field jump.start)
    let ⟨print, runs⟩ ← strategy.checkRun lemma target lifted.1 jump lifted.2 (count.toNat - 1)
    return ⟨print, fun reach fits => by
      obtain ⟨fits, runs⟩ := runs reach fits
      obtain ⟨fits, lifts⟩ := Position.change_spec (Field.has_of_stone own) fits
      refine ⟨(Footprint.fits_read fits).1, fun meaning grid allowed same => .ofMoves fun other alike => ?_⟩
      have same := same.of_same alike
      obtain ⟨after, run, wins⟩ := runs meaning _ _ _ allowed (lifts _ _ _ (Position.tracks_start same))
      exact ⟨jump, after, ⟨(Footprint.stone_iff fits same p).2 own, run⟩, wins⟩⟩

end Strategy
end Konane
