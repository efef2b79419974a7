import Konane.Checker.StandIns
import Konane.Checker.Start
import Konane.Checker.Threats

/-! The steps `second` and `first`, and how their findings add up to the claim. -/
namespace Konane

/-- The player wins the left side less the right side, moving first or second. -/
structure Finding where
  player : Player
  movesFirst : Bool

def Finding.Holds (finding : Finding) (statement : Statement) : Prop :=
  ∀ added, statement.isEdgeFree ∨ added = (fun _ => false) →
    if finding.movesFirst then ¬AtLeast finding.player (statement.right.game statement.definitions) (statement.leftGame added)
    else AtLeast finding.player (statement.leftGame added) (statement.right.game statement.definitions)

def Finding.allows (atMost atLeast : Bool) : Finding → Bool
  | ⟨.left, false⟩ => atLeast | ⟨.left, true⟩ => !atMost
  | ⟨.right, false⟩ => atMost | ⟨.right, true⟩ => !atLeast

def establish (findings : List Finding) (relation : Relation) : Bool :=
  ∀ atMost atLeast, findings.all (·.allows atMost atLeast) → relation.holds atMost atLeast

theorem holds_of_establish {statement : Statement} {findings : List Finding} (sound : ∀ finding ∈ findings, finding.Holds statement)
    (enough : establish findings statement.relation) : statement.Holds := by
  refine fun added allowed => of_decide_eq_true enough _ _ (List.all_eq_true.2 fun finding h => ?_)
  have := sound finding h added allowed
  rcases finding with ⟨_ | _, _ | _⟩ <;> simpa [Finding.allows, AtLeast] using this

def Statement.rows (statement : Statement) : List (List Content) :=
  match statement.left with
  | .board rows => rows
  | .term _ => [[.empty]]

/-- This is a statement whose board is a rectangle and whose terms are defined, with its first board. -/
structure Setting (statement : Statement) where
  field : Field
  frames : field.Frames statement.rows
  sameEdge : field.isEdgeFree = statement.isEdgeFree
  board : Tree
  isFilled : board = field.fill (occupiedCells statement.rows) .empty
  rightKnown : statement.right.isBelow statement.definitions.length
  leftKnown : ∀ term, statement.left = .term term → term.isBelow statement.definitions.length

def Games.Extends (games : Games) (statement : Statement) : Prop := ∃ later, games.definitions = later ++ statement.definitions

variable {statement : Statement} {games : Games} {p : Player} (setting : Setting statement) (standIns : StandIns games)

theorem Games.Extends.meaning (h : games.Extends statement) : ∃ meaning, games.Allows meaning ∧
    ∀ term : Term, term.isBelow statement.definitions.length → meaning term = term.game statement.definitions :=
  h.elim fun later h => ⟨_, ⟨[], rfl⟩, fun _ known => h ▸ Term.game_append known later⟩

/-- Who wins does not change when each side is replaced by an equal game. -/
theorem wins_of_equal {movesFirst : Bool} {left left' right right' : Game} (sameLeft : Equal left left') (sameRight : Equal right right')
    (wins : if movesFirst then ¬AtLeast p right' left' else AtLeast p left' right') :
    if movesFirst then ¬AtLeast p right left else AtLeast p left right := by
  cases movesFirst
  · exact ((sameLeft p).trans wins).trans (sameRight.symm p)
  · exact fun order => wins (((sameRight.symm p).trans order).trans (sameLeft p))

def misplaced {α : Type} : Checked α := .error (.unreadable "the claim is about the board exactly if there is one")

/-- Runs a check on the first board, with every legal jump live. -/
def concludeOnBoard (grown : games.Extends statement) (movesFirst : Bool)
    (check : (here : Position) → (print : Footprint) →
      Checked (Grown setting.field print (here.Won setting.field games p movesFirst (standIns.of statement.right)))) :
    Checked (PLift (Finding.Holds ⟨p, movesFirst⟩ statement)) :=
  match isBoard : statement.left with
  | .term _ => misplaced
  | .board rows => do
    let legal := addLegal setting.field setting.board [] {} (conceivableJumps rows)
    let ⟨print, checked⟩ ← check ⟨setting.board, legal.1⟩ legal.2
    let ⟨inside⟩ ← Strategy.requireInside print
    return ⟨fun added allowed => by
      obtain ⟨meaning, isMeaning, means⟩ := grown.meaning
      obtain ⟨fits, won⟩ := checked ⟨fun _ => True, fun _ => True⟩ ⟨inside, fun _ _ => trivial, fun _ _ => trivial⟩
      have same := setting.isFilled ▸ setting.frames.matches (setting.sameEdge ▸ allowed) ⟨fun _ => True, fun _ => True⟩
      simp only [Statement.rows, isBoard] at same
      have real := (won meaning _ isMeaning same).real rfl fun jump legal =>
        (addLegal_spec fits).2 _ jump same (.inr ⟨mem_conceivableJumps legal, legal⟩)
      have written := wins_of_equal (.refl _) (standIns.equal statement.right meaning isMeaning) real
      simpa only [means _ setting.rightKnown, Statement.leftGame, isBoard] using written⟩

/-- Runs a check on the sum `LEFT + 0 - RIGHT`. -/
def concludeInGames (grown : games.Extends statement) (movesFirst : Bool)
    (check : (sum : Sum) → Checked (PLift (if movesFirst then sum.WonFirst games p else sum.WonSecond games p))) :
    Checked (PLift (Finding.Holds ⟨p, movesFirst⟩ statement)) :=
  match isTerm : statement.left with
  | .board _ => misplaced
  | .term left => do
    let ⟨won⟩ ← check ⟨standIns.of left, .integer 0, standIns.of statement.right⟩
    return ⟨fun added _ => by
      obtain ⟨meaning, isMeaning, means⟩ := grown.meaning
      simp only [Statement.leftGame, isTerm, ← means _ setting.rightKnown, ← means _ (setting.leftKnown _ isTerm)]
      refine wins_of_equal ((standIns.equal left meaning isMeaning).trans (Equal.add_zero _).symm)
        (standIns.equal statement.right meaning isMeaning) ?_
      cases movesFirst <;> exact isMeaning.integer 0 ▸ won meaning isMeaning⟩

end Konane
