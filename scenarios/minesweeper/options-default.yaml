name: The default board is 8×8 with 10 mines
game: minesweeper
steps:
  - expect: { status: ready, width: 8, height: 8, mines: 10, minesLeft: 10, revealed: 0 }
