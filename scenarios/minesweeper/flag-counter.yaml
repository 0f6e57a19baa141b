name: Flags may come before the first reveal, and outnumber the mines
game: minesweeper
options: { layout: [".*."] }
steps:
  - flag 0 0
  - flag 2 0
  - expect: { status: ready, mines: 1, minesLeft: -1 }
