"""What goes wrong in a search, and what we say about it."""

from minimax_lessons.checking.verdict import Mistake

# The shape of the answer
VALUE_ONLY = Mistake(
    "value-only",
    "a value comes back alone, without a move",
    "Every `return` must give a pair, even where the game is over and the move is `None`.",
)
MOVE_ONLY = Mistake(
    "move-only",
    "the move comes back alone, without its value",
    "The caller needs the value as well. What did the best move score?",
)
PAIR_REVERSED = Mistake(
    "pair-reversed", "the move comes before the value", "The pair is `(value, move)`."
)
PAIR_AS_VALUE = Mistake(
    "pair-used-as-value",
    "a whole `(value, move)` pair is used as if it were a number",
    "What does the recursive call return? Take it apart before you compare or calculate.",
)
WRONG_VECTOR = Mistake(
    "wrong-vector",
    "the value is not a vector with one utility for each player",
    "`game.players` says how many there are. The whole vector travels up the tree.",
)

# Where the search starts and stops
NO_BASE_CASE = Mistake(
    "no-base-case",
    "no finished game is ever scored",
    "What should happen when the game is over, before any loop begins?",
)
PLAYS_ON = Mistake(
    "plays-on-after-win",
    "the search plays on after the game is won",
    "This game lists its empty squares even after a win. Which method says that play is over?",
)
FINISHED_ROOT = Mistake(
    "finished-root",
    "a game that is already over is not handled at the root",
    "There is a value here, but the move is `None`. Does your top function test for that?",
)
IGNORES_STATE = Mistake(
    "ignores-state",
    "the search takes its start from `game.initial`",
    "In the middle of a game, the position and the player to move both come from `state`.",
)
STATE_OVERWRITTEN = Mistake(
    "state-overwritten",
    "each move is played on top of the one before",
    "All the moves in a loop start from the same state. Does yours still hold it the second time?",
)
FIXED_DEPTH = Mistake(
    "fixed-depth",
    "the search gives up at a fixed depth",
    "This search has no horizon. Only the end of the game may stop it.",
)

# Whose value it is
SWAPPED = Mistake(
    "max-min-swapped",
    "MAX and MIN are swapped",
    "Values are MAX's utility. Who wants them high, and which comparison does that player get?",
)
SAME_SIDE = Mistake(
    "same-side-twice",
    "one player's choice is made as if it were the other's",
    "After MAX has moved, who chooses? Look at each comparison, and at whom each helper calls.",
)
ROOT_IS_MAX = Mistake(
    "root-assumed-max",
    "the first player is assumed to move at the root",
    "Anyone may be to move in the state that you are given. Ask the game.",
)
ALTERNATION = Mistake(
    "assumes-alternation",
    "the players are assumed to take turns",
    "Here someone moves out of the usual order. Ask `game.to_move` at every node.",
)
LEAF_FOR_MOVER = Mistake(
    "leaf-for-mover",
    "leaves are scored for a player who changes with the turn",
    "Values can be compared only if they are all one player's. Whose utility do you ask for?",
)
LEAF_FOR_ROOT = Mistake(
    "leaf-for-root-player",
    "leaves are scored for the player at the root",
    "When MIN is at the root, whose utility is MIN then making as small as it can?",
)
LEAF_FOR_MIN = Mistake(
    "leaf-for-min", "leaves are scored for MIN", "Every value is MAX's utility, whoever moves."
)
VALUE_FOR_MOVER = Mistake(
    "value-for-mover",
    "the value returned is the mover's",
    "Your search is sound, but the value must be MAX's utility even when MIN is to move.",
)
VALUE_FOR_MAX = Mistake(
    "value-for-max",
    "the value returned is MAX's",
    "Your search is sound, but this exercise asks what the state is worth to the player to move.",
)
LEAF_SIGN = Mistake(
    "negamax-leaf-sign",
    "a leaf is not scored for the player who would move there",
    "Every call answers for the player to move in its own state. That holds at a leaf too.",
)
NEGATION = Mistake(
    "wrong-negation",
    "a child's value comes up with the wrong sign",
    "Whose value does the recursive call return, and whose do you need?",
)

