name: With an opening, no mine is on the first click or beside it
game: minesweeper
options: { width: 5, height: 5, mines: 16, firstClick: opening }
steps:
  - reveal 2 2
  - expect:
      rows: |
        FFFFF
        F535F
        F303F
        F535F
        FFFFF
