name: An opening needs nine free cells
game: minesweeper
options: { width: 5, height: 5, mines: 17, firstClick: opening }
refused: mines must be an integer from 0 to 16
