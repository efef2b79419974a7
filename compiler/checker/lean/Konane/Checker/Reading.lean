import Std.Data.HashMap
import Konane.Checker.Steps

/-!
Reading a proof's lines. No theorem is needed about this: the steps are checked however they were read, and the
statement is printed as it was read.
-/
namespace Konane

abbrev Word := List UInt8

def Word.text (word : Word) : String := String.ofList (word.map fun byte => Char.ofNat byte.toNat)

@[inline] def expect (holds : Bool) (reason : String) : Checked Unit := if holds then .ok () else .error (.unreadable reason)

@[inline] def byteOf (sign : Char) : UInt8 := sign.toNat.toUInt8

/-- Gives what stands before the first `sign`, and what stands after it. -/
def Word.cut (word : Word) (sign : Char) : Word × Word :=
  (word.takeWhile (· != byteOf sign), (word.dropWhile (· != byteOf sign)).tail)

@[noinline] def largestInteger : Nat := 2 ^ 61

def readNatural (value : Nat) : Word → Checked Nat
  | [] => .ok value
  | byte :: rest => do
    expect (byteOf '0' ≤ byte && byte ≤ byteOf '9') "a number is expected"
    let value := 10 * value + (byte - byteOf '0').toNat
    expect (value ≤ largestInteger) "a number is too large"
    readNatural value rest

def readInteger (word : Word) : Checked Int := do
  let isNegative := word.head? == some (byteOf '-')
  let digits := if isNegative then word.tail else word
  expect (!digits.isEmpty) "a number is expected"
  let size ← readNatural 0 digits
  return if isNegative then -size else size

/-- These are the names of the games so far, each with its number. -/
abbrev Names := Std.HashMap Word Nat

def readTerm (names : Names) (word : Word) : Checked Term :=
  if word.headD 0 < byteOf 'A' then .integer <$> readInteger word
  else (names[word]?).elim (.error (.unreadable "a game is used before it is defined")) (.ok <| .defined ·)

def readBraces (names : Names) (words : List Word) : Checked Definition := do
  let [left, right] := words.splitOn [byteOf '|'] | .error (.unreadable "a game has one bar, or is a sum or a negative")
  return .braces (← left.mapM (readTerm names)) (← right.mapM (readTerm names))

def readBody (names : Names) : List Word → Checked Definition
  | [sign, a] => if sign.text == "-" then .negative <$> readTerm names a else readBraces names [sign, a]
  | [a, sign, b] =>
    if sign.text == "+" then .sum <$> readTerm names a <*> readTerm names b
    else if sign.text == "-" then .difference <$> readTerm names a <*> readTerm names b
    else readBraces names [a, sign, b]
  | words => readBraces names words

def readDefinition (names : Names) (words : List Word) : Checked (Word × Definition) := do
  let name := words.headD []
  expect (name.text.front.isAlpha && name.text.all (fun sign => sign.isAlphanum || sign == '_') && name.text != "board")
    "a name is a letter, then letters, digits or _, and is not board"
  expect (words[1]? == some [byteOf '=']) "a game is NAME = ..."
  let definition ← readBody names (words.drop 2)
  expect (!names.contains name) "a game is defined twice"
  return (name, definition)

def readJump (word : Word) : Checked Jump := do
  let way : Direction ← match Char.ofNat (word.getLastD 0).toNat with
    | 'E' => pure .east | 'N' => pure .north | 'W' => pure .west | 'S' => pure .south
    | _ => .error (.unreadable "a jump is written as in 3,4E")
  let (x, y) := Word.cut word.dropLast ','
  return ⟨⟨← readInteger x, ← readInteger y⟩, way⟩

def readReply (word : Word) : Checked Reply := do
  let part : Part ← match Char.ofNat (word.headD 0).toNat with
    | 'a' => pure .a | 'b' => pure .b | 'c' => pure .c
    | _ => .error (.unreadable "a reply is written as in b2")
  return ⟨part, ← readInteger word.tail⟩

