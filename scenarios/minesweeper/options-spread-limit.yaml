name: Spread-out mines fill a quarter of the board at most
game: minesweeper
options: { width: 8, height: 8, mines: 17, placement: spread }
refused: mines must be an integer from 0 to 16
