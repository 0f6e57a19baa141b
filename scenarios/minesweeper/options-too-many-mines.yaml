name: One cell at least must be safe
game: minesweeper
options: { width: 3, height: 3, mines: 9 }
refused: mines must be an integer from 0 to 8
