name: A spread opens question marks and stops at flags
game: minesweeper
options: { layout: [".....*"] }
steps:
  - flag 1 0 to question
  - flag 3 0
  - reveal 0 0
  - expect: { rows: ["000F##"] }
