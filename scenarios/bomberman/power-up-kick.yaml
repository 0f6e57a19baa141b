name: A kicked bomb slides until something stops it, and the kicker stays
game: bomberman
options:
  mode: battle
  pace: turns
  map: |
    1K....+
    #######
    ######2
steps:
  - right x2
  - bomb left
  - { move: right, events: [{ type: bomb-kicked, seat: 0 }], expect: { players.0.x: 1 } }
  - { move: wait x5, expect: { bombs: [{ x: 5, sliding: null }] } }