# Keeping the best
STARTS_AT_ZERO = Mistake(
    "best-starts-at-zero",
    "the best value so far starts at 0",
    "What if every move is worse than 0? Start from something that any real value will beat.",
)
STARTS_AT_LOSS = Mistake(
    "no-move-when-all-lose",
    "the best value so far starts at -1 or 1, so no move is chosen when all of them lose",
    "A player who is lost must still move. Start from something that any real value will beat.",
)
FINITE_INFINITY = Mistake(
    "finite-infinity",
    "an ordinary number stands in for infinity",
    "Some game has utilities beyond any number that you pick. Python has `math.inf`.",
)
WRONG_INFINITY = Mistake(
    "wrong-infinity",
    "the best value so far starts at the wrong infinity",
    "It should start as the worst thing that could happen to the player who is choosing.",
)
ZERO_IS_FALSE = Mistake(
    "zero-is-false",
    "a best value of 0 is taken for no value at all",
    "In an `if`, 0 counts as false, just as `None` does. Test for `None` with `is`.",
)
FIRST_CHILD = Mistake(
    "return-inside-loop",
    "a loop ends after its first move",
    "Is a `return` indented too far? Is there a test for leaving the loop that is always true?",
)
LAST_CHILD = Mistake(
    "last-child-wins",
    "the value of the last move tried replaces the best",
    "Is each value compared with the best so far, and is it the best that you keep and return?",
)
BEST_UNCHANGED = Mistake(
    "best-never-updated",
    "the best value so far keeps its starting value",
    "When a move beats the best so far, two things should change. Do both?",
)
MOVES_COMPARED = Mistake(
    "moves-compared",
    "the moves themselves are compared, and not their values",
    "Look at what `max` and `min` are given. Which part of each item decides the winner?",
)
MOVE_SKIPPED = Mistake(
    "move-skipped", "the first or the last move is never tried", "Check where your loop runs."
)

# The move
NO_MOVE = Mistake(
    "move-not-kept",
    "the value is right, but the move that earned it is not kept",
    "When the best value changes, note the action that this call played, not the reply that came "
    "back from below. Do both players do so?",
)
MOVE_UNSET = Mistake(
    "move-never-set",
    "a loop can end without choosing any move",
    "Can every real value beat your starting value? When one does, is its move noted?",
)
LAST_MOVE = Mistake(
    "last-move-returned",
    "the move returned is the last one tried",
    "After a loop, its variable holds the last move. When should the best move be noted?",
)
WORST_MOVE = Mistake(
    "worst-move",
    "the value is right, but the move is the one that the opponent would pick",
    "The move must be chosen by the same comparison as the value.",
)
CHILDS_MOVE = Mistake(
    "childs-move-returned",
    "the move returned comes from deeper in the tree",
    "A deeper call finds a reply. Which action did this call play to get there?",
)
NOT_AN_ACTION = Mistake(
    "move-not-an-action",
    "a state, a label, a value or a list index is returned as the move",
    "The move must be one of the things that `game.actions(state)` gave you.",
)

# Memory
STATE_KEPT = Mistake(
    "state-kept-between-calls",
    "something is left over from one search to the next",
    "The same tree got different answers. Look for a global variable, or a mutable default.",
)
STALE_CACHE = Mistake(
    "cache-keyed-wrongly",
    "a cache mistakes one state for another",
    "Can two different states get the same key? Two games may use the same names for theirs.",
)
REPEAT_SKIPPED = Mistake(
    "repeated-state-skipped",
    "a state that is reached twice does not count the second time",
    "A path search may skip what it has seen. Here both parents need that state's value.",
)
BOUND_CACHED = Mistake(
    "bound-cached-as-exact",
    "a bound is remembered as if it were a value",
    "It fails only where states repeat. After a cut-off, what do you really know about a state?",
)

