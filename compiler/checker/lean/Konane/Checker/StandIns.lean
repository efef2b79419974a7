import Std.Data.HashMap
import Konane.Checker.Orders
import Konane.Theory.Equality

/-! The step `equal`, after which one game stands for another. -/
namespace Konane

instance : Hashable Term := ⟨Term.code⟩

def Games.Equal (games : Games) (a b : Term) : Prop := ∀ meaning, games.Allows meaning → Konane.Equal (meaning a) (meaning b)

structure StandIns (games : Games) where
  table : Std.HashMap Term Term
  sound : ∀ term, games.Equal term (table.getD term term)

namespace StandIns
variable {games : Games} (standIns : StandIns games) (left : Orders games .left) (right : Orders games .right)

def start : StandIns games := ⟨∅, fun _ _ _ => by simpa using Equal.refl _⟩

def extend {definition known} : StandIns games → StandIns (games.define definition known)
  | ⟨table, sound⟩ => ⟨table, fun term m allowed => sound term m allowed.earlier⟩

/-- Gives the game that was last shown to be equal to this one, or else the game itself. -/
def of (term : Term) : Term := standIns.table.getD term term

theorem equal (term : Term) : games.Equal term (standIns.of term) := standIns.sound term

/-- A sum that both players win moving second is 0. -/
def requireZero (a b c : Term) :
    Checked (PLift (∀ meaning, games.Allows meaning → Equal ((meaning a).add (meaning b)) (meaning c))) := do
  let ⟨byLeft⟩ ← left.recall ⟨a, b, c⟩
  let ⟨byRight⟩ ← right.recall ⟨a, b, c⟩
  return ⟨fun m ok => fun | .left => byLeft m ok | .right => byRight m ok⟩

def requireOptions (options : List Term) (form : Term) (p : Player) : Checked (PLift (∀ meaning, games.Allows meaning →
    ∀ game, game ∈ (meaning form).options p ↔ ∃ option ∈ options, meaning (standIns.of option) = game)) := do
  let ⟨list, unfolds⟩ ← games.optionsOf form p
  let wanted := options.map standIns.of
  let ⟨same⟩ ← demand ((∀ term ∈ list, term ∈ wanted) ∧ ∀ term ∈ wanted, term ∈ list)
    "a form has other options than those that stand for the game's"
  return ⟨fun m ok game => by rw [unfolds m ok]; grind⟩

/-- Checks that the definition equals `form`, once each game in it is replaced by the one that stands for it. -/
def checkForm (form : Term) : (definition : Definition) →
    Checked (PLift (∀ meaning, games.Allows meaning → Equal (definition.game meaning) (meaning form)))
  | .braces ofLeft ofRight => do
    let ⟨sameLeft⟩ ← standIns.requireOptions ofLeft form .left
    let ⟨sameRight⟩ ← standIns.requireOptions ofRight form .right
    return ⟨fun m ok => by
      have sameLeft := sameLeft m ok
      have sameRight := sameRight m ok
      have equal := fun term => standIns.equal term m ok
      have onLeft : ((Definition.braces ofLeft ofRight).game m).options .left = ofLeft.map m := rfl
      have onRight : ((Definition.braces ofLeft ofRight).game m).options .right = ofRight.map m := rfl
      refine .of_options (fun p => ?_) (fun p => ?_) <;> cases p <;> grind⟩
  | .sum a b => do
    let ⟨zero⟩ ← requireZero left right (standIns.of a) (standIns.of b) form
    return ⟨fun m ok => ((standIns.equal a m ok).add (standIns.equal b m ok)).trans (zero m ok)⟩
  | .difference a b => do
    let ⟨zero⟩ ← requireZero left right form (standIns.of b) (standIns.of a)
    return ⟨fun m ok => .sub ((((Equal.refl _).add (standIns.equal b m ok)).trans (zero m ok)).trans (standIns.equal a m ok).symm)⟩
  | .negative b => do
    let ⟨zero⟩ ← requireZero left right form (standIns.of b) (.integer 0)
    return ⟨fun m ok => .neg (((Equal.refl _).add (standIns.equal b m ok)).trans (ok.integer 0 ▸ zero m ok))⟩

def add (written value form : Term) : Checked (StandIns games) := do
  let ⟨definition, means⟩ ← games.definitionOf written
  let ⟨isForm⟩ ← standIns.checkForm left right form definition
  let ⟨isValue⟩ ← requireZero left right form (.integer 0) value
  let ⟨table, sound⟩ := standIns
  return ⟨table.insert written value, fun term m ok => by
    rw [Std.HashMap.getD_insert]
    split
    · obtain rfl : written = term := by simpa using ‹(written == term) = true›
      exact (means m ok ▸ isForm m ok).trans ((Equal.add_zero _).symm.trans (ok.integer 0 ▸ isValue m ok))
    · exact sound term m ok⟩

end StandIns
end Konane
