name: A reveal that opens nothing is not the first click
game: minesweeper
options: { width: 2, height: 1, mines: 1 }
steps:
  - flag 0 0
  - move: reveal 0 0
    expect: { status: ready }
  - move: reveal 1 0
    expect: { status: won, rows: F1 }
