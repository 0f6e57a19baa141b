name: Flagging cycles through flag, question mark and covered
game: minesweeper
options: { layout: [".*."] }
steps:
  - { move: flag 1 0, events: [{ type: marked, mark: flag }], expect: { rows: ["#F#"] } }
  - { move: flag 1 0, events: [{ type: marked, mark: question }], expect: { rows: ["#?#"] } }
  - { move: flag 1 0, events: [{ type: marked, mark: none }], expect: { rows: ["###"] } }
