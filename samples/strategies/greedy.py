#!/usr/bin/env python3
"""Plays either side by straight-line distance, and so is fooled by any wall."""
import sys
from typing import Iterator, List, Tuple


def moves(board: List[str], row: int, col: int) -> Iterator[Tuple[int, int]]:
    for r in range(max(row - 1, 0), min(row + 2, len(board))):
        for c in range(max(col - 1, 0), min(col + 2, len(board[r]))):
            straight = r == row or c == col
            if board[r][c] != "#" and (straight or board[r][c] == board[row][col] == "."):
                yield r, c


for line in sys.stdin:
    word, *rest = line.split()
    if word == "game":
        role = rest[0]
        board = [sys.stdin.readline().strip() for _ in range(int(rest[1]))]
    else:
        numbers = [int(n) for n in rest]
        monster, rogue = numbers[:2], numbers[2:]
        me, other, choose = (monster, rogue, min) if role == "monster" else (rogue, monster, max)
        to = choose(moves(board, *me), key=lambda site: (site[0] - other[0]) ** 2 + (site[1] - other[1]) ** 2)
        print(*to, flush=True)
