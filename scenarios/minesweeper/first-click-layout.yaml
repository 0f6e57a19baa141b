name: A layout does not protect the first click
game: minesweeper
options: { layout: ["*.."] }
steps:
  - reveal 0 0
  - expect: { status: lost }
