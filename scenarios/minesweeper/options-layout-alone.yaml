name: A layout takes no options on size
game: minesweeper
options: { layout: ["..*"], mines: 1 }
refused: mines must be left out
