name: A preset sets the size and the mines, and each can be overridden
game: minesweeper
options: { preset: expert, height: 20 }
steps:
  - expect: { width: 30, height: 20, mines: 99 }
