name: The first click is never a mine, even where all other cells are
game: minesweeper
options: { width: 3, height: 3, mines: 8 }
steps:
  - reveal 1 1
  - expect:
      status: won
      rows: |
        FFF
        F8F
        FFF
