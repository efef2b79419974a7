import Std.Data.HashSet
import Konane.Checker.Games

/-! The step `order`, which compares games alone. -/
namespace Konane

def Term.code : Term → UInt64
  | .integer n => hash n
  | .defined number => ~~~hash number

instance : Hashable Sum := ⟨fun sum => mixHash (mixHash sum.a.code sum.b.code) sum.c.code⟩

def Sum.WonSecond (sum : Sum) (games : Games) (p : Player) : Prop :=
  ∀ meaning, games.Allows meaning → AtLeast p ((meaning sum.a).add (meaning sum.b)) (meaning sum.c)

def Sum.WonFirst (sum : Sum) (games : Games) (p : Player) : Prop :=
  ∀ meaning, games.Allows meaning → ¬AtLeast p (meaning sum.c) ((meaning sum.a).add (meaning sum.b))

def Term.isNoLoss (p : Player) : Term → Bool
  | .integer n => 0 ≤ p.sign * n
  | .defined _ => false

/-- Three kinds of sum need no step. -/
def Sum.isPlain (p : Player) : Sum → Bool
  | ⟨.integer a, .integer b, .integer c⟩ => 0 ≤ p.sign * (a + b - c)
  | ⟨a, b, c⟩ => (a = c && b.isNoLoss p) || (b = c && a.isNoLoss p)

theorem Sum.won_of_isPlain {sum : Sum} {p : Player} (plain : sum.isPlain p) (games : Games) : sum.WonSecond games p := by
  intro meaning allowed
  have stuck {term : Term} (h : term.isNoLoss p) : (meaning term).options p.other = [] := by
    cases term <;> simp only [Term.isNoLoss, decide_eq_true_eq, reduceCtorEq] at h
    rw [allowed.integer, Game.options_ofInt, if_neg]
    cases p <;> simp only [Player.sign, Player.other] at h ⊢ <;> omega
  unfold isPlain at plain
  split at plain
  · simpa only [allowed.integer] using atLeast_integers (of_decide_eq_true plain)
  · simp only [Bool.or_eq_true, Bool.and_eq_true, decide_eq_true_eq] at plain
    obtain ⟨rfl, h⟩ | ⟨rfl, h⟩ := plain
    · exact (atLeast_add (stuck h) _).1
    · exact (atLeast_add (stuck h) _).2

structure Orders (games : Games) (p : Player) where
  known : Std.HashSet Sum
  sound : ∀ sum ∈ known, sum.WonSecond games p

namespace Orders
variable {games : Games} {p : Player} (orders : Orders games p)

def start : Orders games p := ⟨∅, by simp⟩

def recall (sum : Sum) : Checked (PLift (sum.WonSecond games p)) :=
  if plain : sum.isPlain p then .ok ⟨Sum.won_of_isPlain plain games⟩
  else if known : sum ∈ orders.known then .ok ⟨orders.sound sum known⟩
  else .error (.wrong "a comparison of games has not been proved")

def checkReply (sum : Sum) (reply : Reply) : Checked (PLift (sum.WonFirst games p)) :=
  match reply.part with
  | .a => do
    let ⟨list, unfolds⟩ ← games.optionsOf sum.a p
    let ⟨a, h⟩ ← pick list reply.option
    let ⟨won⟩ ← orders.recall { sum with a }
    return ⟨fun m ok => not_atLeast_iff.2 (.inl ⟨_, Game.move_first (unfolds m ok ▸ List.mem_map_of_mem h) _, won m ok⟩)⟩
  | .b => do
    let ⟨list, unfolds⟩ ← games.optionsOf sum.b p
    let ⟨b, h⟩ ← pick list reply.option
    let ⟨won⟩ ← orders.recall { sum with b }
    return ⟨fun m ok => not_atLeast_iff.2 (.inl ⟨_, Game.move_second (unfolds m ok ▸ List.mem_map_of_mem h) _, won m ok⟩)⟩
  | .c => do
    let ⟨list, unfolds⟩ ← games.optionsOf sum.c p.other
    let ⟨c, h⟩ ← pick list reply.option
    let ⟨won⟩ ← orders.recall { sum with c }
    return ⟨fun m ok => not_atLeast_iff.2 (.inr ⟨_, unfolds m ok ▸ List.mem_map_of_mem h, won m ok⟩)⟩

def checkReplies : (sums : List Sum) → List Reply → Checked (PLift (∀ sum ∈ sums, sum.WonFirst games p))
  | [], [] => .ok ⟨nofun⟩
  | [], _ => .error (.wrong "there are more replies than the opponent has moves in the games")
  | _, [] => .error (.wrong "a move of the opponent in the games has no reply")
  | sum :: sums, reply :: replies => do
    let ⟨first⟩ ← orders.checkReply sum reply
    let ⟨rest⟩ ← checkReplies sums replies
    return ⟨List.forall_mem_cons.2 ⟨first, rest⟩⟩

def add (sum : Sum) (replies : List Reply) : Checked (Orders games p) := do
  let ⟨inA, ofA⟩ ← games.optionsOf sum.a p.other
  let ⟨inB, ofB⟩ ← games.optionsOf sum.b p.other
  let ⟨inC, ofC⟩ ← games.optionsOf sum.c p
  let ⟨answered⟩ ← orders.checkReplies
    (inA.map ({ sum with a := · }) ++ inB.map ({ sum with b := · }) ++ inC.map ({ sum with c := · })) replies
  have won : sum.WonSecond games p := by
    intro m ok
    simp only [List.forall_mem_append, List.forall_mem_map] at answered
    refine atLeast_iff.2 ⟨?_, by simpa only [ofC m ok, List.forall_mem_map] using fun c h => answered.2 c h m ok⟩
    simp only [Game.mem_add, ofA m ok, ofB m ok, List.mem_map]
    rintro _ (⟨_, ⟨a, h, rfl⟩, rfl⟩ | ⟨_, ⟨b, h, rfl⟩, rfl⟩)
    · exact answered.1.1 a h m ok
    · exact answered.1.2 b h m ok
  return ⟨orders.known.insert sum, fun s h => by have := orders.sound s; grind⟩

/-- What is known stays true when another game is defined. -/
def extend {definition known} : Orders games p → Orders (games.define definition known) p
  | ⟨sums, sound⟩ => ⟨sums, fun sum h m allowed => sound sum h m allowed.earlier⟩

end Orders
end Konane