# Pruning
NO_PRUNING = Mistake(
    "no-pruning",
    "nothing is ever cut off",
    "Do the bounds change as values come in, do the children get them, and does a loop ever stop?",
)
ROOT_BOUND = Mistake(
    "root-never-raises-alpha",
    "the root does not tighten its bound",
    "Once the root has searched one move it is sure of something. Is the next move told?",
)
ONE_SIDED = Mistake(
    "one-sided-pruning",
    "only one player's nodes are ever cut off",
    "MAX's and MIN's loops are mirror images. Does each tighten its bound and test for a cut-off?",
)
BOUNDS_LOST = Mistake(
    "bounds-not-passed-down",
    "a bound from higher up does not reach the nodes below",
    "A child needs both bounds, and a node may tighten a bound but never loosen it.",
)
BOUNDS_SHARED = Mistake(
    "bounds-shared",
    "all calls share one alpha and one beta",
    "Bounds go down the tree, never up or across. Each call needs its own.",
)
BOUNDS_SWAPPED = Mistake(
    "bounds-swapped",
    "alpha and beta are mixed up",
    "Alpha is what MAX is sure of, and beta what MIN is. Follow each into the recursive call.",
)
WINDOW = Mistake(
    "negamax-window",
    "the window is not turned round for the opponent",
    "If you need more than 2 and can hope for less than 5, what are the opponent's two bounds?",
)
BOUND_AS_TIE = Mistake(
    "bound-taken-for-tie",
    "a move that was cut off is taken to tie with the best",
    "A cut-off says that a move is no better. It may be much worse. Should it replace the best?",
)
CUTS_TOO_MUCH = Mistake(
    "needed-branch-skipped",
    "a branch that changes the value is never searched",
    "Your value suits the leaves that you read. When is it really safe to leave a loop early?",
)

# Chance
UNWEIGHTED = Mistake(
    "chance-unweighted",
    "the probabilities are ignored",
    "A likely outcome should count for more than an unlikely one. See `game.chances(state)`.",
)
DIVIDED_TWICE = Mistake(
    "chance-divided-twice",
    "the weighted sum is divided by the number of outcomes",
    "The probabilities already add up to 1. What is left to divide by?",
)
CHANCE_CHOOSES = Mistake(
    "chance-as-player",
    "a chance node is treated as a player's",
    "Dice are on nobody's side. `game.to_move` has three possible answers.",
)
ONE_OUTCOME = Mistake(
    "chance-one-outcome",
    "only one outcome of a chance node counts",
    "Every outcome should add its share to the total.",
)
SAMPLED = Mistake(
    "chance-sampled",
    "the dice are rolled, so the value varies from call to call",
    "You know every outcome and its probability, so the average can be worked out exactly.",
)
MIN_AVERAGED = Mistake(
    "min-averaged",
    "MIN is treated as if it played at random",
    "Only CHANCE is averaged. MIN is still an opponent who chooses.",
)
CHANCE_MOVE = Mistake(
    "move-at-chance-node", "a move is returned at a chance node", "Nobody chooses: give `None`."
)

# Many players
ONE_PAYOFF = Mistake(
    "one-players-payoff",
    "everyone chooses by the same player's payoff",
    "Each player looks at their own part of the vector. Which part is that at this node?",
)
NEIGHBOURS_PAYOFF = Mistake(
    "other-players-payoff",
    "each player chooses by a neighbour's payoff",
    "Ask who moves in this state, not in the child. Players are counted from 0.",
)
TOTAL_PAYOFF = Mistake(
    "total-payoff", "players choose the largest total", "Each cares for their own part alone."
)
PARTS_MIXED = Mistake(
    "vector-parts-mixed",
    "each part of the vector is made as large as it can be, on its own",
    "One move is chosen, so one child's vector comes up whole, good and bad parts alike.",
)
PARANOID = Mistake(
    "players-minimise",
    "players choose to make a payoff small",
    "With vectors nobody minimises. Each player makes their own part as large as they can.",
)
