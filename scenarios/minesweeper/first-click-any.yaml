name: With no protection, the first click may be a mine
game: minesweeper
options: { width: 30, height: 30, mines: 899, firstClick: any }
steps:
  - reveal 0 0
  - expect: { status: lost, revealed: 0 }
