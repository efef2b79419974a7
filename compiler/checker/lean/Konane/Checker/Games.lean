import Konane.Checker.Steps
import Konane.Theory.Sum

/-!
The games that a proof has defined. More may follow, so a fact about terms is kept for every `Meaning` that further
definitions could give them.
-/
namespace Konane

abbrev Meaning := Term → Game

def Definition.terms : Definition → List Term
  | .braces left right => left ++ right
  | .negative a => [a]
  | .sum a b | .difference a b => [a, b]

theorem Definition.game_congr {definition : Definition} {one two : Meaning} (same : ∀ term ∈ definition.terms, one term = two term) :
    definition.game one = definition.game two := by
  cases definition <;> simp_all [terms, game]

def Term.isBelow (count : Nat) : Term → Bool
  | .integer _ => true
  | .defined number => number < count

@[simp] theorem Term.game_integer (definitions : List Definition) (n : Int) : (integer n).game definitions = .ofInt n := by
  cases definitions <;> rfl

/-- A later definition does not change what an earlier term means. -/
theorem Term.game_append {earlier : List Definition} {term : Term} (known : term.isBelow earlier.length) (later : List Definition) :
    term.game (later ++ earlier) = term.game earlier := by
  cases term with
  | integer => simp
  | defined number =>
    induction later with
    | nil => rfl
    | cons last rest ih =>
      have : number < earlier.length := by simpa [isBelow] using known
      rw [List.cons_append, game, if_neg (by simp; omega), ih]

structure Games where
  /-- The last one comes first, as in a statement. -/
  definitions : List Definition
  table : Array Definition
  sameCount : table.size = definitions.length
  unfolds : ∀ later number (h : number < table.size),
    (Term.defined number).game (later ++ definitions) = table[number].game (Term.game (later ++ definitions))

namespace Games

def Allows (games : Games) (meaning : Meaning) : Prop := ∃ later, meaning = Term.game (later ++ games.definitions)

def none : Games := ⟨[], #[], rfl, nofun⟩

def define (games : Games) (definition : Definition) (known : ∀ term ∈ definition.terms, term.isBelow games.table.size) : Games where
  definitions := definition :: games.definitions
  table := games.table.push definition
  sameCount := by simp [games.sameCount]
  unfolds later number h := by
    have shifted : later ++ definition :: games.definitions = (later ++ [definition]) ++ games.definitions := by simp
    rw [Array.getElem_push]
    split
    · rw [shifted]; exact games.unfolds _ number _
    · obtain rfl : number = games.definitions.length := by have := games.sameCount; simp at h; omega
      rw [Term.game_append (by simp [Term.isBelow]), Term.game, if_pos rfl, shifted]
      exact Definition.game_congr fun term h => (Term.game_append (games.sameCount ▸ known term h) (later ++ [definition])).symm

theorem Allows.earlier {games : Games} {definition known} {meaning : Meaning} (h : (games.define definition known).Allows meaning) :
    games.Allows meaning :=
  h.elim fun later h => ⟨later ++ [definition], by simpa [define] using h⟩

theorem Allows.integer {games : Games} {meaning : Meaning} (h : games.Allows meaning) (n : Int) : meaning (.integer n) = .ofInt n := by
  obtain ⟨_, rfl⟩ := h; simp

def definitionOf (games : Games) :
    (term : Term) → Checked { definition : Definition // ∀ meaning, games.Allows meaning → meaning term = definition.game meaning }
  | .integer _ => .error (.wrong "an integer has no definition")
  | .defined number =>
    if h : number < games.table.size then .ok ⟨games.table[number], by rintro _ ⟨later, rfl⟩; exact games.unfolds later number h⟩
    else .error (.unreadable "a game is used before it is defined")

def optionsOf (games : Games) (term : Term) (p : Player) :
    Checked { list : List Term // ∀ meaning, games.Allows meaning → (meaning term).options p = list.map meaning } :=
  match term with
  | .integer n => .ok ⟨if 0 < p.sign * n then [.integer (n - p.sign)] else [], fun meaning h => by
      rw [h.integer, Game.options_ofInt]; split <;> simp [h.integer]⟩
  | .defined number => do
    let ⟨.braces left right, means⟩ ← games.definitionOf (.defined number) | .error (.wrong "a move is made in a sum or a negative")
    return ⟨match p with | .left => left | .right => right, fun meaning h => by rw [means meaning h]; cases p <;> rfl⟩

end Games
end Konane
