import Konane.Checker.Answers

/-! The steps `play` and `run`, which must answer every move of the opponent. -/
namespace Konane.Strategy

variable {field : Field} {games : Games} {p : Player} (strategy : Strategy field games p)

def noAnswer : Refusal := .wrong "a move of the opponent has no answer"
def tooManyAnswers : Refusal := .wrong "there are more answers than the opponent has moves"

/-- The opponent holds his stone above the jump's start. This uses up one answer for each stop, until one covers the rest. -/
def checkStops (target : Term) (here : Position) (jump : Jump) (print : Footprint) (answers : List Answer) :
    Checked (List Answer × Grown field print (here.Answered field games p jump target)) :=
  let tested := testOpen field here.board p.other jump print
  if isOpen : tested.1 then
    match answers with
    | [] => .error noAnswer
    | .restOfRun lemma :: answers => do
      let ⟨print, used⟩ ← strategy.useRun lemma here jump target tested.2
      return (answers, ⟨print, fun reach fits => ⟨(testOpen_spec (used reach fits).1).1, (used reach fits).2⟩⟩)
    | answer :: answers => do
      let captured := here.change field jump.over .empty tested.2
      let landed := captured.1.change field jump.landing (.stone p.other) captured.2
      let ⟨print, answered⟩ ← strategy.checkAnswer landed.1 target landed.2 answer
      let (answers, ⟨print, goesOn⟩) ← checkStops target captured.1 jump.onward print answers
      return (answers, ⟨print, fun reach fits => by
        obtain ⟨fits, rest⟩ := goesOn reach fits
        obtain ⟨fits, won⟩ := answered reach fits
        obtain ⟨fits, lands⟩ := Position.change_spec (has_of_testOpen isOpen).2 fits
        obtain ⟨fits, captures⟩ := Position.change_spec (has_of_testOpen isOpen).1 fits
        refine ⟨(testOpen_spec fits).1, fun _ _ _ _ _ allowed tracks run => ?_⟩
        cases run with
        | stop => exact won.after allowed (lands _ _ _ (captures _ _ _ tracks))
        | onward _ run => exact rest _ _ _ _ _ allowed (captures _ _ _ tracks) run⟩)
  else .ok (answers, ⟨tested.2, fun _ fits =>
    ⟨(testOpen_spec fits).1, fun _ _ _ _ _ _ tracks run => absurd (((testOpen_spec fits).2 _ tracks.same).1 run.isOpen) isOpen⟩⟩)

def checkJumps (target : Term) (here : Position) (print : Footprint) (answers : List Answer) : (jumps : List Jump) →
    Checked (List Answer × Grown field print fun reach => ∀ jump ∈ jumps, ∀ meaning grid after, games.Allows meaning →
      field.Matches reach here.board grid → Move p.other jump grid after →
      reach.Allows grid after ∧ Wins p reach true after (Live.after (· ∈ here.live) grid after) (meaning target))
  | [] => .ok (answers, ⟨print, fun _ fits => ⟨fits, nofun⟩⟩)
  | jump :: jumps =>
    if his : field.content here.board jump.start = .stone p.other then do
      let lifted := here.change field jump.start .empty print
      let (answers, ⟨print, stops⟩) ← strategy.checkStops target lifted.1 jump lifted.2 answers
      let (answers, ⟨print, others⟩) ← checkJumps target here print answers jumps
      return (answers, ⟨print, fun reach fits => by
        obtain ⟨fits, others⟩ := others reach fits
        obtain ⟨fits, stops⟩ := stops reach fits
        obtain ⟨fits, lifts⟩ := Position.change_spec (Field.has_of_stone his) fits
        exact ⟨fits, List.forall_mem_cons.2 ⟨fun _ _ _ allowed same move =>
          stops _ _ _ _ _ allowed (lifts _ _ _ (Position.tracks_start same)) move.2, others⟩⟩⟩)
    else do
      let (answers, ⟨print, others⟩) ← checkJumps target here (print.read field jump.start) answers jumps
      return (answers, ⟨print, fun reach fits => by
        obtain ⟨fits, others⟩ := others reach fits
        exact ⟨(Footprint.fits_read fits).1, List.forall_mem_cons.2 ⟨fun _ _ _ _ same move =>
          absurd ((Footprint.stone_iff fits same _).1 move.1) his, others⟩⟩⟩)

def checkOptions (here : Position) (print : Footprint) : (options : List Term) → List Answer →
    Checked (Grown field print fun reach => ∀ option ∈ options, here.Won field games p true option reach)
  | [], [] => .ok ⟨print, fun _ fits => ⟨fits, nofun⟩⟩
  | [], _ => .error tooManyAnswers
  | _, [] => .error noAnswer
  | option :: options, answer :: answers => do
    let ⟨print, first⟩ ← strategy.checkAnswer here option print answer
    let ⟨print, rest⟩ ← checkOptions here print options answers
    return ⟨print, fun reach fits =>
      have ⟨fits, rest⟩ := rest reach fits
      ⟨(first reach fits).1, List.forall_mem_cons.2 ⟨(first reach fits).2, rest⟩⟩⟩

/-- Soundness needs neither test. They are part of the format, and the second adds to the footprint. -/
def readLive (field : Field) (here : Position) : Checked Footprint := do
  let _ ← demand ((here.live.zip here.live.tail).all fun (a, b) => a.precedes b) "the jumps are not in order"
  here.live.foldlM (init := {}) fun print jump =>
    let (isLegal, print) := testLegal field here.board jump print
    if isLegal then .ok print else .error (.wrong "a listed jump is not legal")

def addPlay (target : Term) (here : Position) (answers : List Answer) (repeatsLast : Bool) : Checked (Strategy field games p) := do
  let (answers, ⟨print, onBoard⟩) ← strategy.checkJumps target here (← readLive field here) answers here.live
  let ⟨options, unfolds⟩ ← games.optionsOf target p
  let repeated := if repeatsLast then answers.getLast?.elim [] (List.replicate (options.length - answers.length)) else []
  let ⟨print, inTarget⟩ ← strategy.checkOptions here print options (answers ++ repeated)
  strategy.keep ⟨here, target, print, none⟩ fun reach fits meaning grid allowed same => by
    obtain ⟨fits, inTarget⟩ := inTarget reach fits
    have answered other jump after (alike : reach.Same other grid) (live : jump ∈ here.live) :=
      (onBoard reach fits).2 jump live meaning other after allowed (same.of_same alike)
    refine .wait (fun _ _ _ s l m => (answered _ _ _ s l m).1) (fun _ _ _ s l m => (answered _ _ _ s l m).2) ?_
    simpa only [unfolds meaning allowed, List.forall_mem_map] using fun option h => inTarget option h meaning grid allowed same

/-- The stone is taken off the board first, so the lemma holds for one that has come from further back. -/
def addRun (target : Term) (board : Tree) (jump : Jump) (live : List Jump) (answers : List Answer) : Checked (Strategy field games p) := do
  let _ ← demand (field.content board jump.start = .stone p.other) "a run does not start with a stone of the opponent"
  let here : Position := ⟨field.put board jump.start .empty, live⟩
  let ([], ⟨print, answered⟩) ← strategy.checkStops target here jump (← readLive field here) answers | .error tooManyAnswers
  strategy.keep ⟨here, target, print, some jump⟩ fun reach fits => (answered reach fits).2

end Konane.Strategy
