import Konane.Checker.Conclusions

/-! The checker's state between two steps. Its type says that all that it holds is true, so each step must keep that. -/
namespace Konane

deriving instance DecidableEq for Definition

structure State {statement : Statement} (setting : Setting statement) where
  games : Games
  grown : games.Extends statement
  standIns : StandIns games
  strategy : Option ((p : Player) × Strategy setting.field games p)
  /-- The prover's orders are in her strategy. These are the other player's, if there is a prover. -/
  otherOrders : Option ((p : Player) × Orders games p)
  /-- These are the boards after the moves that are not undone, the last first. They prove nothing. -/
  boards : List Tree
  findings : List Finding
  sound : ∀ finding ∈ findings, finding.Holds statement

def Games.checkKnown (games : Games) (definition : Definition) : Checked (PLift (∀ term ∈ definition.terms, term.isBelow games.table.size)) :=
  demand _ "a game is used before it is defined"

def Games.ofDefinitions (definitions : List Definition) : Checked { games : Games // games.definitions = definitions } := do
  let games ← definitions.reverse.foldlM (init := Games.none) fun games definition => do
    return games.define definition (← games.checkKnown definition).down
  let ⟨same⟩ ← demand (games.definitions = definitions) "a game is lost"
  return ⟨games, same⟩

def Setting.of (statement : Statement) : Checked (Setting statement) := do
  let width := (statement.rows.headD []).length
  let height := statement.rows.length
  let depth := (max (width / 8) (height / 7)).log2 + 1
  have fits : width ≤ 8 * 2 ^ depth ∧ height ≤ 7 * 2 ^ depth := by
    have : max (width / 8) (height / 7) < 2 ^ depth := Nat.lt_log2_self
    omega
  let field : Field := ⟨width, height, statement.isEdgeFree, depth, fits⟩
  let ⟨isRectangle⟩ ← demand (∀ row ∈ statement.rows, row.length = width) "the board is not a rectangle"
  let left := match statement.left with | .term term => term | .board _ => .integer 0
  let ⟨known⟩ ← demand (∀ term ∈ [left, statement.right], term.isBelow statement.definitions.length) "a game is used before it is defined"
  return ⟨field, ⟨rfl, isRectangle⟩, rfl, _, rfl, known _ (by simp), fun term h => known _ (by simp [left, h])⟩

def playMove (field : Field) (board : Tree) (jump : Jump) : (count : Nat) → Checked Tree
  | 0 => .ok board
  | count + 1 => do
    let _ ← demand (testLegal field board jump {}).1 "a move makes a jump that is not legal"
    let stone := field.content board jump.start
    playMove field (field.put (field.put (field.put board jump.start .empty) jump.over .empty) jump.landing stone) jump.onward count

namespace State
variable {statement : Statement} {setting : Setting statement}

def start (setting : Setting statement) : Checked (State setting) := do
  let ⟨games, same⟩ ← Games.ofDefinitions statement.definitions
  return ⟨games, ⟨[], same⟩, .start, none, none, [], [], nofun⟩

def define (state : State setting) (definition : Definition) : Checked (State setting) := do
  let ⟨known⟩ ← state.games.checkKnown definition
  return { state with
    games := state.games.define definition known
    grown := state.grown.elim fun later h => ⟨definition :: later, by simp [Games.define, h]⟩
    standIns := state.standIns.extend
    strategy := state.strategy.map fun ⟨p, strategy⟩ => ⟨p, strategy.extend⟩
    otherOrders := state.otherOrders.map fun ⟨p, orders⟩ => ⟨p, orders.extend⟩ }

def ordersOf (state : State setting) (p : Player) : Orders state.games p :=
  let own (held : Option ((q : Player) × Orders state.games q)) := held.bind fun ⟨q, orders⟩ => if h : q = p then some (h ▸ orders) else none
  (own (state.strategy.map fun ⟨q, strategy⟩ => ⟨q, strategy.orders⟩) <|> own state.otherOrders).getD .start

def requireNumber (number : Int) (count : Nat) : Checked Unit :=
  if number = count then .ok () else .error (.unreadable "lemmas are numbered 1, 2, 3, ...")

/-- The state is taken apart, so that its tables have one owner and can grow in place. -/
def step : State setting → Step → Checked (State setting)
  | state, .game definition => state.define definition
  | state, .prover p =>
    .ok { state with strategy := some ⟨p, .start _ _ _ (state.ordersOf p)⟩, otherOrders := some ⟨p.other, state.ordersOf p.other⟩ }
  | state, .equal written value form =>
    return { state with standIns := ← state.standIns.add (state.ordersOf .left) (state.ordersOf .right) written value form }
  | ⟨_, _, _, none, _, _, _, _⟩, _ => .error (.unreadable "a step comes before any 'prover' line")
  | ⟨games, grown, standIns, some ⟨p, strategy⟩, otherOrders, boards, findings, sound⟩, step =>
    let board := boards.headD setting.board
    let keep (strategy : Strategy setting.field games p) (boards : List Tree := boards) : State setting :=
      ⟨games, grown, standIns, some ⟨p, strategy⟩, otherOrders, boards, findings, sound⟩
    let conclude (movesFirst : Bool) (check : Checked (PLift (Finding.Holds ⟨p, movesFirst⟩ statement))) : Checked (State setting) := do
      let _ ← demand boards.isEmpty "a conclusion is drawn while a move is not undone"
      let ⟨holds⟩ ← check
      return ⟨games, grown, standIns, some ⟨p, strategy⟩, otherOrders, boards, _ :: findings, List.forall_mem_cons.2 ⟨holds, sound⟩⟩
    match step with
    | .game _ | .prover _ | .equal .. => .ok (keep strategy)
    | .order sum replies =>
      let ⟨orders, lemmas, holds⟩ := strategy
      return keep ⟨← orders.add sum replies, lemmas, holds⟩
    | .play number target live answers repeatsLast => do
      requireNumber number strategy.lemmas.size
      return keep (← strategy.addPlay target ⟨board, live⟩ answers repeatsLast)
    | .run number target next live answers => do
      requireNumber number strategy.lemmas.size
      return keep (← strategy.addRun target board next live answers)
    | .sum number target first second => do
      requireNumber number strategy.lemmas.size
      return keep (← strategy.addSum board target first second)
    | .move jump count => do
      let _ ← demand (0 < count) "a move has no jump"
      return keep strategy ((← playMove setting.field board jump count.toNat) :: boards)
    | .undo => if boards.isEmpty then .error (.wrong "there is no move to undo") else .ok (keep strategy boards.tail)
    | .forget number => return keep (← strategy.forget number)
    | .secondOnBoard lemma => conclude false (concludeOnBoard setting standIns grown false (strategy.use lemma · _))
    | .firstOnBoard answer => conclude true (concludeOnBoard setting standIns grown true (strategy.checkAnswer · _ · answer))
    | .secondInGames => conclude false (concludeInGames setting standIns grown false strategy.orders.recall)
    | .firstInGames reply => conclude true (concludeInGames setting standIns grown true (strategy.orders.checkReply · reply))

def finish (state : State setting) : Checked (PLift statement.Holds) := do
  let ⟨enough⟩ ← demand (establish state.findings statement.relation) "the steps do not establish the claim"
  return ⟨holds_of_establish state.sound enough⟩

end State
end Konane