def readAnswer (word : Word) : Checked Answer := do
  if word.head? == some (byteOf 'r') then return .restOfRun (← readInteger word.tail)
  let (move, lemma) := word.cut '>'
  if move.head? == some (byteOf 't') then return .inTarget (← readInteger move.tail) (← readInteger lemma)
  let (jump, count) := move.cut 'x'
  return .onBoard (← readInteger jump) (← readInteger count) (← readInteger lemma)

/-- Reads `JUMPS : ANSWERS`. -/
def readLemma (words : List Word) : Checked (List Jump × List Answer) := do
  let (live, rest) := words.span (· != [byteOf ':'])
  expect (!rest.isEmpty) "a jump is written as in 3,4E"
  return (← live.mapM readJump, ← rest.tail.mapM readAnswer)

/-- Reads any step but `game`. -/
def readStep (names : Names) (hasBoard : Bool) (kind : String) (words : List Word) : Checked Step := do
  let word (index : Nat) := words.getD index []
  let only (count : Nat) (step : Step) : Checked Step := do
    expect (words.length ≤ count) "a step goes on too long"
    return step
  match kind with
  | "move" => only 2 (.move (← readJump (word 0)) (← readInteger (word 1)))
  | "undo" => only 0 .undo
  | "play" =>
    let repeatsLast := words.length > 3 && words.getLast? == some (List.replicate 3 (byteOf '.'))
    let (live, answers) ← readLemma ((if repeatsLast then words.dropLast else words).drop 2)
    return .play (← readInteger (word 0)) (← readTerm names (word 1)) live answers repeatsLast
  | "run" =>
    let (live, answers) ← readLemma (words.drop 3)
    return .run (← readInteger (word 0)) (← readTerm names (word 1)) (← readJump (word 2)) live answers
  | "equal" => only 3 (.equal (← readTerm names (word 0)) (← readTerm names (word 1)) (← readTerm names (words.getD 2 (word 1))))
  | "sum" => only 4 (.sum (← readInteger (word 0)) (← readTerm names (word 1)) (← readInteger (word 2)) (← readInteger (word 3)))
  | "forget" => only 1 (.forget (← readInteger (word 0)))
  | "order" =>
    let sum := ⟨← readTerm names (word 0), ← readTerm names (word 1), ← readTerm names (word 2)⟩
    expect (word 3 == [byteOf ':']) "an order is A B C : REPLIES"
    return .order sum (← (words.drop 4).mapM readReply)
  | "prover" =>
    expect ((word 0).text == "L" || (word 0).text == "R") "the prover is L or R"
    only 1 (.prover (if (word 0).text == "L" then .left else .right))
  | "second" => if hasBoard then only 1 (.secondOnBoard (← readInteger (word 0))) else only 0 .secondInGames
  | "first" => only 1 (← if hasBoard then .firstOnBoard <$> readAnswer (word 0) else .firstInGames <$> readReply (word 0))
  | _ => .error (.unreadable "the kind of step is unknown")

/-- Gives the first place from `start` that holds a line feed, or else the end. -/
def endOfLine (file : ByteArray) (start : Nat) : Nat :=
  if h : start < file.size then if file[start] == byteOf '\n' then start else endOfLine file (start + 1) else file.size

/-- Gives the words of so many bytes from `start`. It reads backward, and drops blanks until the first word. -/
def wordsIn (file : ByteArray) (start : Nat) (word : Word := []) (words : List Word := []) : (count : Nat) → List Word
  | 0 => if word.isEmpty then words else word :: words
  | count + 1 =>
    let byte := file[start + count]!
    if byte == byteOf ' ' then wordsIn file start [] (if word.isEmpty then words else word :: words) count
    else if (byte == byteOf '\t' || byte == byteOf '\r') && word.isEmpty && words.isEmpty then wordsIn file start [] [] count
    else wordsIn file start (byte :: word) words count

end Konane
