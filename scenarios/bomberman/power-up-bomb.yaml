name: A bomb power-up allows one more bomb at once
game: bomberman
options:
  pace: turns
  map: |
    1B.
    ###
    ##d
steps:
  - { move: bomb right, events: [bomb-placed, { type: power-up-taken, kind: bomb }] }
  - { move: bomb, expect: { players.0.bombs: 2, bombs.length: 2, powerUps: [] } }
