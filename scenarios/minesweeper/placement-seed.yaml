name: The seed alone places the mines
game: minesweeper
options: { width: 6, height: 3, mines: 6 }
steps:
  - reveal 0 0
  - reveal 1 0
  - expect:
      rows: |
        2X101*
        *33232
        2*2**1
---
name: A first click elsewhere changes the place of one mine at most
game: minesweeper
options: { width: 6, height: 3, mines: 6 }
steps:
  - reveal 5 2
  - reveal 1 0
  - expect:
      rows: |
        *X101*
        *32232
        111**1
