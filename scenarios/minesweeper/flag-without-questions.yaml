name: Without question marks, flagging only toggles
game: minesweeper
options: { layout: [".*."], questionMarks: false }
steps:
  - flag 1 0
  - flag 1 0
  - expect: { rows: ["###"] }
