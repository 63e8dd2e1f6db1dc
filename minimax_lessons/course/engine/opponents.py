"""The ladder's five opponents, and the positions in which its games begin."""

from collections.abc import Sequence
from typing import Any

from minimax_lessons import ConnectFour, alphabeta, depth_limited

BOARD = ConnectFour()

# For each opponent's depth, the columns played before its games begin. The player to move can
# force a win. The positions come from partly random games, and were chosen by the depth that a
# player needs to beat that opponent from there: up to 3 plies on the first rung, and then about
# 5, 6, 7, and 8 or 9. From level openings, so few games could not tell two depths apart.
STARTS = {
    1: [
        "2557374134433636", "133753566573562335", "47746344727724236236",
        "442663411417223251257", "4735343377555446711721", "4277566422461351456757",
        "4477133324235653352242151", "715452346444433213273557775",
    ],
    2: [
        "144752265715", "3444774464327322", "14443323533656756",
        "425654456662342117422", "1334544342664435266771", "4735125413114242266524",
        "4236166214111713422437", "546544332736615653737536",
    ],
    3: [
        "42651656274224", "641666174323345", "1444646447262211172",
        "43144422352323352267", "44733445633645742652", "4763564554241646641155",
        "421624474466224717715276", "4555466561442625516277211",
    ],
    4: [
        "342345457754", "26544455645262", "4743346366472324",
        "4544566565425224", "566355233472342441", "4153445321377541125457",
        "6414614633446117545675", "4444475331656337165636677",
    ],
    5: [
        "542556145541", "45515535411434", "76266333221211553353",
        "44461664233365541623", "345144133223542235524", "2415671175547547474425",
        "54134232335551314111544", "463234734432155665374166",
    ],
}  # fmt: skip


class PromisingMoves(ConnectFour):
    """Connect Four with only the moves that are worth trying, so a win or block is never missed."""

    def actions(self, state: Any) -> Sequence[int]:
        return () if self.is_terminal(state) else self.promising_actions(state)


def opponent_move(state: Any, plies: int) -> Any:
    near = depth_limited(PromisingMoves(), state, plies, BOARD.estimate_utility)
    return alphabeta(near, near.initial)[1]
